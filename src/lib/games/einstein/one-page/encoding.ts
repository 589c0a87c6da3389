import type { Expression } from '../../../circuit/expression.ts';
import { divide, floor, isGreater, max, mod, multiply, subtract } from '../../../circuit/operators.ts';
import { at } from '../../../core/lists.ts';
import { otherSide, type Side } from '../../../core/types.ts';
import { openingWith } from '../layouts.ts';
import { type Direction, GONE, NUMBERS, type Position, RED } from '../rules.ts';

/**
 * In the circuit a stone is one integer, its code: `ROW * rows + columns`, counting what it still has to go to its
 * owner's goal. Both sides therefore move by subtracting and win at 0, and one set of formulas serves both.
 */
export const ROW = 8;
export const BOARD_SIZE = 5;

/** The owner's own corner. The other side's code for the same cell is `HOME_CORNER - code`. */
export const HOME_CORNER = (BOARD_SIZE - 1) * (ROW + 1);

export const CAPTURED = 63;

/** What a move subtracts from a code. */
export const STEPS: Record<Direction, number> = { h: 1, v: ROW, d: ROW + 1 };

export function codeOf(side: Side, cell: number, size = BOARD_SIZE): number {
  if (cell === GONE) return CAPTURED;
  const fromTopLeft = ROW * Math.floor(cell / size) + (cell % size);
  return side === RED ? (size - 1) * STEPS.d - fromTopLeft : fromTopLeft;
}

/** The codes of a side's stones 1 to 6. */
export const codesOf = (position: Position, side: Side): number[] =>
  position.stones[side].map((cell) => codeOf(side, cell, position.size));

/** A side has won at the latest when every stone has gone to within one step of the goal, and one takes that step. */
const mostMoves = (position: Position, side: Side): number =>
  codesOf(position, side)
    .filter((code) => code !== CAPTURED)
    .reduce((moves, code) => moves + Math.floor(code / ROW) + (code % ROW) - 1, 1);

/** No game from this position lasts longer: 69 plies from the opening. */
export const mostPlies = (position: Position): number =>
  Math.min(2 * mostMoves(position, position.toMove) - 1, 2 * mostMoves(position, otherSide(position.toMove)));

const OPENING = openingWith('123456', '123456', RED);

/** The turns that a page from the opening has room for. Letting the other side start uses up one. */
export const MOST_PLIES = mostPlies(OPENING) + 1;

// Formulas about stones that both the referee and the opponent need.

export const rowsToGo = (code: Expression): Expression => floor(divide(code, ROW));
export const columnsToGo = (code: Expression): Expression => mod(code, ROW);

export const NONE_ABOVE = NUMBERS.length + 1;

/** The nearest survivor from the roll downwards, or 0, and upwards, or `NONE_ABOVE`. */
export function nearestSurvivors(isAlive: readonly Expression[], roll: Expression): [Expression, Expression] {
  const lower = NUMBERS.map((stone) => multiply(stone, at(isAlive, stone - 1), isGreater(roll, stone - 1)));
  const higher = NUMBERS.map((stone) =>
    multiply(NONE_ABOVE - stone, at(isAlive, stone - 1), isGreater(stone + 1, roll)),
  );
  return [max(...lower), subtract(NONE_ABOVE, max(...higher))];
}
