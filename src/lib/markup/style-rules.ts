/** Attaches circuits to elements: the pieces from which a generated style sheet is put together. */

import { computedWires, type Expression, type Wire } from '../circuit/expression.ts';
import { printDeclarations, printExpression, printRegistration } from '../circuit/print.ts';
import { at } from '../core/lists.ts';

/** A CSS value, as opposed to a plain string, which is text. */
export interface CssValue {
  readonly css: string;
}

const escaped = (char: string): string => `\\${char.charCodeAt(0).toString(16)} `;

/** Text as a CSS string, which nothing in it can end. */
export const cssString = (text: string): string => `"${text.replace(/["\\<\p{Cc}]/gu, escaped)}"`;

/** A value for `content`, from a message's parts: its text as strings, with counters and the like between them. */
export const cssContent = (parts: readonly (string | CssValue)[]): string =>
  parts
    .filter((part) => part !== '')
    .map((part) => (typeof part === 'string' ? cssString(part) : part.css))
    .join(' ') || '""';

/** Top-level rules. One may occur twice, since each part registers the wires that it uses. */
export type Rules = readonly string[];

const isRegistration = (rule: string): number => Number(rule.startsWith('@property'));

/** Registrations hold wherever they stand, and gzip best together. */
export const printSheet = (rules: Rules): string =>
  [...new Set(rules)].sort((a, b) => isRegistration(a) - isRegistration(b)).join('');

function wiresIn(expression: Expression): Wire[] {
  if (typeof expression === 'number') return [];
  return expression.kind === 'wire' ? [expression] : expression.operands.flatMap(wiresIn);
}

export const register = (wires: readonly Wire[]): Rules =>
  wires.map((wire) => printRegistration(wire, { inherits: true }));

/** Computes `outputs` on an element and hands them down. Wires behind `inherited` come from an ancestor. */
export function compute(selector: string, outputs: readonly Wire[], inherited: readonly Wire[] = []): Rules {
  const known = new Set(computedWires(inherited).map(({ name }) => name));
  const wires = computedWires(outputs).filter(({ name }) => !known.has(name));
  const read = wires.flatMap(({ formula }) => wiresIn(formula));
  return [...register([...read, ...wires]), `${selector}{${printDeclarations(wires)}}`];
}

/** The same under a condition, which its registrations have to stay out of. */
export const computeIf = (wrap: (rule: string) => string, selector: string, outputs: readonly Wire[]): Rules =>
  compute(selector, outputs).map((rule) => (isRegistration(rule) ? rule : wrap(rule)));

export type Assignment = readonly [Wire, number | Wire];

export const copies = (targets: readonly Wire[], sources: readonly (number | Wire)[]): Assignment[] =>
  targets.map((target, index) => [target, at(sources, index)]);

/** Sets inputs on an element, to constants or to other wires. */
export const assign = (selector: string, ...assignments: Assignment[]): string =>
  `${selector}{${assignments.map(([{ name }, value]) => `--wire-${name}:${printExpression(value)}`).join(';')}}`;

/** Applies `rule` only where a wire has the given value: on the named container, or else on the element's parent. */
export const when = ({ name }: Wire, value: number, rule: string, container?: string): string =>
  `@container ${container ? `${container} ` : ''}style(--wire-${name}:${value}){${rule}}`;

/** Lets `counter()` turn a wire's values, from 0 upwards, into words. */
export const counterStyle = (name: string, symbols: readonly string[], fallback = 'decimal'): string =>
  `@counter-style ${name}{system:fixed 0;symbols:${symbols.map(cssString).join(' ')};fallback:${fallback}}`;
