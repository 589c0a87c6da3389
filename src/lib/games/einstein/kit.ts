import type { GameKit } from '../kit.ts';
import { einsteinAnalyst } from './analysis/analyst.ts';
import { editions } from './editions.ts';
import { einstein } from './game.ts';
import { guide } from './guide.ts';
import { einsteinSpelling } from './notation.ts';
import { onePageGame } from './one-page/index.ts';
import { SHEETS } from './one-page/setup.ts';
import { recordReading } from './records.ts';
import type { Position } from './rules.ts';

export const einsteinKit = {
  game: einstein,
  spelling: einsteinSpelling,
  records: recordReading,
  editions,
  guide,
  sheets: { own: SHEETS },
  onePage: onePageGame,
  analyst: einsteinAnalyst,
} satisfies GameKit<Position>;
