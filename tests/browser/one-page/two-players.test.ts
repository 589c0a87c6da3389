import { describe, expect, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { look, lookUntil, place, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { makePosition, parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { BLUE, GONE, legalMoves, RED, winner } from '../../../src/lib/games/einstein/rules.ts';
import { readRecord } from '../../../src/lib/games/read-position.ts';
import { recordedGames } from '../../support/recorded-games.ts';
import { longestGame } from '../../unit/games/einstein/one-page/longest-game.ts';
import { copy } from '../sharing/sharer.ts';
import {
  expectLegalMoves,
  expectPosition,
  followLink,
  inOneEngine,
  letPass,
  listedRolls,
  playTurns,
  pressRoll,
  switchesOn,
  takeReadyLayouts,
  tapMove,
  textsOf,
  useBrowser,
  useRealDie,
} from './checks.ts';

function scriptOf({ start, turns }) {
  let position = parsePosition(start);
  return {
    start: position,
    turns: turns.map(([roll, , after]) => {
      const move = legalMoves(position, roll).find(({ next }) => makePosition(next) === after);
      position = move.next;
      return { roll, move };
    }),
  };
}

describe.each(installedEngines())('two players in %s', (engine) => {
  const browser = useBrowser(engine);

  async function playFromPlacing({ start, turns }) {
    const { session } = browser;
    await browser.open('two-player');
    await useRealDie(session);
    await place(session, start.stones[RED]);
    await place(session, start.stones[BLUE]);
    if (start.toMove === BLUE) await pressControl(session, 'Let Blue start');
    return playTurns(session, start, turns);
  }

  test('play the longest game, with Blue starting, and have all of it in the record and the review', async () => {
    const { session } = browser;
    const script = longestGame(BLUE);
    expect(script.turns).toHaveLength(69);
    expect(winner(await playFromPlacing(script))).toBe(BLUE);
    expect(await listedRolls(session)).toEqual(script.turns.map(({ roll }) => roll));

    await session.click('[data-share]');
    const { plies } = readRecord(await copy(session, '[data-record]'));
    expect(plies.map(({ state, roll }) => [state, roll])).toEqual(
      script.turns.map(({ move, roll }) => [move.next, roll]),
    );
    await session.press('Escape');
    await session.click('[data-review]');
    await session.centreOf('[data-ply="69"]');
    expect(await textsOf(session, '[data-ply]')).toHaveLength(69);
  });

  inOneEngine(engine)('win by capturing every stone', async () => {
    const [shortest] = recordedGames.slice(0, 8).sort((a, b) => a.turns.length - b.turns.length);
    const end = await playFromPlacing(scriptOf(shortest));
    expect(end.stones[end.toMove]).toEqual(new Array(6).fill(GONE));
  });

  test('undo without rolling again, however far back', async () => {
    const { session } = browser;
    await browser.open('two-player');
    let position = await takeReadyLayouts(session);
    const history = [];
    while (history.length < 5) {
      const seen = await pressRoll(session);
      expectLegalMoves(seen, position);
      history.push({ position, roll: seen.roll });
      const [move] = legalMoves(position, seen.roll);
      await tapMove(session, seen, move);
      position = move.next;
    }
    expect(await listedRolls(session)).toEqual(history.map(({ roll }) => roll));
    for (const earlier of history.toReversed()) {
      await pressControl(session, 'Undo');
      const seen = await expectPosition(session, earlier.position);
      expect(seen.roll).toBe(earlier.roll);
      expectLegalMoves(seen, earlier.position);
    }
    position = history[0].position;
    for (const { roll } of history) {
      const seen = await look(session);
      expect(seen.roll).toBe(roll);
      expectLegalMoves(seen, position);
      const move = legalMoves(position, roll).at(-1);
      await tapMove(session, seen, move);
      position = move.next;
    }
  });

  const secondsUsed = () =>
    browser.session.evaluate(() =>
      [...document.querySelectorAll('.timer > b')]
        .filter((timer) => timer.checkVisibility())
        .map((timer) => Number(getComputedStyle(timer).getPropertyValue('--wire-seconds-used'))),
    );

  async function thinkAndMove(position, seconds) {
    const seen = await pressRoll(browser.session);
    await letPass(browser.session, seconds);
    const [move] = legalMoves(position, seen.roll);
    await tapMove(browser.session, seen, move);
    return move.next;
  }

  test('have their own clocks in a match, and can move nothing once a flag falls', async () => {
    const { session } = browser;
    await browser.open('match/1-0');
    let position = await takeReadyLayouts(session, BLUE);
    // Taking back a layout would set the clock back.
    expect(await textsOf(session, '.reopen')).toEqual([]);
    position = await thinkAndMove(position, 100);
    position = await thinkAndMove(position, 40);
    const [red, blue] = await secondsUsed();
    // Real time passes too, so each clock gets 30 seconds of slack.
    expect([Math.floor((red - 40) / 30), Math.floor((blue - 100) / 30)]).toEqual([0, 0]);

    const seen = await pressRoll(session);
    await letPass(session, 45);
    expectLegalMoves(await look(session), position);
    await letPass(session, 35);
    const flagged = await lookUntil(session, 'the flag', ({ winners }) => winners.length);
    expect(flagged).toMatchObject({ winners: ['r'], rollButton: null, roll: 0 });
    expect(flagged.moves).toEqual({});
    await session.clickAt(Object.values(seen.moves)[0]);
    expect(await look(session)).toEqual(flagged);

    await session.click('[data-review]');
    await session.centreOf('[data-ply="1"]');
    await session.press('Escape');
    expect(await lookUntil(session, 'the flag again', ({ winners }) => winners.length)).toEqual(flagged);
    expect((await secondsUsed())[BLUE]).toBeGreaterThanOrEqual(180);

    expect(await textsOf(session, '[data-winner], .new-score')).toEqual([
      'Player A wins: 2–0',
      'Player A 2–0 Player B',
    ]);
    await pressControl(session, 'Next game');
    await session.waitFor(() => location.pathname.endsWith('/match/2-0.html'));
  });

  test('keep a win on the board in a match, however much time passes, and keep the real die', async () => {
    const { session } = browser;
    await browser.open('match/3-3');
    let position = await takeReadyLayouts(session, BLUE);
    await useRealDie(session);
    while (winner(position) === null) {
      const roll = position.toMove === BLUE ? 3 : 2;
      position = await playTurns(session, position, [{ roll, move: legalMoves(position, roll).at(-1) }]);
    }
    await letPass(session, 200);
    await expectPosition(session, position);
    await followLink(session, 'Final score');
    expect(await textsOf(session, 'h1')).toEqual(['Player B wins the match']);
    await followLink(session, 'New match');
    expect(await switchesOn(session)).toEqual([true]);
  });
});
