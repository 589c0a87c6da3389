/** Prints how far the chances that the one-page game shows are from those of `stillplay analyse`. */

import { analyseWith } from '../../src/lib/analysis/odds.ts';
import { einsteinAnalyst } from '../../src/lib/games/einstein/analysis/analyst.ts';
import { heldOutMiddleGames, heldOutPositions, markPage } from './exams.ts';

/** Neither training nor tuning used it. */
const SEED = 1618;

const EXAMS = [
  { name: 'Whole games', positions: heldOutPositions(240, SEED), most: { error: 4.2, givenUp: 0.6 } },
  {
    name: 'Seven or eight stones, exact',
    positions: heldOutMiddleGames({
      layout: '12300-45000-6000a-000bc-00def-r',
      count: 40,
      limit: 15_000_000,
      seed: SEED,
    }),
    most: { error: 5.5, givenUp: 1.5 },
  },
];

/** In percent of moves. */
const MOST_MISSED = 10;
const MOST_WRONGLY_MARKED = 8;

console.log(
  '| Exam | Positions | Mean error of a move | Given up by its choice | Costs 10, unmarked, % | Marked, costs under 2, % |',
);
console.log('| --- | --- | --- | --- | --- | --- |');
for (const { name, positions, most } of EXAMS) {
  const marks = markPage(positions.map((position) => ({ position, truth: analyseWith(einsteinAnalyst, position) })));
  console.log(
    `| ${[name, positions.length, ...Object.values(marks).map((figure) => figure.toFixed(2))].join(' | ')} |`,
  );
  const isClose = marks.error <= most.error && marks.givenUp <= most.givenUp;
  if (!isClose || marks.missed > MOST_MISSED || marks.wronglyMarked > MOST_WRONGLY_MARKED) process.exitCode = 1;
}
