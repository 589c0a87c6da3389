/** Analysis put into words. */
import { type AnyGame, moveGroups } from '../core/types.ts';
import type { Words } from '../text/words.ts';

/** A difference between chances, in points of percentage, without its sign. */
export function pointsIn({ say }: Words, difference: number): string {
  const tenths = Math.round(1000 * Math.abs(difference));
  return say('figure.points', { whole: Math.floor(tenths / 10), tenth: tenths % 10 });
}

export function signedPointsIn(words: Words, difference: number): string {
  const sign = Math.round(1000 * Math.abs(difference)) === 0 ? '' : difference > 0 ? '+' : '−';
  return sign + pointsIn(words, difference);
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
