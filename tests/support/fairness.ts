/** A fair die's rolls reach this about once in a million tries. */
export const CHI_SQUARE_LIMIT = 35.9;

/** How far the counts of the six faces are from even. */
export function chiSquare(rolls: number[]): number {
  const expected = rolls.length / 6;
  const counts = [1, 2, 3, 4, 5, 6].map((face) => rolls.filter((roll) => roll === face).length);
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}
