/**
 * Checks of a die. Real presses are slow, and a few dozen say little, so they need only bring up every face. That the
 * faces are equally likely is shown inside the page, by sweeping the clock's phase or by sampling `random()` in bulk.
 */
export const FACES = [1, 2, 3, 4, 5, 6];

/** A fair die hides a face for this long twice in a billion tries. It shows all six after 15 rolls on average. */
const MOST_ROLLS = 120;

/** Rolls until every face has come up, and gives those that never did. */
export async function missingFaces(roll: (count: number) => Promise<number>): Promise<number[]> {
  const missing = new Set(FACES);
  for (let count = 0; count < MOST_ROLLS && missing.size > 0; count++) missing.delete(await roll(count));
  return [...missing];
}

const countsOf = (rolls: number[]) => FACES.map((face) => rolls.filter((roll) => roll === face).length);

/** For the faces at evenly spaced moments of one cycle of a clock: those that have more or less than their share. */
export function unevenFaces(sweep: number[]): number[] {
  if (sweep.length < 60) throw new Error(`A sweep needs 60 moments or more, not ${sweep.length}.`);
  const counts = countsOf(sweep);
  return FACES.filter((face) => Math.abs(counts[face - 1] - sweep.length / 6) > 1);
}

/** Enough random rolls to catch a face that is twice as likely as each of the others, all but once in a million. */
export const SAMPLE_SIZE = 1200;

/** A fair die's rolls reach this about once in a million tries. */
const CHI_SQUARE_LIMIT = 35.9;

/** How far the counts of the six faces are from even. */
function chiSquare(rolls: number[]): number {
  const expected = rolls.length / 6;
  return countsOf(rolls).reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

export function isFairSample(rolls: number[]): boolean {
  if (rolls.length < SAMPLE_SIZE) throw new Error(`A sample needs ${SAMPLE_SIZE} rolls, not ${rolls.length}.`);
  return chiSquare(rolls) < CHI_SQUARE_LIMIT;
}
