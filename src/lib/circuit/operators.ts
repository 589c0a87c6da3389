/** Arithmetic and logic, which build the formulas of wires. */
import type { Expression, Operation, Operator } from './expression.ts';

const operation = (operator: Operator, operands: readonly Expression[]): Operation => ({
  kind: 'operation',
  operator,
  operands,
});

/** Gathers the constants of a sum or a product into one, which is left out when it changes nothing. */
function folded(operator: 'add' | 'multiply', operands: readonly Expression[]): Expression {
  const neutral = operator === 'add' ? 0 : 1;
  const variables = operands.filter((operand) => typeof operand !== 'number');
  const constant = operands
    .filter((operand) => typeof operand === 'number')
    .reduce((a, b) => (operator === 'add' ? a + b : a * b), neutral);
  if (operator === 'multiply' && constant === 0) return 0;
  const rest = constant === neutral ? variables : [constant, ...variables];
  return rest.length > 1 ? operation(operator, rest) : (rest[0] ?? neutral);
}

export const add = (...terms: Expression[]): Expression => folded('add', terms);
export const multiply = (...factors: Expression[]): Expression => folded('multiply', factors);
export const subtract = (a: Expression, b: Expression): Expression => add(a, multiply(-1, b));
export const divide = (a: Expression, b: Expression): Expression => operation('divide', [a, b]);
export const min = (...operands: Expression[]): Expression => operation('min', operands);
export const max = (...operands: Expression[]): Expression => operation('max', operands);
export const abs = (a: Expression): Expression => operation('abs', [a]);
/** For integers only. The `sign()` of CSS would need Chrome 138. */
export const sign = (a: Expression): Expression => max(-1, min(1, a));
/** The result takes the sign of `b`, as in CSS. Keep negative multiples of `b` out of it: WebKit gives `b` for them. */
export const mod = (a: Expression, b: Expression): Expression => operation('mod', [a, b]);
export const floor = (a: Expression): Expression => operation('floor', [a]);
/** Whole division. The half keeps an exact multiple from rounding down where a browser computes with 32 bits. */
export const quotient = (a: Expression, divisor: number): Expression => floor(divide(add(a, 0.5), divisor));

// Logic on integers, with 1 for true and 0 for false.
export const not = (a: Expression): Expression => subtract(1, a);
export const and = multiply;
export const or = max;
export const equals = (a: Expression, b: Expression): Expression => max(0, not(abs(subtract(a, b))));
export const isGreater = (a: Expression, b: Expression): Expression => max(0, min(1, subtract(a, b)));
export const choose = (condition: Expression, ifTrue: Expression, ifFalse: Expression): Expression =>
  add(multiply(condition, ifTrue), multiply(not(condition), ifFalse));

/** The entry at `index`, or 0 if there is none. */
export const lookUp = (table: readonly Expression[], index: Expression, firstIndex = 0): Expression =>
  add(...table.map((entry, place) => multiply(equals(index, firstIndex + place), entry)));
