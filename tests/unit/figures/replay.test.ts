import { describe, expect, it } from 'vitest';
import { wordsFor } from '../../../src/lib/text/languages.ts';
import { HOSTILE } from '../../support/command.ts';
import { article, hostPage, SHORT_GAME, textOf } from '../../support/figures.ts';
import { SCRIPTING } from '../../support/pages.ts';
import { validationFaults } from '../../support/validate.ts';

describe('a replay', () => {
  const everyItem = (properties, context = {}) =>
    article(context)
      .figure('replay', properties)
      .match(/<input type="radio".*?(?=<\/li>|<ol)/gs);
  const itemsOf = (...given) => everyItem(...given).filter((item) => !item.includes('data-line-ply'));

  it('tells each move with its roll, mistake, comment and odds', () => {
    const [start, first, , , , last] = itemsOf({ record: SHORT_GAME, analyse: true }).map(textOf);
    expect(start).toBe('Start Red to move. A small race. Red’s chance: 77.0%.');
    expect(first).toBe(
      '3b2 ?? Red rolls 3: 3 to b2. A mistake that costs 78.2 points. Better: 3 to c2, takes Blue 6. The centre looks natural. Red’s chance: 9.5%. Luck of Red’s roll: +10.6.',
    );
    expect(last).toContain('Red wins. Red reached the far corner.');
  });

  it('shows signs beside their moves, clocks, and comments in their order and paragraphs', () => {
    const record = '123-456-789 5! {[%clk 0:03:00] One.\n\nTwo.} 2?? (1 $1 {Inside.}) {After.} 1 ±';
    const markup = article().figure('replay', { record, analyse: true });
    expect(textOf(markup)).toMatch(
      /centre ! X: centre\. ! One\. Two\. X’s clock: 0:03:00\..* top \?\? O: top\. .*top left ! .*Inside\..*After\. top left ± X/,
    );
    expect(markup).toContain('>One. </p>');
  });

  it('draws the better move, and only at a mistake', () => {
    const hasArrow = itemsOf({ record: SHORT_GAME, analyse: true }).map((item) => item.includes('--stillplay-arrow'));
    expect(hasArrow).toEqual([false, true, false, true, true, false]);
  });

  it('counts each side’s lucky and unlucky rolls in words', () => {
    const record = '130-60f-0ac-r 2:1b2 1:1a2 3:3c2 3:3b2 1:3c1';
    const text = textOf(article().figure('replay', { record, analyse: true }));
    expect(text).toMatch(/Points given away Rolls Red .* 1\slucky, 1\sunlucky Blue .* 0\slucky, 2\sunlucky/);
  });

  it('claims no more than can be known where the rolls are not', () => {
    // The same moves with their rolls come first, to show that their review is not taken for this one's.
    article().figure('replay', { record: '130-60f-0ac-r 3:3b2 6:6b2', analyse: true });
    const text = textOf(article().figure('replay', { record: '130-60f-0ac-r 3b2 6b2', analyse: true }));
    expect(text).toMatch(/costs at least 78\.2 points.*Red 1 at least 78\.2 unknown/);
    expect(text).not.toContain('Luck of');
  });

  it('speaks of results, not chances, in tic-tac-toe', () => {
    const [, centre, edge] = itemsOf({ record: '123-456-789 5 2', analyse: true }).map(textOf);
    expect(centre).toBe('centre X: centre. With best play, it is a draw.');
    expect(edge).toBe(
      'top ?? O: top. A mistake. Better: top left. The worst mistake of the game. With best play, X wins.',
    );
  });

  const linksOf = (properties, playLink) =>
    everyItem({ record: SHORT_GAME, ...properties }, { playLink, addFile: undefined }).map(
      (item) => /<a [^>]*href="([^"]*)"/.exec(item)?.[1],
    );
  const playLink = ({ game, state, roll }, engine) => `${game.name(state)}?${engine}#${roll}`;

  it('links each unfinished position, with the reader to move and the roll that came', () => {
    const links = linksOf({}, playLink);
    expect(links.slice(0, 2)).toEqual(['130-60f-0ac-r?1#3', '100-63f-0ac-b?0#6']);
    expect(links.map(Boolean)).toEqual([true, true, true, true, true, false]);
  });

  it('links every ply or none', () => {
    const withoutRedEngine = (position, engine) => (engine === 0 ? undefined : playLink(position, engine));
    expect(linksOf({}, withoutRedEngine).slice(0, 2)).toEqual(['130-60f-0ac-r?null#3', '100-63f-0ac-b?null#6']);
    expect(linksOf({}, (position, engine) => (engine === 1 ? playLink(position, engine) : undefined)).join('')).toBe(
      '',
    );
    expect(linksOf({ playOn: 'false' }, playLink).join('')).toBe('');
  });

  it('follows a mistake with the better move as a side line, unless the author gives that', () => {
    const texts = (record) => everyItem({ record, analyse: true }).map(textOf).slice(2);
    expect(texts('130-60f-0ac-r 3:3b2')).toEqual([
      '3×c2 Side line: Red rolls 3: 3 to c2, takes Blue 6. Red’s chance: 87.7%.',
    ]);
    expect(texts('130-60f-0ac-r 3:3b2 ({Better is} 3c2 1:1a2)')).toEqual([
      '3×c2 Side line: Better is Red rolls 3: 3 to c2, takes Blue 6. Red’s chance: 87.7%.',
      '1×a2 Blue rolls 1: 1 to a2, takes Red 6.',
    ]);
  });

  it.each([
    ['de', 'Variante:'],
    ['zh', '变着：'],
  ])('has valid side lines, and one worst mistake, in %s', (lang, tag) => {
    const record = SHORT_GAME.replace('6:6b2', '6:6b2 (1:1a2 (1:1b2) 3:3c1)');
    const markup = article({ words: wordsFor(lang) }).figure('replay', { record, analyse: true });
    expect(textOf(markup).split(tag)).toHaveLength(6);
    expect(markup.match(/<b [^>]*stillplay-worst/g)).toHaveLength(1);
    expect(validationFaults(hostPage(markup))).toEqual([]);
  });

  it('draws the arrows and marks of a comment, and says them where nothing is drawn', () => {
    const [start, first] = itemsOf({ record: '130-60f-0ac-r 3:3b2 {Look. [%cal Gb2c1] [%csl Rc2]}' });
    expect([start, first].map((item) => item.includes('--stillplay-arrow'))).toEqual([false, true]);
    expect(textOf(first)).toMatch(/3 to b2\. Look\. .*b2 to c1.*c2/);
    expect(() => itemsOf({ record: '130-60f-0ac-r 3:3b2 {[%arrow b2f9]}' })).toThrow(
      /comment on ply 1: The arrow "b2f9"/,
    );
  });

  it('shows one game of several, and passes on what is doubtful in it', () => {
    const { figure, warnings } = article();
    const markup = figure('replay', { record: '123-456-789 5\n123-456-789 1 {a 2 {b}', gameNumber: '2' });
    expect(textOf(markup)).toContain('X: top left.');
    expect(warnings).toEqual([expect.stringMatching(/^Line 2: .* may be missing/)]);
  });

  it('keeps names and comments as text', () => {
    const markup = article().figure('replay', {
      record: `[Red "<script>"]\n[Event "<script>"]\n130-60f-0ac-r 3:3b2 {${HOSTILE}}`,
    });
    expect(markup).not.toMatch(SCRIPTING);
    expect(textOf(markup)).toContain('&lt;script&gt; (Red)');
    expect(validationFaults(hostPage(markup))).toEqual([]);
  });

  it('shows a record without moves', () => {
    expect(itemsOf({ record: '130-60f-0ac-r', analyse: true })).toHaveLength(1);
  });
});
