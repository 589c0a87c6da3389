import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { stillDiagram } from '../../../src/lib/figures/still-diagram.ts';
import { ENGLISH } from '../../../src/lib/text/words.ts';
import { axeViolations } from '../../support/axe.ts';
import { article, ENDGAME, hostPage, SHORT_GAME, STYLES } from '../../support/figures.ts';
import { useArticles } from './article-session.ts';

const { figure } = article();
const small = (count) =>
  Array.from({ length: count }, () =>
    figure('diagram', { position: 'xxx-...-...', pattern: true, small: true, caption: 'A row' }),
  ).join('\n');
const trees = `
  <div id="openings">${figure('tree', { position: '123-456-789', depth: 2, fold: true })}</div>
  ${figure('tree', { position: '123-456-789', moves: '1/2/5/9/7/4/3', lang: 'de', open: true })}
  ${figure('tree', { position: ENDGAME })}`;
const mixed = () =>
  [
    figure('diagram', { position: ENDGAME, roll: 4 }),
    figure('puzzle', { position: 'xx3-oo6-789' }),
    figure('replay', { record: SHORT_GAME, analyse: true, at: 1 }),
    figure('tree', { position: ENDGAME, roll: 4 }),
  ].join('');

const pages = {
  'teaching.html': hostPage(`<div id="three">${small(3)}</div><div id="two">${small(2)}</div>${trees}`),
  'directions.html': hostPage(`<div id="ltr">${mixed()}</div><div id="rtl" dir="rtl">${mixed()}</div>`),
  'table.html': hostPage(
    stillDiagram({ position: ENDGAME, lines: 'a5-e2' }, ENGLISH).source,
    `<style>${STYLES.articles}</style>`,
  ),
};

describe.each(installedEngines())('figures that teach, in %s', (engine) => {
  const page = useArticles(engine, () => Object.entries(pages));
  const boxes = (selector) =>
    page.session.evaluate(
      (query) =>
        [...document.querySelectorAll(query)]
          .filter((element) => element.checkVisibility())
          .map((element) => element.getBoundingClientRect().toJSON()),
      selector,
    );

  it('fit a phone, in rows, and a tree opens by pointer and by key', async () => {
    await page.open('teaching.html', 320);
    const { session } = page;
    for (const row of ['#three', '#two'])
      expect(new Set((await boxes(`${row} figure`)).map(({ top }) => top)).size).toBe(1);
    expect(await session.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    expect(Math.min(...(await boxes('.stillplay-about')).map(({ width }) => width))).toBeGreaterThan(40);

    const boards = async () => (await boxes('#openings li .stillplay-mini')).length;
    expect(await boards()).toBe(3 + 5);
    await session.click('#openings details:not([open]) > summary');
    await expect.poll(boards).toBe(3 + 5 + 5);
    await session.press('Tab');
    await session.press('Enter');
    await expect.poll(boards).toBe(3 + 5 + 5 + 2);
    if (engine !== 'chromium') return;

    expect(await axeViolations(session)).toEqual([]);
    await page.open('teaching.html');
    await session.page.emulateMediaType('print');
    expect(await boards()).toBe(3 + 5 + 5 + 2);
    await session.page.emulateMediaType();
  });

  it('look the same on a page that runs from right to left', async () => {
    await page.open('directions.html');
    const placesIn = async (id) =>
      (await boxes(`${id} :is(svg, svg text, table, p, label, summary)`)).map(({ left, right }) =>
        [left, right].map(Math.round),
      );
    expect(await placesIn('#rtl')).toEqual(await placesIn('#ltr'));
  });

  it('draw a line from cell to cell without SVG', async () => {
    await page.open('table.html');
    const [cells, [line]] = [await boxes('tbody td'), await boxes('.sp-through > i')];
    const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    const gaps = [...middle(cells[0]), ...middle(cells[19])].map(
      (place, index) => place - [line.left, line.top, line.right, line.bottom][index],
    );
    expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(8);
  });
});
