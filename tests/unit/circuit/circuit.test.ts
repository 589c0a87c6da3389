import { describe, expect, test } from 'vitest';
import { compile } from '../../../src/lib/circuit/evaluate.ts';
import { computedWires, input, local, wire } from '../../../src/lib/circuit/expression.ts';
import {
  abs,
  add,
  and,
  choose,
  divide,
  equals,
  floor,
  isGreater,
  max,
  min,
  mod,
  multiply,
  not,
  or,
  sign,
  subtract,
} from '../../../src/lib/circuit/operators.ts';
import { printDeclarations, printExpression, printRegistration } from '../../../src/lib/circuit/print.ts';
import { assign, compute, holds, printSheet, under } from '../../../src/lib/markup/style-rules.ts';

const [a, b] = [input('a'), input('b')];
const evaluate = (formula, ...values) => compile([a, b], [wire('out', formula)])(values)[0];

describe('the evaluator', () => {
  test.each([
    ['a sum', add(a, b, 1), 7, -2, 6],
    ['a difference', subtract(a, b), 7, -2, 9],
    ['a product', multiply(a, b, 3), 7, -2, -42],
    ['the least', min(a, b, 0), 7, -2, -2],
    ['the greatest', max(a, b, 0), 7, -2, 7],
    ['a magnitude', abs(b), 7, -2, 2],
    ['a sign', sign(b), 7, -2, -1],
    ['a floor below zero', floor(divide(a, b)), 7, -2, -4],
    ['a modulus, which takes the sign of the divisor', mod(a, b), -7, 5, 3],
    ['a half, rounded up', divide(a, b), 5, 2, 3],
    ['a negative half, rounded up', divide(a, b), -5, 2, -2],
  ])('computes %s', (_, formula, first, second, expected) => {
    expect(evaluate(formula, first, second)).toBe(expected);
  });

  test('has the usual truth tables', () => {
    const table = (formula) => [0, 1].flatMap((first) => [0, 1].map((second) => evaluate(formula, first, second)));
    expect(table(and(a, b))).toEqual([0, 0, 0, 1]);
    expect(table(or(a, b))).toEqual([0, 1, 1, 1]);
    expect(table(not(a))).toEqual([1, 1, 0, 0]);
    expect(table(equals(a, b))).toEqual([1, 0, 0, 1]);
    expect(table(isGreater(a, b))).toEqual([0, 0, 1, 0]);
    expect(table(choose(a, 5, b))).toEqual([0, 1, 5, 5]);
  });

  test('rounds at each wire and nowhere else', () => {
    const half = divide(a, 2);
    expect(evaluate(multiply(2, half), 1, 0)).toBe(1);
    expect(evaluate(multiply(2, wire('half', half)), 1, 0)).toBe(2);
  });

  test('names an input that it was not given', () => {
    expect(() => compile([a], [wire('out', b)])).toThrow('"b"');
  });
});

describe('computedWires', () => {
  test('lists each wire once, after those that it reads', () => {
    const sum = wire('sum', add(a, b));
    const square = wire('square', multiply(sum, sum));
    expect(computedWires([square, sum]).map(({ name }) => name)).toEqual(['sum', 'square']);
  });

  test('refuses two wires with one name', () => {
    expect(() => computedWires([wire('x', a), wire('x', b)])).toThrow('Two wires are named "x"');
  });
});

describe('the printer', () => {
  test.each([
    [subtract(a, b), 'var(--wire-a) - var(--wire-b)'],
    [subtract(a, add(b, 1)), 'var(--wire-a) - (1 + var(--wire-b))'],
    [subtract(a, multiply(2, b)), 'var(--wire-a) - 2*var(--wire-b)'],
    [multiply(a, add(b, 1)), 'var(--wire-a)*(1 + var(--wire-b))'],
    [divide(a, multiply(2, b)), 'var(--wire-a)/(2*var(--wire-b))'],
    [floor(divide(a, 8)), 'round(down,var(--wire-a)/8,1)'],
    [abs(subtract(a, b)), '1*hypot(var(--wire-a) - var(--wire-b))'],
    [sign(a), 'max(-1,min(1,var(--wire-a)))'],
    [max(0, mod(a, 8)), 'max(0,mod(var(--wire-a),8))'],
    [add(multiply(0, a), multiply(1, b), 2, -2), 'var(--wire-b)'],
  ])('prints case %#', (formula, text) => {
    expect(printExpression(formula)).toBe(text);
  });

  test('declares and registers wires', () => {
    const twice = wire('twice', multiply(2, a));
    expect(printDeclarations([twice])).toBe('--wire-twice:calc(2*var(--wire-a))');
    expect(printRegistration(twice)).toBe('@property --wire-twice{syntax:"<integer>";inherits:true;initial-value:0}');
    expect(printRegistration(local(twice))).toContain('inherits:false');
  });
});

describe('a sheet', () => {
  const sum = wire('sum', add(a, b));
  const twice = wire('twice', multiply(2, sum));

  test('leaves inherited wires to the ancestor, and registers each wire once', () => {
    const sheet = printSheet([...compute('.outer', [sum]), ...compute('.inner', [twice], [sum])]);
    expect(sheet).toContain('.inner{--wire-twice:calc(2*var(--wire-sum))}');
    expect(sheet.match(/(?<=@property --wire-)\w+/g)).toEqual(['a', 'b', 'sum', 'twice']);
  });

  test('sets inputs under a condition', () => {
    expect(under(holds(sum, 3), assign('p', [a, 1], [b, sum])).join('')).toBe(
      '@container style(--wire-sum:3){p{--wire-a:1;--wire-b:var(--wire-sum)}}',
    );
  });
});
