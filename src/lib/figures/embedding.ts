/** One playable file that makes no request: prerendered if it can be, and otherwise the one-page game. */

import { singleFile } from '../boards/single-file.ts';
import { assertLevel, findBoards } from '../boards/solved-boards.ts';
import { PAGE_LIMIT } from '../core/enumerate.ts';
import { formatCount, isTooLarge, StillplayError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { GamePosition } from '../core/types.ts';
import { kitOf } from '../games/index.ts';
import type { OnePageGame, StandaloneRequest } from '../games/kit.ts';
import { type Html, html } from '../markup/html.ts';
import { changeSheets } from '../styles/themes.ts';
import { cardSection, type PageKind } from './figure-parts.ts';

/** Past these, a one-page game makes a far smaller file, and far sooner. */
const LIMITS_BESIDE_ONE_PAGE = { maxPages: 2000, maxPositions: 100_000 };

/** A game behind a cover is an extra, so it keeps the exact engine only while that weighs no more than the other. */
const LIMITS_BEHIND_COVER = { maxPages: 150, maxPositions: 10_000 };

const HEAVY_BYTES = 1_000_000;

export interface EmbedRequest extends Omit<StandaloneRequest<unknown>, 'start' | 'roll'> {
  readonly position: GamePosition;
}

interface Embed {
  readonly document: string;
  /** How many prerendered boards it holds, or `null` for the one-page game. */
  readonly boardCount: number | null;
}

/** A single file has no limit to raise, so this says what can be done instead. */
function refusal({ code }: StillplayError, { position: { game, state }, engine }: EmbedRequest): StillplayError {
  const name = game.name(state);
  if (code === 'solver-limit') {
    return new StillplayError(
      code,
      `Too many positions follow from ${name} to solve them all. Choose a later position, or show this one as a diagram.`,
    );
  }
  const remedy = engine === null ? 'Let the engine play one side, or choose' : 'Choose';
  return new StillplayError(
    code,
    `More than ${formatCount(PAGE_LIMIT)} boards follow from ${name}, which is too many for one file. ${remedy} a later position. "stillplay build" can write more boards, as a folder.`,
  );
}

export function embedPosition(request: EmbedRequest): Embed {
  const { position, engine, level, cover } = request;
  const { game, state, roll } = position;
  const kit = kitOf(game);
  const onePage = kit?.onePage?.canPlay(state) ? kit.onePage : undefined;
  if (onePage) assertLevel(level, engine === null ? [] : onePage.levels);
  const onOnePage = ({ standalone }: OnePageGame<unknown>): Embed => ({
    document: standalone({ ...request, start: state, roll }),
    boardCount: null,
  });
  // A level means the same opponent, however small the game is.
  if (onePage && level) return onOnePage(onePage);
  try {
    const limits = onePage && (cover ? LIMITS_BEHIND_COVER : LIMITS_BESIDE_ONE_PAGE);
    const starts = (cover?.starts ?? [position]).map((start) => start.state);
    const boards = findBoards({ game, starts, engine, level, plannedBoards: kit?.plannedBoards, ...limits });
    return { document: singleFile(boards, { ...request, roll }), boardCount: boards.graph.boards.size };
  } catch (error) {
    if (!isTooLarge(error)) throw error;
    if (!onePage) throw refusal(error, request);
    return onOnePage(onePage);
  }
}

interface CoveredRequest extends Omit<EmbedRequest, 'position' | 'cover'> {
  readonly starts: readonly GamePosition[];
  /** The kind of figure that the cover is, and its card, given the link to each start. */
  readonly kind: PageKind;
  card(hrefs: readonly string[]): Html;
  /** The link over the game. By default it leads to the cover. */
  readonly back: { readonly label: string; readonly href?: string | undefined };
}

/** A file that opens on a card, and has the game from each of some starts behind it. */
export function coveredGame({ starts, kind, card, back, styles, ...request }: CoveredRequest) {
  let hrefs: readonly string[] = [];
  function markup(links: readonly string[]): Html {
    hrefs = links;
    return html`${cardSection(kind, request.title, card(links))}<header class="stillplay-back"><a href="${back.href ?? '#cover'}">${back.label}</a></header>`;
  }
  const { document } = embedPosition({
    ...request,
    position: { ...at(starts, 0), roll: undefined },
    styles: changeSheets(styles, (css) => css + styles.figurePages[kind]),
    cover: { starts, markup },
  });
  return { document, hrefs };
}

/** What to tell the writer of a file that readers would wait for, if it is one. */
export function heavyFileWarning(document: string, remedy: string): string | undefined {
  const bytes = new TextEncoder().encode(document).length;
  if (bytes <= HEAVY_BYTES) return undefined;
  return `The file has ${(bytes / 1e6).toFixed(1)} MB, which is slow to load on a phone. ${remedy}`;
}
