import { range } from '../../core/lists.ts';
import type { CellMove, Side, Turn } from '../../core/types.ts';

export const X = 0;
export const O = 1;

/** Nine cells, row by row from the top left: the side that marked each, or `null`. */
export type Grid = readonly (Side | null)[];

export const EMPTY_GRID: Grid = range(9).map(() => null);

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export const countMarks = (grid: Grid, side: Side): number => grid.filter((mark) => mark === side).length;

export const completedLines = (grid: Grid, side: Side): number[][] =>
  LINES.filter((line) => line.every((cell) => grid[cell] === side));

export const hasLine = (grid: Grid, side: Side): boolean => completedLines(grid, side).length > 0;

export function gridTurn(grid: Grid): Turn<Grid, CellMove<Grid>> {
  if (hasLine(grid, X)) return { kind: 'over', winner: X };
  if (hasLine(grid, O)) return { kind: 'over', winner: O };
  const free = range(9).filter((cell) => grid[cell] === null);
  if (free.length === 0) return { kind: 'over', winner: null };
  const side = free.length % 2 === 1 ? X : O;
  return { kind: 'choose', side, moves: free.map((to) => ({ to, next: grid.with(to, side) })) };
}
