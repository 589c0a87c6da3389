/** Pictures, and what all figures share. */
export default {
  // Sentences of a picture's alternative text, after the position.
  'picture.titled': '{title}: {description}',
  'picture.roll': 'The die shows {roll}.',
  'picture.step': '{from} to {to}',
  'picture.lastMove': 'Last move: {move}.',
  'picture.arrows': 'Arrows: {moves}.',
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
  'tree.outcomes': 'Each result is that of best play by both sides.',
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
} as const;
