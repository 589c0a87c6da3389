import { describe, expect, it, vi } from 'vitest';
import { solverAnalyst } from '../../../src/lib/analysis/odds.ts';
import { reviewWith } from '../../../src/lib/analysis/review.ts';
import * as entry from '../../../src/lib/einstein.ts';
import { openingWith } from '../../../src/lib/games/einstein/layouts.ts';
import { analystOf } from '../../../src/lib/games/index.ts';
import { readRecord } from '../../../src/lib/games/read-position.ts';

const START = '130-60f-0ac-r';
const GAME = `${START} 2:1b2 1:1a2 3:3c2 3:3b2 1:3c1`;

const reviewRecord = (record, onProgress?) => reviewWith(analystOf(record.game), record, onProgress);
const reviewOf = (text) => reviewRecord(readRecord(text));

const pageValues = (state) =>
  new Map(
    [1, 2, 3, 4, 5, 6]
      .flatMap((roll) => entry.pageOdds(entry.makePosition(state), roll))
      .map(({ position, value }) => [position, value]),
  );

function expectBalance({ values, sides: [red, blue] }) {
  expect(values[0] + (red.luck - red.lost) - (blue.luck - blue.lost)).toBeCloseTo(values.at(-1), 12);
}

describe('a review', () => {
  it('tells the luck of a roll from the cost of the move', () => {
    const [ply] = reviewOf(`${START} 2:1b2`).plies;
    expect(ply.before).toBeCloseTo(0.77031893, 8);
    expect(ply.luck).toBeCloseTo(71 / 81 - 0.77031893, 8);
    expect(ply.after).toBeCloseTo(35 / 144, 12);
    expect(ply.cost).toBeCloseTo(71 / 81 - 35 / 144, 12);
    expect(ply.better).toMatchObject({ stone: 3, direction: 'd' });
  });

  it('finds no fault with the best move', () => {
    const { plies, sides } = reviewOf(`${START} 2:3c2`);
    expect(plies[0]).not.toHaveProperty('better');
    expect(sides[0]).toMatchObject({ lost: 0, mistakes: 0 });
  });

  it('accounts for the whole way from the start to the result', () => {
    const result = reviewOf(GAME);
    expect(result.isExact).toBe(true);
    expect(result.values).toHaveLength(6);
    expect(result.values.at(-1)).toBe(1);
    expectBalance(result);
  });

  it('estimates only where `analyse` does, solves once, and blames the estimate’s error on nobody', () => {
    const record = readRecord(GAME);
    const { solve } = solverAnalyst(record.game);
    const solved = [];
    const analyst = {
      game: record.game,
      solve: (state) => solved.push(state) && solve(state),
      estimator: {
        sizeOf: (state) => (state === record.start ? 45_000_000 : 44_999_999),
        estimate: () => ({ of: () => 0.5 }),
      },
    };
    const result = reviewWith(analyst, record);
    expect(result.plies.map(({ isExact }) => isExact)).toEqual([false, true, true, true, true]);
    expect([result.isExact, solved.length]).toEqual([false, 1]);
    const exact = reviewOf(GAME);
    expect(result.values).toEqual([0.5, ...exact.values.slice(1).map((value) => expect.closeTo(value, 12))]);
    expect(result.plies.map(({ luck }) => luck)).toEqual([
      0,
      ...exact.plies.slice(1).map(({ luck }) => expect.closeTo(luck, 12)),
    ]);
  });

  it('sees no luck in the roll of a lone stone, whatever the judge thought a move earlier', () => {
    const moves = '5:5b4 4:4d4 4:4b2 6:6c1 6:6c5 4:4c4 1:1b4 6:6b2 6:6c4 3:3d3 4:6c3 2:3c3 1:1c3 1:1d1 5:1c2 2:1c2';
    const record = readRecord(`${entry.makePosition(openingWith('165234', '165234', 0))} ${moves}`);
    const estimate = (state) => ({ of: (next) => pageValues(state).get(entry.makePosition(next)) });
    const { plies } = reviewWith(
      { game: record.game, solve: vi.fn(), estimator: { sizeOf: () => Infinity, estimate } },
      record,
    );
    expect(record.plies[13].state.stones[0].filter((cell) => cell !== entry.GONE)).toHaveLength(1);
    expect(plies[14].luck).toBe(0);
  });

  it('counts the rolls that changed the chance by 10 points or more', () => {
    const { plies, sides } = reviewOf(GAME);
    expect(plies.map(({ luck }) => Math.round(100 * luck))).toEqual([11, -23, -11, -33, 0]);
    expect(sides).toMatchObject([
      { luckyRolls: 1, unluckyRolls: 1 },
      { luckyRolls: 0, unluckyRolls: 2 },
    ]);
  });

  it('without the roll, sees no luck, and blames only what every possible roll shows', () => {
    // A 2 would have let Red play the far better 3 to c2, but a 1 would not.
    const { plies, sides } = reviewOf(`${START} 1b3`);
    const afterOne = reviewOf(`${START} 1:1b3`).plies[0];
    expect(plies[0]).toMatchObject({ luck: null, cost: expect.closeTo(afterOne.cost, 12), better: { stone: 1 } });
    expect(reviewOf(`${START} 1b2`).plies[0].cost).toBe(0);
    expect(sides[0]).toMatchObject({ luck: null, unknownRolls: 1 });
  });

  it('knows no luck in a game without a die', () => {
    const { values, plies, sides } = reviewOf('123-456-789 5 2 1 9 7 3 4');
    expect(values).toEqual([0.5, 0.5, 1, 1, 1, 1, 1, 1]);
    expect([0, 2, 6, 8]).toContain(plies[1].better.to);
    expect(sides).toEqual([
      { lost: 0, mistakes: 0, luck: null, luckyRolls: 0, unluckyRolls: 0, unknownRolls: 0 },
      { lost: 0.5, mistakes: 1, luck: null, luckyRolls: 0, unluckyRolls: 0, unknownRolls: 0 },
    ]);
  });

  it('values a record without moves', () => {
    expect(reviewOf('0c000-00000-03000-000d4-0e000-r')).toMatchObject({
      values: [expect.closeTo(0.6875, 12)],
      plies: [],
    });
  });

  it('reports its progress', () => {
    const told = [];
    reviewRecord(readRecord(GAME), (done, total) => told.push(`${done}/${total}`));
    expect(told).toEqual(['0/5', '1/5', '2/5', '3/5', '4/5', '5/5']);
  });
});

describe('stillplay/einstein', () => {
  it('analyses text, a position and an address', () => {
    const name = '0c000-00000-03000-000d4-0e000-r';
    const position = entry.parsePosition(name);
    expect(entry.analyse(name)).toMatchObject({ position: name, value: expect.closeTo(0.6875, 12), isExact: true });
    expect(entry.analyse(position)).toEqual(entry.analyse(name));
    expect(entry.analyse(entry.makeAddress({ position, roll: 4 }))).toEqual(entry.analyse(name, { roll: 4 }));
  });

  it.each([0, 7, 1.5, '3'])('refuses a roll of %j', (roll) => {
    expect(() => entry.analyse(START, { roll })).toThrow(/from 1 to 6/);
  });

  it('values a finished game of many stones', () => {
    expect(entry.analyse('a2300-45000-60000-000bc-00def-r')).toMatchObject({ value: 0, isExact: true, moves: [] });
  });

  it('reads, writes and reviews a record', () => {
    expect(entry.review(entry.makeRecord(entry.parseRecord(GAME)))).toEqual(reviewOf(GAME));
  });
});
