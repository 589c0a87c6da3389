/** Layout and accessibility. These need Chromium's emulation of devices and its accessibility tree. */
import type { CDPSession } from 'puppeteer-core';
import { afterEach, describe, expect, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { look } from '../../../scripts/browsers/one-page-player.ts';
import { IFRAME_HEIGHT } from '../../../src/lib/boards/frame.ts';
import { BLUE } from '../../../src/lib/games/einstein/rules.ts';
import { html } from '../../../src/lib/markup/html.ts';
import {
  boxesOf,
  embedOf,
  enterRoll,
  pressRoll,
  takeReadyLayouts,
  useBrowser,
  useRealDie,
  violationsOf,
} from './checks.ts';

/** A 3 lets Red move the 2 or the 5. Both can reach c3, and the 2 can take a stone of either colour. */
const CROWDED = '10000-02500-6a00b-000c0-00d0f-r';

describe.runIf(installedEngines().includes('chromium'))('the one-page game', () => {
  const browser = useBrowser('chromium');
  let devTools: CDPSession | undefined;

  async function emulate(features) {
    devTools ??= await browser.session.page.createCDPSession();
    await devTools.send('Emulation.setEmulatedMedia', {
      features: Object.entries(features).map(([name, value]) => ({ name, value })),
    });
  }

  afterEach(async () => {
    await emulate({});
    await browser.session.setViewport(1000, 900);
  });

  async function openCrowded() {
    await browser.openMarkup(embedOf(CROWDED, BLUE));
    await useRealDie(browser.session);
    return enterRoll(browser.session, await look(browser.session), 3);
  }

  /** Visible controls that are under 44 px, off the side of the screen, or covered at their centre by all but a question. */
  const awkwardControls = () =>
    browser.session.afterWaits(() =>
      [...document.querySelectorAll('.game :is(label:not([aria-hidden]), button, a, .draw > p > *, .moves :checked)')]
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .filter((control) => {
          control.scrollIntoView({ block: 'nearest' });
          const { x, y, width, height, right } = control.getBoundingClientRect();
          const hit = document.elementFromPoint(x + width / 2, y + height / 2);
          const isHit =
            (control.closest('.draw > p')?.parentNode ?? control).contains(hit) ||
            (hit?.closest('.question') && !control.closest('.question, .new-game'));
          return Math.round(Math.min(width, height)) < 44 || x < 0 || right > innerWidth || !isHit;
        })
        .map((control) => control.outerHTML),
    );

  test.each([
    ['a 320 px phone', 320, 568],
    ['a phone on its side', 667, 375],
  ])('fits %s with large targets, and nothing shifts', async (_, width, height) => {
    const { session } = browser;
    const frame = () => {
      const { documentElement: page } = document;
      const places = [...document.querySelectorAll('[data-board], .players .seat')].map((part) => {
        const { x, y } = part.getBoundingClientRect();
        return [x, y + scrollY];
      });
      return { places, overflow: Math.max(0, page.scrollWidth - page.clientWidth) };
    };
    await session.setViewport(width, height);
    for (const page of ['two-player', 'engine', 'match/index']) {
      await browser.open(page);
      const { places } = await session.evaluate(frame);
      const ready = new Array(page === 'engine' ? 1 : 2).fill('.ready input');
      for (const control of ['.slot .target', ...ready, '[data-roll]', '[data-move]', '[data-own-die]', '.new-game']) {
        await session.click(control);
        await session.centreOf('.status');
        await look(session);
        expect(await awkwardControls()).toEqual([]);
        expect(await session.evaluate(frame)).toEqual({ places, overflow: 0 });
      }
    }
    expect(Object.keys((await openCrowded()).moves)).toHaveLength(6);
    expect(await awkwardControls()).toEqual([]);
  });

  test.each(['', 'de/', 'zh/'])('keeps its longest status clear of Undo at 320 px, under "%s"', async (folder) => {
    const { session } = browser;
    await session.setViewport(320, 568);
    await session.goto(new URL(`../${folder}einstein/two-player.html#real-die`, browser.addressOf('')).href);
    for (const control of ['.sp-red > .ready input', '.sp-blue > .ready input', '[data-face="6"]', '[data-move]']) {
      await session.click(control);
    }
    await session.centreOf('.undo');
    const [[status], [undo]] = [await boxesOf(session, '#status'), await boxesOf(session, '.undo')];
    expect(status.right).toBeLessThan(undo.left);
  });

  test('gives a laptop a large board with no scrolling, also in a page that runs from right to left', async () => {
    const { session } = browser;
    await session.setViewport(1366, 700);
    await browser.open('engine');
    const boxes = () =>
      session.evaluate(() => {
        const { scrollHeight, scrollWidth } = document.documentElement;
        const parts = [...document.querySelectorAll('[data-board], [data-board] > :first-child, .options')];
        const [board, corner, options] = parts.map((part) => part.getBoundingClientRect().toJSON());
        return { scrollHeight, scrollWidth, board, corner, options };
      });
    const unscrolled = { scrollHeight: 700, scrollWidth: 1366 };
    expect(await boxes()).toMatchObject(unscrolled);
    await session.click('.set-up');
    await session.centreOf('.pick');
    expect(await boxes(), 'the editor').toMatchObject(unscrolled);
    await session.click('.set-up');
    await takeReadyLayouts(session);
    const before = await boxes();
    expect(before).toMatchObject(unscrolled);
    expect(before.board.width).toBeGreaterThanOrEqual(540);
    expect(before.options.left).toBeGreaterThan(before.board.right);
    await session.evaluate(() => document.documentElement.setAttribute('dir', 'rtl'));
    expect(await boxes()).toEqual(before);

    const { stones } = await look(session);
    await session.click('[data-flip]');
    const turned = Object.entries(stones).map(([stone, cell]) => [stone, 24 - cell]);
    await expect.poll(async () => (await look(session)).stones).toEqual(Object.fromEntries(turned));
  });

  test.each([280, 400, 579, 580, 800])('fits a sandboxed frame %i px wide, and scrolls no article', async (width) => {
    const { session } = browser;
    const embed = embedOf(CROWDED, BLUE);
    await browser.openMarkup(
      html`<!DOCTYPE html><body style="margin:0;padding:900px 0">
        <iframe sandbox srcdoc="${embed}" width="${width}" height="${IFRAME_HEIGHT}" style="border:0"></iframe>`.source,
    );
    await session.evaluate(() => scrollTo(0, 800));
    const frame = await (await session.page.$('iframe')).contentFrame();
    const inFrame = (inspect, ...args) => expect.poll(() => frame.evaluate(inspect, ...args), { timeout: 20_000 });
    const centre = (selector) => {
      const control = [...document.querySelectorAll(selector)].find((match) =>
        match.checkVisibility({ visibilityProperty: true }),
      );
      const isGuarded = control && getComputedStyle(control).pointerEvents === 'none';
      if (isGuarded) return null;
      const box = control?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: 100 + box.y + box.height / 2 };
    };
    for (const control of [
      '[data-roll]',
      '[data-move]',
      '[data-roll]',
      '.new-game',
      '.question button',
      '[data-roll]',
    ]) {
      await inFrame(centre, control).toBeTruthy();
      // A frame takes clicks only once it has been painted.
      await session.nextFrame();
      await session.clickAt(await frame.evaluate(centre, control));
    }
    await inFrame(() => [...document.querySelectorAll('.die')].some((die) => die.checkVisibility())).toBe(true);
    const fit = await frame.evaluate(() => {
      const boxes = [...document.querySelectorAll('h1, [data-board], .stand-in')].map((part) =>
        part.getBoundingClientRect(),
      );
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight, bottom: Math.max(...boxes.map(({ bottom }) => bottom)) };
    });
    expect(await frame.$eval('h1', (title) => title.clientHeight > 15 && title.textContent)).toBe('A position');
    expect(fit).toMatchObject({ scrollWidth: width, scrollHeight: IFRAME_HEIGHT });
    expect(fit.bottom).toBeLessThanOrEqual(IFRAME_HEIGHT);
    expect(fit.bottom).toBeGreaterThan(IFRAME_HEIGHT - 90);
    expect(await session.evaluate(() => scrollY)).toBe(800);
  });

  test.each(['light', 'dark'])('passes axe-core in %s, before and after a roll', async (scheme) => {
    const { session } = browser;
    const expectClean = async () => expect(await violationsOf(session)).toEqual([]);
    await emulate({ 'prefers-color-scheme': scheme, 'prefers-reduced-motion': 'reduce' });
    for (const page of ['engine', 'two-player', 'match/index']) {
      await browser.open(page);
      await expectClean();
      await takeReadyLayouts(session);
      await pressRoll(session);
      await expectClean();
      await session.click('[data-move]');
      await expectClean();
    }
    await browser.open('match/4-1');
    await expectClean();
    await openCrowded();
    await expectClean();
    await session.click('[data-move]');
    await expectClean();
  });

  test('gives a screen reader the position, the roll and each move', async () => {
    async function spoken() {
      await look(browser.session);
      const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
      const nodes = flatten(await browser.session.page.accessibility.snapshot({ interestingOnly: false }));
      const names = (role) => nodes.filter((node) => node.role === role).map(({ name }) => name);
      return { text: names('StaticText').join('').replaceAll(' ', ''), controls: names('checkbox') };
    }
    const expectSaid = ({ text }, sentence) => expect(text).toContain(sentence.replaceAll(' ', ''));

    await openCrowded();
    const turn = await spoken();
    expect(turn.controls).not.toContain('');
    expectSaid(turn, 'Red: 1 a5, 2 b4, 3 captured, 4 captured, 5 c4, 6 a3. Blue: 1 b3, 2 e3, 3 d2, 4 c1, 5 captured');
    expectSaid(turn, 'You rolled 3 No 3 left: move stone 2 or 5. Tap a marked square. Wrong roll? Tap the die.');
    expect(turn.controls.filter((name) => name.startsWith('2 '))).toEqual([
      '2 to c4, takes Red 5',
      '2 to b3, takes Blue 1',
      '2 to c3',
    ]);

    await browser.session.click('[data-move="2v"]');
    const next = await spoken();
    expectSaid(next, 'Red played 2 to b3, takes Blue 1. Tap Blue’s roll');
    expectSaid(next, 'Red rolled 3 and played 2 to b3, takes Blue 1.');
    expect(next.controls).toEqual(expect.arrayContaining(['Undo 2', 'Rolled 6']));

    await browser.session.click('[data-face="6"]');
    await browser.session.centreOf('.entries .sp-blue');
    expect((await spoken()).text).toMatch(/Blueplayed6to\w\d.*Tapyourroll.*Bluerolled6andplayed6to\w\d/);
  });

  test('shows a chance on each move of an embed, and none on the one that has become Undo', async () => {
    const { session } = browser;
    const labelled = () =>
      [...document.querySelectorAll('[data-move] > input')].filter(
        (box) => box.checkVisibility() && getComputedStyle(box, '::before').content.includes('%'),
      ).length;
    await openCrowded();
    await session.click('[data-hints]');
    expect(await session.evaluate(labelled)).toBe(6);
    await session.click('[data-move="5d"]');
    await session.centreOf('[data-move] > :checked');
    expect(await session.evaluate(labelled)).toBe(0);
  });

  test('sets the panel in the type of the page, however deep it lies', async () => {
    await browser.open('engine');
    const fonts = () => ['main', '.scene'].map((part) => getComputedStyle(document.querySelector(part)).font);
    const [page, panel] = await browser.session.evaluate(fonts);
    expect(panel).toBe(page);
  });

  test('keeps the die but drops all motion when motion is reduced', async () => {
    await emulate({ 'prefers-reduced-motion': 'reduce' });
    await browser.open('engine');
    await takeReadyLayouts(browser.session);
    await pressRoll(browser.session);
    await browser.session.click('[data-move]');
    const animations = await browser.session.evaluate(() =>
      [...document.querySelectorAll('.view *')]
        .filter((element) => element.checkVisibility())
        .map((element) => getComputedStyle(element).animationName),
    );
    expect(animations.filter((name) => !/^(none|untouchable|unseen)/.test(name))).toEqual([]);
  });

  test('keeps the sides and their targets apart in forced colours', async () => {
    await emulate({ 'forced-colors': 'active' });
    await openCrowded();
    const colours = await browser.session.evaluate(() =>
      ['[data-stone=r1]', '[data-stone=b1]', '[data-offer="5h"]', '[data-board] tbody td'].map(
        (selector) =>
          getComputedStyle(document.querySelector(selector), selector.includes('offer') ? '::before' : null)
            .backgroundColor,
      ),
    );
    expect(new Set(colours).size).toBe(4);
  });

  test('prints its board, stones and die even where backgrounds are left out', async () => {
    await openCrowded();
    const adjustments = await browser.session.evaluate(() =>
      ['[data-board] tbody td', '[data-stone]', '.die', '.entries b'].map(
        (part) => getComputedStyle(document.querySelector(part)).printColorAdjust,
      ),
    );
    expect(new Set(adjustments)).toEqual(new Set(['exact']));
  });

  test.each([
    ['without CSS', /./],
    ['without registered properties', /^@property/],
    ['without style queries', /@container (not )?style/],
  ])('shows only a notice, with links to the small boards, %s', async (_, lacking) => {
    const shown = () =>
      ['.unsupported a[href^="3x3/"]', '[data-board]'].map((part) => document.querySelector(part).checkVisibility());
    await browser.open('two-player');
    expect(await browser.session.evaluate(shown)).toEqual([false, true]);
    await browser.session.evaluate((pattern) => {
      const [sheet] = document.styleSheets;
      for (let index = sheet.cssRules.length - 1; index >= 0; index--) {
        if (new RegExp(pattern).test(sheet.cssRules[index].cssText)) sheet.deleteRule(index);
      }
    }, lacking.source);
    expect(await browser.session.evaluate(shown)).toEqual([true, false]);
  });
});
