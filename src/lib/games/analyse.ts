/** Analysis of any game, by the strongest analyst that it has. */

import { type Analysis, type AnalysisOptions, type Analyst, analyseWith, solverAnalyst } from '../analysis/odds.ts';
import { type Review, type ReviewProgress, reviewWith } from '../analysis/review.ts';
import type { Game } from '../core/types.ts';
import type { GameRecord } from '../records/record.ts';
import { kitOf } from './index.ts';

export const analystOf = <State>(game: Game<State>): Analyst<State> =>
  (kitOf(game)?.analyst as Analyst<State> | undefined) ?? solverAnalyst(game);

export const analysePosition = <State>(game: Game<State>, state: State, options?: AnalysisOptions): Analysis<State> =>
  analyseWith(analystOf(game), state, options);

export const reviewRecord = <State>(record: GameRecord<State>, onProgress?: ReviewProgress): Review<State> =>
  reviewWith(analystOf(record.game), record, onProgress);
