/**
 * Exact chances for tens of millions of positions: expectimax that remembers each by its number.
 * Where stones may go, and which a roll lets move, is tabulated from the rules. Only taking and winning are restated.
 */

import { chanceOf, type Values } from '../../../analysis/odds.ts';
import { StillplayError } from '../../../core/errors.ts';
import { at, range } from '../../../core/lists.ts';
import { SIDES } from '../../../core/types.ts';
import { GONE, goalOf, movableStones, NUMBERS, type Position, RED, stoneMoves, winner } from '../rules.ts';
import { MOST_CELLS, numberingFrom, SLOTS } from './census.ts';

const PAGE = 16;
const PAGES_IN_CHAPTER = 128;

/** What pages and chapters may take together. With the rest of the process, that stays under 600 MB. */
const MOST_BYTES = 320e6;

const overBudget = () =>
  new StillplayError('solver-limit', 'This position is too large to solve. Ask for an estimate.');

/** `chances` is all 0 at first, and `entryFor` tells where in it an index of the whole array is kept. */
export function createSparseTable(length: number, mostBytes = MOST_BYTES) {
  // The system gives these arrays real memory only where they are written to.
  const chapters = new Int32Array(Math.ceil(length / PAGE / PAGES_IN_CHAPTER));
  const pages = new Int32Array(PAGES_IN_CHAPTER + Math.min(mostBytes / 4, PAGES_IN_CHAPTER * chapters.length));
  const chances = new Float64Array(PAGE + Math.min(mostBytes / 8, PAGE * pages.length));
  let bytesLeft = mostBytes;

  /** Hands out the runs of an array in turn. It skips the first, so that 0 can mean "none yet". */
  function allotter(array: Int32Array | Float64Array, run: number): () => number {
    let next = 0;
    return () => {
      bytesLeft -= run * array.BYTES_PER_ELEMENT;
      if (bytesLeft < 0) throw overBudget();
      next += run;
      return next;
    };
  }
  const newChapter = allotter(pages, PAGES_IN_CHAPTER);
  const newPage = allotter(chances, PAGE);

  function entryFor(index: number): number {
    const chapter = (index / (PAGE * PAGES_IN_CHAPTER)) | 0;
    const within = index & (PAGE * PAGES_IN_CHAPTER - 1);
    chapters[chapter] ||= newChapter();
    const page = (chapters[chapter] as number) + ((within / PAGE) | 0);
    pages[page] ||= newPage();
    return (pages[page] as number) + (within & (PAGE - 1));
  }

  return { chances, entryFor };
}

/** This bounds the time, as the table bounds the memory. */
const MOST_SOLVED = 18_000_000;

/** 0 in the table means unknown, so a chance of 0 is stored as this. */
const LOST = -1;

const NONE = -1;

/** No stone can make more than eight moves. */
const LONGEST_LINE = 8 * SLOTS;

/** A turn has at most this many moves, which is room for every slot too. */
const ROW = 18;

/** At `4 * (side * MOST_CELLS + cell)`: a stone's targets, then `NONE`. One that can win does nothing else. */
function tabulateTargets(size: number): Int8Array {
  const targets = new Int8Array(4 * 2 * MOST_CELLS).fill(NONE);
  for (const toMove of SIDES) {
    for (const cell of range(size * size)) {
      const cells = stoneMoves({ size, stones: [[cell], [cell]], toMove }, 1).map(({ to }) => to);
      const goal = goalOf(toMove, size);
      targets.set(cells.includes(goal) ? [goal] : cells, 4 * (toMove * MOST_CELLS + cell));
    }
  }
  return targets;
}

/** At `12 * survivors`, which has a bit for each stone: for each face, the lower and the higher stone that may move. */
function tabulateFaces(): Int8Array {
  const faces = range(64).flatMap((survivors) => {
    const cells = range(6).map((stone) => (survivors & (1 << stone) ? stone : GONE));
    return NUMBERS.flatMap((roll) => {
      const [lower = roll, higher = lower] = movableStones({ size: 5, stones: [cells, []], toMove: RED }, roll);
      return [lower - 1, higher - 1];
    });
  });
  return Int8Array.from(faces);
}

interface ExactSolver extends Values<Position> {
  /** How many unfinished positions it has solved. */
  readonly size: number;
}

/** Answers for `start`, and for any position that can follow from it. Past its budget it throws a `solver-limit`. */
export function createExactSolver(start: Position, mostBytes?: number): ExactSolver {
  const { terms, count } = numberingFrom(start);
  const blueTerm = count / 2;
  const targets = tabulateTargets(start.size);
  const faces = tabulateFaces();
  const goals = Int8Array.from(SIDES, (side) => goalOf(side, start.size));
  const { chances, entryFor } = createSparseTable(count, mostBytes);
  let solved = 0;

  // The position being looked at, which a move changes and then puts back.
  const cells = new Int8Array(SLOTS);
  const occupants = new Int8Array(MOST_CELLS);

  // Stacks, with a row of `ROW` items for each move of the line being searched.
  const bestByStone = new Float64Array(ROW * LONGEST_LINE);
  const moves = {
    slots: new Int8Array(ROW * LONGEST_LINE),
    targets: new Int8Array(ROW * LONGEST_LINE),
    numbers: new Float64Array(ROW * LONGEST_LINE),
    entries: new Int32Array(ROW * LONGEST_LINE),
    chances: new Float64Array(ROW * LONGEST_LINE),
  };

  const without = (survivors: number, victim: number): number =>
    victim === NONE ? survivors : survivors & ~(1 << victim);

  /** Lists at `row` the moves after which the game goes on, and gives the list's end. A stone that wins scores 1. */
  function listMoves(number: number, side: number, survivors: number, row: number): number {
    const rivals = 63 << (6 - 6 * side);
    const goal = goals[side] as number;
    const turned = number + (1 - 2 * side) * blueTerm;
    let end = row;
    for (let waiting = survivors & ~rivals; waiting !== 0; waiting &= waiting - 1) {
      const slot = 31 - Math.clz32(waiting & -waiting);
      const from = cells[slot] as number;
      const lifted = turned - (terms[slot * MOST_CELLS + from] as number);
      bestByStone[row + slot] = 0;
      for (let target = 4 * (side * MOST_CELLS + from); targets[target] !== NONE; target++) {
        const to = targets[target] as number;
        const victim = occupants[to] as number;
        if (to === goal || (without(survivors, victim) & rivals) === 0) {
          bestByStone[row + slot] = 1;
          continue;
        }
        const taken = victim === NONE ? 0 : (terms[victim * MOST_CELLS + to] as number);
        moves.slots[end] = slot;
        moves.targets[end] = to;
        moves.numbers[end++] = lifted + (terms[slot * MOST_CELLS + to] as number) - taken;
      }
    }
    return end;
  }

  /** Makes a listed move, searches what follows, and takes it back. */
  function searchAfter(move: number, side: number, survivors: number, row: number): number {
    const slot = moves.slots[move] as number;
    const from = cells[slot] as number;
    const to = moves.targets[move] as number;
    const victim = occupants[to] as number;
    occupants[from] = NONE;
    occupants[to] = slot;
    cells[slot] = to;
    const entry = moves.entries[move] as number;
    search(entry, moves.numbers[move] as number, 1 - side, without(survivors, victim), row + ROW);
    occupants[from] = slot;
    occupants[to] = victim;
    cells[slot] = from;
    return chances[entry] as number;
  }

  /** Stores the mover's chance at `entry`, unless it is there. `survivors` has a bit for each slot. */
  function search(entry: number, number: number, side: number, survivors: number, row: number): void {
    if (chances[entry] !== 0) return;
    const end = listMoves(number, side, survivors, row);
    // Most of the time is spent waiting for memory. In loops this short, the processor waits for all moves at once.
    for (let move = row; move < end; move++) moves.entries[move] = entryFor(moves.numbers[move] as number);
    for (let move = row; move < end; move++) moves.chances[move] = chances[moves.entries[move] as number] as number;

    for (let move = row; move < end; move++) {
      const rivalsChance = moves.chances[move] || searchAfter(move, side, survivors, row);
      const stone = row + (moves.slots[move] as number);
      bestByStone[stone] = Math.max(bestByStone[stone] as number, 1 - Math.max(0, rivalsChance));
    }

    const own = (survivors >> (6 * side)) & 63;
    const first = row + 6 * side;
    let total = 0;
    for (let face = 12 * own; face < 12 * own + 12; face += 2) {
      const lower = bestByStone[first + (faces[face] as number)] as number;
      total += Math.max(lower, bestByStone[first + (faces[face + 1] as number)] as number);
    }
    chances[entry] = total / 6 || LOST;
    if (++solved > MOST_SOLVED) throw overBudget();
  }

  function solve(position: Position): number {
    const won = winner(position);
    if (won !== null) return chanceOf(won, 1);

    let number = position.toMove * blueTerm;
    let survivors = 0;
    cells.set(position.stones.flat());
    occupants.fill(NONE);
    for (const [slot, cell] of cells.entries()) {
      if (cell === GONE) continue;
      occupants[cell] = slot;
      number += at(terms, slot * MOST_CELLS + cell);
      survivors |= 1 << slot;
    }
    const entry = entryFor(number);
    search(entry, number, position.toMove, survivors, 0);
    return chanceOf(position.toMove, Math.max(0, at(chances, entry)));
  }

  return {
    of: solve,
    get size() {
      return solved;
    },
  };
}
