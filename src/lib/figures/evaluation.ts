/** The values that figures show. */

import type { Review } from '../analysis/review.ts';
import { type ReviewProgress, reviewWith } from '../analysis/review.ts';
import { type AnyGame, moveGroups } from '../core/types.ts';
import { analystOf } from '../games/index.ts';
import { type GameRecord, statesOf } from '../records/record.ts';

/** Analysis takes seconds, and a dev server renders a figure again at every save. So the latest results are kept. */
const KEPT = 50;

export function keepingRecent<Result>() {
  const byGame = new WeakMap<AnyGame, Map<string, Result>>();
  return (game: AnyGame, key: string, compute: () => Result): Result => {
    const earlier = byGame.get(game) ?? new Map<string, Result>();
    const result = earlier.get(key) ?? compute();
    byGame.set(game, new Map([...earlier.set(key, result)].slice(-KEPT)));
    return result;
  };
}

const keepReview = keepingRecent<Review>();

/** Comments do not matter to it, so a writer can work on them without waiting. */
export function reviewOf(record: GameRecord, onProgress?: ReviewProgress): Review {
  const { game, plies } = record;
  const key = [...statesOf(record).map((state) => game.name(state)), ...plies.map(({ roll }) => roll)].join();
  return keepReview(game, key, () => reviewWith(analystOf(game), record, onProgress));
}

/** Whether values are better read as a win, a draw or a loss: each is one of these, and no die is in sight. */
export function areOutcomes(game: AnyGame, states: readonly unknown[], values: readonly number[]): boolean {
  const inSight = states.flatMap((state) => [
    state,
    ...moveGroups(game.turn(state))
      .flat()
      .map(({ next }) => next),
  ]);
  return (
    values.every((value) => Number.isInteger(2 * value)) && inSight.every((state) => game.turn(state).kind !== 'roll')
  );
}
