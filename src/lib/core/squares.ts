import type { Board } from './types.ts';

export const rowCount = (board: Board): number => board.cells.length / board.columns;

export const columnLetter = (column: number): string => String.fromCharCode(97 + column);

/** As in chess: the bottom left cell is a1. */
export const squareName = (cell: number, columns: number, rows: number): string =>
  `${columnLetter(cell % columns)}${rows - Math.floor(cell / columns)}`;
