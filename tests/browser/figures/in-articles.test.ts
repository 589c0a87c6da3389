import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { iframeMarkup } from '../../../src/lib/boards/frame.ts';
import { exampleReplay } from '../../../src/lib/figures/example/example-replay.ts';
import { axeViolations } from '../../support/axe.ts';
import { article, ENDGAME, hostPage, LONG_GAME } from '../../support/figures.ts';
import { useArticles } from './article-session.ts';

const { figure, context, files } = article();
const longGame = exampleReplay(LONG_GAME, context()).source;
const puzzle = figure('puzzle', { position: ENDGAME, roll: 4, explanation: 'Fewer stones run faster.' });
const diagram = figure('diagram', { position: ENDGAME, roll: 4, caption: 'Red has rolled a 4.' });
const playable = figure('playable', { position: 'xox-oo6-x89' });
const fullGame = figure('playable', { position: ENDGAME, level: 'easy' });
const pasted = iframeMarkup({ src: 'about:blank', title: 'A game', height: 540 }).source;
const tree = figure('tree', { position: ENDGAME, roll: 4, depth: 2, best: true });
const everything = diagram + puzzle + longGame + tree + playable;

/** In the manner of common themes, and heavier than most. */
const HOSTILE_STYLES = `<style>
  * { margin: 0; box-sizing: content-box } html { font-size: 62.5% } [hidden] { display: none !important }
  #content :is(p, li, table, details) { margin: 2em; color: hotpink; font: 30px/3 serif; text-transform: uppercase }
  #content ol > li::before, #content summary::after { content: "host"; display: block } #content label { display: block; width: 9em }
  #content input { position: static; width: 3em; opacity: 1 } #content svg { height: 1em; fill: red } #content td { padding: 2em }
  #content iframe { height: auto }
</style>`;

const pages = {
  'all.html': hostPage(everything),
  'hostile.html': hostPage(everything, HOSTILE_STYLES),
  'strict.html': hostPage(everything, `<meta http-equiv="Content-Security-Policy" content="style-src 'self'">`),
  'frames.html': hostPage(
    `<input type="checkbox" id="dark">${playable}${fullGame}${pasted}${figure('tree', { position: ENDGAME, theme: 'light' })}${longGame}`,
    // The second rule is Starlight's.
    '<style>html:has(#dark:checked) { color-scheme: dark } #content iframe { height: auto }</style>',
  ),
  'switch.html': hostPage(
    `<input type="checkbox" id="dark">${diagram}${figure('diagram', { position: ENDGAME, theme: 'light' })}${figure('diagram', { position: ENDGAME, theme: 'dark' })}`,
    '<style>html:has(#dark:checked) { color-scheme: dark }</style>',
  ),
};

describe.each(installedEngines())('figures in an article, in %s', (engine) => {
  const page = useArticles(engine, () => [...Object.entries(pages), ...files]);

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
    expect(looks[0].at(-1)).toMatch(/^IFRAME 700 444/);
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

  /** Whether the ink is dark in each game's frame, then in each card. */
  const inks = () =>
    page.session.evaluate(() =>
      [...document.querySelectorAll('.stillplay-playable iframe, .stillplay-card')].map((box) => {
        const { color } = getComputedStyle(box.contentDocument?.body ?? box);
        return color === 'rgb(42, 36, 32)' ? 'light' : color === 'rgb(242, 235, 223)' ? 'dark' : color;
      }),
    );

  it("gives frames and cards the article's theme, not the reader's, and keeps their heights", async () => {
    await page.session.page?.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]).catch(() => {});
    await page.open('frames.html', 800, 1500);
    await expect.poll(inks).toEqual(['light', 'light', 'light', 'light']);
    expect((await page.boxOf('main > iframe')).height).toBe(540);
    await page.session.click('#dark');
    await expect.poll(inks).toEqual(['dark', 'dark', 'light', 'dark']);
    await page.session.page?.emulateMediaFeatures([]).catch(() => {});
  });

  it.runIf(engine === 'chromium')('prints a dark article in dark ink', async () => {
    await page.open('frames.html', 800, 1500);
    await page.session.click('#dark');
    await page.session.page.emulateMediaType('print');
    await expect.poll(inks).toEqual(['light', 'light', 'light', 'light']);
    await page.session.page.emulateMediaType('screen');
  });

  it.runIf(engine === 'chromium')('is left alone by the automatic dark mode', async () => {
    await page.open('frames.html');
    const schemes = await page.session.evaluate(() =>
      [...document.querySelectorAll('.stillplay-steps, .stillplay-played svg')].map(
        (element) => getComputedStyle(element).colorScheme,
      ),
    );
    expect([...new Set(schemes)]).toEqual(['light only']);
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
