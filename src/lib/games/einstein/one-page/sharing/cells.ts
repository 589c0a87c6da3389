/** A position as an address sees it: each stone's cell from 1 to 25, row by row from the top left, or 0 for none. */
import {
  add,
  choose,
  divide,
  type Expression,
  floor,
  input,
  min,
  mod,
  multiply,
  not,
  sign,
  subtract,
  wire,
} from '../../../../circuit/expression.ts';
import { at } from '../../../../core/lists.ts';
import { assign, type Rules, register } from '../../../../markup/style-rules.ts';
import { STONES, WEIGHTS } from '../../address.ts';
import { BOARD_SIZE, CAPTURED, HOME_CORNER, ROW, rowsToGo } from '../encoding.ts';
import { isCaptured } from '../referee/move.ts';

export const CELL_COUNT = BOARD_SIZE ** 2;

/** In the order of `STONES`. */
export const cells = STONES.map(({ name }) => input(`cell-${name}`));

/** Rounded down. The half keeps an exact multiple safe from a browser that multiplies by the reciprocal. */
export const quotient = (value: Expression, divisor: number): Expression => floor(divide(add(value, 0.5), divisor));

const rowOf = (cell: Expression): Expression => quotient(subtract(cell, 1), BOARD_SIZE);

/** A code leaves these out at the end of each row. */
const UNUSED_CODES = ROW - BOARD_SIZE;

export function cellOfCode(code: Expression, isRed: Expression): Expression {
  const cellsToGo = subtract(code, multiply(UNUSED_CODES, rowsToGo(code)));
  return multiply(not(isCaptured(code)), choose(isRed, subtract(CELL_COUNT, cellsToGo), add(cellsToGo, 1)));
}

export function codeOfCell(cell: Expression, isRed: Expression): Expression {
  const fromTopLeft = add(cell, -1, multiply(UNUSED_CODES, rowOf(cell)));
  return choose(sign(cell), choose(isRed, subtract(HOME_CORNER, fromTopLeft), fromTopLeft), CAPTURED);
}

/** The sum from which an address takes its check and its query, as in `makeAddress`. */
export const sumOf = (side: Expression, roll: Expression): Expression =>
  add(...[...cells, side, roll].map((value, index) => multiply(at(WEIGHTS, index), value)));

/** The cell that an element is about, and where that lies, from the top left. For no cell both are -1. */
export const held = input('held');
export const heldRow = wire('held-row', rowOf(held));
export const heldColumn = wire('held-column', min(subtract(held, 1), mod(subtract(held, 1), BOARD_SIZE)));

/** An element of the class `holds-r1` is about the cell of Red 1. */
export const holdingRules = (): Rules => [
  ...register([held, ...cells]),
  ...STONES.map(({ name }, stone) => assign(`.holds-${name}`, [held, at(cells, stone)])),
];
