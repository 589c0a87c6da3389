import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { analyse, GONE, makePosition, parseRecord, review, statesOf } from '../../../src/lib/einstein.ts';
import { einstein } from '../../../src/lib/games/einstein/game.ts';
import { ENDGAME, EXAMPLE_GAME, EXAMPLE_REVIEW } from '../../support/figures.ts';

const source = readFileSync(new URL('../../../src/pages/example-article.astro', import.meta.url), 'utf8').replace(
  /\s+/g,
  ' ',
);
const record = EXAMPLE_GAME;
const states = statesOf(record);
const points = (chance: number) => Math.round(100 * Math.abs(chance));

describe('the example article', () => {
  it('shows its game with the analysis that `review` gives', { tags: 'thorough' }, () => {
    const nearly = (_, value) => (typeof value === 'number' ? expect.closeTo(value, 5) : value);
    expect(JSON.parse(JSON.stringify(review(record)))).toEqual(JSON.parse(JSON.stringify(EXAMPLE_REVIEW), nearly));
  });

  const chances = (position, roll) => analyse(position, { roll }).moves.map(({ value }) => value);
  const after = (text) => statesOf(parseRecord(text)).at(-1);
  /** On how many rolls the stone on a square can move, were its side to move. */
  function rollsOf(position, square) {
    const cell = square.charCodeAt(0) - 97 + 5 * (5 - square[1]);
    const toMove = position.stones.findIndex((cells) => cells.includes(cell));
    return einstein.turn({ ...position, toMove }).faces.filter((moves) => moves.some(({ from }) => from === cell))
      .length;
  }

  it('takes its diagram and side lines from that game, and their numbers from the analysis', () => {
    expect(source).toContain(`position="${makePosition(states[10])}" roll={${record.plies[10].roll}}`);
    expect([rollsOf(states[10], 'c2'), rollsOf(states[11], 'c2')]).toEqual([2, 3]);
    const [capture, quiet, otherQuiet] = chances(states[10], 6).map(points);
    expect(otherQuiet).toBe(quiet);
    expect(source).toContain(`about ${capture}% after that capture, and ${quiet}% after either quiet move`);
    expect(source).toContain(`only about ${quiet}% of games`);
    const { after: played, cost } = EXAMPLE_REVIEW.plies[13];
    expect(source).toContain(`${points(1 - played + cost)}% for Blue, against ${points(1 - played)}%`);
    expect(rollsOf(after(`${makePosition(states[13])} 2:2d2`), 'c2')).toBe(4);
    expect([rollsOf(after(`${makePosition(states[19])} 6:6d3`), 'b4'), rollsOf(states[20], 'b4')]).toEqual([5, 3]);
    expect(rollsOf(states[8], 'b5')).toBe(1);
  });

  it('tells the truth about its endings', () => {
    const ending = chances(ENDGAME, 4).map(points);
    expect(source).toContain(`own stone wins ${ending[0]}% of games, and taking Blue’s wins ${ending.at(-1)}%`);
    expect([rollsOf(after(ENDGAME), 'd1'), rollsOf(after(`${ENDGAME} 4:3d1`), 'd1')]).toEqual([2, 4]);

    const [, puzzle, line] = /<Puzzle position="(.*?)" line="(.*?)"/.exec(source);
    const [start, sacrificed, second] = statesOf(parseRecord(`${puzzle} ${line}`));
    expect([rollsOf(start, 'd3'), rollsOf(sacrificed, 'd3'), rollsOf(second, 'e3')]).toEqual([1, 4, 5]);
    expect(source).toContain(`wins ${points(chances(start, 1)[0])}% of games. The second`);
    expect(source).toContain(`one stone, and win ${points(chances(second, 5).at(-1))}%`);

    const [, playable, roll] = /<Playable position="(.*?)" roll=\{(\d)/.exec(source);
    const [best, next] = analyse(playable, { roll: Number(roll) }).moves;
    expect(best.position).toBe(makePosition(after(`${playable} ${roll}:2d1`)));
    expect(best.value - next.value).toBeGreaterThan(0.05);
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
      (_, index) => EXAMPLE_REVIEW.plies[index].better && takesOwn(index, EXAMPLE_REVIEW.plies[index].better.next),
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
