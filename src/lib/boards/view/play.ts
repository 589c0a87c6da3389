import type { Board } from '../../core/types.ts';
import { type Content, classes, flatMarkup, type Html, html, perObject } from '../../markup/html.ts';
import { sideColour } from '../../markup/side-colour.ts';
import type { Speech } from '../../text/speech.ts';
import { gridMarkup, sizeClasses } from '../drawing/grid.ts';
import { lastMoveMarkup } from '../drawing/overlay.ts';
import type { Route } from '../routes.ts';
import {
  anchorsMarkup,
  buttonsMarkup,
  dieMarkup,
  linkMarkup,
  movesMarkup,
  noteMarkup,
  offerMarkup,
} from './controls.ts';
import type { BoardView, Entrance } from './view-model.ts';

function entranceMarkup(board: Board, { anchors, text, lastMove, verdict, buttons }: Entrance): Html {
  const marks = lastMove && lastMoveMarkup(board, lastMove);
  if (anchors.length === 0) return html`<p class="news">${marks}${text}</p>`;
  // A text browser would print every alternative, so these are left for CSS to write.
  const news = html`<p class="news" data-text="${text}">${anchorsMarkup(anchors)}${marks}</p>`;
  if (!buttons) return news;
  if (!verdict) return html`${news}<div class="notice">${buttonsMarkup(buttons)}</div>`;
  return html`
    ${news}
    <div class="notice" data-verdict="${verdict.kind}">
      <p><strong>${verdict.heading}</strong> ${verdict.odds}</p>
      ${buttonsMarkup(buttons)}
    </div>`;
}

function controls<State>(speech: Speech<State>, { play, board }: BoardView): Html {
  if (play.kind === 'over') return buttonsMarkup(play.buttons);
  if (play.kind === 'roll') return dieMarkup(speech, board, play);
  return movesMarkup(offerMarkup(speech, board, play.choice), null);
}

/** One board and its panel. `ids` are its addresses in a file that holds many. */
export function gameMarkup<State>(speech: Speech<State>, view: BoardView, ids: readonly string[] = []): Html {
  const { board, side, play, legend } = view;
  return html`
    <div${classes('game', view.isCalm && 'calm')}>
      ${gridMarkup(speech, board)}
      <div${classes('panel', side !== null && sideColour(side), legend !== 'result' && legend)}>
        ${anchorsMarkup([...ids, ...view.anchors])}
        ${board.status && html`<p class="score">${board.status}</p>`}
        ${view.entrances.map((entrance) => entranceMarkup(board, entrance))}
        <div class="status">
          <h2>${view.status}</h2>
          ${noteMarkup(view.note, play.kind === 'choose' ? play.choice : undefined)}
        </div>
        ${controls(speech, view)}
      </div>
    </div>`;
}

export interface PlayArea {
  readonly board: Board;
  readonly title: string;
  readonly restart: Route;
  /** What only a page of a site has: more links among the tools, and the code that embeds it. */
  readonly page?: { readonly links: Content; readonly embedding: Content };
}

/** A page arrives with hints on or off, and only markup can tick a box. So it has two, and shows one. */
const switchThatIsOn = (name: string): Html =>
  html`<label class="switch on" hidden><input type="checkbox" aria-label="${name}" checked></label>`;

const toolsOf = perObject(({ game, words: { say } }: Speech) => {
  const rules = game.rules?.map((text) => html`<p>${text}</p>`) ?? [];
  const hasRules = rules.length > 0;
  const switches = (second?: Html) =>
    flatMarkup(html`
      ${' '}<span data-hints><label class="switch"><input type="checkbox">${say('play.hints')}</label>${second}</span>
      ${hasRules && html` <label class="explain"><input type="checkbox">${say('board.rules')}</label>`}`);
  return {
    restart: perObject((route: Route) => flatMarkup(html`<span>${linkMarkup(route, say('board.startOver'))}</span>`)),
    pagesSwitches: switches(switchThatIsOn(say('play.hints'))),
    filesSwitches: switches(),
    rules: flatMarkup(hasRules && html`<div class="rules"><h2>${say('board.rules')}</h2>${rules}</div>`),
  };
});

/** The `main` element around one game or many. */
export function playMarkup(speech: Speech, { board, title, restart, page }: PlayArea, games: Content): Html {
  const tools = toolsOf(speech);
  return html`
    <main class="${speech.game.id} ${sizeClasses(board)}"${!page && html` data-all-boards`}>
      <h1>${title}</h1>
      ${games}
      <nav>${tools.restart(restart)}${page ? [tools.pagesSwitches, page.links] : tools.filesSwitches}</nav>
      ${tools.rules}
      ${page?.embedding}
    </main>`;
}
