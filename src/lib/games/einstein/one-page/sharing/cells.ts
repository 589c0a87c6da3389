/** A position as an address sees it: each stone's cell from 1 to 25, row by row from the top left, or 0 for none. */
import { type Expression, input } from '../../../../circuit/expression.ts';
import { add, choose, isGreater, multiply, not, quotient, sign, subtract } from '../../../../circuit/operators.ts';
import { at } from '../../../../core/lists.ts';
import { CHECK_MODULUS, NAMED_STONES, SUM_WEIGHTS } from '../../address.ts';
import { BOARD_SIZE, CAPTURED, HOME_CORNER, ROW, rowsToGo } from '../encoding.ts';
import { isCaptured } from '../referee/turn.ts';

export const CELL_COUNT = BOARD_SIZE ** 2;

/** In the order of `NAMED_STONES`. */
export const stoneCells = NAMED_STONES.map(({ name }) => input(`cell-${name}`));

/** A code leaves these out at the end of each row. */
const UNUSED_CODES = ROW - BOARD_SIZE;

export function cellOfCode(code: Expression, isOfRed: Expression): Expression {
  const cellsToGo = subtract(code, multiply(UNUSED_CODES, rowsToGo(code)));
  return multiply(not(isCaptured(code)), choose(isOfRed, subtract(CELL_COUNT, cellsToGo), add(cellsToGo, 1)));
}

export function codeOfCell(cell: Expression, isOfRed: Expression): Expression {
  const fromTopLeft = add(cell, -1, multiply(UNUSED_CODES, quotient(subtract(cell, 1), BOARD_SIZE)));
  return choose(sign(cell), choose(isOfRed, subtract(HOME_CORNER, fromTopLeft), fromTopLeft), CAPTURED);
}

/** The last move and its victim, as the places of their words among `ADDRESS_KEYS`: from 1, or 0 for none. */
export const [lastKey, victimKey] = [input('last-key'), input('victim-key')];

/** The sum from which an address takes its check and its query, as in `makeAddress`. */
export function addressSum(turn: Expression, roll: Expression): Expression {
  const last = subtract(lastKey, multiply(CHECK_MODULUS - 1, isGreater(lastKey, CHECK_MODULUS - 1)));
  const values = [...stoneCells, turn, roll, last, victimKey];
  return add(...values.map((value, index) => multiply(at(SUM_WEIGHTS, index), value)));
}
