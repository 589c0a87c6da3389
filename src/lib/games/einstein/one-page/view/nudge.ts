/** What sets off the scroll of `nudge.css`, which has Chromium store the game. */
import { input, local, wire } from '../../../../circuit/expression.ts';
import { add, multiply, subtract } from '../../../../circuit/operators.ts';
import { SIDES } from '../../../../core/types.ts';
import { html } from '../../../../markup/html.ts';
import { compute, type Rules, register } from '../../../../markup/style-rules.ts';
import { isPlaced, startWires } from '../form/placing.ts';
import { dueRoll, isRetrying, ownTurns } from '../form/state.ts';
import { roll } from '../referee/turn.ts';

/** One lies in the view, where it sees the game change. The editor hides that one, so another follows the desk. */
export const NUDGE = html`<div class="nudge"><i></i></div>`;

/** What a press may change, besides the turn. */
const PARTS = [
  subtract(roll, dueRoll),
  input('choice'),
  input('checked-units'),
  ...SIDES.flatMap((side) => [isPlaced(side), ...startWires(side)]),
];

/** Any one press changes this number, and the computer's move does not. */
const signature = wire('signature', add(ownTurns, multiply(100, isRetrying), multiply(200, add(...PARTS))));

export const nudgeRules = (): Rules => [
  ...register([local(input('lagging-signature')), input('is-nudging')]),
  ...compute('.view>.nudge', [signature]),
];
