/**
 * The race evaluation of Hsueh and Hsu, "Zweistein" (arXiv 2502.15547): each side is reduced to its stones' distances
 * from the goal, and captures are ignored.
 */

import { at, range } from '../../../core/lists.ts';
import { CAPTURED } from '../one-page/encoding.ts';
import { codeAt, distanceOf, emptyBoard, type FastBoard, MOVER, survivor, WAITER } from './fast-board.ts';
import type { Judge } from './search.ts';

/** Distances run from 0, for a captured stone, to 4. Six of them are the digits of a side's index. */
const BASE = 5;
const SIDES = BASE ** 6;

/** Six stones can take three steps each before one has to arrive. */
const LONGEST_RACE = 19;

const WIDTH = LONGEST_RACE + 1;

function tabulate() {
  /** At `index * WIDTH + n`, the chance of needing exactly n more moves. Index 0 stands for a side that has arrived. */
  const exactly = new Float64Array(SIDES * WIDTH);
  const means = new Float64Array(SIDES);
  exactly[0] = 1;
  const board = emptyBoard();
  // A step lowers the index, so every entry needs only earlier ones.
  for (let index = 1; index < SIDES; index++) {
    // In the goal's own row, a stone's code is its distance.
    for (let stone = 0; stone < 6; stone++) board[stone] = Math.floor(index / BASE ** stone) % BASE || CAPTURED;
    const afterEachRoll = range(6).map((face) =>
      [survivor(board, MOVER, face, -1), survivor(board, MOVER, face, 1)]
        .filter((stone) => stone >= 0)
        .map((stone) => (board[stone] === 1 ? 0 : index - BASE ** stone))
        .reduce((lower, higher) => (at(means, higher) < at(means, lower) ? higher : lower)),
    );
    for (let moves = 1; moves <= LONGEST_RACE; moves++) {
      let sum = 0;
      for (const rest of afterEachRoll) sum += exactly[rest * WIDTH + moves - 1] ?? 0;
      exactly[index * WIDTH + moves] = sum / 6;
      (means[index] as number) += (sum / 6) * moves;
    }
  }
  return { exactly, means };
}

let tables: ReturnType<typeof tabulate> | undefined;

/** Worked out on first use, which most commands never make. */
const raceTables = () => (tables ??= tabulate());

function indexOf(board: FastBoard, side: number): number {
  let index = 0;
  for (let stone = 5; stone >= 0; stone--) index = index * BASE + distanceOf(codeAt(board, side + stone));
  return index;
}

/** How many moves a side needs on average. */
export const movesNeeded = (board: FastBoard, side: number): number => raceTables().means[indexOf(board, side)] ?? 0;

/** The side to move wins the race unless the other needs strictly fewer moves. */
export const raceJudge: Judge = (board) => {
  const { exactly } = raceTables();
  const mover = indexOf(board, MOVER) * WIDTH;
  const waiter = indexOf(board, WAITER) * WIDTH;
  let waiterRunning = 1;
  let chance = 0;
  for (let moves = 1; moves <= LONGEST_RACE && waiterRunning > 1e-12; moves++) {
    chance += (exactly[mover + moves] ?? 0) * waiterRunning;
    waiterRunning -= exactly[waiter + moves] ?? 0;
  }
  return chance;
};
