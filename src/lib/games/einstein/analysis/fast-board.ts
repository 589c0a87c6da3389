/** The rules once more, without allocation: training and analysis visit hundreds of millions of boards. */

import { range } from '../../../core/lists.ts';
import { otherSide } from '../../../core/types.ts';
import { CAPTURED, codesOf, ROW, STEPS } from '../one-page/encoding.ts';
import { DIRECTIONS, type Position } from '../rules.ts';

/**
 * Twelve stone codes: the side to move from `MOVER`, the other side from `WAITER`. Then, at `CORNER`, the code of a
 * side's own corner, which gives the board's size: the two sides' codes for one cell add up to it.
 */
export type FastBoard = Uint8Array;
export const MOVER = 0;
export const WAITER = 6;
export const CORNER = 12;

export const emptyBoard = (): FastBoard => new Uint8Array(CORNER + 1);

export function boardOf(position: Position): FastBoard {
  const { size, toMove } = position;
  return Uint8Array.from([...codesOf(position, toMove), ...codesOf(position, otherSide(toMove)), (size - 1) * STEPS.d]);
}

export const codeAt = (board: FastBoard, slot: number): number => board[slot] ?? CAPTURED;

const perCode = <Value>(compute: (rows: number, columns: number) => Value): Value[] =>
  range(CAPTURED).map((code) => compute(Math.floor(code / ROW), code % ROW));

const DISTANCES = perCode(Math.max);
const OPEN_STEPS = perCode((rows, columns) =>
  DIRECTIONS.filter((way) => (way === 'v' || columns > 0) && (way === 'h' || rows > 0)).map((way) => STEPS[way]),
);

/** King steps to the goal, and 0 for a captured stone. */
export const distanceOf = (code: number): number => (code === CAPTURED ? 0 : (DISTANCES[code] ?? 0));

/** The steps that keep a stone on the board. */
export const stepsFrom = (code: number): readonly number[] => OPEN_STEPS[code] ?? [];

/** The nearest survivor (0 to 5) from `face` downwards (-1) or upwards (1), or -1 if there is none. */
export function survivor(board: FastBoard, side: number, face: number, way: -1 | 1): number {
  for (let stone = face; stone >= 0 && stone < 6; stone += way) {
    if (board[side + stone] !== CAPTURED) return stone;
  }
  return -1;
}

/** Writes the board after a move into `next`, with the sides swapped. Returns whether the move wins. */
export function play(board: FastBoard, stone: number, step: number, next: FastBoard): boolean {
  const to = codeAt(board, stone) - step;
  const corner = codeAt(board, CORNER);
  let rivals = 0;
  for (let slot = 0; slot < 6; slot++) {
    const own = codeAt(board, MOVER + slot);
    const other = codeAt(board, WAITER + slot);
    next[WAITER + slot] = own === to ? CAPTURED : own;
    next[MOVER + slot] = other === corner - to ? CAPTURED : other;
    if (next[MOVER + slot] !== CAPTURED) rivals++;
  }
  next[WAITER + stone] = to;
  next[CORNER] = corner;
  return to === 0 || rivals === 0;
}
