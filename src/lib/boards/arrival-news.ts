/** What a board says about the way that the player came: the engine's last move, a puzzle's verdict, or which puzzle. */
import { type PuzzleStep, type Verdict, verdictOn } from '../analysis/puzzle.ts';
import { type EngineMove, isSameEngineMove, type Link, type WaysIn } from '../core/enumerate.ts';
import { groupBy } from '../core/lists.ts';
import type { Board, Move, Side, Turn } from '../core/types.ts';
import { attribute, classes, type Html, html } from '../markup/html.ts';
import type { Speech } from '../text/speech.ts';
import { lastMoveMarkup } from './drawing/board.ts';
import {
  anchorsFor,
  anchorsMarkup,
  buttonsMarkup,
  joinParts,
  type Linker,
  type Route,
  rollPart,
  routeTo,
} from './routes.ts';
import { wayClass } from './sheet.ts';
import type { Boards } from './solved-boards.ts';

/** One of a folder's puzzles, each of which has one move to find and is then played out. */
export interface FolderPuzzle {
  readonly title: string;
  /** The name of its first board. */
  readonly start: string;
  readonly roll: number;
  readonly step: PuzzleStep;
}

/** A folder of pages, or a single file. */
export interface Collection {
  readonly speech: Speech;
  readonly boards: Boards;
  readonly linker: Linker;
  /** To the start, or to the choice of starts. */
  readonly restart: Route;
  readonly puzzles?: readonly FolderPuzzle[] | undefined;
  /** By a board's name, every puzzle that leads to it. Play can merge, so there may be several. */
  readonly owners?: ReturnType<typeof ownersByBoard>;
  /** The roll with which the first start begins, if it is fixed. */
  readonly firstRoll?: number | undefined;
  /** The state from which the engine moved to the start, if it opened the game. */
  readonly openedFrom?: unknown;
}

export function ownersByBoard({ graph }: Boards, puzzles: readonly FolderPuzzle[] = []) {
  const owned = puzzles.flatMap((puzzle) => {
    const reached = new Set([puzzle.start]);
    for (const name of reached)
      for (const { target } of graph.linksFrom(graph.boards.get(name)).flat()) reached.add(target);
    return [...reached].map((name) => ({ name, puzzle }));
  });
  return groupBy(owned, ({ name }) => name);
}

export const ownersOf = ({ owners }: Collection, name: string): FolderPuzzle[] =>
  owners?.get(name)?.map(({ puzzle }) => puzzle) ?? [];

/** The one puzzle that a board belongs to, if there is no doubt. */
export function solePuzzle(collection: Collection, name: string): FolderPuzzle | undefined {
  const [owner, rival] = ownersOf(collection, name);
  return rival ? undefined : owner;
}

export const puzzleRoute = (linker: Linker, { start, roll }: FolderPuzzle): Route =>
  routeTo(linker, start, rollPart(roll));

/** "Play again". For a puzzle, "Try again", and on to the next or back to them all. */
export function endingButtons({ speech, linker, puzzles, restart }: Collection, puzzle?: FolderPuzzle): Html {
  const { say } = speech.words;
  const back = { label: say(puzzles ? 'board.allPuzzles' : 'play.again'), route: restart };
  if (!puzzle) return buttonsMarkup([back]);
  const next = puzzles?.[puzzles.indexOf(puzzle) + 1];
  return buttonsMarkup([
    { label: say('verdict.tryAgain'), route: puzzleRoute(linker, puzzle) },
    next ? { label: say('verdict.next'), route: puzzleRoute(linker, next) } : back,
  ]);
}

const puzzlePart = ({ puzzles = [] }: Collection, puzzle: FolderPuzzle) => `puzzle-${puzzles.indexOf(puzzle) + 1}`;

const verdictPart = (collection: Collection, puzzle: FolderPuzzle) => `${puzzlePart(collection, puzzle)}-answer`;

function cellsPart<State>({ move: { from, to = -1 } }: EngineMove<State>): string {
  return from === undefined ? `at-${to + 1}` : `at-${to + 1}-from-${from + 1}`;
}

/** Says which move the engine came by. A board that only one move leads to needs no such part. */
function engineMovePart<State>({ engineMoves, hasOthers }: WaysIn<State>, engineMove: EngineMove<State>): string {
  if (engineMoves.length === 1 && !hasOthers) return '';
  const cells = cellsPart(engineMove);
  const rank = engineMoves
    .filter((other) => cellsPart(other) === cells)
    .findIndex((other) => isSameEngineMove(other, engineMove));
  return rank > 0 ? `${cells}-${rank + 1}` : cells;
}

/** The part of the fragment by which a link picks its news. `answered` is the puzzle whose first move it is. */
export function newsPart(collection: Collection, source: string, link: Link<unknown>, answered?: FolderPuzzle): string {
  if (answered) return verdictPart(collection, answered);
  const { target, engineMove } = link;
  const puzzle = ownersOf(collection, target).length > 1 && solePuzzle(collection, source);
  const move = engineMove ? engineMovePart(collection.boards.graph.waysInto(target), engineMove) : '';
  return joinParts(puzzle ? puzzlePart(collection, puzzle) : '', move);
}

/** What a board tells a player who came a certain way. */
export interface News {
  /** The ids of the fragments that show it. Without any, it always shows. */
  readonly anchors: readonly string[];
  readonly text: string;
  readonly lastMove?: Move | undefined;
  readonly verdict?: Verdict;
  /** On an ending that puzzles share: which of their titles goes with this way in, from 1. */
  readonly owner?: number;
  readonly buttons?: Html;
}

function openingMove({ boards: { game }, openedFrom: before }: Collection, name: string) {
  const turn = before === undefined ? null : game.turn(before);
  const move = turn?.kind === 'choose' && turn.moves.find(({ next }) => game.name(next) === name);
  return move ? [{ part: '', last: { before, move } }] : [];
}

export function newsOf(collection: Collection, name: string, { kind }: Turn<unknown>): News[] {
  const { speech, boards, linker } = collection;
  const { game, engineSide, graph } = boards;
  if (engineSide === null) return [];
  const ways = graph.waysInto(name);
  const moves = [
    ...ways.engineMoves.map((last) => ({ part: engineMovePart(ways, last), last })),
    ...openingMove(collection, name),
  ];

  function newsBy(part: string, last?: { before: unknown; move: Move }): News {
    const anchors = part ? anchorsFor(linker, name, part, kind === 'roll') : [];
    if (!last) return { anchors, text: '' };
    const slots = { side: speech.sides[engineSide as Side], move: speech.moveName(game.board(last.before), last.move) };
    return {
      anchors,
      text: speech.words.say(last.move.label ? 'play.labelled' : 'play.played', slots),
      lastMove: last.move,
    };
  }
  const news = moves.map(({ part, last }) => newsBy(part, last));

  // Where puzzles merge, each way in exists once more for each of them.
  const owners = ownersOf(collection, name);
  for (const puzzle of owners.length > 1 ? owners : []) {
    const ending = kind === 'over' && { buttons: endingButtons(collection, puzzle), owner: owners.indexOf(puzzle) + 1 };
    for (const { part, last } of ways.hasOthers ? [...moves, { part: '', last: undefined }] : moves) {
      news.push({ ...newsBy(joinParts(puzzlePart(collection, puzzle), part), last), ...ending });
    }
  }
  for (const puzzle of owners) {
    const answer = puzzle.step.answers.find(({ move }) => game.name(move.next) === name);
    if (!answer) continue;
    const anchors = anchorsFor(linker, name, verdictPart(collection, puzzle));
    const verdict = verdictOn(speech.words, puzzle.step, answer);
    news.push({ anchors, text: '', verdict, buttons: endingButtons(collection, puzzle) });
  }
  return news;
}

export function newsMarkup(
  board: Board,
  { anchors, text, lastMove, verdict, owner, buttons }: News,
  way: number,
): Html {
  const marks = lastMove && lastMoveMarkup(board, lastMove);
  if (anchors.length === 0) return html`<p class="news">${marks}${text}</p>`;
  const reason = verdict && html`<p><strong>${verdict.heading}</strong> ${verdict.reason}</p>`;
  // A text browser would print every alternative, so the text is left for CSS to write.
  return html`
    <p${classes('news', wayClass(way))} data-text="${text}"${owner && html` data-owner="${owner}"`}>${anchorsMarkup(anchors)}${marks}</p>
    ${buttons && html`<div class="notice"${attribute('data-verdict', verdict?.kind)}>${reason}${buttons}</div>`}`;
}
