/** The chess clock. The time that each side has used, in milliseconds, is handed from ply to ply like the stones. */

import { add, input, wire } from '../../../../circuit/expression.ts';
import { SIDES, type Side } from '../../../../core/types.ts';
import { type Content, html } from '../../../../markup/html.ts';
import { assign, compute, type Rules } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import { isOutOfTime } from '../referee/turn.ts';
import type { PageSetup, SheetSetup } from '../setup.ts';
import { role } from './drawing.ts';
import { sideName } from './wording.ts';

const myTime = input('my-time');
const theirTime = input('their-time');

/** How long the last move took, as read from an animation that the move paused. */
const stopwatch = input('stopwatch');

const nextMyTime = wire('next-my-time', theirTime);
const nextTheirTime = wire('next-their-time', myTime);

const currentTimes = [
  wire(myTime.name, input(nextMyTime.name)),
  wire(theirTime.name, add(input(nextTheirTime.name), stopwatch)),
];

/** Both sides' clocks. Neither runs before the game has a side to move. */
export function timers({ isTimed, words }: PageSetup, toMove: Side | null): Content {
  const timer = (side: Side) =>
    html`<span class="timer seat ${sideClass(side)} ${toMove === null ? 'unstarted' : role(side, toMove)}"><span class="spoken">${sideName(words, side)} </span></span>`;
  return isTimed && html`<p class="timers" aria-live="off">${SIDES.map(timer)}</p>`;
}

export function clockRules({ isTimed }: SheetSetup): Rules {
  if (!isTimed) return [];
  return [
    ...compute('.ply', [nextMyTime, nextTheirTime]),
    ...compute('.turn', currentTimes),
    `@container (min-height:5px){${assign('.referee', [isOutOfTime, 1])}}`,
  ];
}
