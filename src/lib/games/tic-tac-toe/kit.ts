import type { GameKit } from '../kit.ts';
import { editions } from './editions.ts';
import { FEWEST_BOARDS } from './fewest-boards.ts';
import { ticTacToe } from './game.ts';
import { guide } from './guide.ts';
import { spelling, whyIllegal } from './notation.ts';
import { type Grid, O, X } from './rules.ts';

export const ticTacToeKit = {
  game: ticTacToe,
  spelling,
  records: { whyIllegal },
  editions,
  guide,
  sheets: { boards: 'look.css' },
  patterns: {
    pieces: {
      x: { side: X, label: '' },
      o: { side: O, label: '' },
      ...Object.fromEntries([...'123456789'].map((number) => [number, null])),
    },
  },
  isDrawnWithMarks: true,
  plannedBoards: FEWEST_BOARDS,
} satisfies GameKit<Grid>;
