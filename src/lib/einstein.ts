/** The entry point `stillplay/einstein`: the rules, records, analysis and the one-page opponent, with no need of Astro. */

import { decode } from './files/decode.ts';
import { parseRecord as parseText } from './games/einstein/records.ts';
import type { Position } from './games/einstein/rules.ts';
import type { RecordOptions } from './records/plain.ts';
import type { GameRecord } from './records/record.ts';

export type { AnalysisReport, ReportedMove } from './analysis/report.ts';
export type { Account, Review, ReviewedPly } from './analysis/review.ts';
export type { Side } from './core/types.ts';
export { type AddressedPosition, type LastMove, makeAddress } from './games/einstein/address.ts';
export { type AnalyseOptions, analyse, review } from './games/einstein/analysis/analyst.ts';
export { einstein } from './games/einstein/game.ts';
export { randomOpening } from './games/einstein/layouts.ts';
export { makePosition, parsePosition } from './games/einstein/notation.ts';
export {
  LEVELS,
  type LevelId,
  type MoveOdds,
  opponentMove,
  pageOdds,
} from './games/einstein/one-page/opponent/index.ts';
export {
  BLUE,
  type Direction,
  GONE,
  legalMoves,
  movableStones,
  type Position,
  RED,
  type StoneMove,
  winner,
} from './games/einstein/rules.ts';
export type { RecordOptions } from './records/plain.ts';
export { type GameRecord, type Line, type Ply, statesOf } from './records/record.ts';
export { makeRecord } from './records/write-record.ts';

/** Reads a record, plain or WTN, from its text or its file's bytes. `encoding` is that of bytes which are not Unicode. */
export function parseRecord(
  input: string | Uint8Array,
  options: RecordOptions & { readonly encoding?: string } = {},
): GameRecord<Position> {
  const { text, notice } = typeof input === 'string' ? { text: input } : decode(input, 'The file', options.encoding);
  const record = parseText(text, options);
  return notice ? { ...record, warnings: [notice, ...(record.warnings ?? [])] } : record;
}
