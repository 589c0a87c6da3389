/** Tic-tac-toe as it is written, drawn and spoken. */

import { positionError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import type { Side } from '../../core/types.ts';
import { positionIn } from '../../reading/find-positions.ts';
import type { Spelling } from '../../reading/spelling.ts';
import type { MultilingualGame, Wording } from '../../text/speech.ts';
import { ENGLISH, type Words } from '../../text/words.ts';
import { completedLines, countMarks, type Grid, gridTurn, hasLine, O, X } from './rules.ts';

function makeGrid(grid: Grid): string {
  const cells = grid.map((mark, cell) => (mark === null ? cell + 1 : 'xo'[mark])).join('');
  return `${cells.slice(0, 3)}-${cells.slice(3, 6)}-${cells.slice(6)}`;
}

function parseCell(char: string, cell: number): Side | null {
  if (char === 'x') return X;
  if (char === 'o') return O;
  if (char === '.' || char === String(cell + 1)) return null;
  throw positionError(
    `Cell ${cell + 1} holds ${JSON.stringify(char)}. Write x, the letter o, or for an empty cell "." or its own number, ${cell + 1}.`,
  );
}

function fromRows(rows: readonly string[], toMove: Side | undefined): Grid {
  if (rows.length !== 3) {
    throw positionError(`The board is ${rows.length} by ${rows.length}. Tic-tac-toe has three rows of three cells.`);
  }
  const grid = [...rows.join('')].map(parseCell);
  const [xs, os] = [countMarks(grid, X), countMarks(grid, O)];
  if (hasLine(grid, X) && hasLine(grid, O)) {
    throw positionError('There are two winners: both X and O have three in a row. Break one of the lines.');
  }
  if (xs !== os && xs !== os + 1) {
    throw positionError(
      `Impossible counts: ${xs} X and ${os} O. X moves first, so X must have as many marks as O, or one more.`,
    );
  }
  if (hasLine(grid, xs === os ? X : O)) {
    const [winner, loser] = xs === os ? 'XO' : 'OX';
    throw positionError(`Impossible counts: ${loser} has moved after ${winner} won. Remove one ${loser}.`);
  }
  if (toMove !== undefined && toMove !== (xs === os ? X : O)) {
    throw positionError(
      `${'XO'[toMove]} cannot be next to move with ${xs} X and ${os} O, since X moves first. Mend the marks, or leave the side off.`,
    );
  }
  return grid;
}

function simplify(text: string): string {
  const marked = text.replace(/[×✕✖✗✘❌]/g, 'x').replace(/[○◯〇⭕]/g, 'o');
  // In `_x_|___|_o_`, the underscores draw the line below the row.
  return /_[xo]_\||\|_[xo]_/.test(marked) ? marked.replaceAll('_', ' ') : marked;
}

/** Why a move that is written like `5` or `x5` cannot be played, or nothing if it is written in some other way. */
function whyIllegal(grid: Grid, word: string): string | undefined {
  const [, mark, number] = /^([xo]?)(\d+)$/.exec(word) ?? [];
  if (!number) return undefined;
  const cell = grid[Number(number) - 1];
  if (cell === undefined) return `There is no cell ${number}: they are numbered 1 to 9.`;
  if (cell !== null) return `Cell ${number} is taken by ${'XO'[cell]}.`;
  return mark ? `It is not ${mark.toUpperCase()}'s turn, so a move is missing.` : undefined;
}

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

export const ticTacToe: MultilingualGame<Grid> & { spelling: Spelling<Grid> } = {
  id: 'tic-tac-toe',
  ...wordingIn(ENGLISH),
  wordingIn,
  shapes: ['x', 'o'],
  plainBoard: true,
  name: makeGrid,
  parse: (text): Grid => positionIn(text, [ticTacToe]).state,
  spelling: { symbols: 'xo123456789', sideWords: [['x'], ['o']], simplify, fromRows, make: makeGrid, whyIllegal },
  turn: gridTurn,
  board: (grid) => ({
    columns: 3,
    cells: grid.map((side) => (side === null ? null : { side, label: '' })),
    decisive: winningLines(grid).flat(),
  }),
};
