import { describe, expect, it } from 'vitest';
import { einstein } from '../../../src/lib/games/einstein/game.ts';
import { BOOK_ENTRIES } from '../../../src/lib/games/einstein/puzzles/book.ts';
import { readPosition, readPositions, readRecord } from '../../../src/lib/games/read-position.ts';
import { HOSTILE } from '../../support/command.ts';
import { article, ENDGAME, hostPage, textOf } from '../../support/figures.ts';
import { planned } from '../../support/plans.ts';
import { validationFaults } from '../../support/validate.ts';

const RACE = BOOK_ENTRIES.filter(({ theme }) => theme === 'race');
const figure = (kind, properties, context = {}) => article({ addFile: undefined, ...context }).figure(kind, properties);
const puzzlesIn = (markup) => [...markup.matchAll(/data-puzzle="(.*?)"/g)].map(([, name]) => name);
const nameOf = ({ position, roll }) => `${position}#roll-${roll}`;
const explanationsIn = (markup) => [
  ...new Set(markup.match(/<div class="stillplay-explanation".*?<\/div>/gs)?.map(textOf)),
];

describe("a puzzle's address", () => {
  it.each([
    'race.html#p3',
    'race/#p3',
    'race#p3',
    'race/index.html#p3',
    'einstein/puzzles/race.html#p3',
    'https://example.org/de/einstein/puzzles/race/?utm_source=club#p3',
    'https://example.org/棋/zh/einstein/puzzles/race.html#p3-after-2',
    'https://mail.example/?url=https%3A%2F%2Fexample.org%2Frace.html%23p3&id=1',
    'C:\\My Site\\puzzles\\Race.HTML#P3',
    'Try [this one](../race.html#p3).',
    '见race．html＃p3。',
  ])('is a position with its roll, as %s', (text) => {
    const { state, roll } = readPosition(text);
    expect(nameOf({ position: einstein.name(state), roll })).toBe(nameOf(RACE[2]));
  });

  it.each([
    ['race.html#p21', 'no puzzle 21. Choose from #p1 to #p20'],
    ['race.html#p0', 'no puzzle 0'],
    ['rase.html#p3', 'no set "rase". Choose which-stone, '],
    ['race.html', 'is a whole set'],
    ['race.html#p3 race.html#p4', 'more than one position'],
  ])('is refused as %s', (text, message) => expect(() => readPosition(text)).toThrow(message));

  it('is one of several starts, and starts a record whose comments stay as they are', () => {
    expect(readPositions(['race.html#p1, race/#p2']).states.map(einstein.name)).toEqual(
      RACE.slice(0, 2).map(({ position }) => position),
    );
    expect(['race.html#p1', 'race.html#p2'].map((text) => readRecord(text).plies.length)).toEqual([1, 3]);
    const [move] = RACE[1].line.split(' ');
    const { plies } = readRecord(`[Event "Club"]\nrace/#p2\n${move} {Like\nrace.html#p3}`);
    expect(plies).toMatchObject([{ roll: RACE[1].roll, comment: expect.stringContaining('race.html#p3') }]);
  });

  it('brings the line and the reasons that the book shows, with no analysis', () => {
    const page = planned({ editions: ['einstein/puzzles'] }).render('einstein/puzzles/race');
    const [leaf] = page.match(/data-leaf="p2".*?data-leaf="p3"/s);
    const [, address] = leaf.match(/<code>(.*?)<\/code>/);
    const markup = figure('puzzle', { position: address }, { cache: () => expect.unreachable() });
    expect([address, ...puzzlesIn(markup)]).toEqual(['race.html#p2', nameOf(RACE[1])]);
    expect(textOf(markup)).toContain('Move 2 of 2');
    expect(explanationsIn(markup)).toHaveLength(2);
    expect(explanationsIn(leaf)).toEqual(expect.arrayContaining(explanationsIn(markup)));
  });

  it("gives way to the writer's own roll or line", () => {
    for (const own of [{ roll: (RACE[1].roll % 6) + 1 }, { line: RACE[1].line.split(' ')[0] }]) {
      expect(textOf(figure('puzzle', { position: 'race.html#p2', ...own }))).not.toContain('Move 2');
    }
  });
});

describe('the derived reason', () => {
  const reasons = (properties) => explanationsIn(figure('puzzle', { position: ENDGAME, roll: 4, ...properties }));

  it('explains any puzzle of Einstein, in its language', () => {
    expect(reasons({}).join()).toContain('With your own 1 gone, your 3 moves on 4 faces instead of 3.');
    expect(reasons({ lang: 'de' }).join()).toContain('Ohne deine eigene 1');
    expect(reasons({ position: '130-60f-0ac-r', roll: 2 }).join()).toContain('move your 3, not your 1');
    expect(reasons({ position: '00000-0a000-00000-00030-00000-r' }).join()).toMatch(/^Red .*corner/);
  });

  it('says so where no count shows one', () =>
    expect(reasons({ position: '01300-00050-00000-00e00-00000-r', roll: 1 }).join()).toMatch(/No simple count.* 0%/));

  it("gives way to the writer's words", () => {
    expect(reasons({ explanation: 'Mine.' })).toEqual(['Mine.']);
    expect(reasons({ answers: { '3d1': 'Mine.' } })).toEqual(['Mine.']);
  });
});

describe('a worksheet', () => {
  it('has its puzzles in pages of six, and a key that solves each', () => {
    const markup = figure('worksheet', {
      puzzles: ['race/#p3, race.html#p1', `${ENDGAME}#roll-4`, 'race.html'],
      title: HOSTILE,
    });
    const pages = markup.split('class="stillplay-six"').slice(1).map(puzzlesIn);
    expect(pages.map(({ length }) => length)).toEqual([6, 6, 6, 5]);
    expect(pages.flat()).toEqual([nameOf(RACE[2]), nameOf(RACE[0]), `${ENDGAME}#roll-4`, ...RACE.map(nameOf)]);
    const key = markup.split('class="stillplay-entry"').slice(1).map(textOf);
    expect(key).toHaveLength(23);
    expect(key[2]).toMatch(/Puzzle 3 .*Best is 3 to d1.*With your own 1 gone/);
    expect(markup).not.toContain(HOSTILE);
  });

  it('is valid HTML', () =>
    expect(validationFaults(hostPage(figure('worksheet', { puzzles: 'race.html#p2\nxx3-oo6-789' })))).toEqual([]));

  it.each([
    ['\n', 'has no puzzle'],
    [`race.html#p1\n${ENDGAME}`, /005b0.* in the worksheet: .*needs a roll.*#roll-4/],
    ['race.html#p1 xx3/oo6/789', 'more than one position'],
  ])('refuses %j', (puzzles, message) => expect(() => figure('worksheet', { puzzles })).toThrow(message));
});
