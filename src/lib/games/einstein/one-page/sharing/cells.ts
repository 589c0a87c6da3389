/** A position as an address sees it: each stone's cell from 1 to 25, row by row from the top left, or 0 for none. */
import {
  add,
  choose,
  type Expression,
  input,
  isGreater,
  max,
  min,
  mod,
  multiply,
  not,
  quotient,
  sign,
  subtract,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { at } from '../../../../core/lists.ts';
import { CHECK_MODULUS, NAMED_STONES, SUM_WEIGHTS } from '../../address.ts';
import { DIRECTIONS, NUMBERS } from '../../rules.ts';
import { BOARD_SIZE, CAPTURED, HOME_CORNER, ROW, rowsToGo } from '../encoding.ts';
import { isCaptured } from '../referee/move.ts';

export const CELL_COUNT = BOARD_SIZE ** 2;

/** In the order of `NAMED_STONES`. */
export const stoneCells = NAMED_STONES.map(({ name }) => input(`cell-${name}`));

const rowOf = (cell: Expression): Expression => quotient(subtract(cell, 1), BOARD_SIZE);

/** A code leaves these out at the end of each row. */
const UNUSED_CODES = ROW - BOARD_SIZE;

export function cellOfCode(code: Expression, isOfRed: Expression): Expression {
  const cellsToGo = subtract(code, multiply(UNUSED_CODES, rowsToGo(code)));
  return multiply(not(isCaptured(code)), choose(isOfRed, subtract(CELL_COUNT, cellsToGo), add(cellsToGo, 1)));
}

export function codeOfCell(cell: Expression, isOfRed: Expression): Expression {
  const fromTopLeft = add(cell, -1, multiply(UNUSED_CODES, rowOf(cell)));
  return choose(sign(cell), choose(isOfRed, subtract(HOME_CORNER, fromTopLeft), fromTopLeft), CAPTURED);
}

/** The last move and its victim, as the places of their words among `ADDRESS_KEYS`: from 1, or 0 for none. */
export const [lastKey, victimKey] = [input('last-key'), input('victim-key')];

/** The parts of the last move, each counted from 0. They are -1 if there is none. */
const partOfLast = (name: string, every: number, count: number): Wire =>
  wire(name, choose(sign(lastKey), mod(quotient(max(0, subtract(lastKey, 1)), every), count), -1));
export const LAST_MOVE_PARTS = {
  roll: partOfLast('last-key-roll', NUMBERS.length * DIRECTIONS.length, NUMBERS.length),
  stone: partOfLast('last-key-stone', DIRECTIONS.length, NUMBERS.length),
  direction: partOfLast('last-key-direction', 1, DIRECTIONS.length),
};

/** The sum from which an address takes its check and its query, as in `makeAddress`. */
export function addressSum(turn: Expression, roll: Expression): Expression {
  const last = subtract(lastKey, multiply(CHECK_MODULUS - 1, isGreater(lastKey, CHECK_MODULUS - 1)));
  const values = [...stoneCells, turn, roll, last, victimKey];
  return add(...values.map((value, index) => multiply(at(SUM_WEIGHTS, index), value)));
}

/** The cell that an element is about, and where that lies, from the top left. For no cell both are -1. */
export const held = input('held');
export const heldRow = wire('held-row', rowOf(held));
export const heldColumn = wire('held-column', min(subtract(held, 1), mod(subtract(held, 1), BOARD_SIZE)));
