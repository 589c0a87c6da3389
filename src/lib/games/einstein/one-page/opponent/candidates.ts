/** The six moves that a roll can allow, two stones in three directions each, and what the network sees of them. */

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
import { at } from '../../../../core/lists.ts';
import { DIRECTIONS, type Direction, NUMBERS } from '../../rules.ts';
import { columnsToGo, nearestSurvivors, rowsToGo, STEPS } from '../encoding.ts';
import { land, lift, sectionWiring, survey, type WiredStone, type Wiring, WORTH_BY_DISTANCE } from './outcome.ts';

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

/** In the order that docs/opponent.md explains them, and that the weights follow. */
function featuresOf(stones: readonly WiredStone[], wired: Wiring): Wire[] {
  const byDistance = (amounts: readonly Expression[]): Wire[] =>
    WORTH_BY_DISTANCE.map((_, distance) =>
      wired(add(...stones.map(({ place }, index) => multiply(at(place.isAway, distance), at(amounts, index))))),
    );
  const timesWorth = (amounts: readonly Expression[]): Expression[] =>
    stones.map(({ place }, index) => multiply(place.worth, at(amounts, index)));

  const faces = stones.map((stone) => stone.faces);
  const exposures = stones.map((stone) => wired(multiply(stone.faces, min(NUMBERS.length, stone.attacks))));
  const counts = byDistance(stones.map(({ isAlive }) => isAlive));
  const exposure = wired(add(...exposures));
  const isAlone = wired(equals(add(...counts), 1));

  return [
    ...counts,
    ...byDistance(faces),
    ...byDistance(stones.map((stone) => wired(multiply(stone.faces, stone.place.offset)))),
    ...byDistance(stones.map(({ isOuter, isAlive }) => multiply(isOuter, isAlive))),
    wired(max(...timesWorth(faces))),
    exposure,
    wired(add(...timesWorth(exposures))),
    isAlone,
    wired(multiply(isAlone, exposure)),
  ];
}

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
