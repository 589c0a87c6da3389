import type { AnyGame } from '../core/types.ts';
import { readPlain } from '../records/plain.ts';
import type { GameRecord } from '../records/record.ts';
import { passagesOf } from '../records/record-text.ts';
import { KITS, kitOf } from './index.ts';
import { readPosition } from './read-position.ts';

/** Reads a record of a built-in game, or of the writer's own, from its text or its file's bytes. */
export function readRecord(input: string | Uint8Array, ownGame?: AnyGame): GameRecord {
  const passages = passagesOf(input);
  for (const { game, records } of KITS) {
    const record = game === (ownGame ?? game) && records?.readOwnForm?.(passages);
    if (record) return record;
  }
  return readPlain(passages, {
    readPosition: (text, game = ownGame) => readPosition(text, game),
    readingOf: (game) => kitOf(game)?.records,
  });
}
