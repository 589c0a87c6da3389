import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { look, lookUntil, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { sleep } from '../../../scripts/browsers/session.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { BLUE } from '../../../src/lib/games/einstein/rules.ts';
import { isFairSample, missingFaces, SAMPLE_SIZE, unevenFaces } from '../../support/fairness.ts';
import { embedOf, enterRoll, listedRolls, pressRoll, useBrowser } from './checks.ts';

/** The two stones cannot meet or win in a round. */
const POSITION = '10000-00000-00000-00000-000a0-r';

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

/** Runs in the page: the first die's face at evenly spaced moments of its cycle, and the face that its twin lists. */
function sweep() {
  const clocks = document.getAnimations().filter(({ playState }) => playState === 'paused');
  const [die, twin] = ['die', 'last-roll'].map((name) => clocks.find(({ animationName }) => animationName === name));
  const read = (element, name) => Number(getComputedStyle(element).getPropertyValue(name));
  return Array.from({ length: 60 }, (_, moment) => {
    for (const clock of [die, twin]) clock.currentTime = (die.effect.getTiming().duration * (moment + 0.5)) / 60;
    document.body.getBoundingClientRect();
    return [read(document.querySelector('.referee'), '--wire-roll'), read(twin.effect.target, '--wire-last-roll')];
  });
}

/** Runs in the page: the sixth of the cycle in which each of many new turns would start its die. */
function randomStarts(count) {
  const cycle = Number.parseFloat(getComputedStyle(document.querySelector('.stage')).animationDuration);
  document.body.insertAdjacentHTML('beforeend', '<div class="turn"></div>'.repeat(count));
  return [...document.querySelectorAll('body > .turn')].map((turn) => {
    const phase = -Number.parseFloat(getComputedStyle(turn).getPropertyValue('--layout-phase'));
    return (Math.floor((6 * phase) / cycle) % 6) + 1;
  });
}

describe.each(installedEngines())('the die in %s', (engine) => {
  const browser = useBrowser(engine);
  const random = seededRandom(6);
  const holdMs = () => Math.round(random() * 86);

  async function rollInNewGame(press) {
    const { session } = browser;
    await pressControl(session, 'New game');
    await pressControl(session, 'Yes, new game');
    await press(session, (await lookUntil(session, 'Roll', (seen) => seen.rollButton)).rollButton, holdMs());
    return lookUntil(session, 'a roll', (seen) => seen.roll);
  }

  async function sweepOf(markup) {
    await browser.openMarkup(markup);
    await pressRoll(browser.session);
    return browser.session.evaluate(sweep);
  }

  test('gives each face a sixth of its cycle, and lists the face that it shows', async () => {
    const faces = await sweepOf(embedOf(POSITION));
    expect(unevenFaces(faces.map(([shown]) => shown))).toEqual([]);
    expect(faces.filter(([shown, listed]) => shown !== listed)).toEqual([]);
  });

  test('starts with its twin, even if the page arrives in pieces', async () => {
    const { session } = browser;
    const page = embedOf(POSITION);
    const cut = page.indexOf('<div class="ply sp-blue">');
    const server = createServer(async (_, response) => {
      response.writeHead(200, { 'content-type': 'text/html' }).write(page.slice(0, cut));
      await sleep(700);
      response.end(page.slice(cut));
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close().closeAllConnections());
    await once(server, 'listening');
    await session.goto(`http://127.0.0.1:${server.address().port}/`);
    await pressRoll(session);
    const [die, twin] = await session.evaluate(() =>
      ['.stage', '.stage + .ply'].map((part) => document.querySelector(part).getAnimations()[0].currentTime),
    );
    expect(die).toBe(twin);
  });

  test('would be caught if it showed a five for every six', async () => {
    const faces = await sweepOf(embedOf(POSITION).replaceAll('{width:60px}', '{width:50px}'));
    expect(unevenFaces(faces.map(([shown]) => shown))).toEqual([5, 6]);
  });

  test('starts anywhere in its cycle, where the browser has random numbers', async ({ skip }) => {
    await browser.openMarkup(embedOf(POSITION));
    if (!(await browser.session.evaluate(() => CSS.supports('animation-delay', 'random(-1s, 0s)')))) skip();
    expect(isFairSample(await browser.session.evaluate(randomStarts, SAMPLE_SIZE))).toBe(true);
  });

  // Only Chromium's automation can make a touch end in a click.
  test.each(engine === 'chromium' ? ['touch', 'keyboard'] : ['keyboard'])('shows every face by %s', async (device) => {
    await browser.openMarkup(embedOf(POSITION));
    expect(await missingFaces(async () => (await rollInNewGame(PRESSES[device])).roll)).toEqual([]);
  });

  test('shows every face by mouse, whether Roll or your move casts it, game after game', async () => {
    const { session } = browser;
    await browser.openMarkup(embedOf(POSITION, BLUE));
    async function playRound() {
      const first = await rollInNewGame(PRESSES.mouse);
      await session.clickAt(first.moves['1h'], holdMs());
      await session.clickAt((await lookUntil(session, 'Roll', (seen) => seen.rollButton)).rollButton, holdMs());
      const next = await lookUntil(session, 'your roll', ({ roll }) => roll);
      const [own, reply] = await listedRolls(session);
      expect(own).toBe(first.roll);
      return [own, reply, next.roll];
    }
    const games = [];
    // The last two would miss faces if one die followed another.
    const readings = [([a]) => a, ([, b]) => b, ([, , c]) => c, ([a, b]) => a - b, ([, b, c]) => b - c];
    for (const read of readings) {
      const missing = await missingFaces(async (count) => {
        games[count] ??= await playRound();
        return ((read(games[count]) + 5) % 6) + 1;
      });
      expect(missing, `${games.join(' ')}`).toEqual([]);
    }
  });

  test.each([
    ['the request', { roll: 4 }, '', 4],
    ['the address', { roll: 4 }, '#roll-2', 2],
  ])('takes its first roll, and no other, from %s', async (_, request, fragment, roll) => {
    const { session } = browser;
    await browser.openMarkup(embedOf(POSITION, null, request), fragment);
    const seen = await lookUntil(session, 'a roll', (now) => now.roll);
    expect(seen).toMatchObject({ roll, rollButton: null });
    await session.clickAt(seen.moves['1h']);
    await lookUntil(session, 'Roll', (now) => now.rollButton);
    expect(await listedRolls(session)).toEqual([roll]);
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
