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
