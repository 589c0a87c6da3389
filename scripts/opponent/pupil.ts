/** Fits the small network that goes into the style sheet, in floating point, and then rounds it. */

import { at, range } from '../../src/lib/core/lists.ts';
import { pick, type Random } from '../../src/lib/core/random.ts';
import { addScaled, dot } from '../../src/lib/games/einstein/analysis/teacher-network.ts';
import { RAMPS, SCORE_UNIT } from '../../src/lib/games/einstein/one-page/opponent/judgement.ts';
import type { Lesson } from './lessons.ts';
import { randomVector } from './tools.ts';

export type Pupil = Record<'merits' | 'faults', number[][]>;

export interface Course {
  /** The first half are merits and the second half faults. */
  readonly units: number;
  /** Each weight is a `var()` in six places. A wide network with few weights plays better than a narrow, full one. */
  readonly budget: number;
  /** Batches of lessons to study. */
  readonly steps: number;
}

const BATCH = 64;
const PEAK_RATE = 0.002;
const WARM_UP = 0.01;
const PRUNING = { from: 0.15, to: 0.7, every: 100 };

/** Pulls weights that do little towards 0, where pruning finds them. */
const DECAY = 0.01;

/** A chance's error counts by its square, and by its size as well. Below `NEAR` that second pull fades. */
const SQUARE_WEIGHT = 0.5;
const SIZE_WEIGHT = 2;
const NEAR = 0.02;

/** So do the errors in the gaps between a turn's moves, and the chance that the choice gives up. */
const GAP_WEIGHT = 2.5;
const CHOICE_WEIGHT = 4;

/** The loss sees the choice as a lottery, in which this much more score makes a move e times as likely. */
const TEMPERATURE = 0.05;

const MOMENTUM = 0.9;
const VARIANCE_MEMORY = 0.99;

/** Kingma and Ba's optimiser. The function that it returns moves `weights` against `gradient`, and clears that. */
function createAdam(weights: Float64Array, gradient: Float64Array): (rate: number) => void {
  const means = new Float64Array(weights.length);
  const squares = new Float64Array(weights.length);
  return (rate) => {
    for (let index = 0; index < weights.length; index++) {
      const slope = gradient[index] ?? 0;
      const mean = MOMENTUM * (means[index] ?? 0) + (1 - MOMENTUM) * slope;
      const square = VARIANCE_MEMORY * (squares[index] ?? 0) + (1 - VARIANCE_MEMORY) * slope * slope;
      means[index] = mean;
      squares[index] = square;
      weights[index] = (weights[index] ?? 0) - (rate * mean) / (Math.sqrt(square) + 1e-8);
    }
    gradient.fill(0);
  };
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The circuit's curve, before rounding. */
const chanceAt = (score: number): number =>
  RAMPS.reduce((percent, { reach, slope }) => percent + slope * clamp(score, -reach, reach), 50) / 100;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

function softmax(values: readonly number[]): number[] {
  const highest = Math.max(...values);
  const powers = values.map((value) => Math.exp(value - highest));
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}

/** The loss's slope for each move's score. */
function slopesOf(scores: readonly number[], chances: readonly number[], progress: number): number[] {
  // The curve ends at 1% and 99%. A target beyond would push its score on for ever.
  const errors = scores.map((score, move) => chanceAt(score) - clamp(at(chances, move), 0.01, 0.99));
  const shared = mean(errors);
  const shares = softmax(scores.map((score) => score / TEMPERATURE));
  const expected = shares.reduce((sum, share, move) => sum + share * at(chances, move), 0);
  return errors.map((error, move) => {
    const regret = (at(shares, move) * (expected - at(chances, move))) / TEMPERATURE;
    const own = SQUARE_WEIGHT * error + SIZE_WEIGHT * clamp(error, -NEAR, NEAR);
    return own + GAP_WEIGHT * (error - shared) + progress * CHOICE_WEIGHT * regret;
  });
}

interface Scale {
  readonly centre: number;
  readonly spread: number;
}

/** The network learns on features of mean 0 and spread 1, so that the size of a weight says how much it matters. */
function scalesOf(lessons: readonly Lesson[]): Scale[] {
  const { features, chances } = at(lessons, 0);
  return range(features.length / chances.length).map((feature) => {
    const values = lessons.map((lesson) => at(lesson.features, feature));
    const centre = mean(values);
    return { centre, spread: Math.sqrt(mean(values.map((value) => (value - centre) ** 2))) || 1 };
  });
}

function shrink(weights: Float64Array, amount: number): void {
  weights.forEach((weight, index) => {
    weights[index] = Math.sign(weight) * Math.max(0, Math.abs(weight) - amount);
  });
}

/** The weights to hold at 0: the smallest, ever more of them until the budget is met. Biases are free. */
function weakest(weights: Float64Array, width: number, budget: number, progress: number): number[] {
  const stillToGo = 1 - clamp((progress - PRUNING.from) / (PRUNING.to - PRUNING.from), 0, 1);
  const prunable = range(weights.length).filter((index) => index % width !== 0);
  return prunable
    .sort((a, b) => Math.abs(at(weights, a)) - Math.abs(at(weights, b)))
    .slice(0, Math.round((prunable.length - budget) * (1 - stillToGo ** 3)));
}

function roundedUnit(weights: Float64Array, scales: readonly Scale[]): number[] {
  const rounded = scales.map(({ spread }, feature) => Math.round((SCORE_UNIT * at(weights, 1 + feature)) / spread));
  const atCentres = scales.reduce((sum, { centre }, feature) => sum + centre * at(rounded, feature), 0);
  return [Math.round(SCORE_UNIT * at(weights, 0) - atCentres), ...rounded];
}

export function trainPupil(lessons: readonly Lesson[], { units, budget, steps }: Course, random: Random): Pupil {
  const scales = scalesOf(lessons);
  // The bias is the weight of a first input, which is always 1.
  const width = 1 + scales.length;
  const weights = randomVector(random, units * width, 0.02);
  const gradient = new Float64Array(weights.length);
  const descend = createAdam(weights, gradient);
  const signOf = (unit: number): number => (unit < units / 2 ? 1 : -1);
  // A row for each of a lesson's moves, of which there are six at most.
  const inputs = new Float64Array(6 * width).fill(1);
  const sums = new Float64Array(6 * units);

  function score({ features }: Lesson, move: number): number {
    scales.forEach(({ centre, spread }, feature) => {
      inputs[move * width + 1 + feature] = ((features[move * scales.length + feature] ?? 0) - centre) / spread;
    });
    let total = 0;
    for (let unit = 0; unit < units; unit++) {
      const sum = dot(weights, unit * width, inputs, move * width, width);
      sums[move * units + unit] = sum;
      total += signOf(unit) * Math.max(0, sum);
    }
    return total;
  }

  function study(lesson: Lesson, progress: number): void {
    const scores = lesson.chances.map((_, move) => score(lesson, move));
    slopesOf(scores, lesson.chances, progress).forEach((slope, move) => {
      for (let unit = 0; unit < units; unit++) {
        const isActive = (sums[move * units + unit] ?? 0) > 0;
        if (isActive) addScaled(gradient, unit * width, inputs, move * width, width, signOf(unit) * slope);
      }
    });
  }

  let pruned: number[] = [];
  for (let step = 1; step <= steps; step++) {
    const progress = step / steps;
    const rate = PEAK_RATE * Math.min(progress / WARM_UP, 1 - progress);
    for (let drawn = 0; drawn < BATCH; drawn++) study(pick(random, lessons), progress);
    descend(rate);
    if (progress < PRUNING.to) shrink(weights, rate * DECAY);
    if (step % PRUNING.every === 0) pruned = weakest(weights, width, budget, progress);
    for (const index of pruned) weights[index] = 0;
  }

  const rounded = range(units).map((unit) => roundedUnit(weights.subarray(unit * width, (unit + 1) * width), scales));
  return { merits: rounded.slice(0, units / 2), faults: rounded.slice(units / 2) };
}
