/** What a player presses on a board: the moves, and the die. */
import type { Link } from '../../core/enumerate.ts';
import { at, perObject } from '../../core/lists.ts';
import { type Board, otherSide, SIDES, type Side, type Turn } from '../../core/types.ts';
import { attribute, classes, flatMarkup, type Html, html } from '../../markup/html.ts';
import type { Words } from '../../text/words.ts';
import { type Collection, type FolderPuzzle, newsPart } from '../arrival-news.ts';
import { ghostAttributes, ghostPlace, moveMarks, ringsMarkup } from '../drawing/board.ts';
import {
  anchorsFor,
  anchorsMarkup,
  linkMarkup,
  REAL_DIE,
  ROLLS,
  type Route,
  rollingRouteTo,
  rollPart,
  routeTo,
  routeWithin,
} from '../routes.ts';
import { hintsIn } from '../solved-boards.ts';

/** A board on which the game goes on. */
export interface LiveBoard {
  readonly collection: Collection;
  readonly name: string;
  readonly state: unknown;
  readonly board: Board;
  readonly turn: Exclude<Turn<unknown>, { kind: 'over' }>;
}

type Links = readonly Link<unknown>[];

/** Against an engine, the next board rolls on arrival, unless it has a verdict to be read first. */
function routeOf({ collection, name, turn }: LiveBoard, link: Link<unknown>, answered?: FolderPuzzle): Route {
  const { linker } = collection;
  // One file has a clock for each side, which must run in between two of that side's rolls.
  const wouldRepeat = linker.isOneFile && turn.kind === 'roll' && link.roller === turn.side;
  const rolls = link.roller !== null && !answered && !wouldRepeat;
  return (rolls ? rollingRouteTo : routeTo)(linker, link.target, newsPart(collection, name, link, answered));
}

/** A group of moves, which several faces may share. */
export interface Offer {
  /** What is only looked at: rings, and the engine's move. */
  readonly marks: Html;
  readonly items: Html;
  /** For the engine, whose one move is not chosen but announced. */
  readonly announcement?: string;
  readonly hasChances?: boolean;
}

function enginesOffer(live: LiveBoard, link: Link<unknown>): Offer {
  const { board, turn } = live;
  const { speech } = live.collection;
  const move = speech.moveName(board, link.move);
  const look = classes('button engines', link.roller === otherSide(turn.side) && 'rolls');
  return {
    marks: flatMarkup(moveMarks(speech, board, [link.move])),
    items: flatMarkup(html`<li${look}>${linkMarkup(routeOf(live, link), move)}</li>`),
    announcement: speech.words.say(link.move.label ? 'play.labelled' : 'play.plays', {
      side: speech.sides[turn.side],
      move,
    }),
  };
}

/** The player's moves lie on the board where they can, and are otherwise buttons. */
export function offerOf(live: LiveBoard, links: Links, answered?: FolderPuzzle): Offer {
  const { board, turn } = live;
  const { speech, boards } = live.collection;
  if (turn.side === boards.engineSide) return enginesOffer(live, at(links, 0));
  const moves = links.map(({ move }) => move);
  const hints = hintsIn(speech.words, boards.solver, turn.side, moves, turn.kind === 'roll');
  const items = links.map((link, index) => {
    const { from, to, label } = link.move;
    const { kind, isStarred, text } = at(hints, index);
    const name = speech.moveName(board, link.move);
    const inside = html`${linkMarkup(routeOf(live, link, answered), name)}<small class="${kind}${isStarred && ' best'}" data-hint="${text}"></small>`;
    const place = ghostPlace(board, link.move, moves);
    if (to === undefined || !place) return html`<li class="button">${inside}</li>`;
    const caption = label && html`<b aria-hidden="true" data-text="${name}"></b>`;
    return html`<li${ghostAttributes(speech, board, { from, to }, place)}>${inside}${caption}</li>`;
  });
  const hasChances = hints.some(({ chance }) => chance);
  return { marks: flatMarkup(ringsMarkup(board, moves)), items: flatMarkup(items), hasChances };
}

export const movesMarkup = ({ marks, items }: Offer, roll?: number): Html =>
  html`${marks}<ul data-moves${roll && html`="${roll}"`}>${items}</ul>`;

/** A text browser has the engine's move as a link already, so the sentence is left for CSS to write. */
export const noteMarkup = (note: string, offer?: Offer): Html =>
  offer?.announcement ? html`<p data-text="${note && `${note} `}${offer.announcement}"></p>` : html`<p>${note}</p>`;

/** Stands for the roll in a message, so that the words before and after it can be told apart. */
const GAP = '\0';

/** A text browser reads "If you roll 4" above each face. CSS keeps the number, and writes "You rolled" around it. */
function headings({ say }: Words, roller: string | null): (roll: number) => Html {
  const rolled =
    roller === null ? say('play.youRolled', { roll: GAP }) : say('play.rolled', { side: roller, roll: GAP });
  const [lead, tail] = rolled.split(GAP);
  const [before, after] = say('board.ifRoll', { roll: GAP })
    .split(GAP)
    .map((text) => text && html`<span>${text}</span>`);
  const shown = html`${attribute('data-text', lead)}${attribute('data-tail', tail)}`;
  return (roll) => html`<h2${shown}>${before}${roll}${after}</h2>`;
}

/**
 * All of a die that does not depend on the position. Roll is a `summary`: it takes Enter as well as Space, and neither
 * Back nor a reload restores a press. A fragment that points into the closed "Real die" opens it, so that stays in use
 * from board to board.
 */
function dieControls({ speech, boards, linker }: Collection, name: string, roller: Side) {
  const { say } = speech.words;
  const side = speech.sides[roller];
  const isEngine = roller === boards.engineSide;
  const heading = headings(speech.words, isEngine || boards.engineSide === null ? side : null);
  const anchors = (part: string) => anchorsMarkup(anchorsFor(linker, name, part));
  const link = (part: string, text: string) => linkMarkup(routeWithin(linker, name, part), text);
  const choices = ROLLS.map(
    (roll) => html`<span class="sp-pips sp-face-${roll}">${link(rollPart(roll), say('play.face', { roll }))}</span> `,
  );
  return {
    before: flatMarkup(html`
      <details><summary class="button" data-roll>${isEngine ? say('play.rollFor', { side }) : say('play.roll')}</summary></details>
      <details class="real sp-guard">
        <summary>${say('play.realDie')}</summary>
        <p${attribute('data-side', isEngine && side)}>${anchors(REAL_DIE)}${choices}</p>
      </details>`),
    heads: ROLLS.map((roll) =>
      flatMarkup(html`${anchors(rollPart(roll))}<span class="sp-pips"></span>${heading(roll)}`),
    ),
    after: flatMarkup(html`<p>${link(REAL_DIE, say('play.changeRoll'))}</p>`),
  };
}

/** A folder's pages have the same for each side. */
const pagesControls = perObject((collection: Collection) => SIDES.map((side) => dieControls(collection, '', side)));

/** All six outcomes are in the page, and the style sheet shows one. */
export function dieMarkup(live: LiveBoard, groups: readonly Links[]): Html {
  const { collection, name, state, turn } = live;
  const { speech, boards, linker, puzzles, firstRoll } = collection;
  const { before, heads, after } = linker.isOneFile
    ? dieControls(collection, name, turn.side)
    : at(pagesControls(collection), turn.side);
  const puzzle = puzzles?.find(({ start }) => start === name);
  const fixedRoll = puzzle?.roll ?? (state === boards.starts[0] ? firstRoll : undefined);
  const explain = turn.side === boards.engineSide ? speech.remarkOnRoll : speech.explainRoll;

  const offers: Offer[] = [];
  const faces = groups.map((links, face) => {
    const roll = face + 1;
    const isSame = (other: Links) =>
      other.length === links.length && other.every((link, index) => link === links[index]);
    const shared = puzzle ? undefined : offers[groups.findIndex(isSame)];
    const offer = shared ?? offerOf(live, links, roll === fixedRoll ? puzzle : undefined);
    offers.push(offer);
    return html`
      <div class="face sp-guard sp-face-${roll}${roll === fixedRoll && ' fixed'}">
        ${heads[face]}${noteMarkup(explain(state, roll), offer)}${movesMarkup(offer, roll)}
      </div>`;
  });
  return html`<div class="die">${before}<div class="faces" aria-live="polite">${faces}</div>${after}</div>`;
}
