import type { Computed, Expression, Operation, Wire } from './expression.ts';

const isOperation = (expression: Expression, ...operators: Operation['operator'][]): expression is Operation =>
  typeof expression !== 'number' && expression.kind === 'operation' && operators.includes(expression.operator);

const bracketed = (expression: Expression, ...looser: Operation['operator'][]): string =>
  isOperation(expression, ...looser) ? `(${printExpression(expression)})` : printExpression(expression);

/** "a + -1*b" reads better, and is shorter, as "a - b". */
const printSum = (terms: readonly Expression[]): string =>
  terms
    .map(printExpression)
    .reduce((sum, term) => (term.startsWith('-') ? `${sum} - ${term.replace(/^-(1\*)?/, '')}` : `${sum} + ${term}`));

/** Names are most of a network's text, so those that start with a digit, as its own do, go without the prefix. */
export const propertyOf = ({ name }: Wire): string => (/^\d/.test(name) ? `--${name}` : `--wire-${name}`);

/** The text that goes inside `calc()`. */
export function printExpression(expression: Expression): string {
  if (typeof expression === 'number') return String(expression);
  if (expression.kind === 'wire') return `var(${propertyOf(expression)})`;
  const { operator, operands } = expression;
  switch (operator) {
    case 'add':
      return printSum(operands);
    case 'multiply':
      return operands.map((factor) => bracketed(factor, 'add', 'divide')).join('*');
    case 'divide':
      return operands.map((operand) => bracketed(operand, 'add', 'multiply', 'divide', 'abs')).join('/');
    case 'abs':
      // The length of a vector with one component. Chrome has had hypot() since 120, but abs() only since 138.
      // Firefox subtracts a bare hypot() by negating its argument, which does nothing. The factor takes the sign instead.
      return `1*hypot(${operands.map(printExpression)})`;
    case 'floor':
      return `round(down,${operands.map(printExpression)},1)`;
    default:
      return `${operator}(${operands.map(printExpression)})`;
  }
}

/** A function or a wire needs no `calc()` around it. */
const printValue = (formula: Expression): string =>
  isOperation(formula, 'add', 'multiply', 'divide', 'abs')
    ? `calc(${printExpression(formula)})`
    : printExpression(formula);

/** Wires whose names differ only in the first character have like formulas, and side by side they gzip far better. */
export const byLikeness = (a: Wire, b: Wire): number =>
  a.name.length - b.name.length || (a.name.slice(1) < b.name.slice(1) ? -1 : 1);

export const printDeclarations = (wires: readonly Computed[]): string =>
  wires
    .toSorted(byLikeness)
    .map((wire) => `${propertyOf(wire)}:${printValue(wire.formula)}`)
    .join(';');

/** Registered, a property is reduced to a number. Otherwise its formula would be pasted into every reader. */
export const printRegistration = (wire: Wire): string =>
  `@property ${propertyOf(wire)}{syntax:"<integer>";inherits:${!wire.isLocal};initial-value:0}`;
