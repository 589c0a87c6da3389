import { expect, test } from 'vitest';
import { installedEngines, launch } from '../../../scripts/browsers/launch.ts';
import { compile } from '../../../src/lib/circuit/evaluate.ts';
import { input, wire } from '../../../src/lib/circuit/expression.ts';
import * as operators from '../../../src/lib/circuit/operators.ts';
import { range } from '../../../src/lib/core/lists.ts';
import { pick, seededRandom } from '../../../src/lib/core/random.ts';
import { assign, compute, printSheet } from '../../../src/lib/markup/style-rules.ts';

const { abs, add, divide, equals, floor, isGreater, max, min, mod, multiply, sign, subtract } = operators;

const VALUES = [-7, 0, 3, 12];
const inputs = VALUES.map((_, index) => input(`in-${index}`));
const OPERATIONS = [
  ...[add, subtract, subtract, min, max, equals, isGreater, abs, abs, sign],
  (a, b) => multiply(a, sign(b)),
  (a) => multiply(-3, a),
  (a) => mod(abs(a), 8),
  (a) => floor(divide(a, 8)),
];

const random = seededRandom(7);
const formula = (depth) =>
  depth === 0 ? pick(random, [...inputs, 1, -2]) : pick(random, OPERATIONS)(formula(depth - 1), formula(depth - 1));
const wires = range(600).map((index) => wire(`out-${index}`, formula(1 + (index % 4))));

// Browsers simplify a formula before they work it out, and not always rightly.
test.each(installedEngines())('%s computes printed formulas as the evaluator does', async (engine) => {
  const css = printSheet([
    ...compute('body', wires),
    assign('html', ...inputs.map((given, index) => [given, VALUES[index]])),
  ]);
  const session = await launch(engine);
  try {
    await session.goto('about:blank');
    const computed = await session.evaluate(
      (sheet, names) => {
        document.head.append(Object.assign(document.createElement('style'), { textContent: sheet }));
        return names.map((name) => Number(getComputedStyle(document.body).getPropertyValue(`--wire-${name}`)));
      },
      css,
      wires.map(({ name }) => name),
    );
    expect(computed).toEqual(compile(inputs, wires)(VALUES));
  } finally {
    await session.close();
  }
});
