import { rowCount } from '../../core/squares.ts';
import type { Board } from '../../core/types.ts';
import { type Content, classes, type Html, html } from '../../markup/html.ts';
import { sideColour } from '../../markup/side-colour.ts';
import { anchorMarkup, dieMarkup } from './die.ts';
import { gridMarkup } from './grid.ts';
import type { BoardModel, ReplyModel } from './model.ts';
import { movesMarkup, spot } from './moves.ts';

function replyMarkup({ anchor, cell, text }: ReplyModel, columns: number): Html {
  const marker = html`<i class="${spot(cell, columns)} last"></i>`;
  // A text browser would print every alternative, so these are left for CSS to write.
  return anchor ? html`${anchorMarkup(anchor)}<span data-reply="${text} ">${marker}</span>` : html`${marker}${text} `;
}

function controls({ play, columns }: BoardModel): Html {
  if (play.kind === 'over') return html`<a href="${play.restartHref}" class="button">Play again</a>`;
  return play.kind === 'roll' ? dieMarkup(play, columns) : movesMarkup(play.moves, null, play.isEngine, columns);
}

/** One board and its panel. `anchor` is its address in a file that holds many. */
export function gameMarkup(model: BoardModel, anchor?: string): Html {
  return html`
    <div class="game">
      ${anchor && anchorMarkup(anchor)}
      ${gridMarkup(model)}
      <div${classes('panel', model.side !== null && sideColour(model.side))}>
        <div class="status">
          <h2>${model.status}</h2>
          <p>${model.replies.map((reply) => replyMarkup(reply, model.columns))}${model.note}</p>
        </div>
        ${controls(model)}
      </div>
    </div>`;
}

export interface PlayArea {
  readonly gameId: string;
  readonly board: Board;
  readonly title: string;
  readonly restartHref: string;
  /** A way to a page that would not fit a frame, and so is not offered in one. */
  readonly indexLink?: { readonly href: string; readonly label: string } | undefined;
  /** For a page that may be shown in a frame: its own address, and the code that embeds it. */
  readonly sharing?: { readonly href: string; readonly snippet: string; readonly advice: string | null };
}

/** The `main` element around one game or many. */
export function playMarkup({ gameId, board, title, restartHref, indexLink, sharing }: PlayArea, games: Content): Html {
  const fullPage = sharing && html` <a href="${sharing.href}#full" target="_blank">Full page</a>`;
  const embedding =
    sharing &&
    html`
      ${anchorMarkup('full')}
      <details class="embed">
        <summary>Embed this board</summary>
        <code>${sharing.snippet}</code>
        ${sharing.advice && html`<p>${sharing.advice}</p>`}
      </details>`;
  return html`
    <main${classes(gameId, `w${board.columns}`, `h${rowCount(board)}`, !sharing && 'all-boards')}>
      <h1>${title}</h1>
      ${games}
      <nav>
        <a href="${restartHref}">Start over</a>${' '}
        ${indexLink && html`<a href="${indexLink.href}" class="index">${indexLink.label}</a> `}
        <label class="switch"><input type="checkbox">Show hints</label>${fullPage}
      </nav>
      ${embedding}
    </main>`;
}
