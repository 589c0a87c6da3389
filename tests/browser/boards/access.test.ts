import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { sleep } from '../../../scripts/browsers/session.ts';
import { filesIn, readBuilt, siteFolder } from '../../../scripts/built-site.ts';
import { axeViolations } from '../../support/axe.ts';
import { useBoards } from './board-session.ts';

const EINSTEIN = 'einstein/4x4/0200-5000-000e-00b0-r.html';
const ENGINE_TURN = 'einstein/4x4/0000-5020-000e-00b0-b.html';
const PAGES = [
  'index.html',
  '404.html',
  'how-it-works.html',
  'example-article.html',
  'einstein/index.html',
  'einstein/rules.html',
  'einstein/learn/index.html',
  'einstein/learn/race.html',
  'einstein/3x3/index.html',
  'einstein/endgames/index.html',
  'tic-tac-toe/rules.html',
  'tic-tac-toe/engine/x23-4o6-789.html',
  'tic-tac-toe/easy/x2o-oo6-xxx.html',
  EINSTEIN,
  ENGINE_TURN,
  'einstein/4x4/0000-50e0-0000-00b0-r.html#at-7-from-12-go-hints',
  'einstein/endgames/00000-00201-d0006-00000-00000-b.html#puzzle-4-answer',
];

describe.runIf(installedEngines().includes('chromium'))('access to the pages', () => {
  const boards = useBoards('chromium');
  const emulate = async (name, value) => {
    const devtools = await boards.session.page.createCDPSession();
    await devtools.send('Emulation.setEmulatedMedia', { features: [{ name, value }] });
  };

  it.each(['light', 'dark'])('gives axe-core nothing to find in the %s theme', async (theme) => {
    await emulate('prefers-color-scheme', theme);
    await boards.session.setViewport(320, 640);
    for (const page of PAGES) {
      await boards.open(page);
      expect(await axeViolations(boards.session), page).toEqual([]);
      await boards.session.evaluate(() => {
        for (const details of document.querySelectorAll('details:not(.die *)')) details.open = true;
        if (!location.hash) document.querySelector('[data-hints] a')?.click();
      });
      if (page === EINSTEIN || page === ENGINE_TURN) await boards.roll();
      expect(await axeViolations(boards.session), `${page}, opened and rolled`).toEqual([]);
    }
  });

  it.each([
    ['a small phone', 320, 568],
    ['a laptop at 200% zoom', 640, 360],
  ])('needs no sideways scrolling on %s', async (_, width, height) => {
    await boards.session.setViewport(width, height);
    for (const page of PAGES) {
      await boards.open(page);
      expect(await boards.session.evaluate(() => document.documentElement.scrollWidth), page).toBeLessThanOrEqual(
        width,
      );
    }
  });

  it('needs none with 24 px text either, and keeps words inside their cards', async () => {
    await boards.session.setViewport(320, 568);
    for (const page of ['index.html', 'de/index.html', 'de/einstein/rules.html', 'einstein/endgames/index.html']) {
      await boards.open(page);
      const overflowing = await boards.session.evaluate(() => {
        document.documentElement.style.fontSize = '24px';
        return [...document.querySelectorAll('html, .card')].filter((box) => box.scrollWidth > box.clientWidth).length;
      });
      expect(overflowing, page).toBe(0);
    }
  });

  it.each([
    'einstein/endgames/00000-a5300-00000-d0002-00000-r.html#roll-4-hints',
    'einstein/3x3/310-60f-0ac-r.html#roll-2-hints',
  ])("plays a hint's own move at a touch, and none in the middle of a shared cell: %s", async (page) => {
    await boards.session.page.setViewport({ width: 360, height: 640, isMobile: true, hasTouch: true });
    async function touch(selector, index) {
      await boards.open('404.html');
      await boards.open(page);
      await boards.session.centreOf('[data-moves] a');
      const { x, y, href } = await boards.session.evaluate(
        (query, place) => {
          const part = [...document.querySelectorAll(query)].filter((each) => each.checkVisibility())[place];
          const { x, y, width, height } = part.getBoundingClientRect();
          const link = [...part.closest('li').querySelectorAll('a')].find((each) => each.checkVisibility());
          return { x: x + width / 2, y: y + height / 2, href: link.href };
        },
        selector,
        index,
      );
      await boards.session.page.touchscreen.tap(x, y);
      return href;
    }
    for (let index = 0; index < 6; index++) {
      const href = await touch('[data-hint]', index);
      await expect.poll(() => boards.session.page.url(), { timeout: 10_000 }).toBe(href);
    }
    await touch('.sp-upper', 0);
    await sleep(400);
    expect(await boards.address()).toContain(page);
    await boards.session.page.setViewport({ width: 320, height: 568 });
  });

  it('keeps every mark on its cell in a right-to-left page', async () => {
    const offsets = [];
    for (const [dir, width, height] of ['ltr', 'rtl'].flatMap((dir) => [
      [dir, 360, 640],
      [dir, 700, 440],
      [dir, 1366, 700],
    ])) {
      await boards.session.setViewport(width, height);
      await boards.open(`${EINSTEIN}#roll-3`);
      offsets.push(
        await boards.session.evaluate((direction) => {
          document.dir = direction;
          const { x } = document.querySelector('table').getBoundingClientRect();
          return [...document.querySelectorAll('.sp-stone, .sp-face-3 .sp-spot')].map((mark) =>
            Math.round(mark.getBoundingClientRect().x - x),
          );
        }, dir),
      );
    }
    expect(offsets.slice(3)).toEqual(offsets.slice(0, 3));
  });

  it('lets every move be hit at its own centre, even where two share a cell', async () => {
    await boards.session.setViewport(320, 568);
    await boards.open(`${EINSTEIN}#roll-3`);
    await boards.session.centreOf('[data-moves] a');
    const hits = await boards.session.evaluate(() =>
      [...document.querySelectorAll('[data-moves="3"] a:not([hidden])')].map((link) => {
        const { x, y, width, height } = link.getBoundingClientRect();
        return Math.min(width, height) >= 24 && document.elementFromPoint(x + width / 2, y + height / 2) === link;
      }),
    );
    expect(hits).toEqual(Array(6).fill(true));
  });

  it.each([
    'einstein/endgames/00000-02c01-d0006-00000-00000-r.html#roll-3-hints',
    'einstein/endgames/00a00-00000-00000-002d0-00600-r.html#roll-4-hints',
    'einstein/3x3/130-60f-0ac-r.html#roll-2-hints',
    'einstein/3x3/130-60f-0ac-r.html#roll-4-hints',
  ])("lets no hint cover a stone's number at 280 px: %s", async (page) => {
    await boards.session.setViewport(280, 440);
    await boards.open(page);
    const { hints, covered } = await boards.session.evaluate(() => {
      const numbers = [...document.querySelectorAll('.sp-stone')].map((stone) => {
        const { x, y, width } = stone.getBoundingClientRect();
        return {
          x: x + width / 2,
          y: y + width / 2,
          reach: 0.38 * Number.parseFloat(getComputedStyle(stone).fontSize),
        };
      });
      const boxes = [...document.querySelectorAll('[data-hint]')]
        .filter((hint) => hint.checkVisibility())
        .map((hint) => hint.getBoundingClientRect());
      const covers = (box, { x, y, reach }) =>
        box.left < x + reach && box.right > x - reach && box.top < y + reach && box.bottom > y - reach;
      return { hints: boxes.length, covered: numbers.filter((number) => boxes.some((box) => covers(box, number))) };
    });
    expect(hints).toBeGreaterThan(2);
    expect(covered).toEqual([]);
  });

  it('prints the grid, the stones and the pips even without backgrounds', async () => {
    await boards.open(`${EINSTEIN}#roll-3`);
    const adjustments = await boards.session.evaluate(() =>
      ['tbody td', '.sp-stone.sp-red', '.face .sp-pips', '.sp-ghost'].map(
        (selector) => getComputedStyle(document.querySelector(selector)).printColorAdjust,
      ),
    );
    expect(adjustments).toEqual(Array(4).fill('exact'));
  });

  it('tells the sides apart by outline in forced colours', async () => {
    await emulate('forced-colors', 'active');
    await boards.open(EINSTEIN);
    const [red, blue] = await boards.session.evaluate(() =>
      ['.sp-stone.sp-red', '.sp-stone.sp-blue'].map((selector) => {
        const { borderRadius, borderColor, color } = getComputedStyle(document.querySelector(selector));
        return { borderRadius, isOutlined: borderColor === color };
      }),
    );
    expect([red.isOutlined, blue.isOutlined]).toEqual([true, true]);
    expect(red.borderRadius).not.toBe(blue.borderRadius);
    const goals = await boards.session.evaluate(() =>
      ['td.sp-red', 'td.sp-blue'].map((selector) => getComputedStyle(document.querySelector(selector)).background),
    );
    expect(goals[0]).not.toBe(goals[1]);
  });

  it.each([
    ['no-preference', 'sp-p2'],
    ['reduce', 'none'],
  ])('moves the stones between pages only if motion is welcome: %s', async (preference, name) => {
    await emulate('prefers-reduced-motion', preference);
    await boards.open(EINSTEIN);
    expect(
      await boards.session.evaluate(() => getComputedStyle(document.querySelector('.sp-stone')).viewTransitionName),
    ).toBe(name);
  });
});

describe.runIf(process.env.CI || spawnSync('lynx', ['-version']).status === 0)('lynx', () => {
  const dump = (address) => execFileSync('lynx', ['-dump', '-display_charset=utf-8', address], { encoding: 'utf8' });
  const screenOf = (file) => dump(join(siteFolder, file)).split('\nReferences')[0];

  it('shows each move once', () => {
    expect(screenOf('tic-tac-toe/engine/index.html').match(/centre/g)).toHaveLength(1);
    expect(screenOf(ENGINE_TURN).match(/\d to [a-d]\d/g)).toHaveLength(6);
  });

  it('ends a page with its tools, not with embed code', () => {
    expect(screenOf(ENGINE_TURN)).toMatch(/Start over.*Full page\s*$/s);
  });

  it('lands above the board after a move', () => {
    for (const file of filesIn(siteFolder).filter((file) => /^(tic-tac-toe\/engine|einstein\/4x4)\//.test(file))) {
      expect(readBuilt(file).split('</table>')[1], file).not.toMatch(/id="(at-|go)/);
    }
  });

  it("shows a lesson's boards, captions and moves", () => {
    expect(screenOf('einstein/learn/race.html')).toMatch(/Red 3.*Best: 3 to d2.*Try it.*3 to d1/s);
  });

  it('shows every puzzle of a set in the book, with its answers as links', () => {
    const screen = screenOf('einstein/puzzles/race.html');
    expect(screen.match(/Puzzle \d+ of \d+ · .*?Red \d.*?\]\d to [a-e]\d/gs).length).toBeGreaterThan(17);
  });

  it('shows the starts and the puzzles, each with a link', () => {
    expect(
      screenOf('einstein/3x3/index.html').match(/\]Play Red \d on a3, Red \d on b3, Red \d on a2(?!,)/g),
    ).toHaveLength(6);
    expect(screenOf('einstein/endgames/index.html').match(/\]Play puzzle \d+(?![\d,])/g)).toHaveLength(12);
  });

  it.each([
    ['tic-tac-toe/engine/index.html', /\[(\d+)\](?:top|left|centre|right|bottom)/],
    ['einstein/3x3/130-60f-0ac-r.html', /If you roll 4.*?\[(\d+)\]\d to [a-c]\d/s],
  ])('finishes a game from %s', (start, move) => {
    let screen = dump(join(siteFolder, start));
    for (let link = move.exec(screen); link; link = move.exec(screen)) {
      screen = dump(new RegExp(`^ *${link[1]}\\. (\\S+)$`, 'm').exec(screen)[1].split('#')[0]);
    }
    expect(screen).toMatch(/(You win|You lose|A draw)\n.*Play again/s);
  });
});
