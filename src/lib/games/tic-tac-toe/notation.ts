import { positionError } from '../../core/errors.ts';
import { squareRows, tidy } from '../../core/grid-text.ts';
import type { Side } from '../../core/types.ts';
import { countMarks, type Grid, hasWon, O, X } from './rules.ts';

export function makeGrid(grid: Grid): string {
  const cells = grid.map((mark, cell) => (mark === null ? cell + 1 : 'xo'[mark])).join('');
  return `${cells.slice(0, 3)}-${cells.slice(3, 6)}-${cells.slice(6)}`;
}

function parseCell(char: string, cell: number): Side | null {
  if (char === 'x') return X;
  if (char === 'o') return O;
  if (char === '.' || char === '_' || char === String(cell + 1)) return null;
  throw positionError(
    `Cell ${cell + 1} holds ${JSON.stringify(char)}. Write x, the letter o, or for an empty cell "." or its own number, ${cell + 1}.`,
  );
}

/** Reads a position as people type it, and refuses one that no game could reach. */
export function parseGrid(text: string): Grid {
  const rows = squareRows(tidy(text));
  if (rows.length !== 3) {
    throw positionError(`The board is ${rows.length} by ${rows.length}. Tic-tac-toe has three rows of three cells.`);
  }
  const grid = [...rows.join('')].map(parseCell);
  const [xs, os] = [countMarks(grid, X), countMarks(grid, O)];
  if (hasWon(grid, X) && hasWon(grid, O)) {
    throw positionError('There are two winners: both X and O have three in a row. Break one of the lines.');
  }
  if (xs !== os && xs !== os + 1) {
    throw positionError(
      `Impossible counts: ${xs} X and ${os} O. X moves first, so X must have as many marks as O, or one more.`,
    );
  }
  if (hasWon(grid, xs === os ? X : O)) {
    const [winner, loser] = xs === os ? 'XO' : 'OX';
    throw positionError(`Impossible counts: ${loser} has moved after ${winner} won. Remove one ${loser}.`);
  }
  return grid;
}
