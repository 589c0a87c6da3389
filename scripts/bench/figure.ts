export interface Figure {
  readonly measure: string;
  readonly result: string;
  readonly limit: string;
  readonly isMet: boolean;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
