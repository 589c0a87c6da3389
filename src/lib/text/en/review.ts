/** Hints and the review of the one-page game. The review also says the `replay.*` messages. */
export default {
  // Spoken: a move's name, with its hint.
  'review.hinted': '{move}, about {chance}',
  'review.legend': 'Chances are estimates. ★ is the best move.',

  // A button of 80 px, and the review's name.
  'review.open': 'Review',
  'review.close': 'Close the review',
  // {number} counts the moves of both sides, as the list does.
  'review.lostByPlay': '{side} lost by play, above all at move {number}.',
  'review.lostByLuck': '{side} lost by luck, above all at the roll for move {number}.',
  'review.lostFromStart': '{side} had little chance from the start.',
  // These three share one line of 264 px under the graph.
  'review.graph': 'Winning chance',
  'review.byRoll': 'Roll',
  'review.byMove': 'Move',
  'review.pick': 'Pick a move in the graph or the list to see its board.',
  'review.best': 'No move was better.',
  'review.slip': 'A little better: {move}.',
  'review.tryAgain': 'Try again from here',
  // Takes the place of Roll after Try again, for as long as the earlier game lasted.
  'review.sameRoll': 'Roll as before',
  'review.estimates': 'All are estimates. For closer ones, give the game’s record to {command}.',
} as const;
