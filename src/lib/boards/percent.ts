import { type Fraction, toNumber } from '../core/fraction.ts';
import type { Words } from '../text/words.ts';

/** A chance to one decimal place, as the language writes it. Only a certainty reads "0%" or "100%". */
export function percentIn({ say }: Words, chance: Fraction | number): string {
  const share = typeof chance === 'number' ? chance : toNumber(chance);
  if (share === 0 || share === 1) return say('percent.whole', { whole: 100 * share });
  const tenths = Math.min(999, Math.max(1, Math.round(1000 * share)));
  return say('percent.decimal', { whole: Math.floor(tenths / 10), tenth: tenths % 10 });
}
