import type { Side } from '../../core/types.ts';
import type { GameKit } from '../kit.ts';
import { einsteinAnalyst } from './analysis/analyst.ts';
import { editions } from './editions.ts';
import { einstein } from './game.ts';
import { guide } from './guide.ts';
import { einsteinSpelling } from './notation.ts';
import { onePageGame } from './one-page/index.ts';
import { SHEETS } from './one-page/setup.ts';
import { recordReading } from './records.ts';
import { BLUE, goalOf, type Position, RED } from './rules.ts';

const stonesOf = (side: Side, letters: string) =>
  Object.fromEntries([...letters].map((letter, index) => [letter, { side, label: String(index + 1) }]));

export const einsteinKit = {
  game: einstein,
  spelling: einsteinSpelling,
  records: recordReading,
  editions,
  guide,
  sheets: { own: SHEETS },
  patterns: {
    pieces: { 0: null, ...stonesOf(RED, '123456'), ...stonesOf(BLUE, 'abcdef') },
    goals: (size) => [goalOf(RED, size), goalOf(BLUE, size)],
  },
  onePage: onePageGame,
  analyst: einsteinAnalyst,
} satisfies GameKit<Position>;
