import { type Fraction, toNumber } from '../core/fraction.ts';
import { ENGLISH, type Words } from './words.ts';

/** A chance to one decimal place, as the language writes it. Only a certainty reads "0%" or "100%". */
export function percentIn({ say }: Words, chance: Fraction | number): string {
  const share = typeof chance === 'number' ? chance : toNumber(chance);
  if (share === 0 || share === 1) return say('percent.whole', { whole: 100 * share });
  const tenths = Math.min(999, Math.max(1, Math.round(1000 * share)));
  return say('percent.decimal', { whole: Math.floor(tenths / 10), tenth: tenths % 10 });
}

/** For the command, which speaks English. */
export const formatPercent = (chance: Fraction | number): string => percentIn(ENGLISH, chance);

/** A difference between chances, in points of percentage, without its sign. */
export function pointsIn({ say }: Words, difference: number): string {
  const tenths = Math.round(1000 * Math.abs(difference));
  return say('figure.points', { whole: Math.floor(tenths / 10), tenth: tenths % 10 });
}

export function signedPointsIn(words: Words, difference: number): string {
  const sign = Math.round(1000 * Math.abs(difference)) === 0 ? '' : difference > 0 ? '+' : '−';
  return sign + pointsIn(words, difference);
}
