/**
 * The referee, wired to the markup of `site/full-game/plies.ts`. Nesting is time: each ply lies inside the one
 * before it, and inherits that position. A property cannot read its own inherited value, so a ply takes two elements:
 * `.ply` plays the previous move, and `.turn` copies the result back to the names that the next move reads.
 */

import type { Wire } from '../../../../circuit/expression.ts';
import { at } from '../../../../core/lists.ts';
import { DIRECTIONS, NUMBERS } from '../../rules.ts';
import { STEPS } from '../encoding.ts';
import { isBadge, pairSum } from '../referee/geometry.ts';
import { ending, mover, nextMine, nextTheirs, step, victim } from '../referee/move.ts';
import { mine, theirs } from '../referee/position.ts';
import { isOutOfTime, isRolling, isToRoll, MOVE_OPTIONS, roll, standIns } from '../referee/turn.ts';
import { type Assignment, assign, compute, REFEREE, type Rules, when } from './sheet.ts';

export const copies = (targets: readonly Wire[], sources: readonly (number | Wire)[]): Assignment[] =>
  targets.map((target, index) => [target, at(sources, index)]);

/** A move's control, and the ply that follows once it is checked. */
const offeredOrPlayed = (control: string): string => `${control},.stage:has(${control}>.played:checked)+.ply`;

const playMoves = (): Rules => [
  assign('.ply', [mover, 0], [step, 0]),
  ...NUMBERS.map((stone) => assign(offeredOrPlayed(`[data-move^="${stone}"]`), [mover, stone])),
  ...DIRECTIONS.map((direction) => assign(offeredOrPlayed(`[data-move$=${direction}]`), [step, STEPS[direction]])),
  ...compute('.ply,[data-move]', [victim]),
  ...compute('.ply', [...nextMine, ...nextTheirs, ending], [victim]),
  assign('.turn', ...copies(mine, nextMine), ...copies(theirs, nextTheirs)),
];

/**
 * The die and the flag are animations of the size of `.stage`: see `styles/full-game/die.css`. They enter the circuit
 * through size queries, because Firefox does not run a style query again when an animation changes its property.
 */
const readDie = (): Rules => [
  ...NUMBERS.map((face) => `@container (min-width:${10 * face - 5}px){${assign('.referee', [roll, face])}}`),
  `@container (min-width:65px){${assign('.referee', [roll, 0], [isRolling, 1])}}`,
  `@container (min-height:5px){${assign('.referee', [isOutOfTime, 1])}}`,
  ...NUMBERS.map((face) => assign(`.referee:has([data-face="${face}"]>.entered:checked)`, [roll, face])),
];

function offerMoves(): Rules {
  const legality = MOVE_OPTIONS.map(({ isLegal }) => isLegal);
  return [
    ...compute('.referee', [isToRoll, standIns, pairSum, ...legality]),
    ...compute('[data-move]', [isBadge], [victim]),
    ...MOVE_OPTIONS.map(({ name, isLegal }) => when(isLegal, 1, `[data-move="${name}"]{display:grid}`, REFEREE)),
  ];
}

export const plyRules = (): Rules => [...playMoves(), ...readDie(), ...offerMoves()];
