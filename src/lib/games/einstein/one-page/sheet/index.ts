import { abs, add, divide, floor, mod, sign, wire } from '../../../../circuit/expression.ts';
import type { Side } from '../../../../core/types.ts';
import type { Position } from '../../rules.ts';
import { ALLOWANCE_SECONDS, currentTimes, swappedTimes } from '../referee/chess-clock.ts';
import { drawingRules } from './drawing.ts';
import { opponentRules } from './opponent.ts';
import { plyRules } from './plies.ts';
import { compute, printSheet, type Rules, when } from './sheet.ts';
import { setupRules, startRules } from './start.ts';
import { wordingRules } from './wording.ts';

/** Everything that varies between the editions of the one-page game. */
export interface Machine {
  /** Where the stones start. Those that a player is to place are `GONE`. */
  readonly stones: Position['stones'];
  /** The sides whose stones are placed on the page, in that order. */
  readonly placers: readonly Side[];
  /** The side that the opponent plays. */
  readonly engine: Side | null;
  readonly isTimed: boolean;
}

/**
 * The game stays hidden behind a notice unless the browser gets a sum right that takes every feature the referee
 * needs. It comes to 7 only if the half is rounded up, which shows that properties can be registered.
 */
function featureTest(): Rules {
  const half = wire('half', divide(1, 2));
  const probe = wire('probe', add(half, half, sign(half), mod(abs(-7), 5), floor(divide(5, 2))));
  return [
    ...compute('main:has(>.game)', [probe]),
    `@supports (container-type:size){${when(probe, 7, 'main>.game{display:block}.unsupported{display:none}')}}`,
  ];
}

const clockRules = (): Rules => [
  `.table{--allowance:${ALLOWANCE_SECONDS}}`,
  ...compute('.ply', swappedTimes),
  ...compute('.turn', currentTimes),
];

/** The rules of the game as CSS, printed from the circuits. */
export const machineSheet = ({ stones, placers, engine, isTimed }: Machine): string =>
  printSheet([
    ...featureTest(),
    ...startRules(stones),
    ...setupRules(placers),
    ...plyRules(),
    ...drawingRules(),
    ...wordingRules(),
    ...(isTimed ? clockRules() : []),
    ...(engine === null ? [] : opponentRules()),
  ]);
