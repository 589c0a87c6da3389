import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { serve } from '../../../scripts/browsers/server.ts';
import { sleep, until } from '../../../scripts/browsers/session.ts';
import { readBuilt } from '../../../scripts/built-site.ts';
import { iframeMarkup } from '../../../src/lib/boards/frame.ts';
import { ticTacToe } from '../../../src/lib/games/tic-tac-toe/game.ts';
import { scratchFolder } from '../../support/command.ts';
import { snippetIn } from '../../support/pages.ts';
import { fileOf, useBoards } from './board-session.ts';

const EINSTEIN = 'einstein/4x4/0200-5000-000e-00b0-r.html';
const GRID = 'tic-tac-toe/engine/x23-4o6-789.html';
const SAMPLES = [
  GRID,
  'tic-tac-toe/easy/x2o-oo6-xxx.html',
  EINSTEIN,
  `${EINSTEIN}#roll-3`,
  'einstein/4x4/0000-5020-000e-00b0-b.html#roll-3',
  'einstein/endgames/00000-02c01-d0006-00000-00000-r.html#roll-3',
  'einstein/endgames/00000-00201-d0006-00000-00000-b.html#puzzle-4-answer',
  'einstein/4x4/0000-50e0-0000-00b0-r.html#at-7-from-12-go-hints',
];

const articles = scratchFolder(afterAll);
let elsewhere: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  elsewhere = await serve(articles);
});
afterAll(() => elsewhere.close());

describe.each(installedEngines())('boards in frames in %s', (engine) => {
  const boards = useBoards(engine);

  /** The page's own snippet, as a writer would paste it. */
  const snippetFor = (address) =>
    snippetIn(readBuilt(address.split('#')[0])).replace(
      /(src|href)="[^"]*"/g,
      `$1="${boards.server.address(address)}"`,
    );

  /** Puts frames on a page of their own origin, where a test can look inside them. */
  async function openBeside(markup, host = boards.server.address('404.html')) {
    await boards.session.goto(host);
    await boards.session.evaluate(
      (frames) => {
        document.body.innerHTML = frames;
      },
      markup.replaceAll(' loading="lazy"', ''),
    );
    await boards.session.waitFor(() =>
      [...document.querySelectorAll('iframe')].every(
        ({ contentDocument: inner }) => inner.readyState === 'complete' && inner.querySelector('main'),
      ),
    );
  }

  /** Where an element of the first frame is, from that frame's corner. */
  const pointInFrame = (selector) =>
    boards.session.waitFor((query) => {
      const matches = [...document.querySelector('iframe').contentDocument.querySelectorAll(query)];
      const box = matches.find((match) => match.checkVisibility({ visibilityProperty: true }))?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, selector);

  async function clickInFrame({ x, y }) {
    const corner = await boards.session.evaluate(() => document.querySelector('iframe').getBoundingClientRect());
    await boards.session.clickAt({ x: corner.x + x, y: corner.y + y });
  }

  it.each([280, 459, 460, 800])('fill a frame %i px wide, with nothing cut off', async (width) => {
    await openBeside(SAMPLES.map((address) => `<div style="width:${width}px">${snippetFor(address)}</div>`).join(''));
    const fits = await boards.session.evaluate(() =>
      [...document.querySelectorAll('iframe')].map(({ contentDocument: inner, clientWidth, clientHeight }) => {
        const boxOf = (selector) => inner.querySelector(selector).getBoundingClientRect();
        const parts = ['table', '.panel', 'nav', '.full', 'main'].map(boxOf);
        return {
          scrolls: inner.documentElement.scrollWidth > clientWidth || inner.documentElement.scrollHeight > clientHeight,
          isWhole: parts.every(
            (box) =>
              box.width > 0 && box.left >= 0 && box.top >= 0 && box.right <= clientWidth && box.bottom <= clientHeight,
          ),
          isFilled: boxOf('main').height > 0.9 * clientHeight && boxOf('table').width >= 240,
          hasMasthead: inner.querySelector('header').checkVisibility(),
        };
      }),
    );
    expect(fits).toEqual(SAMPLES.map(() => ({ scrolls: false, isWhole: true, isFilled: true, hasMasthead: false })));
  });

  it('play in sandboxed, lazy frames of another origin, and never scroll the article', async () => {
    const frames = (first) => `<div style="width:600px;margin:1200px 0">${snippetFor(first)}${snippetFor(GRID)}</div>`;
    await openBeside(frames(EINSTEIN));
    const [roll, realDie] = [await pointInFrame('[data-roll]'), await pointInFrame('.real summary')];
    await boards.session.evaluate(() => {
      document.querySelector('iframe').contentDocument.querySelector('.real').open = true;
    });
    const three = await pointInFrame('.real [href="#roll-3"]');
    await openBeside(frames(`${EINSTEIN}#roll-3`));
    const move = await pointInFrame('[data-moves] a[href^="0000-5020"]');

    writeFileSync(
      join(articles, `${engine}.html`),
      `<!DOCTYPE html>${frames(EINSTEIN).replaceAll('<iframe', '<iframe sandbox')}`,
    );
    await boards.session.goto(elsewhere.address(`${engine}.html`));
    await boards.session.evaluate(() => scrollTo(0, 1000));
    boards.server.requests.length = 0;
    // Nothing can look inside these frames, so the server tells how far play has come.
    await sleep(2000);
    for (const point of [realDie, three, move]) {
      await clickInFrame(point);
      await sleep(700);
    }
    // Where boards prefetch, the proof is a board after Red's second move: one on which Blue has left its start.
    const proof = engine === 'webkit' ? /4x4\/0000-.*-r\.html/ : /4x4\/.*(?<!e-00b0)-b\.html/;
    await until("the engine's move", async () => {
      await clickInFrame(roll);
      await sleep(700);
      return boards.server.requests.some((path) => proof.test(path));
    });
    expect(await boards.session.evaluate(() => scrollY)).toBe(1000);
  });

  it('play from a self-contained file, and never scroll the article', async () => {
    const src = basename(fileOf(articles, ticTacToe, '123-456-789', 1));
    const frame = iframeMarkup({ title: 'Game', src });
    writeFileSync(join(articles, 'blank.html'), '<!DOCTYPE html>');
    await openBeside(`<div style="width:600px;margin:1200px 0">${frame}</div>`, elsewhere.address('blank.html'));
    await boards.session.evaluate(() => scrollTo(0, 1000));
    for (const marks of [2, 4]) {
      await sleep(600);
      await clickInFrame(await pointInFrame('[data-moves] a'));
      await boards.session.waitFor(
        (count) =>
          document.querySelector('iframe').contentDocument.querySelectorAll('.game:has(:target) .sp-stone').length ===
          count,
        marks,
      );
    }
    expect(await boards.session.evaluate(() => scrollY)).toBe(1000);
  });

  it.each([280, 560, 800])('start over with a choice of layouts that fits %i px', async (width) => {
    const frame = snippetFor(GRID).replace(/src="[^"]*"/, `src="${boards.server.address('einstein/3x3/index.html')}"`);
    await openBeside(`<div style="width:${width}px">${frame}</div>`);
    const overflow = await boards.session.evaluate(() => {
      const { contentDocument, clientWidth, clientHeight } = document.querySelector('iframe');
      const { scrollWidth, scrollHeight } = contentDocument.documentElement;
      return [scrollWidth - clientWidth, scrollHeight - clientHeight];
    });
    expect(overflow).toEqual([0, 0]);
  });

  /** What `read` finds in each frame's document. */
  const inFrames = async (read) =>
    JSON.parse(
      await boards.session.run(
        `JSON.stringify([...document.querySelectorAll('iframe')].map((frame) => (${read})(frame.contentDocument)))`,
      ),
    );

  it("lead back to the writer's position", async () => {
    await openBeside(snippetFor(GRID));
    const marks = (count) =>
      boards.session.waitFor(
        (wanted) => document.querySelector('iframe').contentDocument.querySelectorAll('.sp-stone').length === wanted,
        count,
      );
    await clickInFrame(await pointInFrame('[data-moves] a'));
    await marks(4);
    await boards.session.click('iframe + a');
    await marks(2);
  });

  it('of one board have different names for different rolls and themes', async () => {
    const names = [];
    for (const [roll, theme] of [
      [2, 0],
      [4, 0],
      [4, 2],
    ]) {
      await boards.open(`einstein/3x3/130-60f-0ac-r.html#roll-${roll}`);
      const code = await boards.session.evaluate((index) => {
        document.querySelector('main > details').open = true;
        document.querySelector('main > details select').selectedIndex = index;
        getSelection().selectAllChildren(document.querySelector('main > details code'));
        return getSelection().toString();
      }, theme);
      expect(code).toMatch(/ height="(\d+)".*min-height:\1px" name="([^"]*)">.* target="\2"/);
      names.push(/name="[^"]*"/.exec(code)[0]);
    }
    expect(new Set(names).size).toBe(3);
  });

  it('take their theme from their height, whatever the reader prefers', async () => {
    const preferences = engine === 'chromium' ? ['dark', 'light'] : ['light'];
    for (const value of preferences) {
      if (engine === 'chromium')
        await boards.session.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      await openBeside(
        [440, 444, 448].map((height) => snippetFor(GRID).replace(/(?<=height="|height:)444/g, height)).join(''),
      );
      const papers = await inFrames((inner) => getComputedStyle(inner.body).backgroundColor);
      expect(papers.map((colour) => (colour.startsWith('rgb(255') ? 'light' : 'dark'))).toEqual([
        value,
        'light',
        'dark',
      ]);
    }
  });

  it('are told from a window that is a pixel higher or lower', async () => {
    const windowOf = (height) => snippetFor(GRID).replace(/(?<=height="|height:)444/g, height);
    await openBeside([439, 441, 443, 445, 447, 449].map(windowOf).join(''));
    const looks = await inFrames((inner) => [
      inner.querySelector('header').checkVisibility(),
      getComputedStyle(inner.documentElement).colorScheme,
    ]);
    expect(looks).toEqual(Array(6).fill([true, 'light only']));
  });

  it('are told from a phone on its side, which keeps its links', async () => {
    const phone = (address) =>
      `<iframe src="${boards.server.address(address)}" width="667" height="375" style="border:0"></iframe>`;
    await openBeside(SAMPLES.slice(5, 7).map(phone).join(''));
    const seen = await inFrames((inner) => ({
      links: [...inner.querySelectorAll('header a, .index a')]
        .filter((link) => link.checkVisibility())
        .map((link) => link.text),
      height: inner.documentElement.scrollHeight,
    }));
    expect(seen).toEqual(Array(2).fill({ links: ['Stillplay', 'Rules', 'All puzzles'], height: 375 }));
  });

  it('offer the full page with the roll on show', async () => {
    await openBeside([EINSTEIN, `${EINSTEIN}#roll-5`].map(snippetFor).join(''));
    const links = await inFrames((inner) =>
      [...inner.querySelectorAll('.full a')].filter((link) => link.checkVisibility()).map((link) => link.hash),
    );
    expect(links).toEqual([['#full'], ['#roll-5']]);
  });

  it('offer the full page, which is whole even in a short window', async () => {
    await openBeside(snippetFor(`${GRID}#full`));
    const isWhole = () =>
      document.querySelector('iframe').contentDocument.querySelector('main > details').checkVisibility();
    expect(await boards.session.evaluate(isWhole)).toBe(true);
  });
});
