import { at, range } from '../core/lists.ts';
import { computedWires, type Expression, type Operator, type Wire } from './expression.ts';

/** Takes the inputs' values and gives the outputs' values, both in the order given to `compile`. */
export type Evaluator = (inputs: ArrayLike<number>) => number[];

const SOURCE: Record<Operator, (operands: string[]) => string> = {
  add: (terms) => `(${terms.join(' + ')})`,
  multiply: (factors) => `(${factors.join(' * ')})`,
  divide: ([a, b]) => `(${a} / ${b})`,
  min: (operands) => `Math.min(${operands})`,
  max: (operands) => `Math.max(${operands})`,
  abs: ([a]) => `Math.abs(${a})`,
  mod: ([a, b]) => `((${a} % ${b} + ${b}) % ${b})`,
  floor: ([a]) => `Math.floor(${a})`,
};

/** V8 never optimises a very long function, so a large circuit runs ten times faster in parts. */
const STEPS_PER_PART = 40;

/** Turns a circuit into straight-line JavaScript, which is quick enough to play whole matches with. */
export function compile(inputs: readonly Wire[], outputs: readonly Wire[]): Evaluator {
  // A computed wire that is among the inputs takes the value given.
  const computed = computedWires(outputs).filter((wire) => !inputs.some(({ name }) => name === wire.name));
  const slots = new Map([...inputs, ...computed].map(({ name }, slot) => [name, slot]));

  function source(expression: Expression): string {
    if (typeof expression === 'number') return `(${expression})`;
    if (expression.kind === 'operation') return SOURCE[expression.operator](expression.operands.map(source));
    const slot = slots.get(expression.name);
    if (slot === undefined) throw new Error(`The circuit reads "${expression.name}", which is not among its inputs.`);
    return `values[${slot}]`;
  }

  const steps = computed.map((wire) => `${source(wire)} = Math.round(${source(wire.formula)});`);
  const parts = range(Math.ceil(steps.length / STEPS_PER_PART)).map(
    (part) => new Function('values', steps.slice(part * STEPS_PER_PART, (part + 1) * STEPS_PER_PART).join('\n')),
  );
  const read = new Function('values', `return [${outputs.map(source)}];`);
  const values = new Int32Array(inputs.length + computed.length);
  return (given) => {
    for (let slot = 0; slot < inputs.length; slot++) values[slot] = at(given, slot);
    for (const run of parts) run(values);
    return read(values);
  };
}
