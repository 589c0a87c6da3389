/** The values that figures show. */

import type { Analyst, Findings, Memory } from '../analysis/odds.ts';
import { type AnyGame, moveGroups } from '../core/types.ts';
import { analystOf } from '../games/index.ts';
import type { FigureContext } from './context.ts';

const found = new WeakMap<AnyGame, Map<string, Findings>>();

/** A game's analyst, which analyses no position twice: by the host's cache, or else while the process lasts. */
export function analystFor(game: AnyGame, { cache }: Pick<FigureContext, 'cache'> = {}): Analyst<unknown> {
  const known = found.get(game) ?? new Map<string, Findings>();
  found.set(game, known);
  const remember: Memory = (key, find) => known.get(key) ?? (known.set(key, find()).get(key) as Findings);
  return { ...analystOf(game), memory: (key, find) => (cache ?? remember)(`${game.id} ${key}`, find) };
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
