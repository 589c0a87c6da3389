/** Fits the small network that goes into the style sheet, in floating point, and then rounds it. */

import { at, range } from '../../src/lib/core/lists.ts';
import { pick, type Random } from '../../src/lib/core/random.ts';
import { addScaled, dot, randomVector } from '../../src/lib/games/einstein/analysis/vectors.ts';
import type { Network, Unit } from '../../src/lib/games/einstein/one-page/opponent/judgement.ts';
import { createAdam } from './adam.ts';
import { FEATURE_COUNT, type Lesson } from './lessons.ts';

/** The first half are merits and the second half faults. */
const UNITS = 24;

/** Each weight is a `var()` in six places. A wide network with few weights plays better than a narrow, full one. */
const WEIGHT_BUDGET = 400;

/** The bias is the weight of a first input, which is always 1. */
const WIDTH = 1 + FEATURE_COUNT;

const BATCH = 64;
const PEAK_RATE = 0.012;
const WARM_UP = 0.01;
const PRUNING = { from: 0.2, to: 0.7, every: 100 };

/** One point of the network's score stands for about this much winning chance. */
const TEMPERATURE = 0.02;

/** What one point becomes in the circuit's whole numbers. */
const RESOLUTION = 128;

const signOf = (unit: number): number => (unit < UNITS / 2 ? 1 : -1);

function softmax(values: readonly number[]): number[] {
  const highest = Math.max(...values);
  const powers = values.map((value) => Math.exp(value - highest));
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}

/**
 * The loss's slope for each move's score. It begins as imitation of the teacher, which is smooth and learns quickly,
 * and shifts to the winning chance given up, which is all that counts in a game.
 */
function slopesOf(scores: readonly number[], chances: readonly number[], progress: number): number[] {
  const worths = chances.map((chance) => chance / TEMPERATURE);
  const shares = softmax(scores);
  const taught = softmax(worths);
  const expected = shares.reduce((sum, share, move) => sum + share * at(worths, move), 0);
  return shares.map(
    (share, move) => (1 - progress) * (share - at(taught, move)) + progress * share * (expected - at(worths, move)),
  );
}

interface Scale {
  readonly mean: number;
  readonly spread: number;
}

/** The network learns on features of mean 0 and spread 1, so that the size of a weight says how much it matters. */
function scalesOf(lessons: readonly Lesson[]): Scale[] {
  return range(FEATURE_COUNT).map((feature) => {
    const values = lessons.map(({ features }) => at(features, feature));
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const variance = values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0) / values.length;
    return { mean, spread: Math.sqrt(variance) || 1 };
  });
}

/** The weights to hold at 0: the smallest, ever more of them until the budget is met. Biases are free. */
function weakest(weights: Float64Array, progress: number): number[] {
  const stillToGo = 1 - Math.min(1, Math.max(0, (progress - PRUNING.from) / (PRUNING.to - PRUNING.from)));
  const surplus = UNITS * FEATURE_COUNT - WEIGHT_BUDGET;
  return range(weights.length)
    .filter((index) => index % WIDTH !== 0)
    .sort((a, b) => Math.abs(at(weights, a)) - Math.abs(at(weights, b)))
    .slice(0, Math.round(surplus * (1 - stillToGo * stillToGo)));
}

function roundedUnit(weights: Float64Array, scales: readonly Scale[]): Unit {
  const rounded = scales.map(({ spread }, feature) => Math.round((RESOLUTION * at(weights, 1 + feature)) / spread));
  const atMeans = scales.reduce((sum, { mean }, feature) => sum + mean * at(rounded, feature), 0);
  return [Math.round(RESOLUTION * at(weights, 0) - atMeans), ...rounded];
}

export function trainPupil(lessons: readonly Lesson[], steps: number, random: Random): Network {
  const scales = scalesOf(lessons);
  const weights = randomVector(random, UNITS * WIDTH, 0.15);
  const gradient = new Float64Array(weights.length);
  const descend = createAdam(weights, gradient);
  // A row for each of a lesson's moves, of which there are six at most.
  const inputs = new Float64Array(6 * WIDTH).fill(1);
  const sums = new Float64Array(6 * UNITS);

  function score({ features }: Lesson, move: number): number {
    scales.forEach(({ mean, spread }, feature) => {
      inputs[move * WIDTH + 1 + feature] = ((features[move * FEATURE_COUNT + feature] ?? 0) - mean) / spread;
    });
    let total = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const sum = dot(weights, unit * WIDTH, inputs, move * WIDTH, WIDTH);
      sums[move * UNITS + unit] = sum;
      total += signOf(unit) * Math.max(0, sum);
    }
    return total;
  }

  function study(lesson: Lesson, progress: number): void {
    const scores = lesson.chances.map((_, move) => score(lesson, move));
    slopesOf(scores, lesson.chances, progress).forEach((slope, move) => {
      for (let unit = 0; unit < UNITS; unit++) {
        const isActive = (sums[move * UNITS + unit] ?? 0) > 0;
        if (isActive) addScaled(gradient, unit * WIDTH, inputs, move * WIDTH, WIDTH, signOf(unit) * slope);
      }
    });
  }

  let pruned: number[] = [];
  for (let step = 1; step <= steps; step++) {
    const progress = step / steps;
    for (let drawn = 0; drawn < BATCH; drawn++) study(pick(random, lessons), progress);
    descend(PEAK_RATE * Math.min(progress / WARM_UP, 1 - progress));
    if (step % PRUNING.every === 0) pruned = weakest(weights, progress);
    for (const index of pruned) weights[index] = 0;
  }

  const units = range(UNITS).map((unit) => roundedUnit(weights.subarray(unit * WIDTH, (unit + 1) * WIDTH), scales));
  return { merits: units.slice(0, UNITS / 2), faults: units.slice(UNITS / 2) };
}
