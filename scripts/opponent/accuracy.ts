/** Prints how far the estimates of `stillplay analyse` are from the truth, on each size of board. */

import { analyseWith } from '../../src/lib/analysis/odds.ts';
import { einsteinAnalyst } from '../../src/lib/games/einstein/analysis/analyst.ts';
import { heldOutMiddleGames, mark, meanPoints } from './exams.ts';

/** Neither training nor tuning used it. */
const SEED = 2718;

/** Positions that can follow. Larger ones would take most of the time. */
const LARGEST = 15_000_000;

const BOARDS = [
  { name: '5x5', layout: '12300-45000-6000a-000bc-00def-r', count: 60 },
  { name: '4x4', layout: '1230-450a-60bc-0def-r', count: 20 },
  { name: '3x3', layout: '123-40a-bcd-r', count: 20 },
];

/** In points of winning chance. */
const MOST_ERROR = 1.5;
const MOST_GIVEN_UP = 0.15;

console.log('| Board | Positions | Mean error of a move | Largest | Mean given up by its choice | Largest |');
console.log('| --- | --- | --- | --- | --- | --- |');
for (const { name, layout, count } of BOARDS) {
  const marks = heldOutMiddleGames({ layout, count, limit: LARGEST, seed: SEED }).map((position) =>
    mark(analyseWith(einsteinAnalyst, position, { estimate: true }), analyseWith(einsteinAnalyst, position)),
  );
  const errors = marks.flatMap((each) => each.errors);
  const givenUp = marks.flatMap((each) => each.givenUp);
  const figures = [errors, givenUp].flatMap((all) => [meanPoints(all).toFixed(2), (100 * Math.max(...all)).toFixed(1)]);
  console.log(`| ${[name, count, ...figures].join(' | ')} |`);
  if (meanPoints(errors) > MOST_ERROR || meanPoints(givenUp) > MOST_GIVEN_UP) process.exitCode = 1;
}
