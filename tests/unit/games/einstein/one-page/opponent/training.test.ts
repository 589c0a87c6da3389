import { expect, it } from 'vitest';
import { trainTeacher } from '../../../../../../scripts/opponent/teacher.ts';
import { PLAN, teach } from '../../../../../../scripts/opponent/training.ts';
import { seededRandom } from '../../../../../../src/lib/core/random.ts';
import { trainedTeacher } from '../../../../../../src/lib/games/einstein/analysis/estimate.ts';
import NETWORK from '../../../../../../src/lib/games/einstein/one-page/opponent/weights.json' with { type: 'json' };

const pupilFrom = (seed) => teach(trainedTeacher(), { ...PLAN, seed, lessons: 200, steps: 100 });
const teacherFrom = (seed) => trainTeacher(20, seededRandom(seed));

it.each([pupilFrom, teacherFrom])('trains the same network from the same seed, and another from another', (train) => {
  const network = train(1);
  expect(train(1)).toEqual(network);
  expect(train(2)).not.toEqual(network);
});

it.each([
  ['a short course', () => pupilFrom(1)],
  ['the committed network', () => NETWORK],
])('%s has whole numbers, and no more weights than the page can afford', (_, network) => {
  const { merits, faults } = network();
  const units = [...merits, ...faults];
  expect(units.flat().every(Number.isInteger)).toBe(true);
  const weights = units.flatMap((unit) => unit.slice(1)).filter((weight) => weight !== 0);
  expect(weights.length).toBeGreaterThan(400);
  expect(weights.length).toBeLessThanOrEqual(530);
});

it('has committed 28 units of whole numbers, with at most 530 weights', () => {
  const units = [...NETWORK.merits, ...NETWORK.faults];
  expect(units.map((unit) => unit.length)).toEqual(Array(28).fill(pupilFrom(1).merits[0].length));
  expect(units.flat().every(Number.isInteger)).toBe(true);
  expect(units.flatMap((unit) => unit.slice(1)).filter(Boolean).length).toBeLessThanOrEqual(530);
});
