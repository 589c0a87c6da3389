import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { storeReview } from '../../../src/lib/analysis/review.ts';
import {
  analyse,
  GONE,
  makePosition,
  parsePosition,
  parseRecord,
  review,
  statesOf,
} from '../../../src/lib/einstein.ts';
import { EXAMPLE_RECORD, EXAMPLE_REVIEW } from '../../../src/lib/figures/example/played-game.ts';
import { ENDGAME } from '../../support/figures.ts';

const source = readFileSync(new URL('../../../src/pages/example-article.astro', import.meta.url), 'utf8').replace(
  /\s+/g,
  ' ',
);
const record = parseRecord(EXAMPLE_RECORD);
const states = statesOf(record);
const points = (chance: number) => Math.round(100 * Math.abs(chance));

describe('the example article', () => {
  it('shows its game with the analysis that `review` gives', () => {
    const nearly = (_, value) => (typeof value === 'number' ? expect.closeTo(value, 5) : value);
    expect(storeReview(record, review(record))).toEqual(JSON.parse(JSON.stringify(EXAMPLE_REVIEW), nearly));
  });

  it('takes its diagram and puzzle from that game, and their numbers from the analysis', () => {
    const chances = (position, roll) => analyse(position, { roll }).moves.map(({ value }) => value);
    const [diagram, puzzle] = [states[10], states[13]].map(makePosition);
    expect(source).toContain(`position="${diagram}" roll={${record.plies[10].roll}}`);
    expect(source).toContain(`position="${puzzle}" roll={${record.plies[13].roll}}`);

    const [capture, quiet, otherQuiet] = chances(diagram, 6).map(points);
    expect(otherQuiet).toBe(quiet);
    expect(source).toContain(`about ${capture}% after that capture, and ${quiet}% after either quiet move`);
    const [best, natural] = chances(puzzle, 2).map((value) => points(1 - value));
    expect(source).toContain(`${best}% for Blue, against ${natural}%`);
    const endgame = chances(ENDGAME, 4).map(points);
    expect(source).toContain(`wins ${endgame.at(-1)}% of games against perfect play. Another move wins ${endgame[0]}%`);
  });

  it('tells the game as it went', () => {
    const count = (position, side) => position.stones[side].filter((cell) => cell !== GONE).length;
    const takesOwn = (index, next) => count(next, states[index].toMove) < count(states[index], states[index].toMove);
    const plies = (test) => record.plies.flatMap((ply, index) => (test(ply, index) ? [index + 1] : []));
    expect(
      plies(({ state }, index) => takesOwn(index, state)),
      'Red three times, Blue once',
    ).toEqual([1, 7, 10, 11]);
    const declined = plies(
      (_, index) =>
        EXAMPLE_REVIEW.plies[index].better && takesOwn(index, parsePosition(EXAMPLE_REVIEW.plies[index].better)),
    );
    expect(declined).toEqual([14, 20]);

    const [red, blue] = EXAMPLE_REVIEW.sides;
    const forDeclining = EXAMPLE_REVIEW.plies[13].cost + EXAMPLE_REVIEW.plies[19].cost;
    expect(blue.luck).toBeLessThan(0);
    expect(source).toContain(`its rolls cost it ${points(blue.luck)} points`);
    expect(source).toContain(`another ${points(blue.lost)} points by choice, where Red gave away ${points(red.lost)}.`);
    expect(source).toContain(
      `Of those ${points(blue.lost)}, the two stones that it would not take account for ${points(forDeclining)}.`,
    );
  });
});
