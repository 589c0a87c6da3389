import { findPositions, onlyPosition } from '../../reading/find-positions.ts';
import { type RecordOptions, readRecordWith } from '../../records/plain.ts';
import type { GameRecord, RecordReading } from '../../records/record.ts';
import { einstein } from './game.ts';
import { einsteinSpelling, whyNoStoneMove } from './notation.ts';
import type { Position } from './rules.ts';
import { wtnGames } from './wtn.ts';

export const recordReading: RecordReading<Position> = {
  sideWords: einsteinSpelling.sideWords,
  whyIllegal: whyNoStoneMove,
  gamesInOwnForm: wtnGames,
};

const readPosition = (text: string) => ({ ...onlyPosition(findPositions(text, [einsteinSpelling])), game: einstein });

/** Reads an Einstein record, plain or WTN, from its text or its file's bytes. */
export const parseRecord = (input: string | Uint8Array, options?: RecordOptions): GameRecord<Position> =>
  readRecordWith<Position>({ games: [einstein], readPosition, readingOf: () => recordReading }, input, options);
