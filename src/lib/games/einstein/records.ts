import { findPositions, onlyPosition } from '../../reading/find-positions.ts';
import { readPlain } from '../../records/plain.ts';
import type { GameRecord, RecordReading } from '../../records/record.ts';
import { passagesOf } from '../../records/record-text.ts';
import { einstein } from './game.ts';
import { einsteinSpelling, whyNoStoneMove } from './notation.ts';
import type { Position } from './rules.ts';
import { readWtn } from './wtn.ts';

export const recordReading: RecordReading<Position> = { whyIllegal: whyNoStoneMove, readOwnForm: readWtn };

/** Reads an Einstein record, plain or WTN, from its text or its file's bytes. */
export function parseRecord(input: string | Uint8Array): GameRecord<Position> {
  const passages = passagesOf(input);
  const readPosition = (text: string) => ({ ...onlyPosition(findPositions(text, [einsteinSpelling])), game: einstein });
  return readWtn(passages) ?? readPlain<Position>(passages, { readPosition, readingOf: () => recordReading });
}
