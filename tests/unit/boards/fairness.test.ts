import { describe, expect, it } from 'vitest';
import { range } from '../../../src/lib/core/lists.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { FACES, isFairSample, missingFaces, SAMPLE_SIZE, unevenFaces } from '../../support/fairness.ts';

describe.each([
  { die: 'a fair die', slots: FACES, missing: [], isFair: true },
  { die: 'a die without a six', slots: [1, 2, 3, 4, 5], missing: [6], isFair: false },
  { die: 'a die with a five for its six', slots: [1, 2, 3, 4, 5, 5], missing: [6], isFair: false },
  { die: 'a die with a second six', slots: [...FACES, 6], missing: [], isFair: false },
])('the checks of fairness, on $die', ({ slots, missing, isFair }) => {
  const faceAt = (phase) => slots[Math.floor(phase * slots.length)];
  const random = seededRandom(1);

  it('find the faces that never come up', async () => {
    for (const _ of range(200)) expect(await missingFaces(async () => faceAt(random()))).toEqual(missing);
  });

  it('judge a sweep, wherever it starts', () => {
    for (const start of range(200).map(random)) {
      expect(unevenFaces(range(60).map((step) => faceAt((start + step / 60) % 1))).length === 0).toBe(isFair);
    }
  });

  it('judge a sample', () => {
    for (const _ of range(200)) expect(isFairSample(range(SAMPLE_SIZE).map(() => faceAt(random())))).toBe(isFair);
  });
});
