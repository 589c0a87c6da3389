import { at } from '../../core/lists.ts';
import type { Game } from '../../core/types.ts';
import { makeGrid, parseGrid } from './notation.ts';
import { completedLines, type Grid, O, turn, X } from './rules.ts';

const CELL_NAMES = ['top left', 'top', 'top right', 'left', 'centre', 'right', 'bottom left', 'bottom', 'bottom right'];

const winningLines = (grid: Grid): number[][] => [...completedLines(grid, X), ...completedLines(grid, O)];

export const ticTacToe: Game<Grid> = {
  id: 'tic-tac-toe',
  title: 'Tic-tac-toe',
  sides: ['X', 'O'],
  name: makeGrid,
  parse: parseGrid,
  turn,
  board: (grid) => ({
    columns: 3,
    cells: grid.map((side, cell) => (side === null ? null : { side, label: '', id: cell + 1 })),
    decisive: winningLines(grid).flat(),
  }),
  cellName: (cell) => at(CELL_NAMES, cell),
  explainResult(grid) {
    const [line] = winningLines(grid);
    if (!line) return 'The board is full.';
    return `Three from ${at(CELL_NAMES, at(line, 0))} to ${at(CELL_NAMES, at(line, 2))}.`;
  },
};
