/** Analysis as `stillplay/einstein` offers it: text will do for a position or a record. */

import { type AnalysisOptions, type Analyst, analyseWith } from '../../../analysis/odds.ts';
import { type AnalysisReport, reportOf } from '../../../analysis/report.ts';
import { type Review, type ReviewProgress, reviewWith } from '../../../analysis/review.ts';
import { positionIn } from '../../../reading/find-positions.ts';
import { rolledMoves } from '../../../records/move-words.ts';
import type { GameRecord } from '../../../records/record.ts';
import { einstein } from '../game.ts';
import { makePosition } from '../notation.ts';
import { parseRecord } from '../records.ts';
import type { Position } from '../rules.ts';
import { countReachable } from './census.ts';
import { estimateAfter } from './estimate.ts';
import { createExactSolver } from './exact.ts';

export const einsteinAnalyst: Analyst<Position> = {
  game: einstein,
  solve: createExactSolver,
  estimator: { sizeOf: countReachable, estimate: estimateAfter },
};

export interface AnalyseOptions extends Pick<AnalysisOptions, 'estimate'> {
  /** Only the moves that this roll allows. It overrides the roll of an address. */
  readonly roll?: number | undefined;
}

/** What `stillplay analyse --json` prints. */
export function analyse(position: Position | string, options: AnalyseOptions = {}): AnalysisReport {
  // A position made by hand gets the same checks as a typed one.
  const text = typeof position === 'string' ? position : makePosition(position);
  const found = positionIn(text, [einstein]);
  const roll = options.roll ?? found.roll;
  rolledMoves({ ...found, roll });
  return reportOf({ ...found, roll }, analyseWith(einsteinAnalyst, found.state, options));
}

/** The numbers behind `stillplay replay --analyse`. */
export const review = (record: GameRecord<Position> | string, onProgress?: ReviewProgress): Review<Position> =>
  reviewWith(einsteinAnalyst, typeof record === 'string' ? parseRecord(record) : record, onProgress);
