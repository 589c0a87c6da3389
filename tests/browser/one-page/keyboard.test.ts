/** The full game without a pointer. */
import { describe, expect, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { drawnPosition, lookUntil, moveName } from '../../../scripts/browsers/one-page-player.ts';
import { parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { BLUE, legalMoves, RED, winner } from '../../../src/lib/games/einstein/rules.ts';
import { drawOut, endWaits, expectPosition, focused, listedRolls, pressedSoFar, useBrowser } from './checks.ts';

describe.each(installedEngines())('the keyboard in %s', (engine) => {
  const browser = useBrowser(engine);

  async function tab(held?) {
    await browser.session.press('Tab', held);
    return focused(browser.session);
  }

  async function takeLayouts(page, sides) {
    await browser.open(page);
    for (const _side of sides) {
      const stops = [];
      while (stops.length < 6 && stops.at(-1) !== 'Ready layout') stops.push(await tab());
      expect(stops).toContain('Ready layout');
      await browser.session.press('Space');
    }
    return parsePosition(drawnPosition(await lookUntil(browser.session, 'Roll', (seen) => seen.rollButton), RED));
  }

  /** Rolls, and tabs through the moves to the last, which it gives. */
  async function rollAndChoose(position) {
    const { session } = browser;
    expect(await tab()).toBe('Roll');
    await session.press('Space');
    const moves = legalMoves(position, (await lookUntil(session, 'a roll', (seen) => seen.roll)).roll);
    for (const move of moves) expect(await tab()).toBe(moveName(move));
    return moves.at(-1);
  }

  test('plays a whole game with Undo, where only legal moves take the focus', async () => {
    const { session } = browser;
    let position = await takeLayouts('two-player', [RED, BLUE]);
    for (let ply = 0; winner(position) === null; ply++) {
      const move = await rollAndChoose(position);
      await session.press('Enter');
      await session.press('Space');
      await expectPosition(session, move.next);
      if (ply === 2) {
        expect([await tab(), await tab()]).toEqual(['Roll', 'Undo']);
        await session.press('Space');
        await expectPosition(session, position);
        await session.nextFrame();
        expect([await tab('Shift'), await tab('Shift')]).toEqual(['Undo', moveName(move)]);
        await session.press('Space');
        await expectPosition(session, move.next);
      }
      position = move.next;
    }
    for (const stop of ['Undo', 'Review', 'Keep this game', 'Rematch']) expect(await tab()).toBe(stop);
  });

  test('is told the key that presses a checkbox', async () => {
    await takeLayouts('two-player', [RED, BLUE]);
    await tab();
    const key = () => getComputedStyle(document.activeElement, '::after').content;
    expect(await browser.session.evaluate(key)).toContain('Space');
  });

  test("changes nothing by a second Space, or by Tab and Space, during the computer's pause", async () => {
    const { session } = browser;
    await rollAndChoose(await takeLayouts('engine', [RED]));
    await drawOut(session, '--layout-pause');
    await drawOut(session, '--sp-double-tap');
    await endWaits(session);
    await session.press('Space');
    const moved = await pressedSoFar(session);
    await session.nextFrame();
    await session.press('Space');
    expect(await pressedSoFar(session), 'a second Space').toEqual(moved);
    expect(await tab()).not.toMatch(/Undo|Real die|Hints|Flip|Save|New game/);
    await session.press('Space');
    expect(await pressedSoFar(session), 'Tab and Space').toEqual(moved);

    await endWaits(session);
    await lookUntil(session, 'Roll', (seen) => seen.rollButton);
    expect(await listedRolls(session)).toHaveLength(2);
    expect(await tab()).toBe('Roll');
  });
});
