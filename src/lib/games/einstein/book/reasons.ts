/** Why a move is better than the tempting one, in facts that a reader can count on the board. */
import { at } from '../../../core/lists.ts';
import { otherSide, type Side } from '../../../core/types.ts';
import type { SaidId } from '../../../text/words.ts';
import {
  GONE,
  goalOf,
  legalMoves,
  movableStones,
  NUMBERS,
  type Position,
  type StoneMove,
  stoneMoves,
} from '../rules.ts';

/** In the order of the lessons, whose addresses they share. */
export const THEMES = [
  'which-stone',
  'counting-faces',
  'losing-makes-faster',
  'take-your-own',
  'race',
  'guard-corner',
  'last-stone',
] as const;

export type PuzzleTheme = (typeof THEMES)[number];

/** A turn of a puzzle, with its answer and the wrong move that the answer is compared with. */
export interface Dilemma {
  readonly position: Position;
  readonly roll: number;
  readonly best: StoneMove;
  readonly tempting: StoneMove;
}

/** A sentence. Besides these numbers it may name `{rival}`, the other side, and `{other}`, the tempting move. */
export interface Claim {
  readonly id: Extract<SaidId, `book.why.${string}`>;
  readonly numbers: Readonly<Record<string, number>>;
}

interface Reason {
  readonly theme: PuzzleTheme;
  readonly claims: readonly Claim[];
}

const cellOf = ({ stones }: Position, side: Side, stone: number): number => at(stones[side], stone - 1);

const survivorsOf = (position: Position, side: Side): number[] =>
  NUMBERS.filter((stone) => cellOf(position, side, stone) !== GONE);

/** The number of the side's stone on a cell, or 0. */
const stoneOn = ({ stones }: Position, side: Side, cell: number): number => stones[side].indexOf(cell) + 1;

function waysToGo({ size }: Position, side: Side, cell: number): [number, number] {
  const goal = goalOf(side, size);
  return [Math.abs((goal % size) - (cell % size)), Math.abs(Math.floor(goal / size) - Math.floor(cell / size))];
}

const stepsOf = (position: Position, side: Side, stone: number): number =>
  Math.max(...waysToGo(position, side, cellOf(position, side, stone)));

const facesOf = (position: Position, side: Side, stone: number): number =>
  NUMBERS.filter((roll) => movableStones({ ...position, toMove: side }, roll).includes(stone)).length;

/** On how many faces the side to move can land on a cell. */
const facesReaching = (position: Position, cell: number): number =>
  NUMBERS.filter((roll) => legalMoves(position, roll).some(({ to }) => to === cell)).length;

/** The stone that needs the fewest turns to arrive, on average and if nothing is taken. */
function runnerOf(position: Position, side: Side) {
  const runners = survivorsOf(position, side).map((stone) => {
    const [steps, faces] = [stepsOf(position, side, stone), facesOf(position, side, stone)];
    return { stone, steps, faces, turns: (NUMBERS.length * steps) / faces };
  });
  return runners.reduce((best, runner) => (runner.turns < best.turns ? runner : best));
}

/** How much a move appeals at first sight: take an enemy, spare a friend, and otherwise get close to the goal. */
export function appealOf(position: Position, { to }: StoneMove): number {
  const { toMove } = position;
  const capture = Math.sign(stoneOn(position, otherSide(toMove), to) - stoneOn(position, toMove, to));
  const ways = waysToGo(position, toMove, to);
  return 100 * capture - 10 * Math.max(...ways) - Math.min(...ways);
}

/** A danger that the tempting move leaves on more faces than the best one does. */
function lesserDanger(
  { best, tempting }: Dilemma,
  id: Claim['id'],
  facesAfter: (next: Position) => number,
  numbers: Claim['numbers'] = {},
): Claim[] | false {
  const [faces, now] = [facesAfter(tempting.next), facesAfter(best.next)];
  return (
    now < faces && [
      { id, numbers: { ...numbers, faces } },
      { id: now === 0 ? 'book.why.nowNone' : 'book.why.nowFewer', numbers: { faces: now } },
    ]
  );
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

const sheltersRunner: Finder = (dilemma, own) => {
  const { stone } = runnerOf(dilemma.tempting.next, own);
  if (cellOf(dilemma.best.next, own, stone) === GONE) return false;
  const danger = (next: Position) => facesReaching(next, cellOf(next, own, stone));
  return lesserDanger(dilemma, 'book.why.reach', danger, { stone });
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
  ['race', runsFaster],
];

/** More would bury the point. */
const MOST_REASONS = 2;

/** What speaks for the best move. Neither move may end the game. Which stone to move is a reason only beside another. */
export function reasonsFor(dilemma: Dilemma): Reason[] {
  const { position, roll, best, tempting } = dilemma;
  const reasons = FINDERS.flatMap(([theme, find]) => {
    const claims = find(dilemma, position.toMove, otherSide(position.toMove));
    return claims ? { theme, claims } : [];
  }).slice(0, MOST_REASONS);
  if (reasons.length === 0 || best.stone === tempting.stone) return reasons;
  const numbers = { roll, stone: best.stone, spared: tempting.stone };
  return [{ theme: 'which-stone', claims: [{ id: 'book.why.choice', numbers }] }, ...reasons];
}
