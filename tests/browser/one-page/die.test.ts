import { describe, expect, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { look, lookUntil } from '../../../scripts/browsers/one-page-player.ts';
import { sleep } from '../../../scripts/browsers/session.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { BLUE } from '../../../src/lib/games/einstein/rules.ts';
import { CHI_SQUARE_LIMIT, chiSquare } from '../../support/fairness.ts';
import { embedOf, enterRoll, letPass, useBrowser } from './checks.ts';

const ROLLS = 60;
const POSITION = '00000-0a000-00000-00100-00000-r';

/** Each presses Roll for a time that varies as a hand's does. */
const PRESSES = {
  mouse: (session, point, ms) => session.clickAt(point, ms),
  async touch({ page }, { x, y }, ms) {
    await page.touchscreen.touchStart(x, y);
    await sleep(ms);
    await page.touchscreen.touchEnd();
  },
  async keyboard(session, _, ms) {
    await session.evaluate(() => document.querySelector('[data-roll] input').focus());
    await sleep(ms);
    await session.press('Space');
  },
};

describe.each(installedEngines())('the die in %s', (engine) => {
  const browser = useBrowser(engine);

  async function collect(press, read) {
    const { session } = browser;
    const random = seededRandom(6);
    const newGame = await session.centreOf('.options button');
    const readings = [];
    while (readings.length < ROLLS) {
      const { rollButton } = await lookUntil(session, 'Roll', (seen) => seen.rollButton);
      await press(session, rollButton, Math.round(random() * 86));
      readings.push(await read(await lookUntil(session, 'a roll', (seen) => seen.roll)));
      await session.clickAt(newGame);
    }
    return readings;
  }

  // Only Chromium's automation can make a touch end in a click.
  const devices = engine === 'chromium' ? ['mouse', 'touch', 'keyboard'] : ['mouse', 'keyboard'];

  test.each(devices)('is fair by %s', async (device) => {
    await browser.openMarkup(embedOf(POSITION));
    const rolls = await collect(PRESSES[device], (seen) => seen.roll);
    expect(chiSquare(rolls), `${rolls}`).toBeLessThan(CHI_SQUARE_LIMIT);
  });

  // Firefox has no random(), so there the two dice are kept apart by timing alone.
  test.runIf(engine === 'firefox')("gives the opponent a fair roll that does not follow the player's", async () => {
    await browser.openMarkup(embedOf(POSITION, BLUE));
    const random = seededRandom(7);
    const thinkThenRoll = async (session, point) => {
      await letPass(session, 5 * random());
      await session.clickAt(point);
    };
    const pairs = await collect(thinkThenRoll, async ({ roll, moves }) => {
      await browser.session.clickAt(moves['1h']);
      return [roll, (await lookUntil(browser.session, 'the reply', ({ stones }) => stones.r1 === 18)).roll];
    });
    expect(chiSquare(pairs.map(([, reply]) => reply)), `${pairs}`).toBeLessThan(CHI_SQUARE_LIMIT);
    const gaps = pairs.map(([roll, reply]) => ((roll - reply + 6) % 6) + 1);
    expect(chiSquare(gaps), `${pairs}`).toBeLessThan(CHI_SQUARE_LIMIT);
  });

  test('shows no face until it has come to rest', async () => {
    await browser.openMarkup(embedOf(POSITION));
    await browser.session.centreOf('[data-roll]');
    const isFaceShownAtOnce = () => {
      document.querySelector('[data-roll] input').click();
      return document.querySelector('.die').checkVisibility();
    };
    expect(await browser.session.evaluate(isFaceShownAtOnce)).toBe(false);
    await browser.session.centreOf('.die');
  });

  test('asks for a real die when animations are off', async () => {
    const { session } = browser;
    await browser.openMarkup(embedOf(POSITION).replace('</style>', '*{animation:none!important}</style>'));
    await session.clickAt((await look(session)).rollButton);
    const seen = await lookUntil(session, 'the six faces', ({ faces }) => Object.keys(faces).length === 6);
    expect(Object.keys((await enterRoll(session, seen, 4)).moves)).toEqual(['1h', '1v', '1d']);
  });
});
