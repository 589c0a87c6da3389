/** What the network tells the player: hints during a game, and a review after it. `docs/review.md` explains both. */
import { MOST_PLIES } from '../hosted.ts';
import type { AddOn } from '../setup.ts';
import { networkLink, networkRules } from './circuit.ts';
import { chanceBar, hintRules } from './hints.ts';
import { resumeButton, reviewButton, reviewPanel, reviewRules, reviewSwitch } from './review.ts';

/** An embed has no room for a review, and carries a network of its own if it needs one. */
export const REVIEW: AddOn = {
  markup: (setup, page) => ({
    inView: (ply) => [setup.hasHints && chanceBar(), page && resumeButton(setup, ply)],
    ...(page && {
      beforeTable: reviewSwitch(),
      ending: () => reviewButton(setup.words),
      innermost: reviewPanel(setup),
      end: networkLink(page),
    }),
  }),
  rules(setup) {
    const hints = setup.hasHints ? hintRules(setup.words) : [];
    if (!setup.isEmbedded) return [...hints, ...reviewRules(setup.words, MOST_PLIES + 1)];
    return setup.hasHints || setup.engine !== null ? [...hints, ...networkRules()] : [];
  },
};
