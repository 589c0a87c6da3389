/** What makes a turn a puzzle: a best move, a wrong one that tempts, and how far apart they are. */
import type { Answer, Puzzle, PuzzleStep } from '../../../analysis/puzzle.ts';
import { at } from '../../../core/lists.ts';
import { otherSide, type Side } from '../../../core/types.ts';
import { goalOf, legalMoves, type Position, type StoneMove } from '../rules.ts';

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

/** The least that the tempting move costs in each grade. The less it costs, the harder it is to see through. */
export const LEAST_LOSS = { easy: 0.15, medium: 0.07, hard: 0 } as const;

export type Difficulty = keyof typeof LEAST_LOSS;

export const difficultyOf = (loss: number): Difficulty =>
  loss >= LEAST_LOSS.easy ? 'easy' : loss >= LEAST_LOSS.medium ? 'medium' : 'hard';

export interface Dilemma {
  readonly position: Position;
  readonly roll: number;
  readonly best: StoneMove;
  /** The mover's chance after the best move. */
  readonly chance: number;
  /** How far the best move is ahead of the second. */
  readonly lead: number;
  /** Of the other moves the most appealing, and among those the best. */
  readonly tempting: StoneMove;
  /** What the tempting move gives up. */
  readonly loss: number;
  /** Whether no move appeals more than the best. */
  readonly isObvious: boolean;
}

/** The number of the side's stone on a cell, or 0. */
export const stoneOn = ({ stones }: Position, side: Side, cell: number): number => stones[side].indexOf(cell) + 1;

/** The columns and the rows between a cell and the side's goal. */
export function waysToGo({ size }: Position, side: Side, cell: number): [number, number] {
  const goal = goalOf(side, size);
  return [Math.abs((goal % size) - (cell % size)), Math.abs(Math.floor(goal / size) - Math.floor(cell / size))];
}

/** How much a move appeals at first sight: take an enemy, spare a friend, and otherwise get close to the goal. */
function appealOf(position: Position, { to }: StoneMove): number {
  const { toMove } = position;
  const capture = Math.sign(stoneOn(position, otherSide(toMove), to) - stoneOn(position, toMove, to));
  const ways = waysToGo(position, toMove, to);
  return 100 * capture - 10 * Math.max(...ways) - Math.min(...ways);
}

interface Rated {
  readonly move: StoneMove;
  readonly chance: number;
  readonly appeal: number;
}

type ChanceAfter = (move: StoneMove, index: number) => number;

const ratedMoves = (position: Position, roll: number, chanceAfter: ChanceAfter): Rated[] =>
  legalMoves(position, roll).map((move, index) => {
    return { move, chance: chanceAfter(move, index), appeal: appealOf(position, move) };
  });

/** A move against each of some others, the most tempting first. */
function against(position: Position, roll: number, { move, chance, appeal }: Rated, others: Rated[]): Dilemma[] {
  const lead = chance - Math.max(...others.map((other) => other.chance));
  return others
    .toSorted((a, b) => b.appeal - a.appeal || b.chance - a.chance)
    .map((other) => {
      const [loss, isObvious] = [chance - other.chance, appeal >= other.appeal];
      return { position, roll, best: move, chance, lead, tempting: other.move, loss, isObvious };
    });
}

/** For a roll that allows two moves or more. `chanceAfter` gives the mover's chance. */
export function dilemmaOf(position: Position, roll: number, chanceAfter: ChanceAfter): Dilemma {
  const rated = ratedMoves(position, roll, chanceAfter).sort((a, b) => b.chance - a.chance);
  return at(against(position, roll, at(rated, 0), rated.slice(1)), 0);
}

/** A right answer against each wrong one. A writer's puzzle may have several of the first, or none of the second. */
export function dilemmasAround({ state, roll = 0, answers }: PuzzleStep, answer: Answer): Dilemma[] {
  const position = state as Position;
  const rated = ratedMoves(position, roll, (_, index) => at(answers, index).chance);
  const wrong = rated.filter((_, index) => !at(answers, index).isRight);
  return against(position, roll, at(rated, answers.indexOf(answer)), wrong);
}

export const dilemmasOf = ({ steps }: Puzzle): Dilemma[] =>
  steps.map(({ state, roll = 0, answers }) =>
    dilemmaOf(state as Position, roll, (_, index) => at(answers, index).chance),
  );

/** A puzzle of several moves is as hard as its hardest. */
export const leastLossOf = (dilemmas: readonly Dilemma[]): number => Math.min(...dilemmas.map(({ loss }) => loss));
