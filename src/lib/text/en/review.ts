/** Hints and the review of the one-page game. The review also says the `replay.*` messages. */
export default {
  // Spoken: a move's name, with its hint.
  'review.hinted': '{move}, about {chance}',
  'review.legend': 'Chances are estimates. ★ is the best move.',
} as const;
