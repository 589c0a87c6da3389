/** What clumsy hands do, and second games. */
import { describe, expect, onTestFinished, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { findControl, look, lookUntil, place, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { sleep } from '../../../scripts/browsers/session.ts';
import { HOME_CELLS } from '../../../src/lib/games/einstein/layouts.ts';
import { parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { BLUE, legalMoves, RED } from '../../../src/lib/games/einstein/rules.ts';
import {
  embedOf,
  enterRoll,
  expectLegalMoves,
  expectPosition,
  followLink,
  inOneEngine,
  playTurns,
  pressRoll,
  startNewGame,
  switchesOn,
  takeReadyLayouts,
  tapMove,
  textsOf,
  useBrowser,
  useRealDie,
} from './checks.ts';

/** Blue's only stone will take Red's last, if that goes diagonally. */
const LAST_STONES = '00000-01000-00000-000a0-00000-r';

/** A 4 rings the 3 and the 5, and the 5 can take the 3. */
const TWO_RINGED = '16200-00000-53000-0b000-0000a-r';

/** A 3 lets Red move the 2 or the 5, and both can reach c3. */
const SHARED_SQUARE = '10000-02500-6a00b-000c0-00d0f-r';

describe.each(installedEngines())('slips in %s', (engine) => {
  const browser = useBrowser(engine);
  const checkedBoxes = () =>
    browser.session.evaluate(() =>
      [...document.querySelectorAll('input')].flatMap((box, at) => (box.checked ? at : [])),
    );
  const stonesBecome = (count) =>
    lookUntil(browser.session, `${count} stones`, ({ stones }) => Object.keys(stones).length === count);
  const shown = (selector) => browser.session.centreOf(selector);

  /** Taps twice, the second time once `next` is on show. Shields are held up, since a busy machine may tap late. */
  async function expectOneTap(point, next) {
    const { session } = browser;
    const hold = (time) => document.body.style.setProperty('--sp-double-tap', time);
    await session.evaluate(hold, '100s');
    await session.clickAt(point);
    await shown(next);
    const afterOne = await checkedBoxes();
    await sleep(120);
    await session.clickAt(point);
    expect(await checkedBoxes(), `before ${next}`).toEqual(afterOne);
    await session.evaluate(() => {
      for (const held of document.getAnimations()) if (held.effect.getComputedTiming().endTime === 1e5) held.finish();
    });
    await session.evaluate(hold, '');
  }

  test('a double tap counts once while setting up, rolling and moving', async () => {
    await browser.open('two-player');
    const guardMs = () => getComputedStyle(document.querySelector('.shield')).getPropertyValue('--sp-double-tap');
    expect(await browser.session.evaluate(guardMs)).toMatch(/^(550ms|0?\.55s)$/);
    await expectOneTap(await shown('.slot .target'), '.slot-2 .status');
    await expectOneTap(await shown('.ready'), '.sp-blue > .ready');
    await expectOneTap(await shown('.ready'), '.pass');
    await expectOneTap(await shown('.pass'), '.sp-blue > .turn > .stage [data-roll]');
    await expectOneTap(await shown('[data-roll]'), '.die');
    await expectOneTap(await shown('[data-move]'), '[data-roll]');
  });

  test("a double tap neither rolls for you after the computer's move nor leaves the result", async () => {
    await browser.openMarkup(embedOf(LAST_STONES, BLUE));
    await expectOneTap((await pressRoll(browser.session)).moves['1d'], '[data-winner=b]');
    await browser.openMarkup(embedOf(LAST_STONES, RED));
    await browser.session.evaluate(() => document.body.style.setProperty('--layout-pause-length', '100s'));
    await expectOneTap(await shown('[data-roll]'), '.die');
  });

  test('a double tap counts once with a real die, and a wrong face can be corrected', async () => {
    const { session } = browser;
    await browser.openMarkup(embedOf(LAST_STONES));
    await useRealDie(session);
    await expectOneTap(await shown('[data-face="1"]'), '.die');
    await expectOneTap(await shown('.die'), '[data-face="6"]');
    expectLegalMoves(await enterRoll(session, await look(session), 2), parsePosition(LAST_STONES));
    await expectOneTap(await shown('[data-move="1d"]'), '[data-face="6"]');
    await expectOneTap(await shown('[data-face="6"]'), '[data-move]');

    // After Undo the next turn has its roll already, and here its move is on the very cell that was tapped.
    await session.click('.played:checked');
    await expectOneTap(await shown('[data-move="1d"]'), '.sp-blue > .turn > .stage [data-move]');
  });

  test('a tap on a ringed stone does not capture it', async () => {
    const { session } = browser;
    const start = parsePosition(TWO_RINGED);
    await browser.openMarkup(embedOf(TWO_RINGED, null, { roll: 4 }));
    const seen = await lookUntil(session, 'a roll', (now) => now.roll);
    for (const ringed of ['r3', 'r5']) await session.click(`[data-stone=${ringed}]`);
    expect(await look(session)).toEqual(seen);
    await tapMove(
      session,
      seen,
      legalMoves(start, 4).find(({ stone, direction }) => stone === 5 && direction === 'h'),
    );
  });

  inOneEngine(engine)('a tap on the middle of a square that two moves share plays neither', async () => {
    const { session } = browser;
    for (const width of [1000, 320]) {
      await session.setViewport(width, 900);
      await browser.openMarkup(embedOf(SHARED_SQUARE, null, { roll: 3 }));
      const seen = await lookUntil(session, 'a roll', (now) => now.roll);
      await session.click('[data-board]');
      expect(await look(session)).toEqual(seen);
    }
    await session.setViewport(1000, 900);
  });

  test('stones and layouts can be taken back, and Clear keeps to its side', async () => {
    const { session } = browser;
    await browser.open('two-player');
    await place(session, HOME_CELLS[RED]);
    await stonesBecome(6);
    await pressControl(session, 'Take back');
    await stonesBecome(5);
    await session.click('.slot-5 .placed:checked');
    await stonesBecome(4);
    await pressControl(session, 'Ready layout');
    for (const count of [7, 8]) {
      await session.click('.sp-blue .slot .target');
      await stonesBecome(count);
    }
    await pressControl(session, 'Clear');
    await stonesBecome(6);
    await pressControl(session, 'Ready layout');
    await stonesBecome(12);
    await pressControl(session, 'Take back');
    await stonesBecome(6);
  });

  test('New game asks first, and neither a second tap nor one on Roll says yes', async () => {
    const { session } = browser;
    // Here the question covers Roll.
    await session.setViewport(480, 800);
    onTestFinished(() => session.setViewport(1000, 900));
    await browser.open('two-player');
    await takeReadyLayouts(session);
    const before = await look(session);
    const newGame = await findControl(session, 'New game');
    await session.clickAt(newGame);
    await findControl(session, 'Yes, new game');
    await session.clickAt(before.rollButton);
    await session.clickAt(newGame);
    expect(await lookUntil(session, 'the game', (seen) => seen.rollButton)).toEqual(before);
  });

  test('the focus survives Undo, and names the key that presses a checkbox', async () => {
    const { session } = browser;
    await browser.open('two-player');
    const start = await takeReadyLayouts(session);
    const seen = await pressRoll(session);
    await tapMove(session, seen, legalMoves(start, seen.roll)[0]);
    const focus = () => {
      const control = document.activeElement;
      const key = getComputedStyle(control, '::after').content;
      return control.checkVisibility() && (control.matches('button') ? control.textContent : key);
    };
    await session.press('Tab');
    expect(await session.evaluate(focus)).toContain('Space');
    await session.press('Tab');
    await session.press('Space');
    await expectPosition(session, start);
    await session.screenshot();
    expect(await session.evaluate(focus)).toBe('Undo');
    if (!(await session.evaluate(() => CSS.supports('reading-flow', 'source-order')))) return;
    await session.press('Tab');
    expect(await session.evaluate(() => document.activeElement.matches('[data-move] > input'))).toBe(true);
  });

  test('level, real die and hints outlast a reload and a game, until they are switched off', async () => {
    const { session } = browser;
    const settings = async () => [await textsOf(session, '.levels b'), await switchesOn(session)].flat();
    await browser.open('engine');
    await followLink(session, 'Easy');
    await useRealDie(session);
    await session.click('[data-hints]');
    await session.reload();
    expect(await settings()).toEqual(['Easy', true, true]);
    for (let game = 0; game < 3; game++) {
      await pressControl(session, 'Ready layout');
      await lookUntil(session, 'the faces', ({ faces }) => faces[1]);
      await startNewGame(session);
      await stonesBecome(0);
      expect(await settings()).toEqual(['Easy', true, true]);
    }
    await session.click('[data-own-die]');
    await startNewGame(session);
    expect(await settings()).toEqual(['Easy', false, true]);
    await takeReadyLayouts(session);
  });

  test('Rematch lets the other side start, with the same die', async () => {
    const { session } = browser;
    await browser.open('two-player');
    let position = await takeReadyLayouts(session);
    await useRealDie(session);
    while (legalMoves(position, 1).length > 0) {
      const roll = position.toMove === RED ? 3 : 2;
      position = await playTurns(session, position, [{ roll, move: legalMoves(position, roll).at(-1) }]);
    }
    await followLink(session, 'Rematch');
    await stonesBecome(0);
    expect(await switchesOn(session)).toEqual([true, false]);
    await pressControl(session, 'Ready layout');
    await pressControl(session, 'Ready layout');
    await findControl(session, 'Let Red start');
  });

  test('reload starts afresh, and Back finds the same game or a fresh one', async () => {
    const { session } = browser;
    async function playOneMove() {
      const start = await takeReadyLayouts(session);
      const seen = await pressRoll(session);
      await tapMove(session, seen, legalMoves(start, seen.roll)[0]);
      return pressRoll(session);
    }
    await browser.open('two-player');
    await playOneMove();
    await session.reload();
    await stonesBecome(0);
    const before = await playOneMove();
    await browser.open('match/4-0');
    await session.back();
    await session.waitFor(() => document.readyState === 'complete' && document.querySelector('.game'));
    const after = await look(session);
    if (Object.keys(after.stones).length > 0) expect(after).toEqual(before);
    else expect(await textsOf(session, '.entry')).toEqual([]);
  });
});
