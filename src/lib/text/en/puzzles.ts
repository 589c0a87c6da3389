/** Puzzles, as figures and as board pages. */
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
  'quiz.win': 'Win',
  'quiz.draw': 'Draw',
  'quiz.loss': 'Loss',
  // After the move that the reader chose, in that list.
  'quiz.yours': 'your move',
  'quiz.playOn': 'Play on',

  'verdict.right': 'Right!',
  'verdict.wrong': 'Wrong.',
  'verdict.right.odds': 'This move wins {chance} of games, and no other does better.',
  'verdict.wrong.odds': 'This move wins {chance} of games, and the best one {best}.',
  'verdict.tryAgain': 'Try again',
  'verdict.next': 'Next puzzle',
  // After a puzzle has been played out and lost.
  'verdict.luck': 'Even the best move can lose to the dice.',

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
  'endgames.answer': 'Show the answer',
  // The answer's two column heads, and two tags for a move.
  'endgames.move': 'Move',
  'endgames.chance': 'You win',
  'endgames.best': 'Best',
  'endgames.tempting': 'Tempting',
} as const;
