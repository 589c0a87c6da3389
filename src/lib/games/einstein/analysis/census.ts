/** Tells at once roughly how many positions can follow from a start, without visiting them. */
import { at, range } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { otherSide, type Side } from '../../../core/types.ts';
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

const MOST_SAMPLES = 20_000;

/** With more numbers than this a sample could miss millions of positions, and both sides have far to go anyway. */
const MOST_NUMBERS = 2 ** 36;

/** The fewest and the most moves that something can have taken. */
type Span = readonly [number, number];

function movesBetween(size: number, from: number, to: number): Span {
  const rows = Math.abs(Math.floor(from / size) - Math.floor(to / size));
  const columns = Math.abs((from % size) - (to % size));
  return [Math.max(rows, columns), rows + columns];
}

/**
 * A share of all numbered positions: those in a sample that have no two stones on a cell, a possible captor for each
 * stone that is gone, and as many moves by one side as by the other. Every real position passes, so it errs upwards.
 */
export function countReachable(start: Position): number {
  const { size, stones, toMove } = start;
  const { places, count } = numberingFrom(start);
  if (count > MOST_NUMBERS) return Infinity;

  const starts = stones.flat();
  const slots = starts.flatMap((cell, slot) => (cell === GONE ? [] : slot));
  const cells = [...starts];

  function mayHaveEntered(slot: number, cell: number): boolean {
    const end = cells[slot] === GONE ? goalOf(sideOf(slot), size) : at(cells, slot);
    return cell !== starts[slot] && isBetween(size, at(starts, slot), cell, end);
  }

  function movesOf(slot: number): Span {
    if (cells[slot] !== GONE) return movesBetween(size, at(starts, slot), at(cells, slot));
    const spans = at(places, slot)
      .filter((cell) => slots.some((captor) => captor !== slot && mayHaveEntered(captor, cell)))
      .map((cell) => movesBetween(size, at(starts, slot), cell));
    return [Math.min(...spans.map(([fewest]) => fewest)), Math.max(...spans.map(([, most]) => most))];
  }

  function movesBy(side: number): Span {
    const spans = slots.filter((slot) => sideOf(slot) === side).map(movesOf);
    return spans.reduce((a, b) => [a[0] + b[0], a[1] + b[1]]);
  }

  /** `lead` is how many more moves the side that began has made: 0 or 1. */
  function isPlausible(lead: number): boolean {
    const standing = slots.filter((slot) => cells[slot] !== GONE);
    if (new Set(standing.map((slot) => cells[slot])).size < standing.length) return false;
    if (new Set(standing.map(sideOf)).size < 2) return false;
    const [first, second] = [movesBy(toMove), movesBy(otherSide(toMove))];
    return Math.max(first[0], second[0] + lead) <= Math.min(first[1], second[1] + lead);
  }

  // The sample is the same every time, and no larger than a small position deserves.
  const samples = Math.min(MOST_SAMPLES, count);
  const random = seededRandom(1);
  let plausible = 0;
  for (let sample = 0; sample < samples; sample++) {
    for (const slot of slots) {
      const open = at(places, slot);
      cells[slot] = open[Math.floor(random() * (open.length + 1))] ?? GONE;
    }
    if (isPlausible(sample % 2)) plausible++;
  }
  return (count * plausible) / samples;
}
