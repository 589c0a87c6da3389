/** An exam for the estimate: positions of seven or eight stones that training never saw, marked by exact analysis. */

import type { Analysis } from '../../src/lib/analysis/odds.ts';
import { at } from '../../src/lib/core/lists.ts';
import { pick, seededRandom, shuffled } from '../../src/lib/core/random.ts';
import { SIDES } from '../../src/lib/core/types.ts';
import { countReachable } from '../../src/lib/games/einstein/analysis/census.ts';
import { boardOf } from '../../src/lib/games/einstein/analysis/fast-board.ts';
import { makePosition, parsePosition } from '../../src/lib/games/einstein/notation.ts';
import type { Position } from '../../src/lib/games/einstein/rules.ts';
import { stoneCount } from './endgames.ts';
import { isHeldOut } from './held-out.ts';
import { playFrom, racePlayer } from './players.ts';

export interface Exam {
  /** Where games begin, but for the order of the stones and the side to move. */
  readonly layout: string;
  readonly count: number;
  /** The largest position to set, as `countReachable` sees it. */
  readonly limit: number;
  readonly seed: number;
}

/** At most one position from each game between two race players. */
export function heldOutMiddleGames({ layout, count, limit, seed }: Exam): Position[] {
  const random = seededRandom(seed);
  const player = racePlayer(2);
  const { size, stones } = parsePosition(layout);
  const found = new Map<string, Position>();
  while (found.size < count) {
    const start: Position = {
      size,
      stones: [shuffled(random, stones[0]), shuffled(random, stones[1])],
      toMove: pick(random, SIDES),
    };
    const position = playFrom(start, player, player, random)
      .map((ply) => ply.position)
      .find((each) => [7, 8].includes(stoneCount(each)) && isHeldOut(boardOf(each)) && countReachable(each) < limit);
    if (position) found.set(makePosition(position), position);
  }
  return [...found.values()];
}

export interface Marks {
  /** For each legal move, how far the estimate of its value is off. */
  readonly errors: readonly number[];
  /** For each roll, how much worse the estimate's best move is than the true best. */
  readonly givenUp: readonly number[];
}

export function mark(estimate: Analysis<Position>, exact: Analysis<Position>): Marks {
  const byPosition = ({ choices }: Analysis<Position>) =>
    new Map(choices.flatMap(({ moves }) => moves.map(({ move, value }) => [makePosition(move.next), value] as const)));
  const truth = byPosition(exact);
  const trueValue = (name: string) => truth.get(name) ?? Number.NaN;
  return {
    errors: [...byPosition(estimate)].map(([name, value]) => Math.abs(value - trueValue(name))),
    givenUp: estimate.choices.map(({ moves }, face) =>
      Math.abs(at(exact.choices, face).value - trueValue(makePosition(at(moves, 0).move.next))),
    ),
  };
}

export const meanPoints = (chances: readonly number[]): number =>
  (100 * chances.reduce((sum, chance) => sum + chance, 0)) / chances.length;
