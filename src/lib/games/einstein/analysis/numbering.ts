/**
 * Numbers every position that could follow from a start. Each stone is one digit: 0 once it is gone, or else its place
 * in the rectangle between where it starts and its goal. So a move changes the number by a few additions.
 */
import { at, range } from '../../../core/lists.ts';
import type { Side } from '../../../core/types.ts';
import { GONE, goalOf, type Position } from '../rules.ts';

/** Stones have slots: Red's 1 to 6, then Blue's. */
export const SLOTS = 12;
export const MOST_CELLS = 25;

export const sideOf = (slot: number): Side => (slot < 6 ? 0 : 1);

interface Numbering {
  /** By slot, the cells where the stone can stand while the game goes on. */
  readonly places: readonly (readonly number[])[];
  /** At `slot * MOST_CELLS + cell`, what the stone adds to the number from that cell. */
  readonly terms: Float64Array;
  /** How many numbers there are. Blue is to move in the upper half. */
  readonly count: number;
}

/** Whether `cell` lies in the rectangle that has `a` and `b` as opposite corners. */
export function isBetween(size: number, a: number, cell: number, b: number): boolean {
  const row = Math.floor(cell / size);
  const column = cell % size;
  return (
    (row - Math.floor(a / size)) * (row - Math.floor(b / size)) <= 0 &&
    (column - (a % size)) * (column - (b % size)) <= 0
  );
}

export function numberingFrom({ size, stones }: Position): Numbering {
  const places = stones.flat().map((start, slot) => {
    const goal = goalOf(sideOf(slot), size);
    return start === GONE
      ? []
      : range(size * size).filter((cell) => cell !== goal && isBetween(size, start, cell, goal));
  });
  const terms = new Float64Array(SLOTS * MOST_CELLS);
  let stride = 1;
  // With the freest stones as the lowest digits, the positions that really occur lie closest together.
  for (const slot of range(SLOTS).sort((a, b) => at(places, b).length - at(places, a).length)) {
    for (const [place, cell] of at(places, slot).entries()) terms[slot * MOST_CELLS + cell] = (place + 1) * stride;
    stride *= at(places, slot).length + 1;
  }
  return { places, terms, count: 2 * stride };
}
