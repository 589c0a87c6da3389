/** Why a move is better than the tempting one, in facts that a reader can count on the board. */
import { compile } from '../../../circuit/evaluate.ts';
import { wire } from '../../../circuit/expression.ts';
import { at, perObject } from '../../../core/lists.ts';
import { otherSide, type Side } from '../../../core/types.ts';
import { speechOf } from '../../../text/speech.ts';
import type { MessageId, Words } from '../../../text/words.ts';
import { einstein } from '../game.ts';
import {
  GONE,
  hasArrived,
  legalMoves,
  movableStones,
  NUMBERS,
  type Position,
  type StoneMove,
  stoneMoves,
} from '../rules.ts';
import { type Dilemma, type PuzzleTheme, waysToGo } from './dilemma.ts';
import { KINDS, type Kind, REASON_INPUTS, reasonInputs } from './reason-kinds.ts';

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

/** The stone that needs the fewest turns to arrive, on average and if nothing is taken. */
function runnerOf(position: Position, side: Side) {
  const runners = survivorsOf(position, side).map((stone) => {
    const [steps, faces] = [stepsOf(position, side, stone), facesOf(position, side, stone)];
    return { stone, steps, faces, turns: (NUMBERS.length * steps) / faces };
  });
  return runners.reduce((best, runner) => (runner.turns < best.turns ? runner : best));
}

const nowOn = (faces: number): Claim => ({
  id: faces === 0 ? 'book.why.nowNone' : 'book.why.nowFewer',
  numbers: { faces },
});

type Finder = (dilemma: Dilemma, own: Side, rival: Side) => Claim[] | false;

const evaluatorOf = perObject(({ applies, numbers }: Kind) =>
  compile(
    REASON_INPUTS,
    [applies, ...Object.values(numbers)].map((formula, index) => wire(`output-${index}`, formula)),
  ),
);

/** A kind that the review has too, in the book's words. */
function wired<Name extends string>(kind: Kind<Name>, claimsOf: (numbers: Record<Name, number>) => Claim[]) {
  const find: Finder = ({ position, tempting, best }) => {
    const [applies, ...values] = evaluatorOf(kind)(reasonInputs(position, tempting, best));
    const numbers = Object.keys(kind.numbers).map((name, index) => [name, values[index]]);
    return applies === 1 && claimsOf(Object.fromEntries(numbers));
  };
  return [kind.theme, find] as const;
}

const saying = (id: Claim['id']) => (numbers: Claim['numbers']) => [{ id, numbers }];

const contrasting =
  (id: Claim['id']) =>
  ({ faces, now }: Record<'faces' | 'now', number>) => [{ id, numbers: { faces } }, nowOn(now)];

// The three kinds that look a move further ahead are too large for a style sheet, so only the book has them.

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

const offersStone: Finder = ({ best, tempting }, own) => {
  const capture = NUMBERS.flatMap((roll) => legalMoves(best.next, roll)).find(({ to }) => to === best.to);
  if (!capture || survivorsOf(best.next, own).length === 1 || facesReaching(tempting.next, tempting.to) > 0)
    return false;
  const { stone, faces, turns } = runnerOf(capture.next, own);
  const before = facesOf(best.next, own, stone);
  const isFaster = faces > before && turns < runnerOf(best.next, own).turns;
  return isFaster && [{ id: 'book.why.offer', numbers: { victim: best.stone, stone, faces, before } }];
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

/** The weightiest first. */
const FINDERS: readonly (readonly [PuzzleTheme, Finder])[] = [
  wired(KINDS.savesLastStone, contrasting('book.why.lastStone')),
  wired(KINDS.stopsWin, contrasting('book.why.corner')),
  wired(KINDS.takesOwn, saying('book.why.takeOwn')),
  wired(KINDS.sparesRival, saying('book.why.speedsUp')),
  wired(KINDS.takesRunner, saying('book.why.takesRunner')),
  wired(KINDS.sheltersRunner, ({ stone, faces, runner, now }) => [
    { id: 'book.why.reach', numbers: { stone, faces } },
    runner === stone ? nowOn(now) : { id: 'book.why.newRunner', numbers: { stone: runner, faces: now } },
  ]),
  ['guard-corner', keepsGuard],
  ['losing-makes-faster', offersStone],
  ['race', arrivesSooner],
  wired(KINDS.runsFaster, saying('book.why.race')),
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
