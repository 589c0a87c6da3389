import { at } from '../../core/lists.ts';
import type { MultilingualGame, Wording } from '../../text/speech.ts';
import { ENGLISH, type Words } from '../../text/words.ts';
import { makeGrid, parseGrid } from './notation.ts';
import { completedLines, type Grid, gridTurn, O, X } from './rules.ts';

const CELL_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

const winningLines = (grid: Grid): number[][] => [...completedLines(grid, X), ...completedLines(grid, O)];

function wordingIn({ say }: Words): Wording<Grid> {
  const cellName = (cell: number) => say(`ticTacToe.cell.${at(CELL_NUMBERS, cell)}`);
  return {
    title: say('ticTacToe.title'),
    sides: [say('ticTacToe.x'), say('ticTacToe.o')],
    goal: say('ticTacToe.goal'),
    cellName,
    explainResult(grid) {
      const [line] = winningLines(grid);
      if (!line) return say('ticTacToe.result.full');
      return say('ticTacToe.result.line', { start: cellName(at(line, 0)), end: cellName(at(line, 2)) });
    },
  };
}

export const ticTacToe: MultilingualGame<Grid> = {
  id: 'tic-tac-toe',
  ...wordingIn(ENGLISH),
  wordingIn,
  name: makeGrid,
  parse: parseGrid,
  turn: gridTurn,
  board: (grid) => ({
    columns: 3,
    cells: grid.map((side, cell) => (side === null ? null : { side, label: '', id: cell + 1 })),
    decisive: winningLines(grid).flat(),
  }),
};
