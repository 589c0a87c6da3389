/** Arithmetic on runs of numbers inside flat arrays, where the networks spend their time. */

import type { Random } from '../../../core/random.ts';

export const randomVector = (random: Random, length: number, spread: number): Float64Array =>
  Float64Array.from({ length }, () => spread * (2 * random() - 1));

export function dot(a: Float64Array, aStart: number, b: Float64Array, bStart: number, length: number): number {
  let sum = 0;
  for (let index = 0; index < length; index++) sum += (a[aStart + index] as number) * (b[bStart + index] as number);
  return sum;
}

export function addScaled(
  target: Float64Array,
  targetStart: number,
  source: Float64Array,
  sourceStart: number,
  length: number,
  scale: number,
): void {
  for (let index = 0; index < length; index++) {
    (target[targetStart + index] as number) += scale * (source[sourceStart + index] as number);
  }
}

/** Replaces negative numbers by 0, without a branch for the processor to guess wrong. */
export function rectify(vector: Float64Array): void {
  for (let index = 0; index < vector.length; index++) {
    const value = vector[index] as number;
    vector[index] = (value + Math.abs(value)) / 2;
  }
}
