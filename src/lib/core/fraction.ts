/** An exact chance. Floats would lose ties, and the engine needs ties to reuse pages. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export const ZERO: Fraction = { numerator: 0n, denominator: 1n };
export const HALF: Fraction = { numerator: 1n, denominator: 2n };
export const ONE: Fraction = { numerator: 1n, denominator: 1n };

export function compare(a: Fraction, b: Fraction): number {
  const isAlike = a.denominator === b.denominator;
  const left = isAlike ? a.numerator : a.numerator * b.denominator;
  const right = isAlike ? b.numerator : b.numerator * a.denominator;
  return left === right ? 0 : left < right ? -1 : 1;
}

export const complement = ({ numerator, denominator }: Fraction): Fraction => ({
  numerator: denominator - numerator,
  denominator,
});

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

/** Not reduced to lowest terms: while denominators stay powers of the die, a common one is found in one step. */
export function mean(fractions: readonly Fraction[]): Fraction {
  let common = 1n;
  for (const { denominator } of fractions) {
    if (common % denominator !== 0n) common *= denominator / gcd(denominator, common);
  }
  let sum = 0n;
  for (const { numerator, denominator } of fractions) sum += numerator * (common / denominator);
  return { numerator: sum, denominator: common * BigInt(fractions.length) };
}

export const toNumber = ({ numerator, denominator }: Fraction): number =>
  Number((numerator << 128n) / denominator) / 2 ** 128;

/** In lowest terms: "43/108", or "1". */
export function formatFraction({ numerator, denominator }: Fraction): string {
  const divisor = gcd(numerator, denominator);
  return denominator === divisor ? `${numerator / divisor}` : `${numerator / divisor}/${denominator / divisor}`;
}
