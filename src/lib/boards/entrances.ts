/** What a board says about the way that the player came: the engine's last move, a puzzle's verdict, or which puzzle. */
import type { EngineMove, Link } from '../core/enumerate.ts';
import type { Side } from '../core/types.ts';
import { percentIn } from '../text/percent.ts';
import type { Speech } from '../text/speech.ts';
import type { Chapter, Chapters, Verdict } from './chapters.ts';
import { anchorsFor, engineMovePart, joinParts, type Linker, type Route, rollPart, routeTo } from './routes.ts';
import type { Boards } from './solved-boards.ts';
import type { Button, Entrance } from './view/view-model.ts';

/** A folder of pages, or a single file. */
export interface Collection<State> {
  readonly speech: Speech<State>;
  readonly boards: Boards<State>;
  readonly linker: Linker;
  readonly chapters: Chapters;
  /** To the start, or to the choice of starts. */
  readonly restart: Route;
  /** The roll with which the first start begins, if it is fixed. */
  readonly firstRoll?: number | undefined;
  /** The state from which the engine moved to the start, if it opened the game. */
  readonly openedFrom?: State | undefined;
}

const chapterPart = ({ list }: Chapters, chapter: Chapter): string => `puzzle-${list.indexOf(chapter) + 1}`;

const verdictPart = (chapters: Chapters, chapter: Chapter): string => `${chapterPart(chapters, chapter)}-answer`;

/** The one chapter that a board belongs to, if there is no doubt. */
export function soleChapter({ ownersOf }: Chapters, name: string): Chapter | undefined {
  const owners = ownersOf(name);
  return owners.length === 1 ? owners[0] : undefined;
}

export const chapterRoute = (linker: Linker, { start, roll }: Chapter): Route => routeTo(linker, start, rollPart(roll));

/** "Try again", and on to the next puzzle or back to them all. */
export function chapterButtons<State>(collection: Collection<State>, chapter: Chapter | undefined): Button[] {
  const { speech, linker, chapters, restart } = collection;
  const { say } = speech.words;
  const all = { label: say('board.allPuzzles'), route: restart };
  if (!chapter) return [all];
  const next = chapters.list[chapters.list.indexOf(chapter) + 1];
  return [
    { label: say('verdict.tryAgain'), route: chapterRoute(linker, chapter) },
    next ? { label: say('verdict.next'), route: routeTo(linker, next.start, rollPart(next.roll)) } : all,
  ];
}

/** The part of the fragment by which a link picks its entrance. `answered` is the puzzle whose first move it is. */
export function entrancePart<State>(
  { boards, chapters }: Collection<State>,
  source: string,
  { target, engineMove }: Link<State>,
  answered: Chapter | undefined,
): string {
  if (answered) return verdictPart(chapters, answered);
  const chapter = chapters.ownersOf(target).length > 1 && soleChapter(chapters, source);
  const move = engineMove ? engineMovePart(boards.graph.waysInto(target), engineMove) : '';
  return joinParts(chapter ? chapterPart(chapters, chapter) : '', move);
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

function verdictView<State>({ words }: Speech<State>, { isRight, chance, best }: Verdict) {
  const odds = { chance: percentIn(words, chance), best: percentIn(words, best) };
  return isRight
    ? ({ kind: 'right', heading: words.say('verdict.right'), odds: words.say('verdict.right.odds', odds) } as const)
    : ({ kind: 'wrong', heading: words.say('verdict.wrong'), odds: words.say('verdict.wrong.odds', odds) } as const);
}

export function entrancesOf<State>(collection: Collection<State>, name: string, kind: 'over' | 'rolls' | 'waits') {
  const { speech, boards, linker, chapters } = collection;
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
  const owners = chapters.ownersOf(name);
  for (const chapter of owners.length > 1 ? owners : []) {
    const ending = kind === 'over' && { buttons: chapterButtons(collection, chapter) };
    for (const { part, last } of ways.hasOthers ? [...moves, { part: '', last: undefined }] : moves) {
      entrances.push({ ...entranceBy(joinParts(chapterPart(chapters, chapter), part), last), ...ending });
    }
  }
  for (const verdict of chapters.verdictsAt(name)) {
    entrances.push({
      anchors: anchorsFor(linker, name, verdictPart(chapters, verdict.chapter)),
      text: '',
      verdict: verdictView(speech, verdict),
      buttons: chapterButtons(collection, verdict.chapter),
    });
  }
  return entrances;
}
