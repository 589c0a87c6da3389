/** Analysis as `stillplay/einstein` offers it: text will do for a position or a record. */
import { type AnalysisOptions, analyseWith } from '../../../analysis/odds.ts';
import { type AnalysisReport, checkRoll, reportOf } from '../../../analysis/report.ts';
import { type Progress, type Review, reviewWith } from '../../../analysis/review.ts';
import { findPositions, onlyPosition } from '../../../reading/find-positions.ts';
import type { GameRecord } from '../../../records/record.ts';
import { einstein } from '../game.ts';
import { makePosition, spelling } from '../notation.ts';
import { parseRecord } from '../records.ts';
import type { Position } from '../rules.ts';
import { einsteinAnalyst } from './einstein-analyst.ts';

export interface AnalyseOptions extends Pick<AnalysisOptions, 'estimate'> {
  /** Only the moves that this roll allows. It overrides the roll of an address. */
  readonly roll?: number | undefined;
}

/** What `stillplay analyse --json` prints. */
export function analyse(position: Position | string, options: AnalyseOptions = {}): AnalysisReport {
  // A position made by hand gets the same checks as a typed one.
  const text = typeof position === 'string' ? position : makePosition(position);
  const found = onlyPosition(findPositions(text, [spelling]));
  const roll = options.roll ?? found.roll;
  checkRoll(einstein, found.state, roll);
  return reportOf(einstein, found.state, analyseWith(einsteinAnalyst, found.state, options), roll);
}

/** The numbers behind `stillplay replay --analyse`. */
export const review = (record: GameRecord<Position> | string, onProgress?: Progress): Review<Position> =>
  reviewWith(einsteinAnalyst, typeof record === 'string' ? parseRecord(record) : record, onProgress);
