/**
 * The language of circuits: arithmetic that CSS `calc()` can express. It has two readers, `evaluate.ts` and
 * `print.ts`, so what the tests check in TypeScript is what the browser runs.
 */

export type Operator = 'add' | 'multiply' | 'divide' | 'min' | 'max' | 'abs' | 'mod' | 'floor';

export interface Operation {
  readonly kind: 'operation';
  readonly operator: Operator;
  readonly operands: readonly Expression[];
}

/** A named integer: a registered custom property in CSS. An input has no formula. */
export interface Wire {
  readonly kind: 'wire';
  readonly name: string;
  /** Rounded to the nearest integer, halves upwards. */
  readonly formula?: Expression;
  /** It belongs to one element, and is not handed down. */
  readonly isLocal?: boolean;
}

export type Expression = number | Wire | Operation;

export const input = (name: string): Wire => ({ kind: 'wire', name });
export const wire = (name: string, formula: Expression): Wire => ({ kind: 'wire', name, formula });
export const local = (value: Wire): Wire => ({ ...value, isLocal: true });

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

/** The same wire without its formula, for reading what an outer element has worked out. */
export const known = ({ name }: Wire): Wire => input(name);

export type Computed = Wire & { readonly formula: Expression };

/** The computed wires that `outputs` depend on, and the outputs themselves, each after all that it reads. */
export function computedWires(outputs: readonly Wire[]): Computed[] {
  const seen = new Map<string, Wire>();
  const ordered: Computed[] = [];
  function visit(expression: Expression): void {
    if (typeof expression === 'number') return;
    if (expression.kind === 'operation') {
      expression.operands.forEach(visit);
      return;
    }
    const namesake = seen.get(expression.name);
    if (namesake) {
      if (namesake.formula !== expression.formula) throw new Error(`Two wires are named "${expression.name}".`);
      return;
    }
    seen.set(expression.name, expression);
    if (expression.formula === undefined) return;
    visit(expression.formula);
    ordered.push({ ...expression, formula: expression.formula });
  }
  outputs.forEach(visit);
  return ordered;
}
