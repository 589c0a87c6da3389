import { describe, expect, it } from 'vitest';
import { isHeldOut, mark, meanPoints } from '../../../scripts/opponent/exams.ts';
import { packWeights, randomVector } from '../../../scripts/opponent/tools.ts';
import { analyseWith } from '../../../src/lib/analysis/odds.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { einsteinAnalyst } from '../../../src/lib/games/einstein/analysis/analyst.ts';
import { trainedTeacher } from '../../../src/lib/games/einstein/analysis/estimate.ts';
import { boardOf } from '../../../src/lib/games/einstein/analysis/fast-board.ts';
import { raceJudge } from '../../../src/lib/games/einstein/analysis/race.ts';
import { UNITS, unpackWeights } from '../../../src/lib/games/einstein/analysis/teacher-network.ts';
import TEACHER_WEIGHTS from '../../../src/lib/games/einstein/analysis/teacher-weights.json' with { type: 'json' };
import { parsePosition } from '../../../src/lib/games/einstein/notation.ts';

const estimate = (position) => analyseWith(einsteinAnalyst, position, { estimate: true });
const exact = (position) => analyseWith(einsteinAnalyst, position);

describe('on positions of seven or eight stones that training never saw', () => {
  // The first four that `heldOutMiddleGames` finds with seed 1 and a limit of a million.
  // `npm run analysis:accuracy` sets more and larger ones.
  const positions = [
    '00000-c0000-10d2f-00a0b-00000-r',
    '20a00-00500-b3010-00060-00000-b',
    '6e000-0d000-0b000-00302-00a00-r',
    '06b00-50400-03000-00a10-00000-r',
  ].map(parsePosition);
  const answers = positions.map(exact);

  it('the estimate is close, and chooses well', () => {
    expect(positions.map(boardOf).every(isHeldOut)).toBe(true);
    const marks = positions.map((position, index) => mark(estimate(position), answers[index]));
    expect(meanPoints(marks.flatMap(({ errors }) => errors))).toBeLessThan(1.5);
    expect(meanPoints(marks.flatMap(({ givenUp }) => givenUp))).toBeLessThan(0.15);
  });

  it('the committed teacher, without any search, is much closer than the race that it corrects', () => {
    const moves = answers.flatMap(({ choices }) => choices.flatMap((choice) => choice.moves));
    const open = moves.filter(({ value }) => value > 0 && value < 1);
    const errorOf = (judge) =>
      meanPoints(
        open.map(({ move: { next }, value }) => Math.abs(judge(boardOf(next)) - Math.abs(next.toMove - value))),
      );
    expect(errorOf(trainedTeacher())).toBeLessThan(0.6 * errorOf(raceJudge));
  });
});

describe('the estimate', () => {
  // In the last, the first move is forced.
  it.each(['100-60f-00c-r', '0000-0200-500e-00b0-b', '0c000-00000-00003-000d0-0e000-r'])(
    'is the exact value where it sees to the end, as in %s',
    (name) => {
      const position = parsePosition(name);
      expect(Math.max(...mark(estimate(position), exact(position)).errors)).toBeLessThan(1e-14);
    },
  );

  it('serves for the opening, and is the same for either side', () => {
    const red = exact(parsePosition('12300-45000-6000a-000bc-00def-r'));
    const blue = exact(parsePosition('65400-32000-1000f-000ed-00cba-b'));
    expect([red.isExact, blue.isExact]).toEqual([false, false]);
    expect(red.value).toBeGreaterThan(0.5);
    expect(red.value).toBeLessThan(0.6);
    expect(blue.value).toBeCloseTo(1 - red.value, 12);
  });
});

describe("the teacher's weights", () => {
  it('are committed in the very form that training writes', () => {
    expect(packWeights(unpackWeights(TEACHER_WEIGHTS))).toEqual(TEACHER_WEIGHTS);
  });

  it('lose little by being packed', () => {
    const random = seededRandom(1);
    const weights = { embeddings: randomVector(random, 3 * UNITS, 0.1), output: randomVector(random, UNITS, 2) };
    const { embeddings, output } = unpackWeights(packWeights(weights));
    const worst = (a, b) => Math.max(...a.map((weight, index) => Math.abs(weight - b[index])));
    expect(worst(weights.embeddings, embeddings)).toBeLessThan(0.1 / 127);
    expect(worst(weights.output, output)).toBeLessThan(2 / 127);
  });
});
