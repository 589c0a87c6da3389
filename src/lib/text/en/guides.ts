/** How the site presents each built-in game: on the home page, in menus, and on its page of rules. */
export default {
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
} as const;
