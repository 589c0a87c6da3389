import { formatCount } from '../../src/lib/core/errors.ts';

export interface Figure {
  readonly measure: string;
  readonly result: string;
  readonly limit: string;
  readonly isMet: boolean;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export const atMost = (measure: string, value: number, limit: number, unit = ''): Figure => ({
  measure,
  result: formatCount(value) + unit,
  limit: formatCount(limit) + unit,
  isMet: value <= limit,
});
