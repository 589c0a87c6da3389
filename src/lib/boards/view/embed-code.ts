/** How a page of a site is passed on: the link out of a frame, and the code that embeds it. Both keep the roll on show. */
import { type Html, html } from '../../markup/html.ts';
import type { Words } from '../../text/words.ts';
import { FRAME_HEIGHTS } from '../frame.ts';
import { solid } from '../reuse.ts';
import { ROLLS, rollPart } from '../routes.ts';

export interface SharedPage {
  readonly title: string;
  /** Its place in the site, which names its frame. */
  readonly path: string;
  /** Its full address, if that is known. */
  readonly address: string | undefined;
  readonly href: string;
  readonly hasDie: boolean;
}

/** The style sheet shows the one that goes with the face on show. */
const ROLL_FRAGMENTS = solid(ROLLS.map((roll) => html`<i class="face-${roll}" hidden>#${rollPart(roll)}</i>`));

const THEMES = ['auto', 'light', 'dark'] as const;

/** The style sheet shows the chosen theme's. A text browser shows all three, and of equal attributes the first counts. */
const HEIGHTS = solid(
  THEMES.map((theme) => html`<span${theme !== 'auto' && html` hidden`}> height="${FRAME_HEIGHTS[theme]}"</span>`),
);

/** A value inside the code, which is escaped once for the reader's article and once more for this page. */
const quoted = (value: string): string => html`${value}`.source;

function fullPageLinks({ say }: Words, hasDie: boolean): Html {
  const name = say('board.fullPage');
  const withRolls = ROLLS.map(
    (roll) => html`<a href="#${rollPart(roll)}" target="_blank" class="face-${roll}" aria-label="${name}" hidden></a>`,
  );
  return solid(html` <span class="full"><a href="#full" target="_blank">${name}</a>${hasDie && withRolls}</span>`);
}

export function sharingMarkup(words: Words): (page: SharedPage) => { fullPage: Html; embedding: Html } {
  const { say } = words;
  const [withDie, withoutDie] = [fullPageLinks(words, true), fullPageLinks(words, false)];
  const themes = THEMES.map((theme) => html`<option>${say(`board.embed.${theme}`)}</option>`);
  const opening = solid(html`
    <summary>${say('board.embed')}</summary>
    <select aria-label="${say('board.embed.theme')}">${themes}</select>`);
  const advice = solid(html`<p>${say('board.embed.advice')}</p>`);
  const reset = solid(quoted(say('board.embed.reset')));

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
