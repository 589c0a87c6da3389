/** Attaches circuits to elements: the pieces from which a generated style sheet is put together. */

import { computedWires, type Expression, type Wire } from '../circuit/expression.ts';
import { printDeclarations, printExpression, printRegistration, propertyOf } from '../circuit/print.ts';
import { at, range } from '../core/lists.ts';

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

const isRegistration = (rule: string): boolean => rule.startsWith('@property');

/** Generated rules say what is on show, so their layer comes last and they need no weight. */
export function printSheet(rules: Rules): string {
  const distinct = [...new Set(rules)];
  const others = distinct.filter((rule) => !isRegistration(rule));
  return `@layer state{${others.join('')}}${distinct.filter(isRegistration).join('')}`;
}

function wiresIn(expression: Expression): Wire[] {
  if (typeof expression === 'number') return [];
  return expression.kind === 'wire' ? [expression] : expression.operands.flatMap(wiresIn);
}

export const register = (wires: readonly Wire[]): Rules => wires.map(printRegistration);

/** Computes `outputs` on an element and hands them down. Wires behind `inherited` come from an ancestor. */
export function compute(selector: string, outputs: readonly Wire[], inherited: readonly Wire[] = []): Rules {
  const known = new Set(computedWires(inherited).map(({ name }) => name));
  // One output may read another by its name alone, since CSS finds the order itself.
  const needed = new Map(outputs.flatMap((output) => computedWires([output]).map((each) => [each.name, each])));
  const wires = [...needed.values()].filter(({ name }) => !known.has(name));
  const read = wires.flatMap(({ formula }) => wiresIn(formula));
  return [...register([...read, ...wires]), `${selector}{${printDeclarations(wires)}}`];
}

export type Assignment = readonly [Wire, number | Wire];

export const copies = (targets: readonly Wire[], sources: readonly (number | Wire)[]): Assignment[] =>
  targets.map((target, index) => [target, at(sources, index)]);

/** Sets inputs on an element, to constants or to other wires. */
export const assign = (selector: string, ...assignments: Assignment[]): string =>
  `${selector}{${assignments.map(([target, value]) => `${propertyOf(target)}:${printExpression(value)}`).join(';')}}`;

/** Reads which of up to `count` siblings is marked. Its place, from 1, is the sum of two wires, which takes few rules. */
export const placeRules = (
  [tens, units]: readonly [Wire, Wire],
  count: number,
  marked: (nth: string) => string,
): Rules => [
  ...range(10).map((unit) => assign(marked(`10n+${unit + 1}`), [units, unit + 1])),
  ...range(Math.ceil(count / 10) - 1).map((ten) => assign(marked(`n+${10 * ten + 11}`), [tens, 10 * ten + 10])),
];

/** A style query, for `under`. */
export const holds = (wire: Wire, value = 1): string => `style(${propertyOf(wire)}:${value})`;

/** Applies rules only where a container query holds. Unless it names a container, it asks the element's parent. */
export function under(query: string, ...rules: (string | Rules)[]): Rules {
  const all = rules.flat();
  return [
    ...all.filter(isRegistration),
    `@container ${query}{${all.filter((rule) => !isRegistration(rule)).join('')}}`,
  ];
}

/** Lets `counter()` turn a wire's values, from 0 upwards, into words. */
export const counterStyle = (name: string, symbols: readonly string[], fallback = 'decimal'): string =>
  `@counter-style ${name}{system:fixed 0;symbols:${symbols.map(cssString).join(' ')};fallback:${fallback}}`;
