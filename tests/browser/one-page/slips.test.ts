/** What clumsy hands do, and second games. */
import { describe, expect, onTestFinished, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { findControl, look, lookUntil, place, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { sleep } from '../../../scripts/browsers/session.ts';
import { HOME_CELLS } from '../../../src/lib/games/einstein/layouts.ts';
import { parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { BLUE, legalMoves, RED } from '../../../src/lib/games/einstein/rules.ts';
import {
  drawOut,
  embedOf,
  endWaits,
  enterRoll,
  expectLegalMoves,
  followLink,
  inOneEngine,
  playTurns,
  pressedSoFar,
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
  const stonesBecome = (count) =>
    lookUntil(browser.session, `${count} stones`, ({ stones }) => Object.keys(stones).length === count);
  const shown = (selector) => browser.session.centreOf(selector);

  /** Taps twice, the second time once `next` is on show, and leaves the page as a moment later. */
  async function expectOneTap(point, next) {
    const { session } = browser;
    await drawOut(session, '--sp-double-tap');
    await endWaits(session);
    const before = await pressedSoFar(session);
    await session.clickAt(point);
    await shown(next);
    const afterOne = await pressedSoFar(session);
    expect(afterOne, `the first tap, before ${next}`).not.toEqual(before);
    await session.clickAt(point);
    await sleep(50);
    expect(await pressedSoFar(session), `before ${next}`).toEqual(afterOne);
    await endWaits(session);
  }

  test('a double tap counts once while setting up, rolling and moving', async () => {
    const { session } = browser;
    await browser.open('two-player');
    const guardMs = () => getComputedStyle(document.querySelector('.game')).getPropertyValue('--sp-double-tap');
    expect(await session.evaluate(guardMs)).toMatch(/^(550ms|0?\.55s)$/);
    await expectOneTap(await shown('.slot .target'), '.slot-2 .status');
    await expectOneTap(await findControl(session, 'Ready layout'), '.placing.sp-blue .status');
    await expectOneTap(await findControl(session, 'Ready layout'), '[data-roll]');
    await expectOneTap(await findControl(session, 'Let Blue start'), '.sp-blue [data-roll]');
    await expectOneTap(await shown('[data-roll]'), '.die');
    await expectOneTap(await shown('[data-move]'), '[data-roll]');
  });

  test('a second tap does not take back a move that is only marked so far', async () => {
    const { session } = browser;
    await browser.open('two-player');
    await takeReadyLayouts(session);
    const [point] = Object.values((await pressRoll(session)).moves);
    const lag = '<style>.controls, .ply { transition-delay: 1000s !important }</style>';
    await session.evaluate((style) => document.head.insertAdjacentHTML('beforeend', style), lag);
    await session.clickAt(point);
    const afterOne = await pressedSoFar(session);
    await session.clickAt(point);
    expect(await pressedSoFar(session)).toEqual(afterOne);
  });

  test('a double tap counts once on the switches, Save and New game, and Escape closes Save', async () => {
    const { session } = browser;
    await browser.open('two-player');
    await takeReadyLayouts(session);
    for (const hook of ['[data-hints]', '[data-own-die]', '[data-flip]']) {
      await expectOneTap(await shown(hook), `${hook}[aria-checked=true]`);
      await expectOneTap(await shown(hook), `${hook}[aria-checked=false]`);
    }
    await expectOneTap(await shown('[data-share]'), '[data-record]');
    await session.press('Escape');
    expect(await textsOf(session, '[data-record]')).toEqual([]);
    await expectOneTap(await findControl(session, 'New game'), '.question');
    await expectOneTap(await findControl(session, 'Keep playing'), '[data-roll]');

    // In a single file the switches are checkboxes.
    await browser.openMarkup(embedOf(LAST_STONES, BLUE));
    await expectOneTap(await shown('[data-hints]'), '[data-hints]:checked');
    await expectOneTap(await shown('[data-hints]'), '[data-hints]:not(:checked)');
  });

  test("a double tap neither rolls for you after the computer's move nor leaves the result", async () => {
    const { session } = browser;
    await browser.openMarkup(embedOf(LAST_STONES, BLUE));
    const { rollButton } = await lookUntil(session, 'Roll', (seen) => seen.rollButton);
    const { moves } = await pressRoll(session);
    await expectOneTap(moves['1d'], '[data-winner=b]');
    await pressControl(session, 'Undo');
    await endWaits(session);

    // An early tap, where Roll is about to be.
    await session.clickAt((await lookUntil(session, 'the moves', (seen) => seen.moves['1d'])).moves['1d']);
    await shown('[data-winner=b]');
    const ended = await pressedSoFar(session);
    await session.clickAt(rollButton);
    expect(await pressedSoFar(session)).toEqual(ended);

    await browser.openMarkup(embedOf(LAST_STONES, RED));
    await expectOneTap(await shown('[data-roll]'), '[data-last-move]');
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
    await pressControl(session, 'Undo');
    await expectOneTap(await shown('[data-move="1d"]'), '.sp-blue > [data-move]');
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
    await pressControl(session, 'Take back');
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
    // Here the question lies close to Roll.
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
    expect((await lookUntil(session, 'the roll', (seen) => seen.roll)).stones).toEqual(before.stones);
    expect(await textsOf(session, '.question')).toEqual([]);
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

  /** Plays to the end with a real die, and gives the places where Roll was. */
  async function finishGame(page, first) {
    const { session } = browser;
    await browser.open(page);
    let position = await takeReadyLayouts(session, first);
    await useRealDie(session);
    const { faces } = await lookUntil(session, 'the faces', (seen) => seen.faces[1]);
    while (legalMoves(position, 1).length > 0) {
      const roll = position.toMove === RED ? 3 : 2;
      position = await playTurns(session, position, [{ roll, move: legalMoves(position, roll).at(-1) }]);
    }
    return Object.values(faces);
  }

  const namesAt = (points) =>
    browser.session.afterWaits(
      (places) => places.map(({ x, y }) => document.elementFromPoint(x, y).closest('a, button')?.textContent),
      points,
    );

  inOneEngine(engine)('a tap where Roll was keeps a game of a match, however late it comes', async () => {
    expect(new Set(await namesAt(await finishGame('match/index', RED)))).toEqual(new Set(['Review', 'Keep this game']));
  });

  test('an ending keeps the game where Roll was, asks nothing, and Rematch lets the other side start', async () => {
    const { session } = browser;
    expect(new Set(await namesAt(await finishGame('two-player', RED)))).toEqual(new Set(['Review', 'Keep this game']));
    const newGame = await findControl(session, 'New game');
    const isLink = ({ x, y }) => document.elementFromPoint(x, y).matches('a[href^="two-player.html"]');
    expect(await session.afterWaits(isLink, newGame)).toBe(true);
    await pressControl(session, 'Keep this game');
    await session.centreOf('[data-address]');
    expect((await textsOf(session, '.share p')).join()).not.toMatch(/play on/);
    await session.press('Escape');
    await followLink(session, 'Rematch');
    await stonesBecome(0);
    expect(await switchesOn(session)).toEqual([true, false]);
    await pressControl(session, 'Ready layout');
    await pressControl(session, 'Ready layout');
    await findControl(session, 'Let Red start');
  });
});
