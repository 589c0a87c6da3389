/** How a page of a site is passed on: the link out of a frame, and the code that embeds it. Both keep the roll on show. */
import { type Content, type Html, html } from '../../markup/html.ts';
import type { Words } from '../../text/words.ts';
import { FRAME_HEIGHTS } from '../frame.ts';
import { rollPart } from '../routes.ts';

export interface SharedPage {
  readonly title: string;
  /** Its place in the site, which names its frame. */
  readonly path: string;
  /** Its full address, if that is known. */
  readonly address: string | undefined;
  readonly href: string;
  readonly hasDie: boolean;
}

const ROLLS = [1, 2, 3, 4, 5, 6];

/** The style sheet shows the one that goes with the face on show. */
const ROLL_FRAGMENTS = html`${ROLLS.map((roll) => html`<i class="face-${roll}" hidden>#${rollPart(roll)}</i>`)}`;

/** In a text browser all three show, and of equal attributes the first counts. */
const HEIGHTS = html`${Object.values(FRAME_HEIGHTS).map(
  (height, index) => html`<span${index > 0 && html` hidden`}> height="${height}"</span>`,
)}`;

/** Markup, as the text of its source. */
const shown = ({ source }: Html): string => source;

export function sharingMarkup({ say }: Words): (page: SharedPage) => { fullPage: Content; embedding: Content } {
  const fullPage = say('board.fullPage');
  const withoutRoll = html`<a href="#full" target="_blank">${fullPage}</a>`;
  const withRolls = html`${ROLLS.map(
    (roll) =>
      html`<a href="#${rollPart(roll)}" target="_blank" class="face-${roll}" aria-label="${fullPage}" hidden></a>`,
  )}`;
  const links = {
    plain: html` <span class="full">${withoutRoll}</span>`,
    withDie: html` <span class="full">${withoutRoll}${withRolls}</span>`,
  };
  const themes = (['auto', 'light', 'dark'] as const).map(
    (theme) => html`<option>${say(`board.embed.${theme}`)}</option>`,
  );
  const opening = html`
    <summary>${say('board.embed')}</summary>
    <select aria-label="${say('board.embed.theme')}">${themes}</select>`;
  const advice = html`<p>${say('board.embed.advice')}</p>`;
  const reset = say('board.embed.reset');

  return ({ title, path, address, href, hasDie }) => {
    const source = [shown(html`${address ?? href}`), hasDie && ROLL_FRAGMENTS];
    const snippet = [
      '<iframe src="',
      source,
      shown(html`" title="${title}"`),
      HEIGHTS,
      shown(html` loading="lazy" style="width:100%;border:0" name="${path}"></iframe><a href="`),
      source,
      shown(html`" target="${path}">${reset}</a>`),
    ];
    return {
      fullPage: hasDie ? links.withDie : links.plain,
      embedding: html`<i id="full"></i><details class="embed">${opening}<code>${snippet}</code>${!address && advice}</details>`,
    };
  };
}
