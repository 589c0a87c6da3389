/** Why a move is better than the tempting one, in facts that a reader can count on the board. */
import { at } from '../../../core/lists.ts';
import { otherSide, type Side } from '../../../core/types.ts';
import { speechOf } from '../../../text/speech.ts';
import type { MessageId, Words } from '../../../text/words.ts';
import { einstein } from '../game.ts';
import {
  GONE,
  goalOf,
  hasArrived,
  legalMoves,
  movableStones,
  NUMBERS,
  type Position,
  type StoneMove,
  stoneMoves,
} from '../rules.ts';
import { type Dilemma, stoneOn, waysToGo } from './dilemma.ts';

/** In the order of the lessons, whose addresses they share. */
export const PUZZLE_THEMES = [
  'which-stone',
  'counting-faces',
  'losing-makes-faster',
  'take-your-own',
  'race',
  'guard-corner',
  'last-stone',
] as const;

export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];

/** A sentence. Besides these numbers it may name `{rival}`, the other side, and `{other}`, the tempting move. */
export interface Claim {
  readonly id: Extract<MessageId, `book.why.${string}`>;
  readonly numbers: Readonly<Record<string, number>>;
}

interface Reason {
  readonly theme: PuzzleTheme;
  readonly claims: readonly Claim[];
}

const cellOf = ({ stones }: Position, side: Side, stone: number): number => at(stones[side], stone - 1);

const survivorsOf = (position: Position, side: Side): number[] =>
  NUMBERS.filter((stone) => cellOf(position, side, stone) !== GONE);

const stepsOf = (position: Position, side: Side, stone: number): number =>
  Math.max(...waysToGo(position, side, cellOf(position, side, stone)));

const facesOf = (position: Position, side: Side, stone: number): number =>
  NUMBERS.filter((roll) => movableStones({ ...position, toMove: side }, roll).includes(stone)).length;

/** On how many faces the side to move can land on a cell. */
const facesReaching = (position: Position, cell: number): number =>
  NUMBERS.filter((roll) => legalMoves(position, roll).some(({ to }) => to === cell)).length;

/** The stone that needs the fewest turns to arrive, on average and if nothing is taken. `holder` keeps the title in a tie. */
function runnerOf(position: Position, side: Side, holder?: number) {
  const runners = survivorsOf(position, side).map((stone) => {
    const [steps, faces] = [stepsOf(position, side, stone), facesOf(position, side, stone)];
    return { stone, steps, faces, turns: (NUMBERS.length * steps) / faces };
  });
  const first = runners.find(({ stone }) => stone === holder) ?? at(runners, 0);
  return runners.reduce((best, runner) => (runner.turns < best.turns ? runner : best), first);
}

const nowOn = (faces: number): Claim => ({
  id: faces === 0 ? 'book.why.nowNone' : 'book.why.nowFewer',
  numbers: { faces },
});

/** A danger that the tempting move leaves on more faces than the best one does. */
function lesserDanger({ best, tempting }: Dilemma, id: Claim['id'], facesAfter: (next: Position) => number) {
  const [faces, now] = [facesAfter(tempting.next), facesAfter(best.next)];
  return now < faces && [{ id, numbers: { faces } }, nowOn(now)];
}

type Finder = (dilemma: Dilemma, own: Side, rival: Side) => Claim[] | false;

const savesLastStone: Finder = (dilemma, own) =>
  lesserDanger(dilemma, 'book.why.lastStone', (next) => {
    const [stone = 0, ...others] = survivorsOf(next, own);
    return others.length > 0 ? 0 : facesReaching(next, cellOf(next, own, stone));
  });

const stopsWin: Finder = (dilemma, _, rival) =>
  lesserDanger(dilemma, 'book.why.corner', (next) => facesReaching(next, goalOf(rival, next.size)));

const keepsGuard: Finder = ({ best, tempting }, _, rival) => {
  const { stone, steps } = runnerOf(best.next, rival);
  if (steps !== 2 || cellOf(tempting.next, rival, stone) === GONE) return false;
  const guardAfter = ({ next }: StoneMove): number => {
    const approaches = stoneMoves(next, stone).filter((move) => stepsOf(move.next, rival, stone) === 1);
    return Math.min(...approaches.map((move) => facesReaching(move.next, move.to)));
  };
  const [faces, otherwise] = [guardAfter(best), guardAfter(tempting)];
  const contrast: Claim = {
    id: otherwise === 0 ? 'book.why.unguarded' : 'book.why.lessGuarded',
    numbers: { faces: otherwise },
  };
  return faces > otherwise && [{ id: 'book.why.guard', numbers: { stone, faces } }, contrast];
};

/** The numbers of a capture after which the victim's side has a runner with more faces than before. */
function inheritance(position: Position, { to, next }: StoneMove, side: Side): Claim['numbers'] | false {
  const victim = stoneOn(position, side, to);
  if (victim === 0) return false;
  const { stone, faces } = runnerOf(next, side);
  const before = facesOf(position, side, stone);
  return faces > before && { victim, stone, faces, before };
}

const takesOwn: Finder = ({ position, best }, own) => {
  const numbers = inheritance(position, best, own);
  return numbers && [{ id: 'book.why.takeOwn', numbers }];
};

const sparesRival: Finder = ({ position, best, tempting }, _, rival) => {
  const numbers = inheritance(position, tempting, rival);
  const isFaster = runnerOf(tempting.next, rival).turns < runnerOf(position, rival).turns;
  return isFaster && best.to !== tempting.to && numbers && [{ id: 'book.why.speedsUp', numbers }];
};

const takesRunner: Finder = ({ position, best, tempting }, _, rival) => {
  const { stone, steps, faces } = runnerOf(position, rival);
  const isTaken = best.to === cellOf(position, rival, stone) && best.to !== tempting.to;
  return isTaken && steps <= 2 && [{ id: 'book.why.takesRunner', numbers: { stone, steps, faces } }];
};

/** The best move may make another stone the runner, and then that one has to be the safer. */
const sheltersRunner: Finder = ({ best, tempting }, own) => {
  const danger = ({ next }: StoneMove, stone: number) => facesReaching(next, cellOf(next, own, stone));
  const { stone } = runnerOf(tempting.next, own);
  if (cellOf(best.next, own, stone) === GONE) return false;
  const runner = runnerOf(best.next, own, stone).stone;
  const [faces, now] = [danger(tempting, stone), danger(best, runner)];
  const contrast: Claim =
    runner === stone ? nowOn(now) : { id: 'book.why.newRunner', numbers: { stone: runner, faces: now } };
  return now < faces && [{ id: 'book.why.reach', numbers: { stone, faces } }, contrast];
};

const offersStone: Finder = ({ best, tempting }, own) => {
  const capture = NUMBERS.flatMap((roll) => legalMoves(best.next, roll)).find(({ to }) => to === best.to);
  if (!capture || survivorsOf(best.next, own).length === 1 || facesReaching(tempting.next, tempting.to) > 0)
    return false;
  const numbers = inheritance(best.next, capture, own);
  const isFaster = runnerOf(capture.next, own).turns < runnerOf(best.next, own).turns;
  return isFaster && numbers && [{ id: 'book.why.offer', numbers }];
};

/** How many of the sequences of `turns` rolls let a side reach its goal, if the other side never moves. */
function waysHome(position: Position, side: Side, turns: number): number {
  if (hasArrived(position, side)) return NUMBERS.length ** turns;
  if (turns === 0) return 0;
  const again = { ...position, toMove: side };
  return NUMBERS.reduce((ways: number, roll) => {
    const moves = movableStones(again, roll).flatMap((stone) => stoneMoves(again, stone));
    return ways + Math.max(...moves.map(({ next }) => waysHome(next, side, turns - 1)));
  }, 0);
}

const arrivesSooner: Finder = ({ best, tempting }, own) => {
  const [ways, otherwise] = [waysHome(best.next, own, 2), waysHome(tempting.next, own, 2)];
  return ways > otherwise && [{ id: 'book.why.twoRolls', numbers: { ways, otherwise } }];
};

const runsFaster: Finder = ({ best, tempting }, own) => {
  const runner = runnerOf(best.next, own);
  const [turns, otherwise] = [Math.round(runner.turns), Math.round(runnerOf(tempting.next, own).turns)];
  return turns < otherwise && [{ id: 'book.why.race', numbers: { ...runner, turns, otherwise } }];
};

/** The weightiest first. */
const FINDERS: readonly (readonly [PuzzleTheme, Finder])[] = [
  ['last-stone', savesLastStone],
  ['guard-corner', stopsWin],
  ['take-your-own', takesOwn],
  ['losing-makes-faster', sparesRival],
  ['guard-corner', takesRunner],
  ['counting-faces', sheltersRunner],
  ['guard-corner', keepsGuard],
  ['losing-makes-faster', offersStone],
  ['race', arrivesSooner],
  ['race', runsFaster],
];

/** Each of another theme. More would bury the point. */
const MOST_REASONS = 2;

/** What speaks for the best move. Neither move may end the game. Which stone to move is a reason only beside another. */
export function reasonsFor(dilemma: Dilemma): Reason[] {
  const { position, roll, best, tempting } = dilemma;
  const reasons: Reason[] = [];
  for (const [theme, find] of FINDERS) {
    if (reasons.length === MOST_REASONS || reasons.some((reason) => reason.theme === theme)) continue;
    const claims = find(dilemma, position.toMove, otherSide(position.toMove));
    if (claims) reasons.push({ theme, claims });
  }
  if (reasons.length === 0 || best.stone === tempting.stone) return reasons;
  const numbers = { roll, stone: best.stone, spared: tempting.stone };
  return [{ theme: 'which-stone', claims: [{ id: 'book.why.choice', numbers }] }, ...reasons];
}

/** A set's idea is its puzzles' hint, but one that offers a stone has none to take. */
export function hintFor(theme: PuzzleTheme, dilemma: Dilemma) {
  const [claim] = reasonsFor(dilemma).find((reason) => reason.theme === theme)?.claims ?? [];
  return claim?.id === 'book.why.offer' ? 'book.hint.offer' : (`book.${theme}.idea` as const);
}

/** The reasons for the best move, as a paragraph. */
export function reasonText(words: Words, dilemma: Dilemma): string {
  const { position, tempting } = dilemma;
  const speech = speechOf(einstein, words);
  const square = speech.cellName(einstein.board(position), tempting.to);
  const names = {
    rival: speech.sides[otherSide(position.toMove)],
    other: words.say('move.step', { piece: tempting.stone, square }),
  };
  const claims = reasonsFor(dilemma).flatMap((reason) => reason.claims);
  // The compiler cannot match each id with its slots, so the tests do.
  return claims.map(({ id, numbers }) => words.say(id, { ...names, ...numbers } as never)).join(' ');
}
