/** Where a site plays a given position. */

import { type BoardFolder, pageIn } from '../boards/board-pages.ts';
import { type Boards, findBoards } from '../boards/solved-boards.ts';
import { remembered } from '../core/lists.ts';
import type { GamePosition, Side } from '../core/types.ts';
import { FIGURES_SHEET, type FigureContext, linkedSheet } from '../figures/context.ts';
import { EDITION_IDS, EDITIONS, type EditionId, kitOf } from '../games/index.ts';
import type { Place, PrerenderedEdition } from '../games/kit.ts';
import { fileLink, type Hosting, type PagePath, pageLink, rootedAddress, type Site } from '../page/site.ts';
import { LANGUAGES, wordsFor } from '../text/languages.ts';
import { ENGLISH } from '../text/words.ts';

const solvedEditions = new Map<EditionId, Boards>();

/** Enumerates and solves an edition once, however many languages show it and figures ask about it. */
export function editionBoards(id: EditionId, edition: PrerenderedEdition<unknown>): Boards {
  const { game, plannedBoards } = EDITIONS[id].kit;
  return remembered(solvedEditions, id, () => findBoards({ game, plannedBoards, ...edition.boards() }));
}

export function boardCount(id: EditionId): number {
  const edition = EDITIONS[id];
  return 'boards' in edition ? editionBoards(id, edition).graph.boards.size : 0;
}

/** An edition is enumerated only if its game, engine and size of board allow that it has the position. */
function hasBoard(id: EditionId, { game, state }: GamePosition, engine: Side | null): boolean {
  const edition = EDITIONS[id];
  if (edition.kit.game !== game || !('boards' in edition)) return false;
  const request = edition.boards();
  const { columns } = game.board(state);
  if (request.engine !== engine || request.starts.every((start) => game.board(start).columns !== columns)) return false;
  return editionBoards(id, edition).graph.boards.has(game.name(state));
}

/** A writer's own folder or an edition with that board against the perfect engine, and else the one-page game. */
export function findPlace(
  position: GamePosition,
  engine: Side | null,
  editions: readonly EditionId[] = EDITION_IDS,
  ownFolders: readonly BoardFolder[] = [],
): (Place & { readonly isBoardPage?: boolean }) | undefined {
  const { game, state } = position;
  const name = game.name(state);
  const roll = game.turn(state).kind === 'roll' ? position.roll : undefined;
  const own = ownFolders.find(
    ({ boards }) =>
      boards.game === game && !boards.isFallible && boards.engineSide === engine && boards.graph.boards.has(name),
  );
  const edition = own?.folder ?? editions.find((id) => hasBoard(id, position, engine));
  if (edition !== undefined) {
    return { edition, page: pageIn(edition, name), suffix: roll ? `#roll-${roll}` : '', isBoardPage: true };
  }
  const place = kitOf(game)?.onePage?.placeOf?.(state, engine, roll);
  return editions.some((id) => id === place?.edition) ? place : undefined;
}

/**
 * What a site offers to its figures. `from` is the article's path if it is one of Stillplay's own pages, whose links
 * start from there and not from the root. `ownFolders` is asked only by a figure that looks for a page.
 */
export function siteLinks(
  site: Site,
  from: PagePath | undefined,
  ownFolders: () => readonly BoardFolder[],
): Pick<FigureContext, 'sheet' | 'pageOf' | 'playLink'> {
  const { hosting, words } = site;
  const editions = EDITION_IDS.filter(site.hasEdition);
  const placeOf = (position: GamePosition, engine: Side | null) => findPlace(position, engine, editions, ownFolders());
  const link = (place: Place | undefined) =>
    place && (from ? pageLink(hosting, from, place.page) : rootedAddress(hosting, place.page)) + place.suffix;
  return {
    sheet: linkedSheet(from ? fileLink(site.top, site.folder + from, FIGURES_SHEET) : hosting.root + FIGURES_SHEET),
    playLink: (position, engine) => link(placeOf(position, engine)),
    pageOf(position, engine, lang) {
      const place = placeOf(position, engine);
      return lang === words.lang && place?.isBoardPage ? link(place) : undefined;
    },
  };
}

/** A published site, where it differs from the default one. */
export interface SiteShape {
  readonly editions?: readonly EditionId[] | undefined;
  /** Only a host's Astro site has `directory`, and it has no folders for languages. */
  readonly format?: Hosting['format'] | undefined;
}

/** The full address at which the site at `site` plays a position: in `lang` if it can, and else in English. */
export function defaultSiteLink(
  position: GamePosition,
  engine: Side | null,
  site: URL,
  lang = ENGLISH.lang,
  { editions = EDITION_IDS, format = 'file' }: SiteShape = {},
) {
  const language = LANGUAGES.find((name) => name === lang.toLowerCase().split(/[-_]/)[0] && name !== ENGLISH.lang);
  const inFolder = editions.filter((id) => format === 'file' && EDITIONS[id].isTranslated);
  const translated = language && findPlace(position, engine, inFolder);
  const place = translated || findPlace(position, engine, editions);
  if (!place) return undefined;
  const root = site.pathname.replace(/(\/index\.html|\/)?$/, '/') + (translated ? `${language}/` : '');
  const href = site.origin + rootedAddress({ format, trailingSlash: true, root }, place.page) + place.suffix;
  return { href, lang: translated ? wordsFor(language).lang : ENGLISH.lang };
}
