/** A board in a frame: the heights that say its theme, the link out of it, and the code that embeds it. */

import { type Content, flatMarkup, Html, html, notInTextBrowsers } from '../markup/html.ts';
import { withMedia } from '../styles/themes.ts';
import type { Words } from '../text/words.ts';
import { ROLLS, rollPart } from './routes.ts';

/**
 * CSS cannot tell that it is in a frame, nor read an attribute of one. But it can measure its height, which lasts from
 * move to move. So an embed has one of three heights, which also says its theme.
 */
export const FRAME_HEIGHTS = { auto: 440, light: 444, dark: 448 } as const;

/**
 * An ordinary window may have such a height too, so only that very height counts. A frame is off by a pixel only where
 * zoom makes a pixel no whole number of the screen's.
 */
const IS_ZOOMED = '(not ((resolution:1x) or (resolution:2x) or (resolution:3x)))';

const isHigh = (...heights: number[]): string => {
  const within = (slack: number) =>
    heights.map((height) => `(${height - slack}px < height < ${height + slack}px)`).join(' or ');
  return `(${within(1)} or (${IS_ZOOMED} and (${within(2)})))`;
};

const PREFERS_DARK = '(prefers-color-scheme:dark)';
const IS_DARK = `(${PREFERS_DARK} and (not ${isHigh(FRAME_HEIGHTS.light)})) or ${isHigh(FRAME_HEIGHTS.dark)}`;
const IS_FRAMED = isHigh(...Object.values(FRAME_HEIGHTS));

/** Answers a sheet's `(--framed)`, and lets a frame's height overrule the reader's theme, a host's own dark colours included. */
export const withFrameThemes = (css: string): string =>
  withMedia(css, (media) =>
    media.replaceAll(' ', '') === PREFERS_DARK ? IS_DARK : media.replace('(--framed)', IS_FRAMED),
  );

/** In a frame this high, every kind of game fits exactly at any width from 280 to 800 px. */
export const IFRAME_HEIGHT: number = FRAME_HEIGHTS.auto;

interface Frame {
  readonly title: Content;
  readonly src: Content;
  readonly name?: Content;
  /** Its height, and the style that goes with it. */
  readonly size: Html;
}

/** The one spelling of an iframe. `open` and `close` are its brackets: markup, or text for code that is shown. */
const frameBetween = (open: Content, close: Content, { src, title, size, name }: Frame): Html =>
  html`${open}iframe src="${src}" title="${title}"${size}${name && html` name="${name}"`}${close}${open}/iframe${close}`;

/** Some hosts give every frame `height: auto`, hence the least height. */
const sizeAttributes = (height: Content, hasSheet = false): Html =>
  html` height="${height}" loading="lazy"${!hasSheet && html` style="width:100%;border:0;min-height:${height}px"`}`;

interface FrameOptions extends Omit<Frame, 'size'> {
  readonly height?: number;
  /** Whether the figures' sheet styles it. Otherwise it brings its own style, to be pasted into any article. */
  readonly hasSheet?: boolean;
}

export const iframeMarkup = ({ height = IFRAME_HEIGHT, hasSheet, ...frame }: FrameOptions): Html =>
  frameBetween(new Html('<'), new Html('>'), { ...frame, size: sizeAttributes(height, hasSheet) });

interface EmbeddedPage {
  readonly title: string;
  /** Its place in the site, which names its frame. */
  readonly path: string;
  /** Its full address, if that is known. */
  readonly address: string | undefined;
  readonly href: string;
  readonly hasDie: boolean;
}

/** The style sheet shows the one that goes with the face on show. */
const ROLL_FRAGMENTS = flatMarkup(ROLLS.map((roll) => html`<i class="sp-face-${roll}" hidden>#${rollPart(roll)}</i>`));

/** The first is chosen, since pasted code cannot know its article and most are light. */
const THEMES = ['light', 'dark', 'auto'] as const;

/** The style sheet shows the chosen theme's. */
const HEIGHTS = flatMarkup(
  html`<span>${THEMES.map((theme) => html`<i${theme !== THEMES[0] && ' hidden'}>${FRAME_HEIGHTS[theme]}</i>`)}</span>`,
);

/** A value inside the code, which is escaped once for the reader's article and once more for this page. */
const quoted = (value: string): string => html`${value}`.source;

function fullPageLinks({ say }: Words, hasDie: boolean): Html {
  const name = say('board.fullPage');
  const withRolls = ROLLS.map(
    (roll) => html`<a href="#${rollPart(roll)}" target="_blank" aria-label="${name}" hidden></a>`,
  );
  return flatMarkup(
    html` <span class="full"><i id="full"></i><a href="#full" target="_blank">${name}</a>${hasDie && withRolls}</span>`,
  );
}

export function embedCodeWriter(words: Words): (page: EmbeddedPage) => { fullPage: Html; embedding: Html } {
  const { say } = words;
  const [withDie, withoutDie] = [fullPageLinks(words, true), fullPageLinks(words, false)];
  const themes = THEMES.map((theme) => html`<option>${say(`board.embed.${theme}`)}</option>`);
  const opening = flatMarkup(html`
    <summary>${say('board.embed')}</summary>
    <select aria-label="${say('board.embed.theme')}">${themes}</select>`);
  const reset = flatMarkup(quoted(say('board.embed.reset')));

  return ({ title, path, address, href, hasDie }) => {
    const source = html`${quoted(address ?? href)}${hasDie && ROLL_FRAGMENTS}`;
    // A link finds its frame by name, so two embeds of a board differ in it wherever they differ at all.
    const name = html`${quoted(path)}${hasDie && ROLL_FRAGMENTS}-${HEIGHTS}`;
    const embedding = html`
      <details>
        ${opening}
        <code>
          ${frameBetween('<', '>', { src: source, title: quoted(title), size: sizeAttributes(HEIGHTS), name })}
          &lt;a href="${source}" target="${name}"&gt;${reset}&lt;/a&gt;
        </code>
        ${!address && html`<p></p>`}
      </details>`;
    return { fullPage: hasDie ? withDie : withoutDie, embedding: notInTextBrowsers(embedding) };
  };
}
