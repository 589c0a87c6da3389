/** The model for every other language: it fixes the ids, and the slots that each message has. */
export const ENGLISH_MESSAGES = {
  // # Pieces, moves and positions of any game.
  'list.separator': ', ',
  'piece.labelled': '{side} {label}',
  'piece.neutral': 'Counter',
  'move.step': '{piece} to {square}',
  'move.capture': '{piece} to {square}, takes {victim}',
  'status.toMove': '{side} to move',
  'status.win': '{side} wins',
  'status.draw': 'A draw',
  'position.whole': '{title}, {columns} by {rows}. {pieces} {status}.',
  'position.side': '{side}: {pieces}.',
  'position.neutrals': 'Counters',
  'position.labelled': '{label} on {square}',
  'position.none': 'none',

  // # What the built-in games call things.
  'einstein.title': 'Einstein',
  'einstein.red': 'Red',
  'einstein.blue': 'Blue',
  'einstein.roll.stone': 'Move stone {roll}.',
  'einstein.roll.standIn': 'No {roll} left: move stone {stone}.',
  'einstein.roll.standIns': 'No {roll} left: move stone {lower} or {higher}.',
  // Comes before "Blue plays 3 to c3."
  'einstein.roll.gone': 'No {roll} left:',
  'einstein.result.corner': '{side} reached the far corner.',
  'einstein.result.lastStone': '{side} has no stones left.',

  'ticTacToe.title': 'Tic-tac-toe',
  'ticTacToe.x': 'X',
  'ticTacToe.o': 'O',
  'ticTacToe.cell.1': 'top left',
  'ticTacToe.cell.2': 'top',
  'ticTacToe.cell.3': 'top right',
  'ticTacToe.cell.4': 'left',
  'ticTacToe.cell.5': 'centre',
  'ticTacToe.cell.6': 'right',
  'ticTacToe.cell.7': 'bottom left',
  'ticTacToe.cell.8': 'bottom',
  'ticTacToe.cell.9': 'bottom right',
  'ticTacToe.result.line': 'Three from {start} to {end}.',
  'ticTacToe.result.full': 'The board is full.',

  // # How the site presents each built-in game: on the home page, in menus, and on its page of rules.
  'einstein.home.heading': '{name}',
  'einstein.home.text': 'Ingo Althöfer’s quick race with a die, where losing stones makes you faster.',
  'einstein.home.rules': 'Learn it in a minute.',
  'einstein.home.play': 'Play Einstein',
  'einstein.home.strong': 'Against the strong computer',
  'einstein.home.series': 'Best of seven against the computer',
  'einstein.home.analysis': 'Analysis board',

  'einstein.engine.name': 'Against the computer',
  'einstein.engine.description': 'The full 5×5 game, from Easy to Strong. Your opponent thinks in CSS.',
  'einstein.twoPlayer.name': 'Two players',
  'einstein.twoPlayer.description': 'The full game on one screen or by link. With hints on, it is an analysis board.',
  'einstein.match.name': 'Timed match',
  'einstein.match.description': 'Best of seven for two, three minutes a side.',
  'einstein.endgames.name': 'Endgame puzzles',
  'einstein.endgames.title': 'Einstein endgames',
  'einstein.endgames.description': 'Positions where the obvious move is wrong, with exact odds.',
  'einstein.3x3.name': 'Small board, 3×3',
  'einstein.3x3.title': 'Einstein 3×3',
  'einstein.3x3.description': 'A one-minute game as Red, against an engine that knows the exact odds.',
  'einstein.4x4.name': 'Duel, 4×4',
  'einstein.4x4.title': 'Einstein 4×4',
  'einstein.4x4.description': 'Two stones each, against an engine that knows the exact odds.',

  'einstein.rules.title': 'How to play Einstein',
  'einstein.rules.description': 'The rules of EinStein würfelt nicht!, in pictures.',
  'einstein.rules.lead':
    '{name} is a race for two, invented by Ingo Althöfer. The die says which stone moves, and you say where.',
  'einstein.rules.setUp.heading': 'Set up',
  'einstein.rules.setUp':
    'Each side has six stones, numbered 1 to 6, and places them in its own corner in any order. Red’s stones are round and head for the bottom right. Blue’s are square and head for the top left.',
  'einstein.rules.setUp.picture': 'One of many ways to start.',
  'einstein.rules.move.heading': 'Roll and move',
  'einstein.rules.move':
    'Roll the die, then move the stone with that number one square towards your goal: across, along or diagonally. You cannot go back, and you cannot pass.',
  'einstein.rules.move.picture': 'Red rolled 3, and has three squares to choose from.',
  'einstein.rules.capture': 'A stone already on that square is taken, even if it is your own.',
  'einstein.rules.capture.picture': 'Here the 3 may take Blue’s 2, or Red’s own 5.',
  'einstein.rules.gone.heading': 'When that stone is gone',
  'einstein.rules.gone':
    'Move the next lower or the next higher number that you still have, however far off either is. So every stone that you lose gives the others more rolls, and taking one of your own is often the best move.',
  'einstein.rules.gone.picture': 'Red rolled 4, but has no 3 or 4 left. Either the 2 or the 5 moves.',
  'einstein.rules.win.heading': 'Win',
  'einstein.rules.win':
    'Be first to reach the far corner with any stone, or take all of the other side’s stones. There are no draws.',
  'einstein.rules.win.corner': 'Red has reached the corner.',
  'einstein.rules.win.lastStone': 'Blue has taken every red stone.',
  'einstein.rules.smallBoards': 'The smaller boards have fewer stones, but the same rules and the same six-sided die.',

  'ticTacToe.home.text': 'Three in a row wins.',
  'ticTacToe.home.rules': 'See the rules, and the one trick.',
  'ticTacToe.home.play': 'Play tic-tac-toe',

  'ticTacToe.engine.name': 'Perfect engine',
  'ticTacToe.engine.title': 'Tic-tac-toe, perfect engine',
  'ticTacToe.engine.description': 'You are X and move first. A draw is the best there is.',
  'ticTacToe.engineFirst.name': 'Engine starts',
  'ticTacToe.engineFirst.title': 'Tic-tac-toe, engine starts',
  'ticTacToe.engineFirst.description': 'You are O. One slip and it wins.',
  'ticTacToe.easy.name': 'Easy engine',
  'ticTacToe.easy.title': 'Tic-tac-toe, easy engine',
  'ticTacToe.easy.description': 'It plays sensibly, but it can be beaten.',
  'ticTacToe.twoPlayer.name': 'Two players',
  'ticTacToe.twoPlayer.title': 'Tic-tac-toe for two',
  'ticTacToe.twoPlayer.description': 'Share a screen, or send the address after each move.',

  'ticTacToe.rules.title': 'How to play tic-tac-toe',
  'ticTacToe.rules.description': 'The rules of tic-tac-toe, and how to win, in pictures.',
  'ticTacToe.rules.lead':
    'X and O take turns to mark an empty square, and X starts. The first with three in a row, a column or a diagonal wins. If the board fills up first, the game is a draw.',
  'ticTacToe.rules.win': 'X wins on a diagonal.',
  'ticTacToe.rules.draw': 'A draw.',
  'ticTacToe.rules.fork.heading': 'The one trick',
  'ticTacToe.rules.fork':
    'A single threat gets blocked, so make two with one move. That is a fork. The easy engine falls for it; the perfect engine never does. Switch on the hints at any board to see what each move leads to.',
  'ticTacToe.rules.fork.picture': 'X threatens the left column and the bottom row. O can block only one.',
  'ticTacToe.rules.fork.short':
    'A single threat gets blocked, so make two with one move. That is a fork. Switch on the hints at any board to see what each move leads to.',

  // # What any game says while it is played, then the board pages' own words and their hints.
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

  // # Playing the one-page game. It shares the `play.*` messages with the board pages.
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
  'onePage.reload': 'Back finds this game again. A reload ends it, except in Firefox.',
  'onePage.reload.link': 'A game that came by link may end if you leave or reload this page. Save it first.',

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
  'match.reload': 'A reload restarts this game, except in Firefox. The score stays.',
  'match.reload.clocks': 'Leaving the page can lose the clocks.',
  'match.clocksLost': 'The clocks did not come back. This game goes on without them.',
  'series.title': 'Best of seven against the computer · {level} · {score}',
  'series.description': 'Einstein against the computer, best of seven: the first to win four games wins the match.',
  'series.game': 'Game {number}: {side} starts. First to four games wins.',
  'series.computer': 'Computer',
  'series.won': 'You win the match',
  'series.lost': 'You lose the match',

  // # Opening, setting up and sharing a position of the one-page game.
  // Shown in place of the game when its address could not be opened: a title, the cause and the way on for each case.
  'opening.missing.title': 'This address holds no position',
  'opening.missing.cause':
    'The part from “#” on is missing, or was rewritten on its way: “%23”, “%3A” and “%7E” must be “#”, “:” and “~”.',
  'opening.missing.remedy': 'Mend it in the address bar, or ask for the link again, up to “&end”.',
  'opening.firefox': 'If the address is whole, Firefox has text fragments off: turn on dom.text_fragments.enabled.',
  'opening.unread.title': 'The position did not open',
  'opening.unread.cause':
    'Either the link was cut short, or rewritten with “%3D” for “=” and “%26” for “&”. Or the browser dropped its position, as after Back or a reload, in a frame or in a window that another page opened.',
  'opening.unread.remedy': 'Copy the whole link from where you got it into a new tab, and put back any “=” and “&”.',
  'opening.safari': 'Safari needs version 26.2.',
  'opening.oneWord.title': 'Set up this position',
  'opening.oneWord.cause': 'Safari and every iPhone read only the first word of the address, but light up the rest.',
  'opening.oneWord.remedy':
    'Press “Set up a position”, and tap what lights up. If no side to move does, the link was cut short or rewritten: ask for it again.',
  'opening.damaged.title': 'This address is damaged',
  'opening.cut.cause':
    'It was cut short, or an “&” or “=” in it became “&amp;”, “%26” or “%3D”. So no game has started.',
  'opening.cut.remedy': 'Paste all of it, up to “&end” and with plain “&” and “=”, or ask for it again.',
  'opening.altered.cause': 'A word in it was changed, lost or added on its way. So no game has started.',
  'opening.altered.remedy': 'Ask for it again, and open it in a new tab.',
  'opening.invitation.title': 'This is an invitation',
  'opening.invitation.cause': 'It is for two players, but its address names a page of the computer.',
  'opening.invitation.remedy': 'In the address bar, change the file name to “two-player-link.html”.',
  'opening.newGame': 'New game',

  // Buttons have room for two lines of about 11 letters.
  'editor.open': 'Set up a position',
  'editor.cancel': 'Cancel',
  'editor.place': 'Place {stone}',
  'editor.off': 'Off the board',
  // Spoken name of a placed stone, which is a button.
  'editor.lift': 'Move {stone}',
  'editor.turn': 'Who moves first?',
  // The die's face that an address gives for the first turn.
  'editor.roll': 'First roll, if one is lit',
  'editor.hint.pick': 'Tap its square, or pick only the stones you need.',
  'editor.hint.light': 'Tap what is lit. A stone without a light is off the board.',
  'editor.title': 'Your position',
  'editor.hint.ready': 'Start, pick another stone, or tap one to move it.',
  'editor.toMove': '{side} to move',
  'editor.invited': 'Blue to place',
  'editor.last': 'The last move',
  'editor.victim': 'The stone it took',
  'editor.noneLit': 'Nothing is lit',
  'editor.last.again': 'Enter the last move again',
  'editor.edit': 'Edit or replay',
  'editor.start': 'Start',
  'editor.verdict.oneSide': 'Each side needs a stone. Pick one below.',
  'editor.verdict.crowded': 'Two stones share a square. Tap one to move it.',
  'editor.verdict.won': 'The side to move has already won. Change the side, or move a stone.',
  'editor.verdict.matches': 'This is the position in the address.',
  'editor.verdict.differs':
    'This is not the position in the address. Choose all that is lit below. If no side is, the link was cut short or rewritten.',

  'share.open': 'Share',
  'share.close': 'Close',
  'share.unstarted': 'Place the stones first. Then there is a position to share.',
  'share.save': 'Save or share',
  'share.send': 'Send it back',
  'share.challenge': 'Challenge a friend',
  'share.challenge.place': 'Place your stones, and you get a link to send.',
  'share.challenge.ready': 'Your stones are placed',
  'share.invited': 'This is an invitation. Place Blue, and send it back.',
  'share.keep': 'Keep this game',
  'share.link.drops': 'It holds the position, but not the earlier moves.',
  'share.record.noOpening': 'The moves before this position are not known.',
  'share.link': 'Link to this game',
  'share.link.alone': 'Keep it to play on later, at this level and with this roll.',
  'share.link.two': 'Keep it to play on later, or send it to a friend, who sees your move and sends one back.',
  'share.invite': 'Invite a friend',
  'share.invite.use': 'Whoever opens this link places Blue’s stones, and sends the game back.',
  'share.keyboard': 'By keyboard: Shift+Tab to the text, then Ctrl+A and Ctrl+C (⌘ on a Mac).',
  'share.select': 'Click to select, then copy.',
  // Three choices of the page that the link opens, a third of a phone's width each.
  'share.page': 'Opens for',
  'share.page.two': 'Two players',
  'share.page.against': '{side} vs. computer',
  'share.complete.folder': 'To complete it, put this page’s address in front, up to its last slash.',
  'share.complete.domain': 'To complete it, put this site’s domain in front.',
  'share.record': 'Record of the game',
  'share.record.use': 'The start, then each roll and move.',
  'share.article': 'In an article',
  'share.article.use': 'This command writes a playable file of the position:',

  // # Hints and the review of the one-page game. The review also says the `replay.*` messages.
  // Spoken: a move's name, with its hint.
  'review.hinted': '{move}, about {chance}',
  'review.legend': 'Chances are estimates. ★ is the best move.',

  // A button of 80 px, and the review's name.
  'review.open': 'Review',
  'review.close': 'Close the review',
  // {number} counts the moves of both sides, as the list does.
  'review.lostByPlay': '{side} lost by play, above all at move {number}.',
  'review.lostByLuck': '{side} lost by luck, above all at the roll for move {number}.',
  // These three share one line of 264 px under the graph.
  'review.graph': 'Winning chance',
  'review.byRoll': 'Roll',
  'review.byMove': 'Move',
  'review.best': 'No move looks better.',
  'review.slip': 'About as good as {move}.',
  'review.tryAgain': 'Try again from here',
  'review.lostToMoves': '{side} lost by play, over several moves.',
  'review.lostToDie': '{side} lost by luck, over several rolls.',
  'review.youLostByPlay': 'You lost by play, above all at move {number}.',
  'review.youLostByLuck': 'You lost by luck, above all at the roll for move {number}.',
  'review.youLostToMoves': 'You lost by play, over several moves.',
  'review.youLostToDie': 'You lost by luck, over several rolls.',
  'review.noCause': 'Neither mistakes nor the die clearly decided this game.',
  'review.bothCauses': 'Mistakes and bad luck weighed about the same.',
  'review.noOpening': 'No verdict: the moves are known only from the position that this page was given.',
  'review.computer': 'The computer',
  // {rolled} is `play.youRolled` or `play.rolled`.
  'review.made': '{rolled}: {move}.',
  'review.yourChance': 'Your chance: about {chance}.',
  'review.doubt': 'Perhaps not the best.',
  'review.mistake': 'A mistake.',
  'review.blunder': 'A bad mistake.',
  'review.better': 'It looks {points} points worse than {move}.',
  'review.goodRoll': 'A lucky roll, {points} points above average.',
  'review.badRoll': 'An unlucky roll, {points} points below average.',
  'review.lesson': 'Lesson',
  'review.puzzles': 'Puzzles',
  'review.nextMistake': 'Next mistake',
  'review.firstGame': 'Back to the first game',
  'review.account.doubts': 'Doubtful moves',
  'review.account.mistakes': 'Mistakes',
  'review.account.lucky': 'Lucky rolls',
  'review.account.unlucky': 'Unlucky rolls',
  'review.small': 'All are estimates. A point is 1% of winning chance.',
  'review.print': 'Print this page, or save it as a PDF, for a score sheet.',

  // # Pictures, and what all figures share.
  // Sentences of a picture's alternative text, after the position.
  'picture.titled': '{title}: {description}',
  'picture.roll': 'The die shows {roll}.',
  'picture.step': '{from} to {to}',
  'picture.lastMove': 'Last move: {move}.',
  'picture.arrows': 'Arrows: {moves}.',
  'picture.arrows.red': 'Red arrows: {moves}.',
  'picture.arrows.blue': 'Blue arrows: {moves}.',
  'picture.arrows.green': 'Green arrows: {moves}.',
  'picture.arrows.yellow': 'Yellow arrows: {moves}.',
  'picture.arrows.grey': 'Grey arrows: {moves}.',
  'picture.played': 'Played: {played}.',
  'picture.mistake': 'Played, a mistake: {played}. Better: {better}.',
  'picture.marks': 'Marked: {squares}.',
  'picture.line': 'A line through {squares}.',
  'picture.labels': 'Labels: {labels}.',
  'picture.painted.red': 'Painted red: {squares}.',
  'picture.painted.blue': 'Painted blue: {squares}.',
  'picture.painted.green': 'Painted green: {squares}.',
  'picture.painted.yellow': 'Painted yellow: {squares}.',
  'picture.painted.grey': 'Painted grey: {squares}.',
  'picture.pattern': 'A pattern of {title}, {columns} by {rows}. {pieces}',
  'picture.flipped': 'Seen from the other side.',

  // A game tree. {legend} is one of the first three, and {rolls} a list of faces.
  'tree.odds': 'Each number is {side}’s chance of winning, with best play.',
  'tree.estimatedOdds': 'Each number is an estimate of {side}’s chance of winning.',
  'tree.outcomes': 'Each move’s result is the mover’s, with best play by both sides.',
  'tree.summary': 'What can follow from this position. {position} {legend} Here: {value}.',
  'tree.bestMoves': 'Best: {moves}.',
  'tree.bestAfter': 'Best after {rolls}: {moves}.',
  'tree.rolls': '{side} rolls {rolls}',
  'tree.average': 'The average of the six rolls: {sum}',
  'tree.deeperAverage': 'Estimated one move further, the six rolls average: {sum}',
  'tree.best': 'Best',
  'tree.unshownBest': 'Best, but not shown: {move}',
  'tree.mirrors': 'Likewise: {moves}',
  'tree.over': 'Game over',

  // Links that a feed reader shows in place of a figure.
  'figure.seeDiagram': 'See the diagram in the article',
  'figure.play': 'Play this position',
  'figure.solvePuzzle': 'Solve the puzzle in the article',
  'figure.stepThrough': 'Step through the game in the article',
  'figure.seeTree': 'Explore the tree in the article',
  // A number of points, to one decimal place.
  'figure.points': '{whole}.{tenth}',

  // # Puzzles, as figures and as board pages. Ids are permanent, so the older ones keep their first prefixes.
  'quiz.ask': '{side} to move. Find the best move.',
  'quiz.askAfterRoll': '{side} has rolled a {roll}. Find the best move.',
  // These follow "Right!" or "Wrong."
  'quiz.isBest': 'No move is better.',
  'quiz.isAsGood': 'No move is clearly better.',
  'quiz.best': 'Best is {move}.',
  // Over the list of all moves.
  'quiz.odds': '{side}’s chance of winning, with best play',
  'quiz.estimatedOdds': '{side}’s chance of winning, estimated',
  'quiz.outcomes': 'The result for {side}, with best play',
  // After the move that the reader chose, in that list.
  'quiz.yours': 'your move',
  'quiz.playOn': 'Play on',
  'puzzle.step': 'Move {number} of {count}',
  'puzzle.others': 'Other moves',
  'puzzle.backTo': 'Back to move {number}',
  'puzzle.onward': 'Next move',
  'puzzle.replied': '{side} rolled {roll} and played {move}.',
  // {line} is one or more sentences like the last.
  'puzzle.sideLine': '(In another game: {line})',
  // After a right answer that is not the one in the writer's line.
  'puzzle.goesOn': 'The puzzle goes on with {move}.',
  // What a wrong answer allows. {rolls} is a list, such as "4, 5 or 6".
  'puzzle.replies': '{side} can reply {move}.',
  'puzzle.replies.onRoll': 'On a {rolls}, {side} can reply {move}.',
  'puzzle.wins': '{side} wins with {move}.',
  'puzzle.wins.onRoll': 'On a {rolls}, {side} wins with {move}.',
  'puzzle.or': '{first} or {last}',
  'puzzle.hint': 'Hint',
  'puzzle.hint.piece': 'Move {piece}.',
  // {worth} is a chance or a result, such as "83.3%" or "Win in 2".
  'puzzle.hint.aim': 'Aim for this: {worth}.',
  'puzzle.hint.not': 'Rule out this move: {move}.',
  'puzzle.back': 'Back to the puzzle',
  // Only where nothing is folded away, as in a feed.
  'puzzle.spoilers': 'Think first: the solution follows below.',
  'puzzle.inGame': 'This was played in the game.',
  'puzzle.key': 'Answers',
  'puzzle.seeKey': 'See the answers in the article',
  'worksheet.title': 'Worksheet',
  'worksheet.note': 'Print this page for six puzzles a sheet, and the answers on their own.',
  'worksheet.name': 'Name:',

  'verdict.right': 'Right!',
  'verdict.wrong': 'Wrong.',
  'verdict.right.odds': 'This move wins {chance} of games, and no other does better.',
  'verdict.wrong.odds': 'This move wins {chance} of games, and the best one {best}.',
  // In place of "Wrong.", for a move that is only a little worse than the best.
  'verdict.close': 'Nearly as good.',
  'verdict.slower': 'This wins too, but there was a quicker win.',
  'verdict.hasty': 'Every move loses, but another holds out longer.',
  'verdict.loses': 'This move loses against best play.',
  'verdict.draws': 'This move only draws against best play.',
  'verdict.wrong.estimate': 'This move wins about {chance} of games, and the best one about {best}.',
  'verdict.tryAgain': 'Try again',
  'verdict.next': 'Next puzzle',

  'endgames.heading': 'Einstein endgames',
  'endgames.lead':
    'You are Red, heading for the bottom right. In each of these the obvious move is wrong. Find the right one, then play it out against the exact engine.',
  'endgames.title': 'Einstein puzzle {number}',
  'endgames.card': 'Puzzle {number}',
  'endgames.easy': 'Easy',
  'endgames.medium': 'Medium',
  'endgames.hard': 'Hard',
  // {explanation} is a sentence, such as "Move stone 3."
  'endgames.rolled': 'You rolled {roll}. {explanation}',
  'endgames.play': 'Play puzzle {number}',
  'endgames.inBook': 'Puzzle {number} explained, in the book',
  'endgames.answer': 'Show the answer',

  // # A replay. A `{chance}` is a percentage, and `{points}` are points of percentage.
  'replay.summary': '{title}: a game, move by move. It starts from this position. {position}',
  'replay.player': '{name} ({side})',
  'replay.moves': 'Moves',
  'replay.copy': 'Copy the record',
  'replay.start': 'Start',
  // Buttons with an icon.
  'replay.first': 'First position',
  'replay.previous': 'Previous move',
  'replay.next': 'Next move',
  'replay.last': 'Last move',
  'replay.playFromHere': 'Play from here',
  'replay.move': '{side}: {move}.',
  'replay.rolledMove': '{side} rolls {roll}: {move}.',
  // Makes a sentence of "Red to move" or "Red wins".
  'replay.status': '{status}.',
  'replay.stopped': 'The record stops here. {side} won.',
  'replay.mistake': 'A mistake that costs {points} points. Better: {move}.',
  // The roll is not known.
  'replay.mistakeAtLeast': 'A mistake that costs at least {points} points. Better: {move}.',
  // In a game without a die.
  'replay.plainMistake': 'A mistake. Better: {move}.',
  'replay.worstMistake': 'The worst mistake of the game.',
  'replay.clock': '{side}’s clock: {time}.',
  'replay.sideLine': 'Side line:',
  'replay.showLine': 'Show the side line',
  'replay.showBetter': 'Show the better move',
  'replay.backToGame': 'Back to the game',
  'replay.backToReplay': 'Back to the replay',
  'replay.otherPositions': 'Other positions of this game',
  'replay.keysEnterLines': 'Arrow keys enter side lines',
  'replay.chance': '{side}’s chance: {chance}.',
  'replay.estimatedChance': '{side}’s chance: about {chance}.',
  'replay.luck': 'Luck of {side}’s roll: {points}.',
  'replay.forcedWin': 'With best play, {side} wins.',
  'replay.forcedDraw': 'With best play, it is a draw.',
  'replay.graph': 'Graph of {side}’s chance of winning, from {first} at the start to {last} at the end.',
  // The table under the graph: its column heads, and the notes below it.
  'replay.account.side': 'Side',
  'replay.account.mistakes': 'Mistakes',
  'replay.account.lost': 'Points given away',
  'replay.account.rolls': 'Rolls',
  'replay.account.rollCounts': '{lucky}\u00a0lucky, {unlucky}\u00a0unlucky',
  'replay.account.atLeast': 'at least {points}',
  'replay.account.unknown': 'unknown',
  'replay.account.unit': 'A point is 1% of winning chance.',
  'replay.account.notable': 'Rolls count from {points} points.',
  'replay.account.estimated': 'Early positions are estimated.',
  'replay.account.unknownRolls': 'Where a roll is unknown, luck is left out and only certain losses count.',

  // # The lessons. Their counts of steps and faces are held to the positions by `lessons.test.ts`.
  'lesson.name': 'Lessons',
  'lesson.title': 'Learn Einstein',
  'lesson.description': 'From the rules to strong play, in eight lessons of five minutes each.',
  'lesson.intro':
    'You play Red throughout, and head for the bottom right. Each lesson shows one idea and lets you try it. A position’s chances are exact, and assume best play from there on.',
  'lesson.rules': 'New to the game? Read the rules first.',
  'lesson.number': 'Lesson {number} of {count}',
  'lesson.best': 'Best: {move}. {side} wins {chance}.',
  'lesson.other': 'Worse: {move}. {side} wins {chance}.',
  'lesson.try': 'Try it',
  'lesson.remember': 'Remember',
  'lesson.onward': 'Go on',
  'lesson.next': 'Next: {title}',
  'lesson.all': 'All lessons',
  'lesson.ticks': 'Solve a lesson’s puzzles and go on, and it gets a tick here. Your browser’s history keeps it.',
  'lesson.puzzles': 'Solve puzzles',
  'lesson.play': 'Play the computer: {level}',

  'lesson.which.summary': 'When the rolled stone is gone, you may have a choice. Use it.',
  'lesson.which.1.heading': 'The die picks the stone',
  'lesson.which.1':
    'If the stone that you rolled is on the board, it has to move: right, down or diagonally. If it is gone, a neighbour in number stands in for it, either the next lower or the next higher one that you still have.',
  'lesson.which.1.a': 'Rolled 2: the 2 has to move.',
  'lesson.which.1.b': 'Rolled 4: the 2 or the 5, as you like.',
  'lesson.which.1.c': 'Rolled 6: only the 5. The numbers do not wrap round.',
  'lesson.which.2.heading': 'Only one stone has to arrive',
  'lesson.which.2':
    'Red has rolled a 4. The 2 is four steps from the goal, and the 5 only two. It feels tidy to bring up the straggler, but nobody gets a prize for second place.',
  'lesson.which.2.after':
    'On d2 the 5 is one step from winning, and four of the die’s six faces move it. The stone that you mean to bring home is your runner.',
  'lesson.which.try.1':
    'Blue is two steps from your corner, so you get just one more roll. From d2 the 5 wins on four faces: 3, 4, 5 and 6.',
  'lesson.which.try.2':
    'This time the runner has to wait. Blue’s 5 was one step from your corner and moved on five faces, so your 3 takes it.',
  'lesson.which.rule': 'When you have a choice, look at both stones. Move the runner, unless something is more urgent.',

  'lesson.faces.summary': 'How often a stone moves, and how often it strikes, is a count from one to six.',
  'lesson.faces.1.heading': 'Every stone has its faces',
  'lesson.faces.1':
    'A stone moves on its own number, and on every missing number above and below it, as far as your next stone. Those are its faces. Each is one chance in six, and a gap counts for the stones on both sides of it.',
  'lesson.faces.1.a': 'The 2 moves on 2, 3, 4 and 5. The 1 has only its own face.',
  'lesson.faces.1.b': 'Evenly spread numbers share the die more evenly.',
  'lesson.faces.2.heading': 'Count Blue’s faces too',
  'lesson.faces.2':
    'Blue takes to the left, upwards, and on the diagonal between. Before you step into its reach, count the faces on which it could take you. Here Blue’s 2 has five faces and its 1 has only one.',
  'lesson.faces.2.a': 'How often Blue would take the 3 on each of its squares.',
  'lesson.faces.2.after':
    'The two squares look alike: both are attacked, and both are two steps from the goal. Only the count tells them apart.',
  'lesson.faces.try.1':
    'The same squares, but other numbers. Blue’s 5 has five faces and attacks c2. Its 6 has one face, so d3 is the safest square.',
  'lesson.faces.try.2':
    'Blue’s only stone has all six faces, and would take the 5 on c2 or d2 for certain. On d3 it is out of reach.',
  'lesson.faces.rule': 'Do not ask whether a square is attacked. Ask on how many faces.',

  'lesson.losing.summary': 'A stone that is taken leaves its faces to the others. That makes many captures a gift.',
  'lesson.losing.1.heading': 'You never lose a roll',
  'lesson.losing.1':
    'However many stones you have, you move once a turn. With all six, your moves are scattered among them, and most are wasted on stones that will never arrive. With fewer, the same moves go to the ones that are left. Watch the 3.',
  'lesson.losing.1.a': 'Six stones: one face.',
  'lesson.losing.1.b': 'No 4 or 5: three faces.',
  'lesson.losing.1.c': 'Alone: all six.',
  'lesson.losing.2.heading': 'So think before you take',
  'lesson.losing.2':
    'Blue’s 1 is one step from winning, but it has only one face. Red has rolled a 3, and can take Blue’s 2 on the way to the goal.',
  'lesson.losing.2.after':
    'Without the 2, Blue’s 1 would move on five faces. That harmless 2 is all that keeps Blue slow, so leave it where it is.',
  'lesson.losing.try.1':
    'Both captures bring you within a step of the goal. But without the 5, Blue’s 6 would have five faces. Take the 1, and it keeps only one.',
  'lesson.losing.try.2':
    'Either capture leaves Blue one stone with all six faces. So leave it the slower one: the 3 needs four steps, and the 2 only three.',
  'lesson.losing.rule': 'Take the stone that is dangerous. Spare the ones that use up its rolls.',

  'lesson.own.summary': 'You may take your own stones, and strong players often do.',
  'lesson.own.1.heading': 'Buy faces for your runner',
  'lesson.own.1':
    'Red’s 3 is one step from the goal, with three faces. Blue is two steps from winning, so Red gets one more roll. But this roll is a 6, which seems to be of no use at all.',
  'lesson.own.1.after':
    'With the 2 gone, the 3 moves on five faces. The 6 could not run for it, but it could clear the die for it.',
  'lesson.own.2.heading': 'When not to',
  'lesson.own.2':
    'Here Red has rolled a 1. Taking the 3 would give the 1 all six faces, and bring it a step nearer too. But look at what stands next to c3.',
  'lesson.own.2.after':
    'Blue would take Red’s only stone, and win. A sacrifice pays when the faces go to a stone that is both well ahead and safe.',
  'lesson.own.try.1': 'Your 2 is one step from the goal. With the 4 gone, it moves on five faces instead of three.',
  'lesson.own.try.2':
    'Your own 5 is no reason to leave the diagonal. The 2 gains a step and a face: five instead of four.',
  'lesson.own.rule': 'When a roll misses your runner, see whether it can take the runner’s neighbour in number.',

  'lesson.race.summary': 'Steps and faces together say who will arrive first.',
  'lesson.race.1.heading': 'Count the steps',
  'lesson.race.1':
    'Count the columns and the rows that a stone has still to cross. The larger number is its distance. A diagonal move always gains a step. A straight move gains one only if it shortens the longer way.',
  'lesson.race.1.a': 'Red’s steps to the goal, from every square.',
  'lesson.race.1.after': 'From d2 the 3 needs one step. From d3 it needs two, just as it did before the move.',
  'lesson.race.2.heading': 'Turn steps into turns',
  'lesson.race.2':
    'A near stone that seldom moves is a slow stone. On average, and if nothing is taken, a stone needs 6 × steps ÷ faces turns.',
  'lesson.race.2.a':
    'Turns needed. The 1 has one step and one face. The 2 has two steps and four faces, and is twice as quick.',
  'lesson.race.2.after':
    'So the front stone is not always the runner. Do the same sum for Blue. If you are ahead, run and keep out of reach. If you are behind, look for a capture.',
  'lesson.race.try.1':
    'Either stone can get within a step of the goal, and Blue leaves you one more roll. The 3 then wins on five faces, and the 1 on only two.',
  'lesson.race.try.2':
    'On d2 the 4 has one step and three faces: two turns. On c2 the 2 would have two steps and three faces: four turns.',
  'lesson.race.rule': 'Your runner is the stone that needs the fewest turns, not the fewest steps.',

  'lesson.guard.summary': 'A stone that stays at home can win a race that you have lost.',
  'lesson.guard.1.heading': 'Your corner has three doors',
  'lesson.guard.1':
    'Blue can enter your corner only from b5, b4 or a4, and a stone on a5 attacks all three. It does not block: Blue wins by landing on it. It guards by taking whatever comes to a door, provided that you roll one of its faces.',
  'lesson.guard.1.a': 'The guard on a5 covers every door.',
  'lesson.guard.2.heading': 'Keep the guard at home',
  'lesson.guard.2':
    'Red has rolled a 3. Blue needs two steps and Red’s 5 needs three, so the race is lost. Should the 2 go out to meet Blue?',
  'lesson.guard.2.after':
    'At home the 2 takes Blue at any door, on four faces. From b5 it can no longer reach a4, and Blue walks round it. A stone cannot go back, so spend spare rolls on another one.',
  'lesson.guard.try.1':
    'Blue’s 3 was two steps from your corner with five faces, and you have nobody at home. Take it while it is in reach.',
  'lesson.guard.try.2':
    'You cannot win the race, so spend the roll on the 2. The 6 stays at home, and takes Blue at any door on four faces.',
  'lesson.guard.rule':
    'When you are behind in the race, leave your guard where it is. It needs faces just as a runner does.',

  'lesson.last.summary': 'A stone on its own is as fast as can be, and one capture from defeat.',
  'lesson.last.1.heading': 'Fast and fragile',
  'lesson.last.1':
    'A last stone has all six faces. It moves every turn, and whatever steps into its reach can be taken for certain. But whoever loses it has lost the game, however near the goal it was.',
  'lesson.last.1.a': 'Blue’s last stone reaches these squares on any roll.',
  'lesson.last.2.heading': 'Go round',
  'lesson.last.2': 'Both sides are down to one stone, and Red is to move. The diagonal is the shortest way, as ever.',
  'lesson.last.2.after':
    'It also loses at once. On d3 the 3 is out of reach, and needs two steps to Blue’s four. When you lead, you can afford a step for safety.',
  'lesson.last.try.1':
    'It works both ways. Blue has one stone left, so taking it ends the game. Every other move loses.',
  'lesson.last.try.2':
    'Blue could take your last stone on four faces on c5, and on all six on c4. Only b4 is out of reach.',
  'lesson.last.rule': 'With one stone, safety comes before speed. Think twice before you take your last but one.',

  'lesson.layout.title': 'Choosing a layout',
  'lesson.layout.summary': 'Which stone starts where, and how much that matters.',
  'lesson.layout.1.heading': 'The best',
  'lesson.layout.1':
    'Six stones can be set up in {all} ways. A mirror image is just as good, which leaves {count}. So is a layout numbered backwards, with 6 for 1, so only one of each such pair is pictured. Under each is how often it wins against a random layout.',
  'lesson.layout.2.heading': 'The worst',
  'lesson.layout.2': 'Try one of each kind against the computer, and watch how often your front stones get to move.',
  'lesson.layout.3.heading': 'What they have in common',
  'lesson.layout.3':
    'The best keep the 1 or the 6 in the corner, and the other one beside it. The worst put both in the front row. With neither in front, a layout wins {none} on average; with one, {one}; with both, {both}.',
  'lesson.layout.3.after':
    'The likely reason is one that you know. A middle number inherits faces from both sides, and the 1 and the 6 from one side only. So middle numbers make the better runners.',
  'lesson.layout.4.heading': 'How much it matters',
  'lesson.layout.4':
    'Less than one bad move. The best layout wins {best} and the worst {worst}, and half of them lie between {low} and {high}. Each of the mistakes in these lessons costs more than that whole gap. But a good layout is free.',
  'lesson.layout.method':
    'These figures are estimates. The computer played both sides of {games} games for each layout, moving first in half of them, and the luck of each roll was subtracted. The margin is {margin} points either way, at 95% confidence, so the order of close neighbours means nothing.',
  'lesson.layout.ranking': 'The whole ranking',
  'lesson.layout.ranking.key': 'Each layout is given as the corner, its two neighbours, and the front row.',
  'lesson.layout.play': 'Play {layout}',
  'lesson.layout.rule': 'Put the 1 and the 6 at the back, and middle numbers in front.',

  'lesson.fork.name': 'Lesson: forks',
  'lesson.fork.title': 'Win tic-tac-toe with a fork',
  'lesson.fork.summary': 'Make two threats with one move, and never let it be done to you.',
  'lesson.fork.1.heading': 'One threat is not enough',
  'lesson.fork.1':
    'Two marks in a line whose third square is free are a threat, and anyone who is awake blocks it. A fork is a move that makes two threats at once. Only one of them can be blocked.',
  'lesson.fork.1.a': 'One threat. O blocks it.',
  'lesson.fork.1.b': 'A fork. O is lost.',
  'lesson.fork.2.heading': 'Find where two lines cross',
  'lesson.fork.2':
    'Look for the lines that hold one of your marks and none of the other side’s. A free square where two of them cross is a fork. Check first that you are not threatened yourself.',
  'lesson.fork.2.a': 'X’s two open lines cross at the bottom left.',
  'lesson.fork.3.heading': 'Stop a fork with a threat',
  'lesson.fork.3':
    'If the other side has two squares to fork on, you cannot take both. Make a threat of your own instead, so that they have to answer it. Just make sure that the block does not land on one of those squares.',
  'lesson.fork.try.1': 'The top left square makes two threats, along the top row and down the left column.',
  'lesson.fork.try.2':
    'You have to block the diagonal, and the block is itself a fork: the left column and the bottom row.',
  'lesson.fork.try.3':
    'An edge makes a threat that X must block, with no time for a fork. A corner would force X into the other corner, which is a fork.',
  'lesson.fork.rule': 'Win if you can, and block if you must. Otherwise look for a fork, yours first and then theirs.',
  'lesson.fork.play': 'Fork the easy engine',

  // # The puzzle book.
  'book.name': 'Puzzle book',
  'book.title': 'Einstein puzzle book',
  'book.description':
    'Find the best move in positions from played games, by theme and from easy to hard, each with its reason.',
  'book.count': '{count} {count|one:puzzle|other:puzzles}',
  'book.method':
    'The games were played by the computer. A puzzle is graded by what its most tempting wrong move costs: easy from {easy} points of winning chance, medium from {medium}, and hard below that. Chances are exact unless a puzzle says that they are estimated.',
  'book.setTitle': '{theme}: Einstein puzzles',
  // {grade} is Easy, Medium or Hard.
  'book.puzzle': 'Puzzle {number} of {count} · {grade}',
  'book.skip': 'Skip this puzzle',
  'book.finish': 'See your score',
  'book.end': 'End of the set',
  // The reader's score stands in {score}.
  'book.score': 'Right at the first try: {score} of {count}',
  'book.scoreNote': 'The count starts again when this page is loaded anew, so Play on opens a new tab.',
  'book.nextSet': 'Next set: {theme}',
  'book.again': 'Start this set again',
  'book.lesson': 'Read the lesson',
  'book.allSets': 'All sets',
  'book.noCount': 'No simple count shows why. The best wrong move ({other}) wins {chance}.',
  'book.closeTab': 'Close this tab to go back.',
  'book.address': 'Address: {address}',
  'book.ticks': 'Solve a puzzle and go on to the next, and it gets a tick. Your browser’s history keeps it.',

  // A theme's name, and what to look for. That is also the hint.
  'book.which-stone': 'Which stone moves',
  'book.which-stone.idea': 'The rolled stone is gone, so two others may move. Look at both.',
  'book.counting-faces': 'Counting faces',
  'book.counting-faces.idea': 'Count the faces of the die on which your best stone can be taken.',
  'book.losing-makes-faster': 'Losing makes you faster',
  'book.losing-makes-faster.idea': 'Before you take a stone, see which stone would get its faces.',
  'book.take-your-own': 'Taking your own',
  'book.take-your-own.idea': 'With one stone fewer, another of yours moves more often.',
  'book.race': 'The race',
  'book.race.idea': 'Weigh each stone’s steps to the goal against the faces that move it.',
  'book.guard-corner': 'Guarding your corner',
  'book.guard-corner.idea': 'Find the stone that threatens your corner, and see what can stop it.',
  'book.last-stone': 'The last stone',
  'book.last-stone.idea': 'Whoever loses their last stone loses the game.',
  // The hint where a stone is offered, and not spared.
  'book.hint.offer': 'A stone can be worth losing. See which of yours would get its faces.',

  // Reasons for the best move. {other} is the tempting move, such as "3 to c3", and {rival} is Red or Blue.
  'book.why.choice': 'With no {roll} left you have a choice: move your {stone}, not your {spared}.',
  'book.why.lastStone': 'After {other}, {rival} could take your last stone on {faces} {faces|one:face|other:faces}.',
  'book.why.corner': 'After {other}, {rival} could step into your corner on {faces} {faces|one:face|other:faces}.',
  'book.why.reach':
    'After {other}, {rival} could take your runner, the {stone}, on {faces} {faces|one:face|other:faces}.',
  // One of these two follows each of the three above.
  'book.why.nowNone': 'Now no face allows that.',
  'book.why.nowFewer': 'Now only {faces} {faces|one:face allows|other:faces allow} that.',
  // Or this, where the best move changes the runner.
  'book.why.newRunner': 'Now your {stone} is the runner, and can be taken on {faces} {faces|one:face|other:faces}.',
  'book.why.guard':
    'If {rival}’s {stone} comes within one step of your corner, you can take it on at least {faces} {faces|one:face|other:faces}.',
  // One of these two follows that.
  'book.why.unguarded': 'After {other}, it could get there out of your reach.',
  'book.why.lessGuarded': 'After {other}, it could leave you only {faces} {faces|one:face|other:faces}.',
  'book.why.takeOwn': 'With your own {victim} gone, your {stone} moves on {faces} faces instead of {before}.',
  'book.why.speedsUp':
    'Taking {rival}’s {victim} would make {rival} faster: {rival}’s {stone} would move on {faces} faces instead of {before}.',
  'book.why.takesRunner':
    'This takes {rival}’s {stone}, which was {steps} {steps|one:step|other:steps} from your corner and moved on {faces} {faces|one:face|other:faces}.',
  'book.why.offer': 'If {rival} takes your {victim} there, your {stone} moves on {faces} faces instead of {before}.',
  'book.why.twoRolls':
    'Left alone, you now reach the goal within two turns on {ways} of the 36 pairs of rolls. After {other}, it would be {otherwise}.',
  'book.why.race':
    'Your {stone} now has {steps} {steps|one:step|other:steps} to go and moves on {faces} {faces|one:face|other:faces}: about {turns} {turns|one:turn|other:turns} if nothing is taken. After {other}, your quickest stone would need about {otherwise}.',

  // Why a move in the full game was a mistake, whoever made it. The page picks each number, so none can choose a plural.
  'review.why.wins': 'The better move would have won at once.',
  'review.why.lastStone':
    'After this move the last stone could be taken on {faces} of the 6 faces, after the better one on {now}.',
  'review.why.corner':
    'After this move the other side could reach its goal on {faces} of the 6 faces, after the better one on {now}.',
  'review.why.takeOwn': 'Taking one’s own {victim} instead would have let the {stone} move on {faces} faces.',
  'review.why.speedsUp':
    'Taking the {victim} made the other side faster: its {stone} could then move on {faces} faces.',
  'review.why.takesRunner':
    'This move missed taking the other side’s runner, the {stone}, which was close to its goal.',
  'review.why.reach': 'This move left its side’s runner, the {stone}, open to capture on {faces} of the 6 faces.',
  'review.why.race':
    'This move was slow: it left the quickest stone about {otherwise} turns from the goal instead of {turns}.',

  // # What lies around the games: the home page, menus and the masthead.
  /** In the language itself. */
  'language.name': 'English',

  'site.name': 'Stillplay',
  'site.rules': 'Rules',
  /** The link to a host's own site, where it has given no name. */
  'site.home': 'Home',
  'site.hostedTitle': '{title} · {host}',
  'site.language': 'Language',
  'site.language.newTab': 'Opens a new game in a new tab. This one stays here.',

  'positions.twoPlayers': '{title} for two players.',
  'positions.engine': '{title} against an engine that plays {side} perfectly.',
  'positions.easyEngine': '{title} against an engine that plays {side}, and can be beaten.',

  'home.title': 'Stillplay: board games without JavaScript',
  'home.description':
    'Einstein and tic-tac-toe in plain HTML and CSS. A move is a link, and no script ever reaches your browser.',
  'home.heading': 'Board games that stand perfectly still',
  'home.lead':
    'Roll the die and race a stone to the far corner. The rules, the die and your opponent are all plain HTML and CSS: no script ever reaches your browser.',
  'home.howItWorks': 'How can that work?',

  /** After a link to a page that this language lacks. */
  'home.otherLanguage': '(in English)',
  'home.moreGames': 'More ways to play',
  'home.play': 'Play',
  'home.play.text': 'Start against a gentle opponent. There is nothing to install or to sign up for.',
  'home.learn': 'Learn',
  'home.learn.text': 'Short lessons that you play as you read, and puzzles that give their reasons.',
  'home.learn.start': 'Start the lessons',
  'home.write': 'Put a game in your article',
  'home.write.text': 'Diagrams, puzzles, replays and playable boards, each from a line or two.',
  'home.write.start': 'See an example article',

  'menu.description': 'Every way to play {title} here, all without JavaScript.',
  'menu.pick': 'Pick a game',
  'menu.play': 'Play',

  'notFound.title': 'Nothing at this address · Stillplay',
  'notFound.heading': 'Nothing at this address',
  'notFound.lead':
    'If a link brought you here, it may have been cut short: copy all of it, or ask for it again. If you typed a board, only those that can come up in play have a page, and an engine steers clear of most.',
  'notFound.edition': '{game}: {name}',
} as const;
