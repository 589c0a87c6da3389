import type { Board } from '../../core/types.ts';
import { sideColour } from '../../core/types.ts';
import { type Content, classes, flatMarkup, type Html, html, perObject } from '../../markup/html.ts';
import type { Speech } from '../../text/speech.ts';
import type { Words } from '../../text/words.ts';
import { gridMarkup, sizeClasses } from '../drawing/grid.ts';
import { lastMoveMarkup } from '../drawing/overlay.ts';
import { GO, HINTS, joinParts, ROLLS, type Route, rollPart } from '../routes.ts';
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

function entranceMarkup(board: Board, { anchors, text, lastMove, verdict, owner, buttons }: Entrance): Html {
  const marks = lastMove && lastMoveMarkup(board, lastMove);
  if (anchors.length === 0) return html`<p class="news">${marks}${text}</p>`;
  // A text browser would print every alternative, so these are left for CSS to write.
  const news = html`<p class="news" data-text="${text}"${owner && html` data-owner="${owner}"`}>${anchorsMarkup(anchors)}${marks}</p>`;
  if (!buttons) return news;
  if (!verdict) return html`${news}<div class="notice">${buttonsMarkup(buttons)}</div>`;
  return html`
    ${news}
    <div class="notice" data-verdict="${verdict.kind}">
      <p><strong>${verdict.heading}</strong> ${verdict.reason}</p>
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
          ${play.kind === 'choose' && play.choice.announcement ? noteMarkup('', play.choice) : noteMarkup(view.note)}
        </div>
        ${controls(speech, view)}
      </div>
    </div>`;
}

export interface PlayArea {
  readonly board: Board;
  readonly title: Content;
  readonly restart: Route;
  /** In one file, where `restart` leads to a copy of the first board: the way from that copy to the original. */
  readonly restartAgain?: Route | undefined;
  /** For one file: `false` leaves out the switch. */
  readonly hasHints?: boolean | undefined;
  readonly isFlipped?: boolean | undefined;
  /** What only a page of a site has: more links among the tools, and the code that embeds it. */
  readonly page?: { readonly hasDie: boolean; readonly links: Content; readonly embedding: Content };
}

/** On a page the hints' switch is a link, so that the fragment keeps them. It has one for each roll that it must keep. */
function hintsLinks({ say }: Words, hasDie: boolean): Html {
  const parts = ['', ...(hasDie ? [GO, ...ROLLS.map(rollPart)] : [])];
  const links = (name: string, fragmentOf: (part: string) => string) =>
    parts.map((part) => html`<a href="#${fragmentOf(part)}" aria-label="${name}" hidden></a>`);
  return html`
    <span class="switch" data-hints>
      ${say('play.hints')}
      <b>${links(say('board.showHints'), (part) => joinParts(part, HINTS))}</b>
      <b>${links(say('board.hideHints'), (part) => part || 'plain')}</b>
      <i id="plain"></i>
    </span>`;
}

const toolsOf = perObject(({ game, words }: Speech) => {
  const { say } = words;
  const rules = game.rules?.map((text) => html`<p>${text}</p>`) ?? [];
  const hasRules = rules.length > 0;
  const switches = (hints?: Html) =>
    flatMarkup(
      html` ${hints}${hasRules && html` <label class="explain"><input type="checkbox">${say('board.rules')}</label>`}`,
    );
  return {
    restart: perObject((route: Route) => flatMarkup(html`<span>${linkMarkup(route, say('board.startOver'))}</span>`)),
    withDie: switches(hintsLinks(words, true)),
    withoutDie: switches(hintsLinks(words, false)),
    withoutHints: switches(),
    inFile: switches(
      html`<span data-hints><label class="switch"><input type="checkbox">${say('play.hints')}</label></span>`,
    ),
    rules: flatMarkup(hasRules && html`<div class="rules"><h2>${say('board.rules')}</h2>${rules}</div>`),
  };
});

/** The `main` element around one game or many. */
export function playMarkup(
  speech: Speech,
  { board, title, restart, restartAgain, hasHints = true, isFlipped, page }: PlayArea,
  games: Content,
): Html {
  const tools = toolsOf(speech);
  return html`
    <main class="${speech.game.id} ${sizeClasses(board)}"${!page && html` data-all-boards`}${isFlipped && html` data-flipped`}>
      <h1>${title}</h1>
      ${games}
      <nav>
        ${tools.restart(restart)}
        ${restartAgain && html`<span class="again" hidden>${linkMarkup(restartAgain, speech.words.say('board.startOver'))}</span>`}
        ${page ? [page.hasDie ? tools.withDie : tools.withoutDie, page.links] : hasHints ? tools.inFile : tools.withoutHints}
      </nav>
      ${tools.rules}
      ${page?.embedding}
    </main>`;
}
