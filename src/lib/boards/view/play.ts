import type { Board } from '../../core/types.ts';
import { type Content, classes, flatMarkup, type Html, html, perObject } from '../../markup/html.ts';
import { sideClass } from '../../styles/kit.ts';
import type { Speech } from '../../text/speech.ts';
import type { Words } from '../../text/words.ts';
import { gridMarkup, sizeClasses } from '../drawing/grid.ts';
import { lastMoveMarkup } from '../drawing/overlay.ts';
import { GO, HINTS, joinParts, ROLLS, type Route, rollPart } from '../routes.ts';
import { wayClass } from '../sheet.ts';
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

function entranceMarkup(board: Board, entrance: Entrance, way: number): Html {
  const { anchors, text, lastMove, verdict, owner, buttons } = entrance;
  const marks = lastMove && lastMoveMarkup(board, lastMove);
  if (anchors.length === 0) return html`<p class="news">${marks}${text}</p>`;
  // A text browser would print every alternative, so these are left for CSS to write.
  const news = html`<p${classes('news', wayClass(way))} data-text="${text}"${owner && html` data-owner="${owner}"`}>${anchorsMarkup(anchors)}${marks}</p>`;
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

/**
 * One board and its panel. `ids` are its addresses in a file that holds many. A text browser scrolls to the anchor that
 * a move leads to, so those come before the board.
 */
export function gameMarkup<State>(speech: Speech<State>, view: BoardView, ids: readonly string[] = []): Html {
  const { board, side, play, legend } = view;
  return html`
    <div${classes('game', !view.isCalm && 'sp-guard')}>
      <div${classes('panel', side !== null && sideClass(side), legend !== 'result' && legend)}>
        ${anchorsMarkup([...ids, ...view.anchors])}
        ${view.entrances.map((entrance, way) => entranceMarkup(board, entrance, way))}
        ${gridMarkup(speech, board)}
        ${board.status && html`<p class="score">${board.status}</p>`}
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
  readonly page?: { readonly view: BoardView; readonly links: Content; readonly embedding: Content };
}

/** For each of some fragments, a link that adds the hints to it, and one that takes them away. */
function hintsLinks({ say }: Words, fragments: readonly string[]): Html {
  const links = (name: string, change: (fragment: string) => string) =>
    fragments.map((fragment) => html`<a href="#${change(fragment)}" aria-label="${name}" hidden></a>`);
  return html`
    <b>${links(say('board.showHints'), (fragment) => joinParts(fragment, HINTS))}</b>
    <b>${links(say('board.hideHints'), (fragment) => fragment || 'plain')}</b>`;
}

const toolsOf = perObject(({ game, words }: Speech) => {
  const { say } = words;
  const rules = game.rules?.map((text) => html`<p>${text}</p>`) ?? [];
  const hasRules = rules.length > 0;
  return {
    restart: perObject((route: Route) => flatMarkup(html`<span>${linkMarkup(route, say('board.startOver'))}</span>`)),
    withDie: flatMarkup(hintsLinks(words, ['', GO, ...ROLLS.map(rollPart)])),
    withoutDie: flatMarkup(hintsLinks(words, [''])),
    explain: flatMarkup(hasRules && html` <label class="explain"><input type="checkbox">${say('board.rules')}</label>`),
    inFile: html`<span data-hints><label class="switch"><input type="checkbox">${say('play.hints')}</label></span>`,
    rules: flatMarkup(hasRules && html`<div class="rules"><h2>${say('board.rules')}</h2>${rules}</div>`),
  };
});

/** On a page the hints' switch is a link, so that the fragment keeps them. It also has to keep what else that says. */
function hintsSwitch(speech: Speech, { play, entrances }: BoardView): Html {
  const { withDie, withoutDie } = toolsOf(speech);
  const ways = entrances.map(({ anchors }, way) => {
    const fragments = anchors.filter((fragment) => !fragment.endsWith(HINTS));
    return (
      fragments.length > 0 &&
      wayClass(way) &&
      html`<span class="${wayClass(way)}">${hintsLinks(speech.words, fragments)}</span>`
    );
  });
  return html`
    <span class="switch" data-hints>
      ${speech.words.say('play.hints')}<span>${play.kind === 'roll' ? withDie : withoutDie}</span>${ways}<i id="plain"></i>
    </span>`;
}

/** The `main` element around one game or many. */
export function playMarkup(
  speech: Speech,
  { board, title, restart, restartAgain, hasHints = true, isFlipped, page }: PlayArea,
  games: Content,
): Html {
  const tools = toolsOf(speech);
  return html`
    <main data-game="${speech.game.id}" class="${sizeClasses(board)}"${!page && html` data-all-boards`}${isFlipped && html` data-flipped`}>
      <h1>${title}</h1>
      ${games}
      <nav>
        ${tools.restart(restart)}
        ${restartAgain && html`<span class="again" hidden>${linkMarkup(restartAgain, speech.words.say('board.startOver'))}</span>`}
        ${' '}${page ? hintsSwitch(speech, page.view) : hasHints && tools.inFile}${tools.explain}${page?.links}
      </nav>
      ${tools.rules}
      ${page?.embedding}
    </main>`;
}
