/** The six moves that a roll can allow: two stones, in three directions each. */

import {
  add,
  type Expression,
  equals,
  max,
  min,
  multiply,
  not,
  or,
  subtract,
  type Wire,
} from '../../../../circuit/expression.ts';
import { DIRECTIONS, type Direction } from '../../rules.ts';
import { columnsToGo, nearestSurvivors, rowsToGo, STEPS } from '../encoding.ts';
import { featuresOf } from './features.ts';
import { land, lift, survey } from './outcome.ts';
import { sectionWiring, type Wiring } from './wiring.ts';

export interface Situation {
  /** The codes of stones 1 to 6 of the side to move. */
  readonly own: readonly Expression[];
  readonly other: readonly Expression[];
  /** From 1 to 6. */
  readonly roll: Expression;
}

export interface Candidate {
  /** `moveNumber` of its stone and direction. */
  readonly move: Wire;
  readonly isLegal: Wire;
  readonly wins: Wire;
  /** The mover's features after the move, and then the other side's. */
  readonly features: readonly Wire[];
  /** For further wires about this move. */
  readonly wired: Wiring;
}

export const moveNumber = (stone: number, direction: Direction): number =>
  DIRECTIONS.length * (stone - 1) + DIRECTIONS.indexOf(direction);

function hasRoom(from: Expression, direction: Direction): Expression {
  const toGo = { h: [columnsToGo(from)], v: [rowsToGo(from)], d: [columnsToGo(from), rowsToGo(from)] };
  return min(1, ...toGo[direction]);
}

/**
 * A number that no stone bears is lifted from the goal, so none of its moves is legal. A rolled stone that is still
 * there is both the lower and the higher, so its moves come twice.
 */
export function candidatesIn({ own, other, roll }: Situation): Candidate[] {
  const shared = sectionWiring(0);
  const before = survey(own, other, shared);
  return nearestSurvivors(before.own.isAlive, roll).flatMap((formula, slot) => {
    const stone = shared(formula);
    const lifted = lift(before, stone, shared);
    return DIRECTIONS.map((direction, index) => {
      const wired = sectionWiring(1 + DIRECTIONS.length * slot + index);
      const to = wired(max(0, subtract(lifted.from, STEPS[direction])));
      const [movers, rivals] = land(lifted, to, wired);
      return {
        move: wired(add(multiply(DIRECTIONS.length, stone), moveNumber(0, direction))),
        isLegal: wired(hasRoom(lifted.from, direction)),
        wins: wired(or(equals(to, 0), not(or(...rivals.map(({ isAlive }) => isAlive))))),
        features: [...featuresOf(movers, wired), ...featuresOf(rivals, wired)],
        wired,
      };
    });
  });
}
