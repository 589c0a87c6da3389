/** Analysis of any game, by the strongest analyst that it has. */

import { type Analyst, solverAnalyst } from '../analysis/analyst.ts';
import { type Analysis, type AnalysisOptions, analyseWith } from '../analysis/odds.ts';
import { type Progress, type Review, reviewWith } from '../analysis/review.ts';
import type { Game } from '../core/types.ts';
import type { GameRecord } from '../records/record.ts';
import { kitOf } from './index.ts';

export const analystOf = <State>(game: Game<State>): Analyst<State> =>
  (kitOf(game)?.analyst as Analyst<State> | undefined) ?? solverAnalyst(game);

export const analyse = <State>(game: Game<State>, state: State, options?: AnalysisOptions): Analysis<State> =>
  analyseWith(analystOf(game), state, options);

export const review = <State>(record: GameRecord<State>, onProgress?: Progress): Review<State> =>
  reviewWith(analystOf(record.game), record, onProgress);
