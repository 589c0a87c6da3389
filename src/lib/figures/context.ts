/** What a figure needs from the page or the site that it stands in. */

import type { Analyst, Findings, Memory } from '../analysis/odds.ts';
import { perObject, remembered } from '../core/lists.ts';
import type { AnyGame, GamePosition, Side } from '../core/types.ts';
import { analystOf } from '../games/index.ts';
import { Html, html } from '../markup/html.ts';
import type { Styles, Theme } from '../styles/themes.ts';
import type { CustomMessages } from '../text/languages.ts';
import type { Words } from '../text/words.ts';

/** An `href` at which to play a position against an engine (`null` for two players), if there is one. */
export type PositionLink = (position: GamePosition, engine: Side | null, lang: string) => string | undefined;

export interface FigureContext {
  /** The page's language, for a figure that names none. */
  readonly words: Words;
  /** The language that the page is written in, which may be one that Stillplay has no words for. */
  readonly pageLang?: string | undefined;
  readonly messages?: CustomMessages | undefined;
  /** For the files that figures add. Their theme is still open. */
  readonly styles: Styles;
  /** For a figure that names none. */
  readonly theme?: Theme | undefined;
  /** The writer's own games, which figures find by id. */
  readonly ownGames?: readonly AnyGame[] | undefined;
  /** Anything that differs between two figures of one page, such as a line number. It keeps their ids apart. */
  readonly place: string;
  /** The same object for all figures of one page, by which an answer key finds its puzzles. */
  readonly page?: object | undefined;
  /** What brings the figures' style sheet into the page. It goes first inside the figure. */
  readonly sheet?: Html | null;
  /** The page's full address, for the link that a figure leaves in a feed. */
  readonly article?: string | undefined;
  /** Finds a page in that language that is fit for a frame. */
  readonly pageOf?: PositionLink | undefined;
  /** Finds any page, for a link: in that language if it can. */
  readonly playLink?: PositionLink | undefined;
  /** Adds a self-contained file to the site, and gives its `href`. */
  readonly addFile?: ((name: string, document: string) => string) | undefined;
  /** Renders a writer's text as the host's Markdown, if the writer chose that. Gives blocks: call it once for each place. */
  readonly prose?: ((text: string) => Html) | undefined;
  /** Keeps slow analyses from one run to the next. */
  readonly cache?: Memory | undefined;
  /** Tells the writer of something that is doubtful but no error. */
  warn(message: string): void;
}

/** One sheet serves every figure, and none has a `style` attribute, so that a strict content policy changes nothing. */
export const FIGURES_SHEET = 'figures.css';

export const linkedSheet = (href: string): Html => html`<link rel="stylesheet" href="${href}">`;

/** For a page whose site does not serve the sheet. */
export const inlineSheet = ({ figures }: Styles): Html => html`<style>${new Html(figures)}</style>`;

const found = perObject((_: AnyGame) => new Map<string, Findings>());

/** A game's analyst, which analyses no position twice: by the host's cache, or else while the process lasts. */
export function analystFor(game: AnyGame, { cache }: Pick<FigureContext, 'cache'> = {}): Analyst<unknown> {
  const remember: Memory = (key, find) => remembered(found(game), key, find);
  return { ...analystOf(game), memory: (key, find) => (cache ?? remember)(`${game.id} ${key}`, find) };
}
