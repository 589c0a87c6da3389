/** The six moves that a roll can allow, two stones in three directions each, and what the network sees of them. */

import {
  add,
  divide,
  type Expression,
  equals,
  floor,
  isGreater,
  max,
  min,
  mod,
  multiply,
  not,
  or,
  subtract,
  type Wire,
} from '../../../../circuit/expression.ts';
import { DIRECTIONS, NUMBERS } from '../../rules.ts';
import { columnsToGo, nearestSurvivors, STEPS } from '../encoding.ts';
import { directionOf, moveNumber } from '../referee/move.ts';
import {
  land,
  lift,
  sectionWiring,
  survey,
  TALLY_BASE,
  type WiredStone,
  type Wiring,
  WORTH_BY_DISTANCE,
} from './outcome.ts';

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

/** A side's amounts never add up to more than 30, so no digit of a tally carries over, and none is larger than this. */
const LARGEST_TALLY = 30 * TALLY_BASE ** 3;

/**
 * What the network sees of one side, in the order that docs/internals/opponent.md explains and that the weights follow.
 * Training evaluates these very wires, so there is no second definition.
 */
function featuresOf(stones: readonly WiredStone[], wired: Wiring): Wire[] {
  const described = stones.map((stone) => {
    const danger = wired(min(NUMBERS.length, stone.attacks));
    return { ...stone, ...stone.place, danger, exposure: multiply(stone.faces, danger) };
  });
  const each = (amountOf: (stone: (typeof described)[number]) => Expression): Expression[] => described.map(amountOf);

  /** One sum and its four digits read a third as many wires as four sums would. */
  function byDistance(amountOf: Parameters<typeof each>[0]): Wire[] {
    const tally = wired(min(LARGEST_TALLY, add(...each((stone) => multiply(stone.mark, amountOf(stone))))));
    const from = (digit: number): Expression => (digit === 0 ? tally : floor(divide(tally, TALLY_BASE ** digit)));
    return WORTH_BY_DISTANCE.map((_, digit) => wired(mod(from(digit), TALLY_BASE)));
  }

  const counts = byDistance(({ isAlive }) => isAlive);
  const isAlone = wired(equals(add(...counts), 1));
  return [
    ...counts,
    ...byDistance(({ faces }) => faces),
    ...byDistance(({ faces, offset }) => multiply(faces, offset)),
    ...byDistance(({ isOuter, isAlive }) => multiply(isOuter, isAlive)),
    ...byDistance(({ faces }) => max(0, subtract(faces, 2))),
    ...byDistance((stone) => floor(divide(stone.exposure, 2))),
    wired(max(...each(({ faces, worth }) => multiply(faces, worth)))),
    wired(add(...each((stone) => multiply(stone.exposure, stone.worth)))),
    isAlone,
    wired(multiply(isAlone, add(...each(({ exposure }) => exposure)))),
    wired(max(...each(({ faces, worth, danger }) => multiply(faces, worth, subtract(NUMBERS.length, danger))))),
    wired(max(...each(({ isAlive, worth }) => multiply(isAlive, worth)))),
    wired(max(...each(({ faces }) => faces))),
  ];
}

/** A stone, and the `STEPS` that it is to try. A number that no stone bears is lifted from the goal, and cannot move. */
type Trial = readonly [stone: Expression, steps: readonly Expression[]];

export const everyWay = (stone: Expression): Trial => [stone, DIRECTIONS.map((direction) => STEPS[direction])];

const hasRoom = (from: Expression, step: Expression): Expression =>
  isGreater(min(subtract(from, step), subtract(columnsToGo(from), columnsToGo(step))), -1);

/** A rolled stone that is still there is both the lower and the higher, so its moves come twice. Other `trials` may be named. */
export function candidatesIn({ own, other, roll }: Situation, trials?: readonly Trial[]): Candidate[] {
  const shared = sectionWiring(0);
  const before = survey(own, other, shared);
  return (trials ?? nearestSurvivors(before.own.isAlive, roll).map(everyWay)).flatMap(([formula, steps], slot) => {
    const stone = shared(formula);
    const lifted = lift(before, stone, shared);
    return steps.map((step, index) => {
      const wired = sectionWiring(1 + DIRECTIONS.length * slot + index);
      const to = wired(max(0, subtract(lifted.from, step)));
      const [movers, rivals] = land(lifted, to, wired);
      return {
        move: wired(moveNumber(stone, directionOf(step))),
        isLegal: wired(hasRoom(lifted.from, step)),
        wins: wired(or(equals(to, 0), not(or(...rivals.map(({ isAlive }) => isAlive))))),
        features: [...featuresOf(movers, wired), ...featuresOf(rivals, wired)],
        wired,
      };
    });
  });
}
