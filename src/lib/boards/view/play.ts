/** A board with its panel, and the tools around one board or many. */
import type { Link } from '../../core/enumerate.ts';
import { at, perObject } from '../../core/lists.ts';
import type { Board, Piece, Side } from '../../core/types.ts';
import { type Content, classes, flatMarkup, type Html, html } from '../../markup/html.ts';
import { sideClass } from '../../styles/kit.ts';
import type { Speech } from '../../text/speech.ts';
import type { Words } from '../../text/words.ts';
import { type Collection, endingButtons, type News, newsMarkup, newsOf, solePuzzle } from '../arrival-news.ts';
import { gridMarkup, sizeClasses } from '../drawing/board.ts';
import {
  anchorsFor,
  anchorsMarkup,
  GO,
  HINTS,
  joinParts,
  linkMarkup,
  NO_HINTS,
  ROLLS,
  type Route,
  rollPart,
} from '../routes.ts';
import { wayClass } from '../sheet.ts';
import { teaser } from '../solved-boards.ts';
import { dieMarkup, type LiveBoard, movesMarkup, noteMarkup, offerOf } from './controls.ts';

interface Panel {
  readonly status: string;
  readonly note: Html;
  readonly controls: Html;
  readonly hasChances?: boolean | undefined;
}

function endedPanel(collection: Collection, name: string, state: unknown, winner: Side | null): Panel {
  const { speech, boards } = collection;
  const outcome = winner === boards.engineSide ? 'play.youLose' : 'play.youWin';
  return {
    status: boards.engineSide === null || winner === null ? speech.resultName(winner) : speech.words.say(outcome),
    note: noteMarkup(speech.explainResult(state)),
    controls: endingButtons(collection, solePuzzle(collection, name)),
  };
}

function whoYouAre({ collection: { speech }, board, turn }: LiveBoard): string {
  const side = speech.sides[turn.side];
  if (!board.goals) return speech.words.say('play.youAre', { side });
  return speech.words.say('play.aim', { side, square: speech.cellName(board, board.goals[turn.side]) });
}

const teaserOf = perObject(({ boards, speech }: Collection) => teaser(boards, speech.words));

function statusOf(live: LiveBoard): [status: string, note: string] {
  const { collection, name, state, turn } = live;
  const { speech, boards, openedFrom } = collection;
  const { say } = speech.words;
  const slots = { side: speech.sides[turn.side] };
  if (turn.side === boards.engineSide) return [say('status.toMove', slots), say('board.engine', slots)];
  if (boards.engineSide === null) return [say('status.toMove', slots), speech.goal];
  // The engine's opening move fills the line that would say who the player is.
  const isOpened = openedFrom !== undefined && boards.starts.includes(state);
  const note = isOpened || !speech.goal ? `${whoYouAre(live)} ${speech.goal}`.trim() : speech.goal;
  return [say('play.yourTurn'), teaserOf(collection)(name) ?? note];
}

function livePanel(live: LiveBoard, groups: Link<unknown>[][]): Panel {
  const [status, note] = statusOf(live);
  if (live.turn.kind === 'roll') return { status, note: noteMarkup(note), controls: dieMarkup(live, groups) };
  const offer = offerOf(live, at(groups, 0));
  const { announcement, hasChances } = offer;
  return { status, note: noteMarkup(announcement ? '' : note, offer), controls: movesMarkup(offer), hasChances };
}

/** A piece that is placed fills the cell that was tapped, which then offers no move: a second tap can do no harm. */
const isCalm = ({ collection: { boards }, state, board, turn }: LiveBoard): boolean =>
  turn.kind === 'choose' &&
  turn.side !== boards.engineSide &&
  !boards.starts.includes(state) &&
  turn.moves.every(({ from, to }) => from === undefined && to !== undefined && !board.cells[to]);

const isOwnPiece = (piece: Piece | null): boolean => !!piece && (piece.side === null || piece.label.length > 2);

export interface Rendered {
  readonly markup: Html;
  readonly board: Board;
  readonly news: readonly News[];
  /** The names of the boards that can come next. */
  readonly next: ReadonlySet<string>;
  readonly hasDie: boolean;
  /** Whether it has anything that only puzzles and games of one's own have. */
  readonly needsExtras: boolean;
}

/**
 * One board and its panel. `ids` are its addresses in a file that holds many. A text browser scrolls to the anchor that
 * a move leads to, so those come before the board.
 */
export function renderGame(collection: Collection, name: string, ids: readonly string[] = []): Rendered {
  const { speech, boards, linker } = collection;
  const { game, graph, engineSide } = boards;
  const state = graph.boards.get(name);
  const [board, turn] = [game.board(state), game.turn(state)];
  const groups = graph.linksFrom(state, turn);
  const live = turn.kind !== 'over' && { collection, name, state, board, turn };
  const side = turn.kind === 'over' ? turn.winner : turn.side;
  const { status, note, controls, hasChances } = live
    ? livePanel(live, groups)
    : endedPanel(collection, name, state, side);
  const hasDie = turn.kind === 'roll';
  const news = newsOf(collection, name, turn);
  // Where the goal fills the note and there is no news, that line says who the player is.
  if (live && engineSide !== null && side !== engineSide && speech.goal && news.length === 0) {
    news.push({ anchors: [], text: whoYouAre(live) });
  }
  const markup = html`
    <div${classes('game', !(live && isCalm(live)) && 'sp-guard')}>
      <div${classes('panel', side !== null && sideClass(side), hasChances ? 'chance' : boards.isFallible && 'fallible')}>
        ${anchorsMarkup([...ids, ...anchorsFor(linker, name, '', hasDie && engineSide !== null)])}
        ${news.map((each, way) => newsMarkup(board, each, way))}
        ${gridMarkup(speech, board)}
        ${board.status && html`<p class="score">${board.status}</p>`}
        <div class="status"><h2>${status}</h2>${note}</div>
        ${controls}
      </div>
    </div>`;
  const links = groups.flat();
  const needsExtras = Boolean(
    game.rules?.length ||
      board.status ||
      board.cells.some(isOwnPiece) ||
      links.some(({ move }) => move.label) ||
      news.some(({ buttons }) => buttons),
  );
  return { markup, board, news, next: new Set(links.map(({ target }) => target)), hasDie, needsExtras };
}

/** For each of some fragments, a link that adds the hints to it, and one that takes them away. */
function hintsLinks({ say }: Words, fragments: readonly string[]): Html {
  const links = (name: string, change: (fragment: string) => string) =>
    fragments.map((fragment) => html`<a href="#${change(fragment)}" aria-label="${name}" hidden></a>`);
  return html`
    <b>${links(say('board.showHints'), (fragment) => joinParts(fragment, HINTS))}</b>
    <b>${links(say('board.hideHints'), (fragment) => fragment || NO_HINTS)}</b>`;
}

const toolsOf = perObject(({ game, words }: Speech) => {
  const { say } = words;
  const rules = game.rules?.length ? game.rules.map((text) => html`<p>${text}</p>`) : null;
  return {
    restart: perObject((route: Route) => flatMarkup(linkMarkup(route, say('board.startOver')))),
    withDie: flatMarkup(hintsLinks(words, ['', GO, ...ROLLS.map(rollPart)])),
    withoutDie: flatMarkup(hintsLinks(words, [''])),
    explain: flatMarkup(rules && html` <label class="explain"><input type="checkbox">${say('board.rules')}</label>`),
    rules: flatMarkup(rules && html`<div class="rules"><h2>${say('board.rules')}</h2>${rules}</div>`),
  };
});

/** On a page the hints' switch is a link, so that the fragment keeps them. It also has to keep what else that says. */
export function hintsSwitch(speech: Speech, { hasDie, news }: Rendered): Html {
  const { withDie, withoutDie } = toolsOf(speech);
  const ways = news.map(({ anchors }, way) => {
    const fragments = anchors.filter((fragment) => !fragment.endsWith(HINTS));
    const look = fragments.length > 0 && wayClass(way);
    return look && html`<span class="${look}">${hintsLinks(speech.words, fragments)}</span>`;
  });
  return html`
    <span class="switch" data-hints>
      ${speech.words.say('play.hints')}<span>${hasDie ? withDie : withoutDie}</span>${ways}<i id="${NO_HINTS}"></i>
    </span>`;
}

interface PlayArea {
  readonly board: Board;
  readonly title: Content;
  readonly restart: Route;
  /** More for the `main` element, the tools before and after "Rules", and what follows it all. */
  readonly attributes?: Content;
  readonly tools: Content;
  readonly links?: Content;
  readonly embedding?: Content;
}

/** The `main` element around one game or many. */
export function playMarkup(speech: Speech, area: PlayArea, games: Content): Html {
  const { restart, explain, rules } = toolsOf(speech);
  return html`
    <main data-game="${speech.game.id}" class="${sizeClasses(area.board)}"${area.attributes}>
      <h1>${area.title}</h1>
      ${games}
      <nav><span>${restart(area.restart)}</span> ${area.tools}${explain}${area.links}</nav>
      ${rules}${area.embedding}
    </main>`;
}
