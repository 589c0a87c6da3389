/**
 * The race evaluation of Hsueh and Hsu, "Zweistein" (arXiv 2502.15547): each side is reduced to its stones' distances
 * from the goal, and captures are ignored.
 */

import { at, range } from '../../src/lib/core/lists.ts';
import { type Board, codeAt, distanceOf, MOVER, WAITER } from './board.ts';
import type { Judge } from './search.ts';

/** Distances run from 0, for a captured stone, to 4. Six of them are the digits of a side's index. */
const BASE = 5;
const SIDES = BASE ** 6;

/** Six stones can take three steps each before one has to arrive. */
const LONGEST_RACE = 19;

/** `[n]` is the chance of needing exactly n more moves. */
type Finish = readonly number[];

const ARRIVED: Finish = range(LONGEST_RACE + 1).map((moves) => (moves === 0 ? 1 : 0));

const meanOf = (finish: Finish): number => finish.reduce((sum, chance, moves) => sum + chance * moves, 0);

function tabulate(): Finish[] {
  // A step lowers the index, so every entry needs only earlier ones.
  const table = [ARRIVED];
  for (let index = 1; index < SIDES; index++) {
    const distances = range(6).map((stone) => Math.floor(index / BASE ** stone) % BASE);
    const survivors = range(6).filter((stone) => at(distances, stone) > 0);
    const afterEachRoll = range(6).map((face) =>
      [survivors.findLast((stone) => stone <= face), survivors.find((stone) => stone >= face)]
        .filter((stone) => stone !== undefined)
        .map((stone) => (distances[stone] === 1 ? ARRIVED : at(table, index - BASE ** stone)))
        .reduce((lower, higher) => (meanOf(higher) < meanOf(lower) ? higher : lower)),
    );
    table.push(ARRIVED.map((_, moves) => afterEachRoll.reduce((sum, rest) => sum + (rest[moves - 1] ?? 0), 0) / 6));
  }
  return table;
}

const FINISHES = tabulate();
const MEANS = Float64Array.from(FINISHES, meanOf);
const EXACTLY = Float64Array.from(FINISHES.flat());

function indexOf(board: Board, side: number): number {
  let index = 0;
  for (let stone = 5; stone >= 0; stone--) index = index * BASE + distanceOf(codeAt(board, side + stone));
  return index;
}

/** How many moves a side needs on average. */
export const movesNeeded = (board: Board, side: number): number => MEANS[indexOf(board, side)] ?? 0;

/** The side to move wins the race unless the other needs strictly fewer moves. */
export const raceJudge: Judge = (board) => {
  const mover = indexOf(board, MOVER) * ARRIVED.length;
  const waiter = indexOf(board, WAITER) * ARRIVED.length;
  let waiterRunning = 1;
  let chance = 0;
  for (let moves = 1; moves <= LONGEST_RACE && waiterRunning > 1e-12; moves++) {
    chance += (EXACTLY[mover + moves] ?? 0) * waiterRunning;
    waiterRunning -= EXACTLY[waiter + moves] ?? 0;
  }
  return chance;
};
