/** Analysis put into words. */
import { type AnyGame, moveGroups } from '../core/types.ts';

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
