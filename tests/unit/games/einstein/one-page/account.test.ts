import { expect, test } from 'vitest';
import { compile } from '../../../../../src/lib/circuit/evaluate.ts';
import { wire } from '../../../../../src/lib/circuit/expression.ts';
import { range, sumOf } from '../../../../../src/lib/core/lists.ts';
import { pick, seededRandom } from '../../../../../src/lib/core/random.ts';
import { bestChance, chance, outlook } from '../../../../../src/lib/games/einstein/one-page/form/network.ts';
import { isMoved, passCount, turnCount } from '../../../../../src/lib/games/einstein/one-page/form/state.ts';
import {
  ACCOUNT,
  CAUSES,
  cause,
  grade,
  namedPly,
  worstPly,
} from '../../../../../src/lib/games/einstein/one-page/review/account.ts';

const TOTALS = ACCOUNT.map(([total]) => total);
const book = compile(
  [outlook, bestChance, chance, isMoved, turnCount, passCount, ...TOTALS],
  ACCOUNT.map(([{ name }, formula]) => wire(`next-${name}`, formula)),
);
const conclude = compile([turnCount, passCount, ...TOTALS], [cause, namedPly, wire('opening', worstPly(1))]);

/** The sides take turns, and the last ply is the winner's. */
function verdictOn(plies) {
  let totals = TOTALS.map(() => 0);
  for (const [turn, { luck = 0, cost = 0 }] of plies.entries()) {
    totals = book([50, 50 + luck, 50 + luck - cost, 1, turn, 0, ...totals]);
  }
  const [place, named, worst] = conclude([plies.length, 0, ...totals]);
  return { cause: CAUSES[place], named, worst };
}

test('a move is marked from 5, 10 and 15 points', () => {
  const gradeOf = compile([bestChance, chance], [grade]);
  expect([0, 1, 4, 5, 9, 10, 14, 15, 100].flatMap((cost) => gradeOf([100, 100 - cost]))).toEqual([
    0, 1, 1, 2, 2, 3, 3, 4, 4,
  ]);
});

test.each([
  ['one mistake', [{}, {}, { cost: 10 }, {}], 'playAt', 3],
  ['two like mistakes', [{ cost: 16 }, {}, { cost: 12 }, {}], 'play', 0],
  ['two doubts', [{ cost: 9 }, {}, { cost: 9 }, {}], 'none', 0],
  ['the winner’s mistake', [{}, { cost: 40 }], 'none', 0],
  ['the winner’s good roll', [{ cost: 10 }, { luck: 30 }], 'luckAt', 2],
  ['a bad roll and a good one alike', [{ luck: -20 }, { luck: 22 }], 'luck', 0],
  ['a mistake and a roll alike', [{ cost: 20 }, { luck: 22 }], 'both', 0],
  ['luck that evened out', [{ luck: -30 }, {}, { luck: 30 }, {}], 'none', 0],
])('the verdict on %s', (_, plies, cause, named) => {
  expect(verdictOn(plies)).toMatchObject({ cause, named });
});

test('no verdict is false, in games of any length', () => {
  const random = seededRandom(28);
  const seen = new Set();
  for (const round of range(2000)) {
    const plies = range(1 + (round % (round % 7 ? 9 : 69))).map(() => ({
      luck: pick(random, [0, 0, 3, -4, 9, -9, 10, -12, 14, 25, -25]),
      cost: pick(random, [0, 0, 0, 0, 4, 5, 9, 10, 14, 25]),
    }));
    const isLosers = (index) => (plies.length - index) % 2 === 0;
    const costs = plies.map(({ cost }, index) => (isLosers(index) && cost >= 5 ? cost : 0));
    const blows = plies.map(({ luck }, index) => (isLosers(index) ? -luck : luck));
    const { cause, named, worst } = verdictOn(plies);
    seen.add(cause);
    if (sumOf(costs) > 0) expect(costs[worst - 1]).toBe(Math.max(...costs));
    else expect(worst).toBe(plies.length);
    if (cause === 'both') expect(Math.abs(sumOf(costs) - sumOf(blows))).toBeLessThan(5);
    if (cause === 'none') expect(Math.max(...costs)).toBeLessThan(10);
    if (cause === 'none' || cause === 'both') continue;

    const [blamed, other] = cause.startsWith('play') ? [costs, blows] : [blows, costs];
    expect(sumOf(blamed)).toBeGreaterThanOrEqual(Math.max(10, sumOf(other) + 5));
    const [first, second = 0] = blamed.toSorted((a, b) => b - a);
    const isClear = first >= 10 && first - second >= 5;
    expect(cause.endsWith('At')).toBe(isClear);
    expect(named).toBe(isClear ? blamed.indexOf(first) + 1 : 0);
    if (!isClear) expect(second, '"over several"').toBeGreaterThan(0);
  }
  expect(seen).toEqual(new Set(CAUSES));
});
