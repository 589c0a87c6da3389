/** The entry point `stillplay/einstein`: the rules, records, analysis and the one-page opponent, with no need of Astro. */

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
export { parseRecord } from './games/einstein/records.ts';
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
export { makeRecord, type RecordOptions } from './records/plain.ts';
export { type GameRecord, type Line, type Ply, statesOf } from './records/record.ts';
