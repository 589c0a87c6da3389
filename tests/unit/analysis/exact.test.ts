import { describe, expect, it } from 'vitest';
import { analyseWith, EXACT_LIMIT } from '../../../src/lib/analysis/odds.ts';
import { toNumber } from '../../../src/lib/core/fraction.ts';
import { range } from '../../../src/lib/core/lists.ts';
import { pick, seededRandom, shuffled } from '../../../src/lib/core/random.ts';
import { createSolver } from '../../../src/lib/core/solver.ts';
import { moveGroups } from '../../../src/lib/core/types.ts';
import { einsteinAnalyst } from '../../../src/lib/games/einstein/analysis/analyst.ts';
import { countReachable } from '../../../src/lib/games/einstein/analysis/census.ts';
import { createExactSolver, createSparseTable } from '../../../src/lib/games/einstein/analysis/exact.ts';
import { einstein } from '../../../src/lib/games/einstein/game.ts';
import { makePosition, parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { GONE, winner } from '../../../src/lib/games/einstein/rules.ts';

/** Any stones on any cells, few enough for the fraction solver to be quick. */
function smallPositions(size, count) {
  const random = seededRandom(size);
  const positions = [];
  while (positions.length < count) {
    const cells = shuffled(random, range(size * size)).slice(0, 3 + Math.floor(4 * random()));
    const slots = shuffled(random, [...cells, ...range(12 - cells.length).fill(GONE)]);
    const position = { size, stones: [slots.slice(0, 6), slots.slice(6)], toMove: pick(random, [0, 1]) };
    if (winner(position) === null && countReachable(position) < 4000) positions.push(position);
  }
  return positions;
}

function allThatFollows(start) {
  const found = new Map([[makePosition(start), start]]);
  for (const position of found.values()) {
    for (const { next } of moveGroups(einstein.turn(position)).flat()) found.set(makePosition(next), next);
  }
  return [...found.values()];
}

function expectAgreement(start) {
  const [floats, fractions] = [createExactSolver(start), createSolver(einstein)];
  const wrong = allThatFollows(start).filter(
    (position) => !(Math.abs(floats.of(position) - toNumber(fractions.solve(position).value)) < 1e-14),
  );
  expect(wrong.map(makePosition)).toEqual([]);
}

describe('exact analysis', () => {
  // These figures come from programs that share no code with this project.
  it.each([
    ['130-60f-0ac-r', 0.77031893],
    ['310-60f-0ac-r', 0.496270576],
    ['0200-5000-000e-00b0-r', 0.472336534],
    ['0c000-00000-03000-000d4-0e000-r', 0.6875],
    ['02000-50000-00000-0000e-000b0-r', 0.585697503],
  ])('values %s at %f', (name, value) => {
    const position = parsePosition(name);
    expect(createExactSolver(position).of(position)).toBeCloseTo(value, 8);
  });

  it.each([3, 4, 5])('agrees with the fraction solver on all that follows, on a board of %i', (size) => {
    for (const start of smallPositions(size, 10)) expectAgreement(start);
  });

  it('gives way to an estimate when it outgrows its budget', () => {
    const position = parsePosition('0200-5000-000e-00b0-r');
    const within = (bytes) =>
      analyseWith({ ...einsteinAnalyst, solve: (start) => createExactSolver(start, bytes) }, position);
    expect(within(1e7).isExact).toBe(true);
    expect(within(10_240)).toMatchObject({ isExact: false, value: expect.closeTo(0.472336534, 2) });
  });

  it('takes a position with few successors among billions of numbers', () => {
    expectAgreement(parsePosition('12300-45a00-6b000-00000-00000-b'));
  });
});

describe('the sparse table', () => {
  it('keeps indices apart that agree in their low 32 bits', () => {
    const { entryFor } = createSparseTable(2 ** 35);
    const indices = [0, 1, 5, 2 ** 31 + 5, 2 ** 32 + 5, 2 ** 34 + 5, 2 ** 35 - 1];
    const entries = indices.map(entryFor);
    expect(new Set(entries).size).toBe(indices.length);
    expect(indices.map(entryFor)).toEqual(entries);
  });
});

describe('the count of what can follow', () => {
  it('never falls short by more than chance in its sample', () => {
    for (const start of [3, 4, 5].flatMap((size) => smallPositions(size, 5))) {
      const unfinished = allThatFollows(start).filter((position) => winner(position) === null).length;
      expect(countReachable(start), makePosition(start)).toBeGreaterThan(0.8 * unfinished - 10);
    }
  });

  // Each count is of the unfinished positions, found by visiting them all. Two are rounded.
  it.each([
    ['10000-03000-005a0-000d0-0000f-r', 12_145_095],
    ['20000-0e400-b3001-00000-00a0d-b', 18_700_000],
    ['00300-20000-10c00-0005b-00a00-r', 22_142_724],
    ['12300-45000-60000-00000-0000a-r', 3_400_000],
  ])('lets %s be solved, with %i', (name, count) => {
    const size = countReachable(parsePosition(name));
    expect(size).toBeGreaterThan(count);
    expect(size).toBeLessThan(Math.min(2 * count, EXACT_LIMIT));
  });

  it.each(['12300-45000-6000a-000bc-00def-r', '12300-45000-00000-0000b-0000a-r', '1230-450a-60bc-0def-r'])(
    'rules out %s',
    (name) => expect(countReachable(parsePosition(name))).toBeGreaterThan(EXACT_LIMIT),
  );
});
