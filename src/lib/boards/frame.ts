/** A board in a frame: the heights that say its theme, the link out of it, and the code that embeds it. */

import { flatMarkup, type Html, html } from '../markup/html.ts';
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
  readonly title: string;
  readonly src: string;
  readonly height?: number;
}

/** The iframe that writers paste into an article. */
export const iframeMarkup = ({ title, src, height = IFRAME_HEIGHT }: Frame): Html =>
  html`<iframe src="${src}" title="${title}" height="${height}" loading="lazy" style="width:100%;border:0"></iframe>`;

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
const ROLL_FRAGMENTS = flatMarkup(ROLLS.map((roll) => html`<i class="face-${roll}" hidden>#${rollPart(roll)}</i>`));

const THEMES = ['auto', 'light', 'dark'] as const;

/** The style sheet shows the chosen theme's. A text browser shows all three, and of equal attributes the first counts. */
const HEIGHTS = flatMarkup(
  THEMES.map((theme) => html`<span${theme !== 'auto' && html` hidden`}> height="${FRAME_HEIGHTS[theme]}"</span>`),
);

/** A value inside the code, which is escaped once for the reader's article and once more for this page. */
const quoted = (value: string): string => html`${value}`.source;

function fullPageLinks({ say }: Words, hasDie: boolean): Html {
  const name = say('board.fullPage');
  const withRolls = ROLLS.map(
    (roll) => html`<a href="#${rollPart(roll)}" target="_blank" aria-label="${name}" hidden></a>`,
  );
  return flatMarkup(html` <span class="full"><a href="#full" target="_blank">${name}</a>${hasDie && withRolls}</span>`);
}

export function embedCodeWriter(words: Words): (page: EmbeddedPage) => { fullPage: Html; embedding: Html } {
  const { say } = words;
  const [withDie, withoutDie] = [fullPageLinks(words, true), fullPageLinks(words, false)];
  const themes = THEMES.map((theme) => html`<option>${say(`board.embed.${theme}`)}</option>`);
  const opening = flatMarkup(html`
    <summary>${say('board.embed')}</summary>
    <select aria-label="${say('board.embed.theme')}">${themes}</select>`);
  const advice = flatMarkup(html`<p>${say('board.embed.advice')}</p>`);
  const reset = flatMarkup(quoted(say('board.embed.reset')));

  return ({ title, path, address, href, hasDie }) => {
    const source = html`${quoted(address ?? href)}${hasDie && ROLL_FRAGMENTS}`;
    const name = html`${quoted(path)}`;
    const embedding = html`
      <i id="full"></i>
      <details class="embed">
        ${opening}
        <code>
          &lt;iframe src="${source}" title="${quoted(title)}"${HEIGHTS} loading="lazy" style="width:100%;border:0" name="${name}"&gt;
          &lt;/iframe&gt;&lt;a href="${source}" target="${name}"&gt;${reset}&lt;/a&gt;
        </code>
        ${!address && advice}
      </details>`;
    return { fullPage: hasDie ? withDie : withoutDie, embedding };
  };
}
