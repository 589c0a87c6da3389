import { expect, it } from 'vitest';
import { parseCount, wholeNumber } from '../../../src/lib/cli/arguments.ts';

it('takes separators in a count, but never reads a list of plies as one number', () => {
  expect(['25,000', '25_000', '25000'].map((text) => parseCount(text))).toEqual([25_000, 25_000, 25_000]);
  expect(() => wholeNumber(0, 'a ply')('1,2')).toThrow('Give a ply.');
});
