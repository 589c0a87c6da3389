import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { analysedPuzzle } from '../../../scripts/puzzle-search.ts';
import { squareName } from '../../../src/lib/core/types.ts';
import { einstein } from '../../../src/lib/games/einstein/game.ts';
import { LAYOUT_MARGIN, RANKED_LAYOUTS } from '../../../src/lib/games/einstein/layouts.ts';
import { einsteinCourse } from '../../../src/lib/games/einstein/lessons/course.ts';
import { legalMoves, movableStones, NUMBERS } from '../../../src/lib/games/einstein/rules.ts';
import { forkCourse } from '../../../src/lib/games/tic-tac-toe/kit.ts';
import { ENGLISH } from '../../../src/lib/text/words.ts';
import { planned } from '../../support/plans.ts';
import { validationFaults } from '../../support/validate.ts';

const site = { words: ENGLISH, hasEdition: () => false };
const { lessons } = einsteinCourse(site);
const square = (cell) => squareName(cell, 5, 5);
const cellAt = (name) => 'abcde'.indexOf(name[0]) + 5 * (5 - Number(name[1]));

const facesOf = (position, side, stone) =>
  NUMBERS.filter((roll) => movableStones({ ...position, toMove: side }, roll).includes(stone)).length;
const stepsFrom = (side, cell) => {
  const own = side === 0 ? cell : 24 - cell;
  return 4 - Math.min(own % 5, Math.floor(own / 5));
};
const facesReaching = (position, side, cell) =>
  NUMBERS.filter((roll) => legalMoves({ ...position, toMove: side }, roll).some(({ to }) => to === cell)).length;

/**
 * For each comparison and exercise of a lesson, in its order: the best move, and the counts that the text gives.
 * `r5 f4` says that Red's 5 has four faces, `s` counts its steps, and `c2 t6` the faces on which Blue takes on c2.
 * `5d2: …` is a count after that move.
 */
const CLAIMS = {
  'which-stone': [
    ['5d2', 'r2 s4', 'r5 s2', '5d2: r5 s1', '5d2: r5 f4'],
    ['5d2', 'b5 s2', '5d2: r5 f4'],
    ['3b4', 'b5 s1', 'b5 f5'],
  ],
  'counting-faces': [
    ['3c2', 'b2 f5', 'b1 f1', '3c2: @c2 t1', '3d3: @d3 t5', '3d2: @d2 t6', '3c2: r3 s2', '3d3: r3 s2'],
    ['3d3', '3c2: @c2 t5', '3d3: @d3 t1'],
    ['5d3', '5c2: @c2 t6', '5d2: @d2 t6', '5d3: @d3 t0'],
  ],
  'losing-makes-faster': [
    ['3e2', 'b1 s1', 'b1 f1', '3d2: b1 f5'],
    ['4e2', '4d2: r4 s1', '4e2: r4 s1', '4d2: b6 f5', '4e2: b6 f1'],
    ['2d3', 'b3 s4', 'b2 s3', '2d3: b3 f6', '2e3: b2 f6'],
  ],
  'take-your-own': [
    ['6c2', 'r3 s1', 'r3 f3', 'b5 s2', '6c2: r3 f5'],
    ['1c2', '1c3: r1 f6', 'r1 s3', '1c3: r1 s2', '1c3: @c3 t6'],
    ['6d3', 'r2 s1', 'r2 f3', '6d3: r2 f5'],
    ['2b2', 'r2 f4', 'r2 s4', '2b2: r2 f5', '2b2: r2 s3'],
  ],
  race: [
    ['3d2', 'r3 s2', '3d2: r3 s1', '3d3: r3 s2'],
    ['3d1', 'b5 s2', '3d1: r3 s1', '1d2: r1 s1', 'r3 f5', 'r1 f2'],
    ['4d2', '4d2: r4 s1', '4d2: r4 f3', '2c2: r2 s2', '2c2: r2 f3'],
  ],
  'guard-corner': [
    ['5c1', 'b5 s2', 'r5 s3', 'r2 f4'],
    ['3c3', 'b3 s2', 'b3 f5'],
    ['2e3', 'r6 f4'],
  ],
  'last-stone': [
    ['3d3', '3d2: @d2 t6', '3d3: @d3 t0', '3d3: r3 s2', 'b5 s4'],
    ['3c3'],
    ['6b4', '6c5: @c5 t4', '6c4: @c4 t6', '6b4: @b4 t0'],
  ],
};

const nameOf = ({ stone, to }) => stone + square(to);

function countOf({ state, answers }, claim) {
  const [, move, subject, kind] = /^(?:(\w+): )?(\S+) (\w)/.exec(claim);
  const position = move ? answers.find((answer) => nameOf(answer.move) === move).move.next : state;
  if (kind === 't') return facesReaching(position, 1, cellAt(subject.slice(1)));
  const [side, stone] = ['rb'.indexOf(subject[0]), Number(subject[1])];
  return kind === 'f' ? facesOf(position, side, stone) : stepsFrom(side, position.stones[side][stone - 1]);
}

describe('the Einstein lessons', () => {
  const spread = RANKED_LAYOUTS[0].chance - RANKED_LAYOUTS.at(-1).chance;

  it.each(Object.entries(CLAIMS))('name the one best move and count rightly in %s', (id, claims) => {
    const { sections, exercises } = lessons.find((lesson) => lesson.id === id);
    const turns = [...sections.flatMap(({ comparison }) => comparison ?? []), ...exercises];
    const found = turns.map(({ position, other }, index) => {
      const [step] = analysedPuzzle({ position }).steps;
      expect(step.isExact).toBe(true);
      // The lesson on layouts says that each mistake shown costs more than the worst layout does.
      const worse = step.answers.find(({ move }) => square(move.from) + square(move.to) === other);
      expect((worse ?? step.ranking[1]).cost, position).toBeGreaterThan(spread);
      const counts = claims[index].slice(1).map((claim) => claim.slice(0, -1) + countOf(step, claim));
      return [step.best.map(({ move }) => nameOf(move)).join(), ...counts];
    });
    expect(found).toEqual(claims);
  });

  it("label their diagrams with the position's own faces, steps and turns", () => {
    const labelled = lessons.flatMap(({ sections }) => sections.flatMap(({ diagrams = [] }) => diagrams));
    const labels = labelled.flatMap((diagram) => diagram.labels?.split(', ').map((label) => [diagram, label]) ?? []);
    for (const [{ position: name, pattern }, label] of labels) {
      const [cell, text] = [cellAt(label), label.slice(3)];
      const position = pattern ? undefined : einstein.parse(name);
      const stone = position && position.stones[0].indexOf(cell) + 1;
      const faces = position && (stone ? facesOf(position, 0, stone) : facesReaching(position, 1, cell));
      const number = pattern ? stepsFrom(0, cell) : (6 * stepsFrom(0, cell)) / faces;
      expect(text, `${name} ${label}`).toBe(text.includes('/') ? `${faces}/6` : `${number}`);
    }
    expect(labels.length).toBeGreaterThan(35);
  });

  it('say what the best and the worst layouts do have in common', () => {
    const near = (end) => RANKED_LAYOUTS.filter(({ chance }) => Math.abs(chance - end.chance) <= LAYOUT_MARGIN / 2);
    for (const { layout } of near(RANKED_LAYOUTS[0])) expect(layout).toMatch(/^[16].?[16]/);
    for (const { layout } of near(RANKED_LAYOUTS.at(-1))) expect(layout).toMatch(/^[2-5]{3}/);
  });
});

it("the tic-tac-toe lesson's answers are the forks, and the edges that stop one", () => {
  const [{ exercises, sections }] = forkCourse(site).lessons;
  const bestIn = ({ position }) => analysedPuzzle({ position }).steps[0].best.map(({ move }) => move.to + 1);
  expect(exercises.map(bestIn)).toEqual([[1], [7], [2, 4, 6, 8]]);
  expect(bestIn(sections[1].diagrams[0])).toEqual([7]);
  const chancesIn = ({ position }) =>
    Math.max(...analysedPuzzle({ position }).steps[0].answers.map(({ chance }) => chance));
  expect(sections[0].diagrams.map(chancesIn)).toEqual([0.5, 0]);
});

describe('the pages of the lessons', () => {
  const isLesson = ({ path }) => /\/learn\/(?!play)/.test(path);

  it('are valid, small and without SVG boards in every language, and lead to a game', () => {
    const editions = ['einstein/learn', 'einstein/engine', 'tic-tac-toe/learn', 'tic-tac-toe/easy'];
    const { pages, render } = planned({ hasHome: true, editions });
    const own = pages.filter(isLesson).filter(({ path }) => !path.endsWith('-done'));
    expect(own).toHaveLength(3 * 10);
    for (const { path } of own) {
      const page = render(path);
      expect(gzipSync(page).length, path).toBeLessThan(20_000);
      expect(page, path).not.toMatch(/<svg|undefined|lesson\.\w+\./);
      if (/^de\/.*(race|layout|index)$/.test(path)) expect(validationFaults(page), path).toEqual([]);
    }
    expect(render('einstein/learn/which-stone')).toMatch(/Best: 5 to d2. Red wins 88.9%.*href="..\/engine-easy.html"/s);
    expect(render('zh/einstein/learn/layout').match(/href="play\.html[^"]*#/g)).toHaveLength(6);
    expect(render('de/tic-tac-toe/learn/index')).toMatch(/easy\/index.html".*lang="en">English/);
  });

  it('link to no edition that a host has left out', () => {
    const { pages } = planned({ editions: ['einstein/learn'] });
    const links = pages.filter(isLesson).flatMap(({ render }) => render().match(/(?<=<a [^>]*href=")[^"#]+/g));
    const names = new Set(['../rules.html', 'index.html', ...lessons.map(({ id }) => `${id}.html`)]);
    for (const { id } of lessons) names.add(`${id}-done.html`);
    expect(new Set(links)).toEqual(names);
  });
});
