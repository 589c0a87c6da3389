/** Diagrams, puzzles and replays in an article. A `{chance}` is a percentage, and `{points}` are points of percentage. */
export const FIGURES = {
  // Sentences of a picture's alternative text, after the position.
  'picture.titled': '{title}: {description}',
  'picture.roll': 'The die shows {roll}.',
  'picture.step': '{from} to {to}',
  'picture.lastMove': 'Last move: {move}.',
  'picture.arrows': 'Arrows: {moves}.',
  'picture.marks': 'Marked: {squares}.',
  'picture.flipped': 'Seen from the other side.',

  // Links that a feed reader shows in place of a figure.
  'figure.seeDiagram': 'See the diagram in the article',
  'figure.play': 'Play this position',
  'figure.solvePuzzle': 'Solve the puzzle in the article',
  'figure.stepThrough': 'Step through the game in the article',
  // A number of points, to one decimal place.
  'figure.points': '{whole}.{tenth}',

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
  'quiz.win': 'Win',
  'quiz.draw': 'Draw',
  'quiz.loss': 'Loss',
  // After the move that the reader chose, in that list.
  'quiz.yours': 'your move',
  'quiz.playOn': 'Play on',

  'replay.summary': '{title}: a game, move by move. It starts from this position. {position}',
  'replay.player': '{name} ({side})',
  'replay.moves': 'Moves',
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
  'replay.chance': '{side}’s chance: {chance}.',
  'replay.estimatedChance': '{side}’s chance: about {chance}.',
  'replay.luck': 'Luck of {side}’s roll: {points}.',
  'replay.forcedWin': 'With best play, {side} wins.',
  'replay.forcedDraw': 'With best play, it is a draw.',
  'replay.graph': 'Graph of {side}’s chance of winning, from {first} at the start to {last} at the end.',
  // The table under the graph: its column heads, and the notes below it.
  'replay.account.side': 'Side',
  'replay.account.mistakes': 'Mistakes',
  'replay.account.lost': 'Lost by mistakes',
  'replay.account.luck': 'Gained by luck',
  'replay.account.atLeast': 'at least {points}',
  'replay.account.unknown': 'unknown',
  'replay.account.unit': 'In points of winning chance.',
  'replay.account.estimated': 'Early positions are estimated.',
  'replay.account.unknownRolls': 'Where a roll is unknown, luck is left out and only certain losses count.',
} as const;
