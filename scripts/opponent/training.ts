/** How each network is trained. */

import { seededRandom } from '../../src/lib/core/random.ts';
import type { Judge } from '../../src/lib/games/einstein/analysis/search.ts';
import { gatherLessons } from './lessons.ts';
import { type Course, type Pupil, trainPupil } from './pupil.ts';

export interface Plan extends Course {
  readonly seed: number;
  /** Games that the teacher plays against itself. */
  readonly games: number;
  /** Turns that it marks. */
  readonly lessons: number;
}

export const PLAN: Plan = { seed: 1, games: 150_000, lessons: 500_000, units: 28, budget: 530, steps: 100_000 };

/** The same teacher and plan always give the same pupil. */
export const teach = (teacher: Judge, plan: Plan): Pupil =>
  trainPupil(gatherLessons(teacher, plan.lessons, seededRandom(plan.seed)), plan, seededRandom(plan.seed));
