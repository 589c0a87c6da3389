/** What makes a turn a puzzle: a best move, a wrong one that tempts, and how far apart they are. */
import type { Puzzle } from '../../../analysis/puzzle.ts';
import { at } from '../../../core/lists.ts';
import { otherSide, type Side } from '../../../core/types.ts';
import { goalOf, legalMoves, type Position, type StoneMove } from '../rules.ts';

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

/** For a roll that allows two moves or more. `chanceAfter` gives the mover's chance. */
export function dilemmaOf(
  position: Position,
  roll: number,
  chanceAfter: (move: StoneMove, index: number) => number,
): Dilemma {
  const rated = legalMoves(position, roll)
    .map((move, index) => ({ move, chance: chanceAfter(move, index), appeal: appealOf(position, move) }))
    .sort((a, b) => b.chance - a.chance);
  const { move: best, chance, appeal } = at(rated, 0);
  const tempting = rated.slice(1).reduce((most, other) => (other.appeal > most.appeal ? other : most));
  return {
    position,
    roll,
    best,
    chance,
    lead: chance - at(rated, 1).chance,
    tempting: tempting.move,
    loss: chance - tempting.chance,
    isObvious: appeal >= tempting.appeal,
  };
}

export const dilemmasOf = ({ steps }: Puzzle): Dilemma[] =>
  steps.map(({ state, roll = 0, answers }) =>
    dilemmaOf(state as Position, roll, (_, index) => at(answers, index).chance),
  );

/** A puzzle of several moves is as hard as its hardest. */
export const leastLossOf = (dilemmas: readonly Dilemma[]): number => Math.min(...dilemmas.map(({ loss }) => loss));
