import { describe, expect, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { lookUntil, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { makeAddress, parseAddress } from '../../../src/lib/games/einstein/address.ts';
import { makePosition, parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { BLUE, GONE, legalMoves, RED } from '../../../src/lib/games/einstein/rules.ts';
import { readRecord } from '../../../src/lib/games/read-position.ts';
import { playTurns, takeReadyLayouts, textsOf, useBrowser, violationsOf } from '../one-page/checks.ts';
import {
  copy,
  isShown,
  leaveAndReturn,
  offers,
  pickAndPlace,
  placeStone,
  playOn,
  readUntil,
  saved,
  seePosition,
  tapCell,
  waitForStone,
} from './sharer.ts';

const ENDGAME = parsePosition('000a0-00000-04000-00ce0-00000-b');

describe.each(installedEngines())('in %s', (engine) => {
  const browser = useBrowser(engine);

  test('the record is the game that was played, and follows Undo', async () => {
    const { session } = browser;
    await browser.visit('two-player.html');
    await session.click('[data-share]');
    await readUntil(session, '.share', /^×\s*Place the stones first[^\n]*$/);
    await session.press('Escape');
    const start = await takeReadyLayouts(session, BLUE);
    await pressControl(session, 'Let Blue start');
    expect(await saved(session, '[data-record]')).toBe(makePosition(start));
    // There a selection that is left in the closed card slows every move.
    if (engine === 'chromium') await session.waitFor(() => getSelection().isCollapsed);

    const { position, moves } = await playOn(session, start, 5, seededRandom(5));
    await session.click('[data-share]');
    const record = await copy(session, '[data-record]');
    expect(record).toBe([makePosition(start), ...moves].join(' '));
    expect(readRecord(record).plies.at(-1).state).toEqual(position);
    expect((await textsOf(session, 'main')).join(), 'a command that is not folded').not.toMatch(/stillplay \w/);
    await session.click('.share summary');
    expect(await copy(session, '[data-command]')).toContain(`embed ${makePosition(position)} `);

    await session.press('Escape');
    await pressControl(session, 'Undo');
    expect(await saved(session, '[data-record]')).toBe([makePosition(start), ...moves.slice(0, -1)].join(' '));
  });

  test('a match has a record, and an address on whichever page is chosen', async () => {
    const { session } = browser;
    await browser.visit('match/0-1.html');
    const start = await takeReadyLayouts(session, BLUE);
    const { position, moves, lastMove } = await playOn(session, start, 2, seededRandom(2));
    await session.click('[data-share]');
    expect(await copy(session, '[data-address]')).toContain(
      `/two-player-link.html${makeAddress({ position, lastMove })}`,
    );
    expect(await copy(session, '[data-record]')).toBe([makePosition(start), ...moves].join(' '));
    await session.click('.page-2');
    expect(await copy(session, '[data-address]')).toContain(
      `/engine-red-link.html${makeAddress({ position, lastMove })}`,
    );
  });

  test('the editor takes only the stones picked, starts no impossible position, and can be come back to', async () => {
    const { session } = browser;
    await browser.visit('two-player.html');
    await session.click('.set-up');
    // Blue 1 is in its goal.
    await pickAndPlace(session, { stones: [ENDGAME.stones[RED], ENDGAME.stones[BLUE].with(0, 0)] });
    await session.click('.for-turn .sp-blue');
    await readUntil(session, '.editor .note', /already won/);
    expect(await isShown(session, '.begin')).toBe(false);

    async function moveBlueOne(cell) {
      await session.click('.sets-b1 > .lift');
      await waitForStone(session, 6);
      expect(await isShown(session, '#set-b1 [aria-label=b3]'), "Red 4's cell").toBe(false);
      await tapCell(session, cell);
      await session.click('.begin');
    }
    await moveBlueOne(3);
    const before = await playOn(session, ENDGAME, 2, seededRandom(1));
    await leaveAndReturn(browser);
    await seePosition(session, before.position);
    expect(await isShown(session, '.keys p, .lift, .set-up')).toBe(false);

    await pressControl(session, 'Edit or replay');
    await session.click('.begin');
    expect((await seePosition(session, ENDGAME)).roll, 'the roll stays').toBe(Number(before.moves[0][0]));

    for (const [toMove, cell] of [
      [RED, 4],
      [BLUE, 9],
    ]) {
      await pressControl(session, 'Edit or replay');
      await session.click(`.for-turn .sp-${toMove === RED ? 'red' : 'blue'}`);
      await moveBlueOne(cell);
      const corrected = { size: 5, stones: [ENDGAME.stones[RED], ENDGAME.stones[BLUE].with(0, cell)], toMove };
      const { position, moves, lastMove } = await playOn(session, corrected, 1, seededRandom(2));
      const record = await saved(session, '[data-record]');
      expect(record).toBe(`${makePosition(corrected)} {The moves before this position are not known.} ${moves[0]}`);
      expect(parseAddress(await saved(session, '[data-address]'))).toMatchObject({ position, lastMove });
    }
  });

  test('a game from the editor can be tried again, and then edited by keyboard with another real roll', async () => {
    const { session } = browser;
    const start = parsePosition('00000-0a000-00000-00010-00000-r');
    const playTurn = (position, roll, choice) =>
      playTurns(session, position, [{ roll, move: legalMoves(position, roll).at(choice) }]);
    await browser.visitAfresh('two-player.html#real-die');
    await session.click('.set-up');
    await pickAndPlace(session, start);
    await session.click('.begin');
    const end = await playTurn(start, 4, -1);
    await session.click('[data-review]');
    await session.click('[aria-labelledby=try]');
    expect((await seePosition(session, start)).roll).toBe(4);
    expect(await isShown(session, '[data-face] > :checked'), 'a way to change the first game’s roll').toBe(false);
    expect(await offers(session, 'Edit or replay')).toBe(false);
    await pressControl(session, 'Back to the first game');
    await seePosition(session, end);

    await session.evaluate(() => document.querySelector('[data-share]').focus());
    await session.press('Tab');
    await session.press('Space');
    await session.click('.begin');
    await session.click('[data-face] > :checked');
    await lookUntil(session, 'the faces', ({ faces }) => faces[1]);
    const other = await playTurn(start, 2, 0);
    await leaveAndReturn(browser);
    await seePosition(session, other);
  });

  test('the editor works by keyboard, and is not started with two stones on a cell', async () => {
    const { session } = browser;
    const press = async (...keys) => {
      for (const key of keys) await session.press(key);
    };
    await browser.visit('two-player.html');
    await session.evaluate(() => document.querySelector('.set-up input').focus());
    // After the turn come a stone's pick, Off the board, and then the free cells.
    await press('Space', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Space');
    for (let stone = 1; stone < 7; stone++) {
      await waitForStone(session, stone);
      await session.evaluate((index) => document.querySelectorAll('.none')[index].focus(), stone);
      await press(...(stone < 6 ? [] : ['Tab', 'Tab']), 'Space');
    }
    await session.centreOf('.begin');

    await session.click('.sets-r1 > .lift');
    await waitForStone(session, 0);
    await session.evaluate(() => document.querySelector('#set-r1 [aria-label=c5]').focus());
    await press('Space');
    await readUntil(session, '.editor .note', /Two stones share/);
    expect(await isShown(session, '.begin')).toBe(false);
  });
});

describe.each(installedEngines().filter((engine) => engine === 'chromium'))('at 320 px in %s', (engine) => {
  const browser = useBrowser(engine);

  async function expectUsable(what) {
    const { session } = browser;
    expect(await violationsOf(session), what).toEqual([]);
    expect(await session.evaluate(() => document.documentElement.scrollWidth), what).toBeLessThanOrEqual(320);
    const spoken = JSON.stringify(await session.page.accessibility.snapshot({ interestingOnly: false }));
    expect(spoken.match(/"name":"(key\d\d|[rb][1-6][a-e][1-5]|roll\d|redturn)"/g), what).toBeNull();
  }

  test('a double tap on Clear, Set up, Cancel, Off the board or Start counts once', async () => {
    const { session } = browser;
    async function tapTwice(selector) {
      const point = await session.centreOf(selector);
      await session.page.mouse.click(point.x, point.y, { count: 2 });
    }
    const setUp = expect.stringContaining('Set up a position');
    const checked = () =>
      session.evaluate(() =>
        [...document.querySelectorAll(':checked[type=checkbox]')].map((box) => box.parentElement.textContent),
      );
    await session.setViewport(320, 568);
    await browser.visit('two-player.html');
    await session.click('.slot .target');
    await tapTwice('.clear');
    expect(await checked()).toEqual([]);
    await tapTwice('.set-up');
    expect(await checked()).toEqual([setUp]);
    await tapTwice('.set-up');
    expect(await checked()).toEqual([]);

    await session.click('.set-up');
    await tapTwice('.none');
    expect(await checked()).toEqual([setUp, 'Off the board']);
    await pickAndPlace(session, ENDGAME);
    const before = await checked();
    await tapTwice('.begin');
    expect(await checked()).toEqual([...before, 'Start']);
    expect(await session.evaluate(() => location.hash)).toBe('');
  });

  test('every state is clean under axe, fits the screen, and keeps its keys from a screen reader', async () => {
    const { session } = browser;
    await session.setViewport(320, 568);
    const address = `two-player-link.html${makeAddress({ position: ENDGAME })}`;
    await browser.visit(address.replace('blueturn', ''));
    await readUntil(session, '.notice', /damaged/);
    await expectUsable('the notice');
    await session.click('.set-up');
    await session.click('.for-turn .sp-blue');
    await placeStone(session, 0, GONE);
    await expectUsable('a stone to place');
    for (const [stone, cell] of [...ENDGAME.stones.flat().entries()].slice(1)) await placeStone(session, stone, cell);
    await readUntil(session, '.editor .note', /This is the position/);
    await expectUsable('the last step');
    await session.click('.begin');
    await session.click('[data-share]');
    // axe has read the styles of hidden elements, which can leave Chromium's style queries stale.
    expect(await copy(session, '[data-address]')).toContain(address);
    await expectUsable('Share');

    await session.press('Tab');
    await session.press('Tab');
    await session.page.keyboard.press('a', { commands: ['SelectAll'] });
    expect(await session.evaluate(() => getSelection().toString().trim())).toMatch(
      new RegExp(`^${makePosition(ENDGAME)} {.*}$`),
    );
  });
});
