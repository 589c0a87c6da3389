/** What a board says about the way that the player came: the engine's last move, a puzzle's verdict, or which puzzle. */
import type { EngineMove, Link } from '../core/enumerate.ts';
import type { Side } from '../core/types.ts';
import type { Speech } from '../text/speech.ts';
import type { FolderPuzzle, PuzzleBoards } from './puzzle-boards.ts';
import { anchorsFor, engineMovePart, joinParts, type Linker, type Route, rollPart, routeTo } from './routes.ts';
import type { Boards } from './solved-boards.ts';
import type { Button, Entrance } from './view/view-model.ts';

/** A folder of pages, or a single file. */
export interface Collection<State> {
  readonly speech: Speech<State>;
  readonly boards: Boards<State>;
  readonly linker: Linker;
  readonly puzzles: PuzzleBoards;
  /** To the start, or to the choice of starts. */
  readonly restart: Route;
  /** The roll with which the first start begins, if it is fixed. */
  readonly firstRoll?: number | undefined;
  /** The state from which the engine moved to the start, if it opened the game. */
  readonly openedFrom?: State | undefined;
}

const puzzlePart = ({ list }: PuzzleBoards, puzzle: FolderPuzzle): string => `puzzle-${list.indexOf(puzzle) + 1}`;

const verdictPart = (puzzles: PuzzleBoards, puzzle: FolderPuzzle): string => `${puzzlePart(puzzles, puzzle)}-answer`;

/** The one puzzle that a board belongs to, if there is no doubt. */
export function solePuzzle({ ownersOf }: PuzzleBoards, name: string): FolderPuzzle | undefined {
  const owners = ownersOf(name);
  return owners.length === 1 ? owners[0] : undefined;
}

export const puzzleRoute = (linker: Linker, { start, roll }: FolderPuzzle): Route =>
  routeTo(linker, start, rollPart(roll));

/** "Try again", and on to the next puzzle or back to them all. */
export function puzzleButtons<State>(collection: Collection<State>, puzzle: FolderPuzzle | undefined): Button[] {
  const { speech, linker, puzzles, restart } = collection;
  const { say } = speech.words;
  const all = { label: say('board.allPuzzles'), route: restart };
  if (!puzzle) return [all];
  const next = puzzles.list[puzzles.list.indexOf(puzzle) + 1];
  return [
    { label: say('verdict.tryAgain'), route: puzzleRoute(linker, puzzle) },
    next ? { label: say('verdict.next'), route: routeTo(linker, next.start, rollPart(next.roll)) } : all,
  ];
}

/** The part of the fragment by which a link picks its entrance. `answered` is the puzzle whose first move it is. */
export function entrancePart<State>(
  { boards, puzzles }: Collection<State>,
  source: string,
  { target, engineMove }: Link<State>,
  answered: FolderPuzzle | undefined,
): string {
  if (answered) return verdictPart(puzzles, answered);
  const puzzle = puzzles.ownersOf(target).length > 1 && solePuzzle(puzzles, source);
  const move = engineMove ? engineMovePart(boards.graph.waysInto(target), engineMove) : '';
  return joinParts(puzzle ? puzzlePart(puzzles, puzzle) : '', move);
}

const lastMoveText = <State>({ game, sides, words, moveName }: Speech<State>, side: Side, last: EngineMove<State>) =>
  words.say(last.move.label ? 'play.labelled' : 'play.played', {
    side: sides[side],
    move: moveName(game.board(last.before), last.move),
  });

function openingMove<State>({ boards: { game }, openedFrom: before }: Collection<State>, name: string) {
  const turn = before === undefined ? null : game.turn(before);
  const move = turn?.kind === 'choose' && turn.moves.find(({ next }) => game.name(next) === name);
  return move && before !== undefined ? [{ before, beforeName: game.name(before), move }] : [];
}

export function entrancesOf<State>(collection: Collection<State>, name: string, kind: 'over' | 'rolls' | 'waits') {
  const { speech, boards, linker, puzzles } = collection;
  const { engineSide, graph } = boards;
  if (engineSide === null) return [];
  const anchors = (part: string) => (part ? anchorsFor(linker, name, part, kind === 'rolls') : []);

  const ways = graph.waysInto(name);
  const moves = ways.engineMoves
    .map((last) => ({ last, part: engineMovePart(ways, last) }))
    .concat(openingMove(collection, name).map((last) => ({ last, part: '' })));
  const entranceBy = (part: string, last?: EngineMove<State>): Entrance => ({
    anchors: anchors(part),
    text: last ? lastMoveText(speech, engineSide, last) : '',
    lastMove: last?.move,
  });
  const entrances = moves.map(({ part, last }) => entranceBy(part, last));

  // Where puzzles merge, each way in exists once more for each of them.
  const owners = puzzles.ownersOf(name);
  for (const puzzle of owners.length > 1 ? owners : []) {
    const ending = kind === 'over' && { buttons: puzzleButtons(collection, puzzle), owner: owners.indexOf(puzzle) + 1 };
    for (const { part, last } of ways.hasOthers ? [...moves, { part: '', last: undefined }] : moves) {
      entrances.push({ ...entranceBy(joinParts(puzzlePart(puzzles, puzzle), part), last), ...ending });
    }
  }
  for (const { puzzle, verdict } of puzzles.verdictsAt(name)) {
    entrances.push({
      anchors: anchorsFor(linker, name, verdictPart(puzzles, puzzle)),
      text: '',
      verdict,
      buttons: puzzleButtons(collection, puzzle),
    });
  }
  return entrances;
}
