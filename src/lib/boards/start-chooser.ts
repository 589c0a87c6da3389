import { type Html, html } from '../markup/html.ts';
import type { Speech } from '../text/speech.ts';
import type { Boards } from './solved-boards.ts';
import { stillBoard } from './still-board.ts';

/** An index page that offers each start as a picture. */
export function startChooser(
  speech: Speech,
  title: string,
  lead: string,
  { game, starts }: Boards,
  hrefOf: (name: string) => string,
): Html {
  const choices = starts.map(
    (start) =>
      html`<li><a href="${hrefOf(game.name(start))}">${stillBoard(speech, start)}<span class="spoken">Play ${game.name(start)}</span></a></li>`,
  );
  return html`
    <main>
      <h1>${title}</h1>
      <p class="lead">${lead}</p>
      <h2>Pick a start</h2>
      <ul class="starts">${choices}</ul>
    </main>`;
}
