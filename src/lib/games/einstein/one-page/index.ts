/** The full Einstein game on one page, with CSS as its referee: see `docs/internals/one-page-internals.md`. */
import { SIDES } from '../../../core/types.ts';
import type { Output, PagePath, Site } from '../../../page/site.ts';
import type { OnePageGame } from '../../kit.ts';
import { type Position, winner } from '../rules.ts';
import { matchPages, seriesPages } from './best-of-seven.ts';
import { BOARD_SIZE } from './encoding.ts';
import { withNetwork } from './form/network.ts';
import { LEVELS, TOP_LEVEL } from './opponent/index.ts';
import { type KnownStart, type KnownStarts, linkPages, linkPlace, startPages } from './sharing/pages.ts';
import { standaloneGame } from './standalone.ts';
import { enginePages, twoPlayerPages } from './untimed.ts';

export function twoPlayerEdition(site: Site): Output {
  const { pages, assets } = twoPlayerPages(site);
  return withNetwork(site, { pages: [...pages, ...linkPages(site, null)], assets });
}

export const matchEdition = (site: Site): Output => withNetwork(site, matchPages(site));

export function engineEdition(site: Site): Output {
  const { pages, assets } = enginePages(site);
  const links = SIDES.flatMap((engine) => linkPages(site, engine));
  return withNetwork(site, { pages: [...pages, ...links, ...seriesPages(site)], assets });
}

export type { KnownStart, KnownStarts };

/** Pages at `path` and `path-red` that open each of these starts against the computer by a plain fragment. */
export const knownStarts = (
  site: Site,
  path: PagePath,
  starts: readonly KnownStart[],
  level = TOP_LEVEL,
): KnownStarts => startPages(site, path, starts, level);

export const onePageGame: OnePageGame<Position> = {
  canPlay: (position) => position.size === BOARD_SIZE && winner(position) === null,
  levels: LEVELS.map(({ id }) => id),
  standalone: standaloneGame,
  placeOf: linkPlace,
};
