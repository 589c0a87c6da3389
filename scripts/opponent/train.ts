/** Trains the opponent from the committed teacher, or with `--teacher` the teacher from nothing. */

import { seededRandom } from '../../src/lib/core/random.ts';
import { trainedTeacher } from '../../src/lib/games/einstein/analysis/estimate.ts';
import { writeTable } from '../write-table.ts';
import { trainTeacher } from './teacher.ts';
import { packWeights } from './tools.ts';
import { PLAN, teach } from './training.ts';

console.log('Training takes a few minutes.');
if (process.argv.includes('--teacher')) {
  const weights = trainTeacher(PLAN.games, seededRandom(PLAN.seed));
  writeTable('games/einstein/analysis/teacher-weights.json', packWeights(weights));
} else {
  writeTable('games/einstein/one-page/opponent/weights.json', teach(trainedTeacher(), PLAN));
}
