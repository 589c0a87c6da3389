/** A page ranks a position's moves once, four to a run, and looks the ranks up. The library ranks them by roll. */
import { expect, test } from 'vitest';
import { compile } from '../../../../../src/lib/circuit/evaluate.ts';
import { known } from '../../../../../src/lib/circuit/expression.ts';
import { range, sumOf } from '../../../../../src/lib/core/lists.ts';
import { otherSide } from '../../../../../src/lib/core/types.ts';
import { makePosition } from '../../../../../src/lib/games/einstein/notation.ts';
import { codesOf, STEPS } from '../../../../../src/lib/games/einstein/one-page/encoding.ts';
import {
  AFTER_ROLL,
  firstStep,
  MEAN,
  RANKS,
  RUN_RANKS,
  SURVIVORS,
  seat,
} from '../../../../../src/lib/games/einstein/one-page/form/network.ts';
import { LEVELS, opponentMove, pageOdds } from '../../../../../src/lib/games/einstein/one-page/opponent/index.ts';
import {
  mine,
  mover,
  nextMine,
  nextTheirs,
  numberOfMove,
  roll,
  step,
  theirs,
} from '../../../../../src/lib/games/einstein/one-page/referee/turn.ts';
import { level } from '../../../../../src/lib/games/einstein/one-page/view/settings.ts';
import { legalMoves, NUMBERS, RED } from '../../../../../src/lib/games/einstein/rules.ts';
import { playedTurns, scatteredTurns } from './opponent/positions.ts';

const positions = [...playedTurns(5, 11), ...scatteredTurns(300, 12)].map(({ position }) => position);

const stones = [...mine, ...theirs];
const judged = [...stones, ...SURVIVORS.map(known), ...RANKS.flat()];
const made = [...nextMine, ...nextTheirs].map(known);
const countSurvivors = compile(made, SURVIVORS);
const runOnce = compile([...made, ...SURVIVORS.map(known), seat, firstStep], RUN_RANKS);
const lookUp = compile([...judged, roll, level, mover, step], [...AFTER_ROLL.results, AFTER_ROLL.moveChance]);
const meanOf = compile(judged, [MEAN]);

/** A run without stones is skipped, and leaves the ranks of an earlier turn. These would beat any real move. */
const LEFT_OVER = RUN_RANKS.map(() => 460_000);

/** The values of `judged`. */
function judge(position) {
  const codes = [...codesOf(position, position.toMove), ...codesOf(position, otherSide(position.toMove))];
  const survivors = countSurvivors(codes);
  const steps = Object.values(STEPS);
  const runs = range(5).map((index) =>
    index < 3 || survivors.at(-1) > index + 1
      ? runOnce([...codes, ...survivors, index + 2, steps[index] ?? 0])
      : LEFT_OVER,
  );
  const firstSeat = runs.slice(0, 3).map((ranks) => ranks[3]);
  return [...codes, ...survivors, ...firstSeat, ...runs.flatMap((ranks) => ranks.slice(0, 3))];
}

/** The library's moves with the mover's chance, the starred one first. */
const oddsOf = (position, face) =>
  pageOdds(position, face).map(({ position: after, value }) => ({
    move: moveTo(position, face, after),
    percent: Math.round(100 * (position.toMove === RED ? value : 1 - value)),
  }));

const moveTo = (position, face, after) =>
  legalMoves(position, face).find(({ next }) => makePosition(next) === makePosition(after));

test('the look-ups give pageOdds and opponentMove, for every roll and level', () => {
  for (const position of positions) {
    const values = judge(position);
    for (const face of NUMBERS) {
      const odds = oddsOf(position, face);
      const best = [numberOfMove(odds[0].move), odds[0].percent];
      const actual = LEVELS.flatMap((_, index) =>
        odds.map(({ move }) => lookUp([...values, face, index, move.stone, STEPS[move.direction]])),
      );
      const expected = LEVELS.flatMap(({ id }) => {
        const reply = numberOfMove(moveTo(position, face, opponentMove(position, face, id)));
        return odds.map(({ percent }) => [reply, ...best, percent]);
      });
      expect(actual, `${makePosition(position)}, roll ${face}`).toEqual(expected);
    }
  }
});

test('before the roll, the chance is the mean of the best that each face allows', () => {
  for (const position of positions) {
    const mean = sumOf(NUMBERS.map((face) => oddsOf(position, face)[0].percent)) / NUMBERS.length;
    expect(meanOf(judge(position)), makePosition(position)).toEqual([Math.round(mean)]);
  }
});
