/** The full Einstein game on one page, with CSS as its referee. `docs/one-page-internals.md` explains how it works. */
import type { Output, Site } from '../../../page/site.ts';
import type { OnePageGame } from '../../kit.ts';
import { type Position, winner } from '../rules.ts';
import * as match from './best-of-seven.ts';
import { BOARD_SIZE } from './encoding.ts';
import { SHARING } from './sharing/add-on.ts';
import { placeOf } from './sharing/place.ts';
import { standaloneGame } from './standalone.ts';
import * as untimed from './untimed.ts';

export const twoPlayerEdition = (site: Site): Output => untimed.twoPlayerEdition(site, SHARING);
export const engineEdition = (site: Site): Output => untimed.engineEdition(site, SHARING);
export const matchEdition = (site: Site): Output => match.matchEdition(site, SHARING);

export const onePageGame: OnePageGame<Position> = {
  canPlay: (position) => position.size === BOARD_SIZE && winner(position) === null,
  standalone: (request) => standaloneGame(request, SHARING),
  placeOf,
};
