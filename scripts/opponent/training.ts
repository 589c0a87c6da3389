import { formatCount } from '../../src/lib/core/errors.ts';
import { seededRandom } from '../../src/lib/core/random.ts';
import { createTeacher, type TeacherWeights } from '../../src/lib/games/einstein/analysis/teacher-network.ts';
import type { Network } from '../../src/lib/games/einstein/one-page/opponent/judgement.ts';
import { gatherLessons } from './lessons.ts';
import { trainPupil } from './pupil.ts';
import { trainTeacher } from './teacher.ts';

export interface Plan {
  readonly seed: number;
  /** Games that the teacher plays against itself. */
  readonly games: number;
  /** Turns that it marks. */
  readonly lessons: number;
  /** Batches of those that the pupil studies. */
  readonly steps: number;
}

export interface Trained {
  readonly teacher: TeacherWeights;
  readonly pupil: Network;
}

/** The same plan always gives the same networks. `announce` is told of each stage as it begins. */
export function train({ seed, games, lessons, steps }: Plan, announce: (stage: string) => void = () => {}): Trained {
  const random = seededRandom(seed);
  announce(`The teacher plays ${formatCount(games)} games.`);
  const teacher = trainTeacher(games, random);
  announce(`The teacher marks ${formatCount(lessons)} turns.`);
  const marked = gatherLessons(createTeacher(teacher).judge, lessons, random);
  announce(`The pupil studies ${formatCount(steps)} batches.`);
  return { teacher, pupil: trainPupil(marked, steps, random) };
}
