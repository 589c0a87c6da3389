/** What sets off the scroll of `nudge.css`, which has Chromium store the game. */
import { add, input, multiply, wire } from '../../../../circuit/expression.ts';
import { SIDES } from '../../../../core/types.ts';
import { html } from '../../../../markup/html.ts';
import { compute, type Rules } from '../../../../markup/style-rules.ts';
import { isPlaced } from '../form/placing.ts';
import { isRetrying, turnCount } from '../form/state.ts';
import { mine, theirs } from '../referee/move.ts';
import { roll } from '../referee/turn.ts';

/** One lies in the view, where it sees the game change. The editor hides that one, so another follows the desk. */
export const NUDGE = html`<div class="nudge"><i></i></div>`;

/** What a press may change. */
const PARTS = [roll, input('choice'), input('checked-units'), ...SIDES.map(isPlaced), ...mine, ...theirs];

/** Any one press changes this number. A move changes several parts, which could cancel out, so its turn stands apart. */
const signature = wire('signature', add(turnCount, multiply(100, isRetrying), multiply(200, add(...PARTS))));

export const nudgeRules = (): Rules => compute('.view>.nudge', [signature]);
