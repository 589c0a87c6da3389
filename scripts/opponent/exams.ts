/** Positions that training never saw, and the marking of players and estimates on them. */

import type { Analysis } from '../../src/lib/analysis/odds.ts';
import { toNumber } from '../../src/lib/core/fraction.ts';
import { at } from '../../src/lib/core/lists.ts';
import { pick, seededRandom, shuffled } from '../../src/lib/core/random.ts';
import { chanceFor, createSolver } from '../../src/lib/core/solver.ts';
import { SIDES } from '../../src/lib/core/types.ts';
import { countReachable } from '../../src/lib/games/einstein/analysis/census.ts';
import { boardOf, CORNER, type FastBoard } from '../../src/lib/games/einstein/analysis/fast-board.ts';
import { einstein } from '../../src/lib/games/einstein/game.ts';
import { makePosition, parsePosition } from '../../src/lib/games/einstein/notation.ts';
import { opponentMove, pageOdds } from '../../src/lib/games/einstein/one-page/opponent/index.ts';
import { MARKS } from '../../src/lib/games/einstein/one-page/review/account.ts';
import { GONE, legalMoves, type Position } from '../../src/lib/games/einstein/rules.ts';
import { type Player, playFrom, playGame, racePlayer } from './players.ts';
import { isObvious } from './tools.ts';

/** One board in sixteen, picked by a hash. Neither network is ever fitted to these, so they make a fair exam. */
export const isHeldOut = (board: FastBoard): boolean =>
  board.subarray(0, CORNER).reduce((hash, code) => Math.imul(hash ^ code, 0x9e3779b1), 1) >>> 28 === 0;

const MOST_STONES = 4;

export interface Endgame {
  readonly position: Position;
  readonly roll: number;
  /** The mover's exact chance after each legal move, by the name of the position that it leaves. */
  readonly chances: ReadonlyMap<string, number>;
}

export const stoneCount = ({ stones }: Position): number => stones.flat().filter((cell) => cell !== GONE).length;

function solved(position: Position, roll: number): Endgame {
  const solver = createSolver(einstein);
  const chanceOf = (next: Position): number => toNumber(chanceFor(position.toMove, solver.solve(next)));
  const chances = new Map(legalMoves(position, roll).map(({ next }) => [makePosition(next), chanceOf(next)]));
  return { position, roll, chances };
}

/** Distinct held-out positions with a real choice, at most one from each game between two race players. */
export function heldOutEndgames(count: number, seed: number): Endgame[] {
  const random = seededRandom(seed);
  const player = racePlayer(2);
  const endgames = new Map<string, Endgame>();
  for (let game = 0; endgames.size < count; game++) {
    const found = playGame(player, player, game, random).find(
      ({ position, roll }) =>
        stoneCount(position) <= MOST_STONES && isHeldOut(boardOf(position)) && !isObvious(legalMoves(position, roll)),
    );
    if (found) endgames.set(makePosition(found.position), solved(found.position, found.roll));
  }
  return [...endgames.values()];
}

/** For each endgame, how much worse the player's move is than the best. */
export function chancesGivenUp(player: Player, endgames: readonly Endgame[], seed: number): number[] {
  const random = seededRandom(seed);
  return endgames.map(({ position, roll, chances }) => {
    const chosen = chances.get(makePosition(player(position, roll, random)));
    if (chosen === undefined) throw new Error(`An illegal move was played in ${makePosition(position)}.`);
    return Math.max(...chances.values()) - chosen;
  });
}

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

/** Held-out positions from every stage of games between the one-page opponent and a race player. */
export function heldOutPositions(count: number, seed: number): Position[] {
  const random = seededRandom(seed);
  const opponent: Player = (position, roll) => opponentMove(position, roll);
  const found: Position[] = [];
  for (let game = 0; found.length < count; game++) {
    const plies = playGame(opponent, racePlayer(2), game, random);
    found.push(...plies.map(({ position }) => position).filter((position) => isHeldOut(boardOf(position))));
  }
  return found.slice(0, count);
}

/** The page's chances against the truth, in points, over every roll of some positions. */
export function markPage(exam: readonly { position: Position; truth: Analysis<Position> }[]) {
  const turns = exam.flatMap(({ position, truth }) =>
    truth.choices.map(({ moves }, face) => {
      const odds = pageOdds(position, face + 1);
      return odds.map(({ position: next, value }) => {
        const rated = moves.find(({ move }) => makePosition(move.next) === makePosition(next));
        if (!rated) throw new Error(`The page offers an illegal move in ${makePosition(position)}.`);
        const isMarked = Math.round(100 * Math.abs(at(odds, 0).value - value)) >= MARKS[0].least;
        return { error: Math.abs(value - rated.value), cost: rated.cost, isMarked };
      });
    }),
  );
  const moves = turns.flat();
  return {
    error: meanPoints(moves.map(({ error }) => error)),
    givenUp: meanPoints(turns.filter((turn) => turn.length > 1).map((turn) => at(turn, 0).cost)),
    missed: meanPoints(moves.filter(({ cost }) => cost >= 0.1).map(({ isMarked }) => Number(!isMarked))),
    wronglyMarked: meanPoints(moves.filter(({ isMarked }) => isMarked).map(({ cost }) => Number(cost < 0.02))),
  };
}
