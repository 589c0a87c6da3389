import type { AnyGame } from '../core/types.ts';
import { kitOf } from '../games/index.ts';
import { selfContainedDocument } from '../markup/document.ts';
import { attribute, type Content, classes, type Html, html } from '../markup/html.ts';
import type { Styles, Theme } from '../styles/themes.ts';
import type { FigureContext } from './context.ts';

/** A figure's context, with its own language and theme settled. */
export interface Setting extends Omit<FigureContext, 'place'> {
  readonly theme: Theme;
  /** Unique in the page, and the start of every id inside the figure. */
  readonly id: string;
  /** The `lang` of captions, comments and explanations, where it is not that of `words`. */
  readonly writerLang?: string | undefined;
}

/** What is left of a figure where its markup is stripped, as in a feed. */
interface StandIn {
  readonly description: string;
  readonly linkText: string;
  /** By default, the figure's own place in the article. */
  readonly href?: string;
}

export interface FigureBody {
  readonly markup: Content;
  readonly standIn: StandIn;
  /** A further class of the figure, without its prefix. */
  readonly variant?: string | undefined;
  /** Replaces the figure's generated id. */
  readonly id?: string | undefined;
  /** For the `figure` element. */
  readonly attributes?: Content;
}

type Surroundings = Pick<Setting, 'id' | 'words' | 'theme' | 'sheet'> & Partial<Setting>;

export function figureMarkup(kind: string, body: FigureBody, setting: Surroundings, caption?: string): Html {
  const { markup, standIn, variant, attributes, id = setting.id } = body;
  const { words, theme, sheet, article, writerLang } = setting;
  const { description, linkText, href = `#${id}` } = standIn;
  return html`
    <figure${classes('stillplay-figure', `stillplay-${kind}`, variant && `stillplay-${variant}`, theme !== 'auto' && `stillplay-${theme}`)} id="${id}" lang="${words.lang}"${attributes}>
      ${sheet}
      <p class="stillplay-stand-in" dir="${words.dir}">${description} <a href="${article ? new URL(href, article).href : href}">${linkText}</a></p>
      ${markup}
      ${caption && html` <figcaption${attribute('lang', writerLang)}>${setting.prose?.(caption) ?? caption}</figcaption>`}
    </figure>`;
}

/** A writer's own `game` is named, for the rules of its look. */
export const cardMarkup = (content: Content, game?: AnyGame): Html =>
  html`<div class="stillplay-card"${attribute('data-game', game && !kitOf(game) && game.id)}><div class="stillplay-stage">${content}</div></div>`;

export type PageKind = keyof Styles['figurePages'];

/** A card that fills its window. */
export const cardSection = (kind: PageKind, title: string, card: Html): Html =>
  html`<section class="stillplay-page" aria-label="${title}"><div class="stillplay-figure stillplay-${kind}">${card}</div></section>`;

/** A page that is one card, and makes no request. */
export const figurePage = (
  kind: PageKind,
  title: string,
  card: Html,
  { words, styles }: Pick<FigureContext, 'words' | 'styles'>,
): string =>
  selfContainedDocument(
    { words, title },
    styles.figurePages[kind],
    html`<main>${cardSection(kind, title, card)}</main>`,
  );

/** The address of a figure in its article, if that is known, for a file of the same site. */
export const wayBackTo = (id: string, { article }: Setting): string | undefined =>
  article && `${new URL(article).pathname}#${id}`;
