import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { sleep } from '../../../scripts/browsers/session.ts';
import { exampleReplay } from '../../../src/lib/figures/example/example-replay.ts';
import { axeViolations } from '../../support/axe.ts';
import { article, ENDGAME, hostPage } from '../../support/figures.ts';
import { useArticles } from './article-session.ts';

const { figure, context, files } = article();
const comments = { 9: 'A long comment, which needs several lines of the note wherever it is shown. '.repeat(2) };
const longGame = exampleReplay({ players: ['Ada', 'Bo'], comments, caption: 'A game' }, context()).source;
const puzzle = figure('puzzle', { position: ENDGAME, roll: 4, explanation: 'Fewer stones run faster.' });
const diagram = figure('diagram', { position: ENDGAME, roll: 4, caption: 'Red has rolled a 4.' });
const playable = figure('playable', { position: 'xox-oo6-x89' });
const everything = diagram + puzzle + longGame + playable;

/** In the manner of common themes, and heavier than most. */
const HOSTILE_STYLES = `<style>
  * { margin: 0; box-sizing: content-box } html { font-size: 62.5% } [hidden] { display: none !important }
  #content :is(p, li, table, details) { margin: 2em; color: hotpink; font: 30px/3 serif; text-transform: uppercase }
  #content ol > li::before, #content summary::after { content: "host"; display: block } #content label { display: block; width: 9em }
  #content input { position: static; width: 3em; opacity: 1 } #content svg { height: 1em; fill: red } #content td { padding: 2em }
</style>`;

const pages = {
  'all.html': hostPage(everything),
  'hostile.html': hostPage(everything, HOSTILE_STYLES),
  'strict.html': hostPage(everything, `<meta http-equiv="Content-Security-Policy" content="style-src 'self'">`),
  'switch.html': hostPage(
    `<input type="checkbox" id="dark">${diagram}${figure('diagram', { position: ENDGAME, theme: 'light' })}${figure('diagram', { position: ENDGAME, theme: 'dark' })}`,
    '<style>html:has(#dark:checked) { color-scheme: dark }</style>',
  ),
  // The 2 can take the 5, which may move too, and both can reach c3.
  'crowded.html': hostPage(figure('puzzle', { position: '02000-05000-00000-00000-000a0-r', roll: 3 })),
};

describe.each(installedEngines())('figures in an article, in %s', (engine) => {
  const page = useArticles(engine, () => [...Object.entries(pages), ...files]);
  /** The point of a puzzle's board that lies so many cells from its top left corner. */
  async function tap(column, row) {
    await page.session.centreOf('.stillplay-puzzle .stillplay-picture');
    const point = await page.session.evaluate(
      (x, y) =>
        new DOMPoint(x, y).matrixTransform(document.querySelector('.stillplay-puzzle svg').getScreenCTM()).toJSON(),
      8 + 100 * column,
      8 + 100 * row,
    );
    await page.session.clickAt(point);
  }
  const verdicts = () => page.visible('[data-verdict]');

  it('judges a puzzle, lets the reader try again, and plays on from the answer', async () => {
    await page.open('all.html');
    expect(await page.visible('[data-verdict], .stillplay-explanation, .stillplay-puzzle table')).toEqual([]);
    await tap(3.5, 0.5);
    await expect.poll(verdicts).toEqual(['Wrong. Best is 3 to d1, takes Red 1.']);
    expect(await page.visible('.stillplay-puzzle td')).toEqual(['83.3%', '55.3%', '55.3%', '33.3%']);
    expect(await page.visible('.stillplay-explanation')).toEqual(['Fewer stones run faster.']);

    await page.session.click('[open] > summary');
    await expect.poll(verdicts).toEqual([]);
    // A second tap on the button must not hit what takes its place.
    const button = await page.session.centreOf('summary');
    await page.session.clickAt(button);
    await page.session.clickAt(button);
    await expect.poll(verdicts).toEqual(['Right! No move is better.']);

    await page.session.click('.stillplay-play-on');
    await page.session.waitFor(() => location.hash && document.readyState === 'complete');
    expect(await page.visible('.stillplay-puzzle')).toEqual([]);
    expect(await page.visible('.game .stone.red')).toEqual(['Red 5', 'Red 3']);
  });

  it('takes no tap on a stone that may move for a capture of it', async () => {
    await page.open('crowded.html');
    await tap(1.5, 1.5);
    await sleep(100);
    expect(await verdicts()).toEqual([]);
    await tap(1.5, 1.15);
    await expect.poll(() => page.visible('[open] th:has(small)')).toEqual(['2 to b4, takes Red 5 ← your move']);
  });

  /** The size and colour of everything in the cards, and the size of the frame. */
  const look = () =>
    page.session.evaluate(() =>
      [...document.querySelectorAll('iframe, .stillplay-card, .stillplay-card *:not(svg *, input)')]
        .filter((element) => element.checkVisibility())
        .map((element) => {
          const { width, height } = element.getBoundingClientRect();
          return `${element.tagName} ${Math.round(width)} ${Math.round(height)} ${getComputedStyle(element).color}`;
        }),
    );

  it("looks the same under a strict content policy, and under a host's heavy styles", async () => {
    const looks = [];
    for (const file of ['all.html', 'strict.html', 'hostile.html']) {
      await page.open(file);
      await page.session.evaluate(() => {
        document.querySelector('main').style.width = '700px';
      });
      looks.push(await look());
    }
    expect(looks[0].at(-1)).toMatch(/^IFRAME 700 440/);
    expect(looks[1]).toEqual(looks[0]);
    expect(looks[2]).toEqual(looks[0]);
  });

  it("follows the site's dark switch, unless the writer has fixed the theme", async () => {
    const cells = () =>
      page.session.evaluate(() =>
        [...document.querySelectorAll('svg rect + path')]
          .filter((path) => path.getAttribute('fill')?.includes('cell'))
          .map((path) => getComputedStyle(path).fill),
      );
    const [light, dark] = ['rgb(244, 231, 203)', 'rgb(57, 51, 44)'];
    await page.open('switch.html');
    expect(await cells()).toEqual([light, light, dark]);
    await page.session.click('#dark');
    await expect.poll(cells).toEqual([dark, light, dark]);
  });

  it('fits a column of 280 px', async () => {
    await page.open('all.html');
    const spills = await page.session.evaluate(() => {
      const main = document.querySelector('main');
      main.style.width = '280px';
      document.querySelector('details').open = true;
      const { right } = main.getBoundingClientRect();
      return [...main.querySelectorAll('*:not(svg *, input)')]
        .filter((element) => element.getBoundingClientRect().right > right + 0.5)
        .map((element) => element.outerHTML.slice(0, 80));
    });
    expect(spills).toEqual([]);
  });

  it.runIf(engine === 'chromium').each(['light', 'dark'])('passes axe in the %s', async (scheme) => {
    await page.open('all.html');
    await page.session.evaluate((colours) => {
      document.documentElement.style.cssText = `color-scheme: ${colours}; background: Canvas`;
      document.querySelector('iframe').remove();
      document.querySelector('details:nth-child(2)').open = true;
      document.querySelector('.stillplay-line input').checked = true;
    }, scheme);
    expect(await axeViolations(page.session)).toEqual([]);
  });
});
