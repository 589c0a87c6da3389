/**
 * Exact chances for tens of millions of positions: expectimax that remembers each by its number.
 * Where stones may go, and which a roll lets move, is tabulated from the rules. Only taking and winning are restated.
 */
import type { Values } from '../../../analysis/analyst.ts';
import { chanceOf } from '../../../analysis/odds.ts';
import { at, range } from '../../../core/lists.ts';
import { SIDES } from '../../../core/types.ts';
import { GONE, goalOf, movableStones, NUMBERS, type Position, RED, stoneMoves, winner } from '../rules.ts';
import { MOST_CELLS, numberingFrom, SLOTS } from './numbering.ts';
import { createSparseTable } from './sparse-table.ts';

/** 0 in the table means unknown, so a chance of 0 is stored as this. */
const LOST = -1;

const NONE = -1;

/** No stone can make more than eight moves. */
const LONGEST_LINE = 8 * SLOTS;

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

/** Answers for `start`, and for any position that can follow from it. */
export function createExactSolver(start: Position): ExactSolver {
  const { terms, count } = numberingFrom(start);
  const blueTerm = count / 2;
  const targets = tabulateTargets(start.size);
  const faces = tabulateFaces();
  const goals = Int8Array.from(SIDES, (side) => goalOf(side, start.size));
  const { chances, entryFor } = createSparseTable(count);
  let solved = 0;

  // The position being looked at, which a move changes and then puts back.
  const cells = new Int8Array(SLOTS);
  const occupants = new Int8Array(MOST_CELLS);
  const bestByStone = new Float64Array(6 * LONGEST_LINE);

  /** Stores the mover's chance at `entry`. `survivors` has a bit for each slot; `row` points into `bestByStone`. */
  function search(entry: number, number: number, side: number, survivors: number, row: number): void {
    const own = (survivors >> (6 * side)) & 63;
    const rivals = 63 << (6 - 6 * side);
    const goal = goals[side] as number;
    const turned = number + (1 - 2 * side) * blueTerm;

    for (let waiting = own; waiting !== 0; waiting &= waiting - 1) {
      const stone = 31 - Math.clz32(waiting & -waiting);
      const slot = 6 * side + stone;
      const from = cells[slot] as number;
      const lifted = turned - (terms[slot * MOST_CELLS + from] as number);
      let rivalsChance = 1;
      for (let target = 4 * (side * MOST_CELLS + from); targets[target] !== NONE; target++) {
        const to = targets[target] as number;
        const victim = occupants[to] as number;
        const left = victim === NONE ? survivors : survivors & ~(1 << victim);
        if (to === goal || (left & rivals) === 0) {
          rivalsChance = 0;
          continue;
        }
        let next = lifted + (terms[slot * MOST_CELLS + to] as number);
        if (victim !== NONE) next -= terms[victim * MOST_CELLS + to] as number;
        const nextEntry = entryFor(next);
        if (chances[nextEntry] === 0) {
          occupants[from] = NONE;
          occupants[to] = slot;
          cells[slot] = to;
          search(nextEntry, next, 1 - side, left, row + 6);
          occupants[from] = slot;
          occupants[to] = victim;
          cells[slot] = from;
        }
        rivalsChance = Math.min(rivalsChance, chances[nextEntry] as number);
      }
      bestByStone[row + stone] = 1 - Math.max(0, rivalsChance);
    }

    let total = 0;
    for (let face = 12 * own; face < 12 * own + 12; face += 2) {
      const lower = bestByStone[row + (faces[face] as number)] as number;
      total += Math.max(lower, bestByStone[row + (faces[face + 1] as number)] as number);
    }
    chances[entry] = total / 6 || LOST;
    solved++;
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
    if (chances[entry] === 0) search(entry, number, position.toMove, survivors, 0);
    return chanceOf(position.toMove, Math.max(0, at(chances, entry)));
  }

  return {
    of: solve,
    get size() {
      return solved;
    },
  };
}
