/** The values that figures show. */

import type { Analyst, Findings, Memory } from '../analysis/odds.ts';
import { type AnyGame, moveGroups } from '../core/types.ts';
import { analystOf } from '../games/index.ts';
import type { FigureContext } from './context.ts';

const found = new WeakMap<AnyGame, Map<string, Findings>>();

/** A game's analyst, which analyses no position twice. A writer's own game may change, so the host's cache never has it. */
export function analystFor(game: AnyGame, { cache }: Pick<FigureContext, 'cache'> = {}): Analyst<unknown> {
  const analyst = analystOf(game);
  const known = found.get(game) ?? new Map<string, Findings>();
  found.set(game, known);
  const memory: Memory = (key, find) => {
    const findings = known.get(key) ?? (cache && analyst.estimator ? cache(`${game.id} ${key}`, find) : find());
    known.set(key, findings);
    return findings;
  };
  return { ...analyst, memory };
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
