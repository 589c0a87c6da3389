import { describe, expect, it } from 'vitest';
import nim from '../../../examples/host-site/src/nim.ts';
import { remarkStillplay } from '../../../src/lib/markdown.ts';
import { article, SHORT_GAME, textOf } from '../../support/figures.ts';

const { figure, files } = article({ ownGames: [nim] });
const altOf = (properties) => /<title>(.*?)<\/title>/.exec(figure('diagram', properties))[1];
const arrowsOf = (properties) =>
  [...figure('diagram', properties).matchAll(/<path d="M27-6[^>]* fill="var\(--stillplay-(\w+)/g)].map(
    ([, name]) => name,
  );

/** O's edge loses, X's 9 lets it off, and O's 4 loses again. */
const SLIPS = '123-456-789 1 2 9 4';

describe('a figure from a record', () => {
  it("shows the position after that many plies, with the next one's roll", () => {
    const given = { record: SHORT_GAME, at: 1 };
    expect(figure('puzzle', given)).toContain('data-puzzle="100-63f-0ac-b#roll-6"');
    expect(altOf(given)).toMatch(/Blue to move.*The die shows 6\. Last move: b3 to b2\./);
    expect(textOf(figure('tree', given))).toMatch(/Blue rolls 6 (?!.*Blue rolls)/);
    figure('playable', given);
    expect([...files.keys()].at(-1)).toContain('100-63f-0ac-b');
    expect(altOf({ record: SHORT_GAME, at: 5 })).toContain('Red wins');
  });

  it('finds the costliest move, of the game or of one side', () => {
    expect(figure('puzzle', { record: SLIPS, at: 'worst' })).toContain('data-puzzle="x23-456-789"');
    expect(figure('puzzle', { record: SLIPS, at: 'worst x' })).toContain('data-puzzle="xo3-456-789"');
    expect(figure('replay', { record: SLIPS, at: 'Worst X' })).toMatch(/-2-note" checked/);
  });

  it('tells a mistake from the better move, in colour and in words', () => {
    expect(arrowsOf({ record: SLIPS, at: 1 })).toEqual(['bad', 'arrow']);
    expect(altOf({ record: SLIPS, at: 1 })).toContain('Played, a mistake: top. Better: centre.');
    expect(arrowsOf({ record: SLIPS, at: 0 })).toEqual(['ink']);
    expect(altOf({ record: SLIPS, at: 0 })).toContain('Played: top left.');
    expect(altOf({ record: '1-2-0-r take-2-from-heap-2', game: 'nim', at: 'worst' })).toContain('Better: Take 1 from');
  });

  it("gives nothing away under the writer's own arrows, or another roll", () => {
    expect(altOf({ record: SHORT_GAME, at: 0, arrows: [] })).not.toMatch(/Played|Arrows/);
    expect(altOf({ record: SHORT_GAME, at: 0, roll: 1 })).toMatch(/shows 1\. Arrows: a3/);
  });

  it('is a fenced block whose body is the record', () => {
    const value = `${SHORT_GAME}\nat: 1`;
    const tree = { type: 'root', children: [{ type: 'code', lang: 'stillplay', meta: 'diagram', value }] };
    remarkStillplay()(tree, { value, data: {} });
    expect(tree.children[0].data.source).toContain('The die shows 6.');
  });

  it.each([
    [{ record: SLIPS }, /needs "at": a ply from 0 to 4/],
    [{ record: SLIPS, at: 5 }, /ply 5\. Choose from 0, the start, to 4/],
    [{ record: SLIPS, at: 'best' }, /whole number, from 0, or "worst"/],
    [{ record: SLIPS, at: 'worst red' }, /"red" is no side.*X or O/],
    [{ record: '123-456-789 5 1', at: 'worst' }, /No move of the record costs anything/],
    [{ record: SLIPS, at: 1, roll: 2 }, /no die is rolled/],
    [{ record: SLIPS, at: 1, position: '123-456-789' }, /both a position and a record/],
    [{ position: '123-456-789', at: 1 }, /"at" needs a "record"/],
  ])('refuses %j', (properties, message) => expect(() => figure('diagram', properties)).toThrow(message));
});

describe('a coloured arrow', () => {
  const position = '130-60f-0ac-r';

  it.each(['b3b2=red a2a1', 'b3b2 = Red, a2a1', 'b3-b2 red a2a1', ['b3b2: red', 'a2a1']])(
    'is read from %j',
    (arrows) => {
      expect(arrowsOf({ position, arrows })).toEqual(['red', 'arrow']);
      expect(altOf({ position, arrows })).toContain('Arrows: a2 to a1. Red arrows: b3 to b2.');
    },
  );

  it("keeps a chess program's colour in a record", () =>
    expect(figure('replay', { record: `${position} {[%cal Bb3b2]}` })).toContain('Blue arrows: b3 to b2.'));

  it('names the colours that there are', () =>
    expect(() => altOf({ position, arrows: 'b3b2=pink' })).toThrow(/"pink".*red, blue, green/));
});
