import type { AnyGame } from '../core/types.ts';
import { type RecordOptions, type RecordReader, readRecordWith } from '../records/plain.ts';
import type { GameRecord } from '../records/record.ts';
import { KITS, kitOf } from './index.ts';
import { readPosition } from './read-position.ts';

/** Reads a record of a built-in game, or of the writer's own, from its text or its file's bytes. */
export function readRecord(input: string | Uint8Array, ownGame?: AnyGame, options?: RecordOptions): GameRecord {
  const reader: RecordReader<unknown> = {
    games: ownGame ? [ownGame] : KITS.map(({ game }) => game),
    readPosition: (text, game = ownGame) => readPosition(text, game),
    readingOf: (game) => kitOf(game)?.records,
  };
  return readRecordWith(reader, input, options);
}
