import { at } from '../../core/lists.ts';
import { type CellMove, otherSide, type Side, type Turn } from '../../core/types.ts';

export const RED = 0;
export const BLUE = 1;
export const SIDE_NAMES = ['Red', 'Blue'] as const;

/** The numbers on a side's stones, and on the die. */
export const NUMBERS = [1, 2, 3, 4, 5, 6] as const;

/** The cell of a stone that is not on the board. */
export const GONE = -1;

/** Horizontal, vertical and diagonal, always towards the mover's goal. */
export const DIRECTIONS = ['h', 'v', 'd'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Position {
  /** Cells along a side of the board: 3 to 5. */
  readonly size: number;
  /** `stones[side][number - 1]` is that stone's cell, counted row by row from the top left, or `GONE`. */
  readonly stones: readonly [readonly number[], readonly number[]];
  readonly toMove: Side;
}

export interface StoneMove extends CellMove<Position> {
  readonly from: number;
  readonly stone: number;
  readonly direction: Direction;
}

export const goalOf = (side: Side, size: number): number => (side === RED ? size * size - 1 : 0);

export const hasArrived = ({ stones, size }: Position, side: Side): boolean =>
  stones[side].includes(goalOf(side, size));

export const hasWon = (position: Position, side: Side): boolean =>
  hasArrived(position, side) || position.stones[otherSide(side)].every((cell) => cell === GONE);

export function winner(position: Position): Side | null {
  if (hasWon(position, RED)) return RED;
  return hasWon(position, BLUE) ? BLUE : null;
}

/** The rolled stone or, if it is gone, the next lower and the next higher survivor. */
export function movableStones(position: Position, roll: number): number[] {
  const cells = position.stones[position.toMove];
  if (at(cells, roll - 1) !== GONE) return [roll];
  const lower = NUMBERS.findLast((stone) => stone < roll && cells[stone - 1] !== GONE);
  const higher = NUMBERS.find((stone) => stone > roll && cells[stone - 1] !== GONE);
  return [lower, higher].filter((stone) => stone !== undefined);
}

export function stoneMoves(position: Position, stone: number): StoneMove[] {
  const { size, stones, toMove } = position;
  const from = at(stones[toMove], stone - 1);
  if (from === GONE) return [];

  const step = (direction: Direction, to: number): StoneMove => {
    const own = stones[toMove].map((cell) => (cell === from ? to : cell === to ? GONE : cell));
    const others = stones[otherSide(toMove)].map((cell) => (cell === to ? GONE : cell));
    const next: Position = { size, stones: toMove === RED ? [own, others] : [others, own], toMove: otherSide(toMove) };
    return { stone, direction, from, to, next };
  };
  const [forward, edge] = toMove === RED ? [1, size - 1] : [-1, 0];
  const canGoAcross = from % size !== edge;
  const canGoAlong = Math.floor(from / size) !== edge;
  const moves: StoneMove[] = [];
  if (canGoAcross) moves.push(step('h', from + forward));
  if (canGoAlong) moves.push(step('v', from + forward * size));
  if (canGoAcross && canGoAlong) moves.push(step('d', from + forward * (size + 1)));
  return moves;
}

/** The moves that a roll allows: none once the game is over. */
export function legalMoves(position: Position, roll: number): StoneMove[] {
  if (!NUMBERS.some((face) => face === roll))
    throw new RangeError(`A roll is a whole number from 1 to 6, not ${roll}.`);
  if (winner(position) !== null) return [];
  return movableStones(position, roll).flatMap((stone) => stoneMoves(position, stone));
}

export function turn(position: Position): Turn<Position, StoneMove> {
  const won = winner(position);
  if (won !== null) return { kind: 'over', winner: won };
  // Faces that allow the same stone share its move objects, so that the solver values each only once.
  const byStone = NUMBERS.map((stone) => stoneMoves(position, stone));
  const faces = NUMBERS.map((roll) =>
    movableStones(position, roll)
      .map((stone) => at(byStone, stone - 1))
      .reduce((lower, higher) => lower.concat(higher)),
  );
  return { kind: 'roll', side: position.toMove, faces };
}
