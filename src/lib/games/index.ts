/** The only list of the built-in games. */

import { type Analyst, solverAnalyst } from '../analysis/odds.ts';
import type { AnyGame, Game } from '../core/types.ts';
import { einsteinKit } from './einstein/kit.ts';
import type { Edition, GameKit } from './kit.ts';
import { ticTacToeKit } from './tic-tac-toe/kit.ts';

/** In menu order. */
const kits = [einsteinKit, ticTacToeKit];

type EditionsOf<Kit> = Kit extends { editions: infer Editions } ? keyof Editions : never;
export type EditionId = EditionsOf<(typeof kits)[number]>;

export const KITS: readonly GameKit[] = kits;

/** A writer's own game has none. */
export const kitOf = (game: AnyGame): GameKit | undefined => KITS.find((kit) => kit.game === game);

export const EDITIONS = Object.fromEntries(
  KITS.flatMap((kit) => Object.entries(kit.editions).map(([id, edition]) => [id, { ...edition, kit }])),
) as Readonly<Record<EditionId, Edition & { readonly kit: GameKit }>>;

export const EDITION_IDS = Object.keys(EDITIONS) as EditionId[];

/** The strongest analyst that a game has. */
export const analystOf = <State>(game: Game<State>): Analyst<State> =>
  (kitOf(game)?.analyst as Analyst<State> | undefined) ?? solverAnalyst(game);
