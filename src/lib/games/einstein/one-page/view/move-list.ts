/** The moves so far, each with its roll. */

import { otherSide, type Side } from '../../../../core/types.ts';
import { type Html, html } from '../../../../markup/html.ts';
import { sideColour } from '../../../../markup/side-colour.ts';
import { counterStyle, type Rules } from '../../../../markup/style-rules.ts';
import { from, to, victim } from '../referee/move.ts';
import type { SheetSetup } from '../setup.ts';
import { lastRoll } from './dice.ts';
import { MOVING_STONE, namingMove, OWN_NAME, reading, says, squareAt } from './wording.ts';

/** The move that led to a turn: once as a sentence, and once for the eye. */
export const entry = (toMove: Side): Html => html`
  <p class="entry ${sideColour(otherSide(toMove))}" aria-live="off">
    <span class="spoken"></span><b aria-hidden="true"><i></i></b>
  </p>`;

export const moveListRules = ({ words }: SheetSetup): Rules => [
  counterStyle('step-or-capture', ['–'], 'capture'),
  '@counter-style capture{system:cyclic;symbols:"×"}',
  says('.entry b::before', reading(lastRoll)),
  says('.entry i::before', MOVING_STONE),
  says('.entry b::after', [squareAt(from), reading(victim, 'step-or-capture'), squareAt(to)]),
  namingMove(words, (move) =>
    says('.entry span::after', words.parts('onePage.entry', { side: OWN_NAME, roll: reading(lastRoll), move })),
  ),
];
