import { describe, expect, it } from 'vitest';
import hexapawn from '../../../examples/host-site/src/hexapawn.ts';
import { stillDiagram } from '../../../src/lib/figures/still-diagram.ts';
import { ENGLISH } from '../../../src/lib/text/words.ts';
import { article, hostPage, textOf } from '../../support/figures.ts';
import { validationFaults } from '../../support/validate.ts';

const draw = (properties) => article({ ownGames: [hexapawn] }).figure('diagram', properties);
const altOf = (properties) => /<title>(.*)<\/title>/.exec(draw(properties))[1];
const shapesOf = (properties) => /<\/title>(.*)<\/svg>/.exec(draw(properties))[1];

const position = '100-0a0-00b-r';
const TAUGHT = { position, labels: 'a3=<b>, c3=33,3%', colours: 'a1 b1=green, c2=Gray', lines: 'a3-b2-b1' };

describe('a diagram for teaching', () => {
  it('says its lines, colours and labels', () =>
    expect(altOf(TAUGHT)).toMatch(
      /A line through a3, b2, b1\. Painted green: a1, b1\. Painted grey: c2\. Labels: &lt;b&gt; on a3, 33,3% on c3\.$/,
    ));

  it('draws each of them, and can do without its band', () => {
    const changes = [
      {},
      { labels: 'a1=3' },
      { labels: 'a1=4' },
      { colours: 'a1=red' },
      { colours: 'a1=blue' },
      { lines: 'a1c3' },
    ];
    expect(new Set(changes.map((change) => shapesOf({ position, ...change }))).size).toBe(changes.length);
    expect(shapesOf({ position })).toContain('Red to move');
    expect(draw({ position, status: 'false' })).toMatch(/viewBox="0 0 316 316"/);
  });

  it.each([
    [
      { labels: { a1: 3, b2: 'a key' } },
      { labels: ['a1=3', 'b2=a key'] },
      { labels: '- a1: "3"\n- b2: a key' },
      { labels: "{a1: 3, b2: 'a key'}" },
    ],
    [{ colours: { 'a1 b1': 'red' } }, { colours: 'a1,b1 = red' }, { colours: '["a1=red", "b1=red"]' }],
    [{ marks: 'a1 b2' }, { marks: 'a1;b2' }, { marks: 'Ａ１，ｂ２' }, { marks: '[a1, "b2"]' }],
    [{ arrows: 'a3b2 c1c2' }, { arrows: 'a3 -> b2, c1 - c2' }, { arrows: '- a3xb2\n- c1→c2' }],
  ])('reads %j however it is typed', (...spellings) =>
    expect(new Set(spellings.map((spelling) => shapesOf({ position, ...spelling }))).size).toBe(1),
  );

  it.each([
    [{ position: 'xxx-x..-...' }, 'Tic-tac-toe, 3 by 3. X: top left, top, top right, left. O: none.'],
    [{ position: 'x x . o' + '\n. . . .' }, 'Tic-tac-toe, 4 by 2. X: a2, b2. O: d2.'],
    [{ position: '110-000-00a-r' }, 'Einstein, 3 by 3. Red: 1 on a3, 1 on b3. Blue: 1 on c1.'],
    [{ position: '...-...-...', game: 'einstein' }, 'Einstein, 3 by 3. Red: none. Blue: none.'],
    [{ position: 'xo', game: 'hexapawn' }, 'Hexapawn, 2 by 1. Red: a1. Blue: b1.'],
  ])('draws the bare pattern %j only when told to', (properties, alt) => {
    expect(altOf({ ...properties, pattern: true })).toBe(`A pattern of ${alt}`);
    if (properties.game !== 'einstein') expect(() => draw(properties)).toThrow();
  });

  it.each([
    [{ labels: 'a1' }, /Write a square, "=" and its label/],
    [{ labels: 'f1=3' }, /from a1 to c3/],
    [{ labels: 'a1=3, a1=4' }, /a1 has a label already/],
    [{ labels: 'a1=a whole sentence' }, /Keep it to 8 characters/],
    [{ colours: 'a1=mauve' }, /Choose one of red, blue, green, yellow, grey/],
    [{ lines: 'a1' }, /Join two or more squares/],
    [{ pattern: true, roll: 3 }, /leave the roll out/],
    [{ pattern: true, position: 'xx-x' }, /as many cells as the first/],
    [{ pattern: true, position: 'xxq' }, /"q" is no cell in a pattern of Tic-tac-toe/],
    [{ pattern: true, position: 'x'.repeat(10) }, /9 cells a side/],
  ])('refuses %j', (properties, message) => expect(() => draw({ position, ...properties })).toThrow(message));

  it('is a table with the same words on the pages that must do without SVG', () => {
    const { source } = stillDiagram({ ...TAUGHT, arrows: 'a3b3', marks: 'c1', caption: 'Look' }, ENGLISH);
    expect(source).not.toContain('<svg');
    expect(textOf(source)).toMatch(/Red 1 .* Arrows: a3 to b3\. Marked: c1\. A line through a3, b2, b1\..* Look$/);
    expect(validationFaults(hostPage(source))).toEqual([]);
  });

  it.each([
    [[], 'middle'],
    [['a2b2'], 'top'],
    [['b3b2'], 'bottom'],
    [['c3b2', 'a2b2'], 'bottom'],
  ])('keeps a label clear of the arrows %j, at the %s of its square', (arrows, place) => {
    const markup = article().figure('diagram', { position: '130-60f-0ac-r', labels: 'b2=50%', arrows });
    const [, y] = /translate\(\S+ (\S+)\)"><rect[^>]*\/><text[^>]*>50%/.exec(markup) ?? [];
    expect(y === undefined ? 'middle' : Number(y) < 0 ? 'top' : 'bottom').toBe(place);
  });
});
