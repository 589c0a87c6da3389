import type { Fraction } from '../../../core/fraction.ts';
import { at } from '../../../core/lists.ts';
import { chanceFor, type Solver } from '../../../core/solver.ts';
import { otherSide } from '../../../core/types.ts';
import { goalOf, legalMoves, type Position, type StoneMove } from '../rules.ts';

export const DIFFICULTIES = ['Easy', 'Medium', 'Hard'] as const;

export interface Puzzle {
  readonly position: string;
  readonly roll: number;
  readonly difficulty: (typeof DIFFICULTIES)[number];
}

export interface RatedMove {
  readonly move: StoneMove;
  /** The mover's chance of winning afterwards. */
  readonly chance: Fraction;
  readonly isBest: boolean;
  readonly isObvious: boolean;
}

export const takesOwnStone = ({ stones, toMove }: Position, { to }: StoneMove): boolean => stones[toMove].includes(to);

/** How much a move appeals at first sight: take an enemy, spare a friend, and otherwise get close to the goal. */
function appeal(position: Position, move: StoneMove): number {
  const { size, stones, toMove } = position;
  const goal = goalOf(toMove, size);
  const columnsLeft = Math.abs((goal % size) - (move.to % size));
  const rowsLeft = Math.abs(Math.floor(goal / size) - Math.floor(move.to / size));
  const capture = stones[otherSide(toMove)].includes(move.to) ? 1 : takesOwnStone(position, move) ? -1 : 0;
  return 100 * capture - 10 * Math.max(columnsLeft, rowsLeft) - Math.min(columnsLeft, rowsLeft);
}

/** The moves of a roll that appeal most. */
export function obviousMoves(position: Position, roll: number): StoneMove[] {
  const moves = legalMoves(position, roll);
  const most = Math.max(...moves.map((move) => appeal(position, move)));
  return moves.filter((move) => appeal(position, move) === most);
}

/** Every move of a roll with its exact worth. */
export function rateMoves(solver: Solver<Position>, position: Position, roll: number): RatedMove[] {
  const moves = legalMoves(position, roll);
  const best = solver.bestMoves(position.toMove, moves);
  const appeals = moves.map((move) => appeal(position, move));
  return moves.map((move, index) => ({
    move,
    chance: chanceFor(position.toMove, solver.solve(move.next)),
    isBest: best.includes(move),
    isObvious: at(appeals, index) === Math.max(...appeals),
  }));
}
