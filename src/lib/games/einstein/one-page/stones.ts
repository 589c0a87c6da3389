/** Formulas about stones that both the referee and the opponent need. */

import {
  divide,
  type Expression,
  floor,
  isGreater,
  max,
  mod,
  multiply,
  subtract,
} from '../../../circuit/expression.ts';
import { at } from '../../../core/lists.ts';
import { NUMBERS } from '../rules.ts';
import { ROW } from './encoding.ts';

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
