/** The full Einstein game on one page, with CSS as its referee. `docs/one-page-internals.md` explains how it works. */
import type { Output, Site } from '../../../page/site.ts';
import type { OnePageGame } from '../../kit.ts';
import { type Position, winner } from '../rules.ts';
import { matchPages, seriesPages } from './best-of-seven.ts';
import { BOARD_SIZE } from './encoding.ts';
import { REVIEW } from './review/add-on.ts';
import { withNetwork } from './review/circuit.ts';
import { SHARING } from './sharing/add-on.ts';
import { placeOf } from './sharing/place.ts';
import { standaloneGame } from './standalone.ts';
import { enginePages, twoPlayerPages } from './untimed.ts';

const ADD_ONS = [REVIEW, SHARING];

export const twoPlayerEdition = (site: Site): Output => withNetwork(site, twoPlayerPages(site, ADD_ONS));
export const matchEdition = (site: Site): Output => withNetwork(site, matchPages(site, ADD_ONS));

export function engineEdition(site: Site): Output {
  const { pages, assets } = enginePages(site, ADD_ONS);
  return withNetwork(site, { pages: [...pages, ...seriesPages(site, ADD_ONS)], assets });
}

export const onePageGame: OnePageGame<Position> = {
  canPlay: (position) => position.size === BOARD_SIZE && winner(position) === null,
  standalone: (request) => standaloneGame(request, ADD_ONS),
  placeOf,
};
