/** The full Einstein game on one page, with CSS as its referee: see `docs/internals/one-page-internals.md`. */
import { SIDES } from '../../../core/types.ts';
import type { Output, Site } from '../../../page/site.ts';
import type { OnePageGame } from '../../kit.ts';
import { BLUE, type Position, RED, winner } from '../rules.ts';
import { matchPages, seriesPages } from './best-of-seven.ts';
import { BOARD_SIZE } from './encoding.ts';
import { withNetwork } from './form/network.ts';
import { LEVELS } from './opponent/index.ts';
import { linkPages, linkPlace } from './sharing/pages.ts';
import { standaloneGame } from './standalone.ts';
import { singleGames } from './untimed.ts';

export { type KnownStart, type KnownStarts, knownStarts } from './sharing/pages.ts';

export function twoPlayerEdition(site: Site): Output {
  const { pages, assets } = singleGames(site, null);
  return withNetwork(site, { pages: [...pages, ...linkPages(site, null)], assets });
}

export const matchEdition = (site: Site): Output => withNetwork(site, matchPages(site));

export function engineEdition(site: Site): Output {
  const games = [singleGames(site, BLUE), singleGames(site, RED)];
  const links = SIDES.flatMap((engine) => linkPages(site, engine));
  const pages = [...games.flatMap(({ pages }) => pages), ...links, ...seriesPages(site)];
  return withNetwork(site, { pages, assets: games.flatMap(({ assets }) => assets) });
}

export const onePageGame: OnePageGame<Position> = {
  canPlay: (position) => position.size === BOARD_SIZE && winner(position) === null,
  levels: LEVELS.map(({ id }) => id),
  standalone: standaloneGame,
  placeOf: linkPlace,
};
