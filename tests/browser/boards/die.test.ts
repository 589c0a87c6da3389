import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { sleep } from '../../../scripts/browsers/session.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { CHI_SQUARE_LIMIT, chiSquare } from '../../support/fairness.ts';
import { useBoards } from './board-session.ts';

const BOARD = 'einstein/4x4/0200-5000-000e-00b0-r.html';
const ROLLS_EACH_WAY = 24;

describe.each(installedEngines())("a board's die in %s", (engine) => {
  const boards = useBoards(engine);

  const ways = {
    mouse: () => boards.session.click('[data-roll]'),
    'slow press': () => boards.session.click('[data-roll]', 150),
    async keyboard() {
      await boards.session.evaluate(() => document.querySelector('[data-roll]').focus());
      await boards.session.press('Space');
    },
    ...(engine === 'chromium' && {
      async touch() {
        const { x, y } = await boards.session.centreOf('[data-roll]');
        await boards.session.page.touchscreen.tap(x, y);
      },
      'reduced motion': () => boards.session.click('[data-roll]'),
    }),
  };

  it(`shows one fair face by ${Object.keys(ways).join(', ')}`, async () => {
    const random = seededRandom(7);
    const rolls = [];
    for (const [way, press] of Object.entries(ways)) {
      if (way === 'reduced motion') {
        await boards.session.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
      }
      for (let count = 0; count < ROLLS_EACH_WAY; count++) {
        await boards.open(BOARD);
        await boards.dieReady();
        // A hand is less punctual than a test.
        await sleep(random() * 86);
        await press();
        const faces = await boards.faces();
        expect(faces).toHaveLength(1);
        rolls.push(...faces);
      }
      expect(new Set(rolls.slice(-ROLLS_EACH_WAY)).size, way).toBeGreaterThanOrEqual(4);
    }
    expect(chiSquare(rolls), `${rolls}`).toBeLessThan(CHI_SQUARE_LIMIT);
  });

  it('keeps its face, however it is pressed again', async () => {
    await boards.open(BOARD);
    const faces = await boards.roll();
    await boards.session.evaluate(() => document.querySelector('[data-roll]').focus());
    for (const key of ['Space', 'ArrowRight', 'Enter', 'ArrowUp']) {
      await boards.session.press(key);
      await sleep(40);
      expect(await boards.faces()).toEqual(faces);
    }
    expect(await boards.address()).toMatch(/\.html$/);
    expect(await boards.visible('.die summary')).toEqual([]);
  });

  it('lets nobody tab to a move or a face before the roll', async () => {
    await boards.open(BOARD);
    const stops = [];
    for (let presses = 0; presses < 7; presses++) {
      await boards.session.press('Tab');
      stops.push(await boards.session.evaluate(() => document.activeElement.id || document.activeElement.textContent));
    }
    expect(stops).toEqual(['Stillplay', 'Rules', 'roll', 'Real die', 'Start over', '', 'Embed this board']);
  });

  it('is ready again after a reload', async () => {
    await boards.open(BOARD);
    await boards.roll();
    await boards.session.reload();
    expect(await boards.visible('[data-moves]')).toEqual([]);
    expect(await boards.roll()).toHaveLength(1);
  });

  it('takes the roll of a real die', async () => {
    await boards.open(BOARD);
    await boards.session.click('.die summary');
    await boards.follow('[href="#roll-4"]');
    expect(await boards.faces()).toEqual([4]);
    expect(await boards.visible('.face p')).toEqual(['No 4 left: move stone 2 or 5.']);
    expect(await boards.visible('[data-roll]')).toEqual([]);
  });

  it('shows no face, and offers the real die, when a user style shortens every animation', async () => {
    await boards.open(BOARD);
    await boards.session.evaluate(() => {
      document.head.appendChild(document.createElement('style')).textContent = '*{animation-duration:.01ms!important}';
    });
    await sleep(200);
    await boards.session.click('[data-roll]');
    await sleep(200);
    expect(await boards.visible('[data-moves], .die summary')).toEqual(['Real die']);
  });
});
