import { type Content, type Html, html } from '../markup/html.ts';
import type { Speech } from '../text/speech.ts';
import type { Words } from '../text/words.ts';
import { HINTS, type Linker, type Route, routeTo } from './routes.ts';
import type { Boards } from './solved-boards.ts';
import { stillBoard } from './still-board.ts';

/** For an index, through which a player with hints on may pass from one game to the next. */
export const HINTS_ANCHOR = html`<i id="${HINTS}"></i>`;

/** An index's link to a start, and the twin that stands in for it while hints are on. */
export const startLinks = ({ say }: Words, { href, withHints }: Route, link: string, look: string): Content => [
  html`<a class="${look}" href="${href}">${link}</a> `,
  html`<a class="${look} hinted" href="${withHints}" hidden>${say('starts.withHints', { link })}</a>`,
];

/** An index page that offers each start as a picture. */
export function startChooser(speech: Speech, title: string, lead: string, boards: Boards, linker: Linker): Html {
  const { words } = speech;
  const choices = boards.starts.map((start) => {
    const position = boards.game.name(start);
    const links = startLinks(words, routeTo(linker, position), words.say('starts.play', { position }), 'start');
    return html`<li>${stillBoard(speech, start)}${links}</li>`;
  });
  return html`
    <main>
      ${HINTS_ANCHOR}
      <h1>${title}</h1>
      <p class="lead">${lead}</p>
      <h2>${words.say('starts.pick')}</h2>
      <ul class="starts">${choices}</ul>
    </main>`;
}
