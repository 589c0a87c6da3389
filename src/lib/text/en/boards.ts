/** What any game says while it is played, then the board pages' own words and their hints. */
export default {
  'play.yourTurn': 'Your turn',
  'play.youWin': 'You win',
  'play.youLose': 'You lose',
  'play.youAre': 'You are {side}.',
  'play.aim': 'You are {side}, heading for {square}.',
  // Buttons. The second rolls the die for the engine's side, and the third makes the engine's move.
  'play.roll': 'Roll',
  'play.rollFor': 'Roll for {side}',
  'play.again': 'Play again',
  'play.youRolled': 'You rolled {roll}',
  'play.rolled': '{side} rolled {roll}',
  // {move} is a move's name, such as "3 to c3, takes Red 5", "top left" or "Hold".
  'play.plays': '{side} plays {move}.',
  'play.played': '{side} played {move}.',
  // For either of those, where the move's name is a game's own label, such as "Take 2 from heap 1".
  'play.labelled': '{side}: {move}.',
  'play.tap': 'Tap a marked square.',
  // Follows the name of a control that has the focus, and that Enter does not press.
  'play.space': '(Space)',
  'play.realDie': 'Real die',
  // The name of the control by which a player enters what a real die shows.
  'play.face': 'Rolled {roll}',
  'play.changeRoll': 'Change roll',
  'play.hints': 'Hints',

  'einstein.goal': 'Reach the far corner, or take every enemy stone.',
  'ticTacToe.goal': 'Make three in a row.',

  'board.title': '{title} · {position}',
  'board.engine': 'The engine plays {side}.',
  // The button that makes the engine's move, where it does not also roll for the player.
  'board.continue': 'Continue',
  'board.tap': 'Tap a square.',
  // Heads each of the six lists of moves in a text browser.
  'board.ifRoll': 'If you roll {roll}',
  // Takes the place of the Roll button, beside "Real die".
  'board.noRoll': 'This die needs animations.',
  // These four share one line of 264 px with the hints' switch, three at a time.
  'board.startOver': 'Start over',
  'board.fullPage': 'Full page',
  'board.rules': 'Rules',
  'board.allPuzzles': 'All puzzles',

  'board.embed': 'Embed this board',
  'board.embed.advice': 'Put the full address in src and href.',
  'board.embed.auto': 'Automatic',
  'board.embed.light': 'Light',
  'board.embed.dark': 'Dark',
  'board.embed.theme': 'Theme',
  // A link under a frame, which brings back the position that the writer embedded.
  'board.embed.reset': 'Back to the first position',
  'board.rollOwn': 'Roll your die',
  'board.realDie.own': 'Roll your die, then tap its number.',
  'board.realDie.for': 'Roll for {side}, then tap the number.',
  'board.showHints': 'Show hints',
  'board.hideHints': 'Hide hints',

  // Heads a single file that shows without its styles.
  'file.unstyled':
    "This file’s styles were not applied. If its server sends a Content-Security-Policy header, that must allow style-src 'unsafe-inline' for this file.",

  'starts.pick': 'Pick a start',
  'starts.play': 'Play {position}',
  // {link} is the text of a link, such as "Play puzzle 3".
  'starts.withHints': '{link}, with hints',

  // A chance of winning, whole or to one decimal place. It must fit 30 px, so leave out any space.
  'percent.whole': '{whole}%',
  'percent.decimal': '{whole}.{tenth}%',
  'hint.win': 'Win in {moves}',
  'hint.draw': 'Draw',
  'hint.loss': 'Loss in {moves}',
  // Spoken in place of the star.
  'hint.best': 'best move',
  // Under the board while hints are on, in three lines of about 28 letters at most.
  'hint.legend.result': 'Hints show how the game ends against perfect play.',
  'hint.legend.fallible': 'Hints assume perfect play, but this engine can slip.',
  'hint.legend.chance': 'Your chance against perfect play. ★ is the best move.',

  // The engine's remarks to a player who is certain to lose, with their quotation marks.
  'tease.1': '“Take your time. It changes nothing.”',
  'tease.2': '“Pick any square. I like them all.”',
  'tease.3': '“I have read ahead. You won’t enjoy it.”',
  'tease.4': '“Your defeat is already prerendered.”',
  'tease.5': '“Every link here leads to my trophy.”',
  'tease.6': '“The Back button is your best move.”',
} as const;
