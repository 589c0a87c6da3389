/** Where the built-in editions play a given position. */
import { pageIn } from '../boards/board-pages.ts';
import { findBoards } from '../boards/solved-boards.ts';
import type { Side } from '../core/types.ts';
import { EDITION_IDS, EDITIONS, type EditionId, kitOf } from '../games/index.ts';
import type { Place } from '../games/kit.ts';
import type { GamePosition } from '../games/read-position.ts';
import { rootedAddress } from '../page/addresses.ts';
import { LANGUAGES, wordsFor } from '../text/languages.ts';
import { ENGLISH } from '../text/words.ts';

/** A replay asks once for each of its positions. */
const enumerated = new Map<EditionId, ReadonlySet<string>>();

/** An edition is enumerated only if its game, engine and size of board allow that it has the position. */
function hasBoard(id: EditionId, { game, state }: GamePosition, engine: Side | null): boolean {
  const edition = EDITIONS[id];
  if (edition.kit.game !== game || !('boards' in edition)) return false;
  const request = edition.boards();
  const { columns } = game.board(state);
  if (request.engine !== engine || request.starts.every((start) => game.board(start).columns !== columns)) return false;
  const { plannedBoards } = edition.kit;
  const names = enumerated.get(id) ?? new Set(findBoards({ game, plannedBoards, ...request }).graph.boards.keys());
  enumerated.set(id, names);
  return names.has(game.name(state));
}

/** A prerendered board against the perfect engine if one of the editions has it, and else the one-page game. */
export function findPlace(
  position: GamePosition,
  engine: Side | null,
  editions: readonly EditionId[] = EDITION_IDS,
): Place | undefined {
  const { game, state } = position;
  const roll = game.turn(state).kind === 'roll' ? position.roll : undefined;
  const edition = editions.find((id) => hasBoard(id, position, engine));
  if (edition) return { edition, page: pageIn(edition, game.name(state)), suffix: roll ? `#roll-${roll}` : '' };
  const place = kitOf(game)?.onePage?.placeOf?.(state, engine, roll);
  return editions.some((id) => id === place?.edition) ? place : undefined;
}

export interface SiteLink {
  readonly href: string;
  /** The page's language, which is English if the position has no page in the one asked for. */
  readonly lang: string;
}

/** The full address at which a default site, published at `site`, plays a position. */
export function defaultSiteLink(
  position: GamePosition,
  engine: Side | null,
  site: URL,
  lang = ENGLISH.lang,
): SiteLink | undefined {
  function linkAmong(editions: readonly EditionId[], folder: string, pageLang: string): SiteLink | undefined {
    const place = findPlace(position, engine, editions);
    const root = site.pathname.replace(/(\/index\.html|\/)?$/, '/') + folder;
    const path = place && rootedAddress({ format: 'file', trailingSlash: false, root }, place.page) + place.suffix;
    return path === undefined ? undefined : { href: site.origin + path, lang: pageLang };
  }
  const language = LANGUAGES.find((name) => name === lang.toLowerCase().split(/[-_]/)[0] && name !== ENGLISH.lang);
  const translated = EDITION_IDS.filter((id) => EDITIONS[id].isTranslated);
  return (
    (language === undefined ? undefined : linkAmong(translated, `${language}/`, wordsFor(language).lang)) ??
    linkAmong(EDITION_IDS, '', ENGLISH.lang)
  );
}
