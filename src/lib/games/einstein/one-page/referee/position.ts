import { add, type Expression, equals, input, multiply, not, type Wire } from '../../../../circuit/expression.ts';
import { at } from '../../../../core/lists.ts';
import { NUMBERS } from '../../rules.ts';
import { CAPTURED } from '../encoding.ts';

const sixInputs = (name: string): Wire[] => NUMBERS.map((stone) => input(`${name}-${stone}`));

/** The codes of the stones of the side to move. */
export const mine = sixInputs('mine');

/** The codes of the stones of the side that waits. */
export const theirs = sixInputs('theirs');

export const isCaptured = (code: Expression): Expression => equals(code, CAPTURED);

export const survives = (stone: number): Expression => not(isCaptured(at(mine, stone - 1)));

/** The code of my stone with the given number, or 0 if the number is not from 1 to 6. */
export const myCode = (stone: Expression): Expression =>
  add(...mine.map((code, index) => multiply(equals(stone, index + 1), code)));
