import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compare, complement, formatFraction, mean, toNumber } from '../../../src/lib/core/fraction.ts';
import { createSolver } from '../../../src/lib/core/solver.ts';
import { einstein } from '../../../src/lib/games/einstein/game.ts';
import { ticTacToe } from '../../../src/lib/games/tic-tac-toe/game.ts';
import { formatPercent } from '../../../src/lib/text/words.ts';

const fraction = (numerator, denominator) => ({ numerator: BigInt(numerator), denominator: BigInt(denominator) });

describe('the solver', () => {
  it.each([
    ['130-60f-0ac-r', 0.77031893, 28462],
    ['310-60f-0ac-r', 0.496270576, 28462],
    ['360-10f-0ac-r', 0.500128601, 28462],
    ['0200-5000-000e-00b0-r', 0.472336534, 20053],
    ['000a0-00000-04000-00ce0-00000-r', 0.398148148, 1475],
    ['0c000-00000-03000-000d4-0e000-r', 0.6875, 1288],
    ['02000-50000-00000-0000e-000b0-r', 0.585697503, 174955],
  ])('values %s', (name, value, positions) => {
    const solver = createSolver(einstein);
    expect(toNumber(solver.solve(einstein.parse(name)).value)).toBeCloseTo(value, 8);
    expect(solver.size).toBe(positions);
  });

  it('gives exactly the complement when the colours are swapped', () => {
    const cells = fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7], { minLength: 4, maxLength: 4 });
    const numbers = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 4, maxLength: 4 });
    const solver = createSolver(einstein);
    const property = fc.property(cells, numbers, ([a, b, c, d], [i, j, k, l]) => {
      const none = Array(6).fill(-1);
      const stones = [none.with(i, a).with(j, b), none.with(k, c).with(l, d)];
      const turned = stones.toReversed().map((side) => side.map((cell) => (cell < 0 ? cell : 8 - cell)));
      const { value } = solver.solve({ size: 3, stones, toMove: 0 });
      return compare(complement(value), solver.solve({ size: 3, stones: turned, toMove: 1 }).value) === 0;
    });
    fc.assert(property, { seed: 4 });
  });

  it('finds tic-tac-toe drawn', () => {
    expect(formatFraction(createSolver(ticTacToe).solve(ticTacToe.parse('123-456-789')).value)).toBe('1/2');
  });

  it('wins at once rather than later, and loses as late as it can', () => {
    const best = (name) => {
      const { side, moves } = ticTacToe.turn(ticTacToe.parse(name));
      return createSolver(ticTacToe)
        .bestMoves(side, moves)
        .map(({ to }) => to + 1);
    };
    expect(best('xx3-o56-o89')).toEqual([3]);
    expect(best('xo3-4x6-789')).toEqual([9]);
  });

  it('stops at its limit', () => {
    const solver = createSolver(einstein, 1000);
    expect(() => solver.solve(einstein.parse('130-60f-0ac-r'))).toThrow('More than 1,000 positions can follow');
  });
});

describe('fractions', () => {
  it('keep the ties that floats lose', () => {
    const [a, b] = [
      [1, 2, 3],
      [3, 2, 1],
    ].map((tenths) => mean(tenths.map((n) => fraction(n, 10))));
    expect(compare(a, b)).toBe(0);
    expect(formatFraction(mean([fraction(1, 4), fraction(1, 6)]))).toBe('5/24');
  });

  it('never round to a certainty', () => {
    const percents = [0, 1, 99_999, 100_000].map((n) => formatPercent(fraction(n, 100_000)));
    expect(percents).toEqual(['0%', '0.1%', '99.9%', '100%']);
  });
});
