/** The chess clock. The time that each side has used, in milliseconds, is handed from turn to turn like the stones. */
import { input, wire } from '../../../../circuit/expression.ts';
import { add, equals } from '../../../../circuit/operators.ts';
import { SIDES } from '../../../../core/types.ts';
import { type Content, html } from '../../../../markup/html.ts';
import { compute, type Rules, register } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import { isRed } from '../referee/geometry.ts';
import type { PageSetup, SheetSetup } from '../setup.ts';
import { isRedTurn } from '../view/facts.ts';
import { sideName } from '../view/wording.ts';

const [myTime, theirTime] = [input('my-time'), input('their-time')];

/** How long the last move took, as read from an animation that the move paused. No form can hold that. */
const stopwatch = input('stopwatch');

export const CLOCKS = [
  [myTime, theirTime],
  [theirTime, add(myTime, stopwatch)],
] as const;

export function timers({ isTimed, words }: PageSetup): Content {
  const faces = SIDES.map(
    (side) =>
      html`<span class="timer seat ${sideClass(side)}"><span class="spoken">${sideName(words, side)} </span><b></b></span>`,
  );
  return (
    isTimed &&
    html`<div class="timers">${faces}</div><p class="clocks-lost" role="status">${words.say('match.clocksLost')}</p>`
  );
}

export const clockRules = ({ isTimed }: SheetSetup): Rules =>
  isTimed
    ? [
        ...register([stopwatch, input('seconds-used')]),
        ...compute('.timer', [wire('is-mine', equals(isRed, isRedTurn))]),
      ]
    : [];
