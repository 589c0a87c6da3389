/** Playing the one-page game. It shares the `play.*` messages with the board pages. */
export default {
  'onePage.twoPlayer.heading': 'Einstein for two players',
  'onePage.twoPlayer.description':
    'The full dice game, 5×5 with six stones a side, for two at one screen. CSS is the referee.',
  'onePage.engine.heading': 'Einstein against the computer',
  'onePage.engine.description':
    'The full dice game, 5×5 with six stones a side, against a strong opponent that thinks in CSS.',
  'onePage.engine.title': 'Einstein against the computer · {level}',
  'onePage.engine.titleAs': 'Einstein against the computer, as {side} · {level}',
  'onePage.titleShared': '{title} · Link',
  'onePage.titleGiven': '{title} · Practice',
  'onePage.titleSecond': '{title} · {side} starts',
  'onePage.unsupported':
    'This game is refereed by its style sheet. Either that was not loaded, or your browser lacks CSS features that it needs. A current Chrome, Edge, Firefox or Safari has them.',
  'onePage.smallBoards': 'These work in any browser:',
  'onePage.smallBoard': 'Einstein on a {size}×{size} board',

  // The status shares a line of 264 px with one of the small links below it here.
  'onePage.places': '{side} places stone {stone}',
  'onePage.toRoll': '{side} to roll',
  'onePage.enter': 'Tap {side}’s roll',
  'onePage.enterYours': 'Tap your roll',
  'onePage.undo': 'Undo',
  // Replaces Undo once it has been pressed by keyboard.
  'onePage.undone': 'Undone',
  // The same, with the keys that lead back to the game.
  'onePage.wayBack': 'Undone: Shift+Tab',
  // Takes back the last stone that was placed, or a finished layout.
  'onePage.takeBack': 'Take back',
  'onePage.playAs': 'Play as {side}',
  'onePage.series': 'Best of seven',
  'onePage.flip': 'Flip',
  'onePage.you': 'You',
  'onePage.computer': 'Computer · {level}',

  // Buttons of 100 to 150 px.
  'onePage.ready': 'Ready layout',
  'onePage.shuffle': 'Shuffle',
  'onePage.clear': 'Clear',
  'onePage.pass': 'Let {side} start',
  'onePage.rematch': 'Rematch',
  'onePage.nextLevel': 'Try {level}',

  'onePage.placing': 'Tap a marked square for each stone.',
  'onePage.aim': '{side} is heading for {square}.',
  'onePage.wrongRoll': 'Wrong roll? Tap the die.',
  'onePage.outOfTime': '{side} ran out of time.',

  // Spoken only. {move} is a move's name, such as "3 to c3, takes Red 5".
  'onePage.entry': '{side} rolled {roll} and played {move}.',
  // One stone of a position. {square} is a square's name, or else one of the next two messages.
  'onePage.stone': '{stone} {square}',
  'onePage.captured': 'captured',
  'onePage.unplaced': 'not shown',

  'onePage.newGame': 'New game',
  'onePage.newGame.ask': 'End this game?',
  'onePage.newGame.yes': 'Yes, new game',
  'onePage.keepPlaying': 'Keep playing',
  'onePage.reload': 'Reloading ends the game. Save it first.',

  'onePage.level': 'Level',
  'onePage.level.easy': 'Easy',
  'onePage.level.medium': 'Medium',
  'onePage.level.strong': 'Strong',
  'onePage.level.easy.about': 'The opponent makes plenty of mistakes.',
  'onePage.level.medium.about': 'The opponent slips now and then.',
  'onePage.level.strong.about': 'The opponent is strong, not perfect.',

  'match.title': 'Einstein match: best of seven',
  'match.titleAt': 'Einstein match: {score}',
  'match.description': 'Einstein as tournaments play it: best of seven, three minutes a side, with CSS as the referee.',
  // {letter} is A or B, and {player} is this message.
  'match.player': 'Player {letter}',
  'match.game':
    'Game {number}: {player} ({side}) starts, and the clock runs as soon as both sides are placed. Running out of time loses. First to four games wins.',
  'match.result': '{player} wins: {score}',
  'match.won': '{player} wins the match',
  'match.next': 'Next game',
  'match.final': 'Final score',
  'match.new': 'New match',
  'match.new.ask': 'End this match?',
  'match.new.yes': 'Yes, new match',
  'match.reload': 'Reloading restarts this game. The score stays.',
  'series.title': 'Best of seven against the computer · {level} · {score}',
  'series.description': 'Einstein against the computer, best of seven: the first to win four games wins the match.',
  'series.game': 'Game {number}: {side} starts. First to four games wins.',
  'series.computer': 'Computer',
  'series.won': 'You win the match',
  'series.lost': 'You lose the match',
} as const;
