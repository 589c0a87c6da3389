import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { computedWires, input } from '../../../../../../src/lib/circuit/expression.ts';
import { printDeclarations, printRegistration } from '../../../../../../src/lib/circuit/print.ts';
import { CAPTURED } from '../../../../../../src/lib/games/einstein/one-page/encoding.ts';
import { judgeMoves, LEVELS, SITUATION } from '../../../../../../src/lib/games/einstein/one-page/opponent/index.ts';

const { best, bestChance, choiceAt } = judgeMoves(SITUATION);
const wires = computedWires([best, bestChance, choiceAt(input('level'))]);

const sum = (numbers) => numbers.reduce((total, number) => total + number);
const sizeOf = ([low, high]) => Math.max(-low, high);
const spanOf = (numbers) => [Math.min(...numbers), Math.max(...numbers)];
const atBothEnds = (combine) => (ranges) => [0, 1].map((end) => combine(ranges.map((range) => range[end])));

/** Interval arithmetic: from the lowest and highest value of each operand, those of the result. */
const RANGE_OF = {
  add: atBothEnds(sum),
  min: atBothEnds((ends) => Math.min(...ends)),
  max: atBothEnds((ends) => Math.max(...ends)),
  multiply: (ranges) => ranges.reduce((a, b) => spanOf(a.flatMap((x) => b.map((y) => x * y)))),
  divide: ([range, [divisor]]) => range.map((end) => end / divisor),
  mod: ([, [divisor]]) => [0, divisor - 1],
  abs: ([[low, high]]) => [Math.max(0, low, -high), sizeOf([low, high])],
  floor: ([range]) => range.map(Math.floor),
};

/** Bounds that hold for every input, whether or not it is a position. */
function analyse() {
  const ranges = new Map([
    ...[...SITUATION.own, ...SITUATION.other].map(({ name }) => [name, [0, CAPTURED]]),
    ['roll', [1, 6]],
    ['level', [0, LEVELS.length - 1]],
  ]);
  let largestStep = 0;
  function rangeOf(expression) {
    if (typeof expression === 'number') return [expression, expression];
    if (expression.kind === 'wire') return ranges.get(expression.name);
    const operands = expression.operands.map(rangeOf);
    const range = RANGE_OF[expression.operator](operands);
    // A browser may add the terms in any order, so none may count on another to cancel it.
    largestStep = Math.max(largestStep, expression.operator === 'add' ? sum(operands.map(sizeOf)) : sizeOf(range));
    // A magnitude is printed as hypot(), which takes the root of the square.
    if (expression.operator === 'abs') largestStep = Math.max(largestStep, sizeOf(range) ** 2);
    return range;
  }
  for (const { name, formula } of wires) ranges.set(name, rangeOf(formula));
  return { largestWire: Math.max(...[...ranges.values()].map(sizeOf)), largestStep };
}

const partsOf = (expression) => [expression, ...(expression.operands ?? []).flatMap(partsOf)];
const parts = wires.flatMap(({ formula }) => partsOf(formula));
const operations = (...operators) => parts.filter(({ operator }) => operators.includes(operator));

describe('every browser computes the same move, because the circuit', () => {
  it('has only whole numbers as constants', () => {
    expect(parts.filter((part) => typeof part === 'number' && !Number.isInteger(part))).toEqual([]);
  });

  it('divides only by powers of two, and rounds down at once', () => {
    const divisors = new Set(operations('divide', 'mod').map(({ operands }) => operands[1]));
    expect([...divisors].sort((a, b) => a - b)).toEqual([2, 8, 32, 256, 1024, 4096, 32_768]);
    expect(operations('floor').map(({ operands }) => operands[0])).toEqual(operations('divide'));
  });

  it('keeps each wire within the six digits that browsers write out', () => {
    expect(analyse().largestWire).toBeLessThan(1_000_000);
  });

  it('keeps each step exact in a 32-bit float', () => {
    expect(analyse().largestStep).toBeLessThan(2 ** 24);
  });
});

describe('the printed circuit', () => {
  const css = wires.map((wire) => printRegistration(wire)).join('') + printDeclarations(wires);

  it('stays within its budget', () => {
    expect(wires.length).toBeLessThanOrEqual(1500);
    expect(css.match(/var\(/g).length).toBeLessThanOrEqual(15_000);
    expect(gzipSync(css).length).toBeLessThanOrEqual(28_000);
  });

  it('calls only functions that Chrome 125 has', () => {
    expect(new Set(css.match(/\w+(?=\()/g))).toEqual(new Set(['calc', 'var', 'min', 'max', 'hypot', 'mod', 'round']));
  });

  it('keeps to names that the rest of the page leaves free', () => {
    expect(wires.map(({ name }) => name).filter((name) => !/^\d/.test(name))).toEqual([]);
  });
});
