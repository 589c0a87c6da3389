import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { train } from '../../../../../../scripts/opponent/training.ts';
import { weightsModule } from '../../../../../../scripts/opponent/weights-module.ts';
import { NETWORK } from '../../../../../../src/lib/games/einstein/one-page/opponent/weights.ts';

const TINY = { seed: 1, games: 20, lessons: 200, steps: 100 };

it('trains the same networks from the same seed, and others from another', () => {
  const networks = train(TINY);
  expect(train(TINY)).toEqual(networks);
  expect(train({ ...TINY, seed: 2 })).not.toEqual(networks);
});

it('ends with whole numbers, and no more weights than the page can afford', () => {
  const { merits, faults } = train(TINY).pupil;
  const units = [...merits, ...faults];
  expect(units.flat().every(Number.isInteger)).toBe(true);
  const weights = units.flatMap((unit) => unit.slice(1)).filter((weight) => weight !== 0);
  expect(weights.length).toBeGreaterThan(300);
  expect(weights.length).toBeLessThanOrEqual(400);
});

it('writes weights in the very form that is committed', () => {
  const committed = new URL('../../../../../../src/lib/games/einstein/one-page/opponent/weights.ts', import.meta.url);
  expect(weightsModule(NETWORK)).toBe(readFileSync(committed, 'utf8'));
});
