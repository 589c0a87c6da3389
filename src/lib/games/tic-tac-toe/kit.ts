import type { GameKit } from '../kit.ts';
import { editions } from './editions.ts';
import { FEWEST_BOARDS } from './fewest-boards.ts';
import { ticTacToe } from './game.ts';
import { guide } from './guide.ts';
import { spelling, whyIllegal } from './notation.ts';
import type { Grid } from './rules.ts';

export const ticTacToeKit = {
  game: ticTacToe,
  spelling,
  records: { whyIllegal },
  editions,
  guide,
  sheets: { boards: 'look.css' },
  isDrawnWithMarks: true,
  plannedBoards: FEWEST_BOARDS,
} satisfies GameKit<Grid>;
