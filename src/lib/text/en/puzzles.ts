/** Puzzles, as figures and as board pages. Ids are permanent, so the older ones keep their first prefixes. */
export default {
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
  'puzzle.key': 'Answers',
  'puzzle.seeKey': 'See the answers in the article',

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
} as const;
