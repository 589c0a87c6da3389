/** Trains the opponent from the committed teacher, or with `--teacher` the teacher from nothing. */

import { writeFileSync } from 'node:fs';
import { seededRandom } from '../../src/lib/core/random.ts';
import { trainedTeacher } from '../../src/lib/games/einstein/analysis/estimate.ts';
import { trainTeacher } from './teacher.ts';
import { PLAN, pupilModule, teach, teacherModule } from './training.ts';

function write(file: string, source: string): void {
  writeFileSync(new URL(`../../src/lib/games/einstein/${file}`, import.meta.url), source);
  console.log(`Wrote ${file}`);
}

console.log('Training takes a few minutes.');
if (process.argv.includes('--teacher')) {
  write('analysis/teacher-weights.ts', teacherModule(trainTeacher(PLAN.games, seededRandom(PLAN.seed))));
} else {
  write('one-page/opponent/weights.ts', pupilModule(teach(trainedTeacher(), PLAN)));
}
