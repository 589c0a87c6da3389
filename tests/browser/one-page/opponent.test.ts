import { describe, expect, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { look, lookUntil, moveName, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { pick, seededRandom } from '../../../src/lib/core/random.ts';
import { makePosition, parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { LEVELS, opponentMove } from '../../../src/lib/games/einstein/one-page/opponent/index.ts';
import { BLUE, legalMoves, NUMBERS, RED, winner } from '../../../src/lib/games/einstein/rules.ts';
import {
  embedOf,
  enterRoll,
  expectLegalMoves,
  expectPosition,
  pressRoll,
  takeReadyLayouts,
  tapMove,
  useBrowser,
  useRealDie,
} from './checks.ts';

const MIDDLE_GAME = '10000-02500-6a00b-000c0-00d0f';

/** Checks that the one move on offer is the one that `opponentMove` makes, and gives it. */
function expectOpponentsMove(seen, position, level) {
  const chosen = makePosition(opponentMove(position, seen.roll, level));
  const move = legalMoves(position, seen.roll).find(({ next }) => makePosition(next) === chosen);
  expect(Object.keys(seen.moves), `${makePosition(position)}, roll ${seen.roll}`).toEqual([moveName(move)]);
  return move;
}

describe.each(installedEngines())('the opponent in %s', (engine) => {
  const browser = useBrowser(engine);

  /** Plays to the end with seeded rolls, and seeded moves for the player. */
  async function playOut(start, opponent, seed, level) {
    const { session } = browser;
    const random = seededRandom(seed);
    await useRealDie(session);
    let position = start;
    let seen = await expectPosition(session, position);
    while (winner(position) === null) {
      seen = await enterRoll(session, seen, pick(random, NUMBERS));
      const isPlayer = position.toMove !== opponent;
      if (isPlayer) expectLegalMoves(seen, position);
      const move = isPlayer
        ? pick(random, legalMoves(position, seen.roll))
        : expectOpponentsMove(seen, position, level);
      seen = await tapMove(session, seen, move);
      position = move.next;
    }
  }

  test('chooses as opponentMove does, at the top level by default', async () => {
    await browser.open('engine');
    const start = await takeReadyLayouts(browser.session);
    await pressControl(browser.session, 'Let Blue start');
    await playOut({ ...start, toMove: BLUE }, BLUE, 1);
  });

  test.each(LEVELS.slice(0, -1))('chooses as opponentMove does at the level $name', async ({ id, name }) => {
    await browser.open('engine');
    await pressControl(browser.session, name);
    await playOut(await takeReadyLayouts(browser.session), BLUE, 2, id);
  });

  test('keeps its level in a new game', async () => {
    const { session } = browser;
    await browser.open('engine');
    await pressControl(session, 'Easy');
    await takeReadyLayouts(session);
    await pressControl(session, 'New game');
    await session.waitFor(() => location.pathname.endsWith('engine-easy.html') && document.readyState === 'complete');
    expect(await session.evaluate(() => document.querySelector('.level:checked').value)).toBe('easy');
    expect((await look(session)).stones).not.toHaveProperty('r1');
  });

  test('takes one press, where Roll was, and is undone by the round without a new roll', async () => {
    const { session } = browser;
    await browser.open('engine');
    let position = await takeReadyLayouts(session);
    const { rollButton } = await look(session);
    const rounds = [];

    async function playRound(seen, move) {
      const reply = await tapMove(session, seen, move);
      expect(Object.values(reply.moves)).toEqual([rollButton]);
      const answer = expectOpponentsMove(reply, move.next);
      await tapMove(session, reply, answer);
      position = answer.next;
      return [seen.roll, reply.roll];
    }

    while (rounds.length < 2) {
      const seen = await pressRoll(session);
      rounds.push({ start: position, rolls: await playRound(seen, legalMoves(position, seen.roll)[0]) });
    }
    for (const { start } of rounds.toReversed()) {
      await pressControl(session, 'Undo');
      expectLegalMoves(await expectPosition(session, start), start);
    }
    position = rounds[0].start;
    for (const { rolls } of rounds) {
      const seen = await look(session);
      expect(await playRound(seen, legalMoves(position, seen.roll).at(-1))).toEqual(rolls);
    }
  });

  test.each([
    ['Red, moving first', `${MIDDLE_GAME}-r`, RED],
    ['Blue, moving second', `${MIDDLE_GAME}-r`, BLUE],
    ['neither side', `${MIDDLE_GAME}-b`, null],
  ])('plays %s in an embed', async (_, start, opponent) => {
    await browser.openMarkup(embedOf(start, opponent));
    await playOut(parsePosition(start), opponent, 3);
    await pressControl(browser.session, 'Play again');
    await expectPosition(browser.session, parsePosition(start));
  });

  test('plays on after the styles of hidden turns have been read, as extensions do', async () => {
    const start = '00000-0b000-00c00-00120-00000-r';
    await browser.openMarkup(embedOf(start, BLUE));
    await browser.session.evaluate(() =>
      [...document.querySelectorAll('.table *')].map((element) => getComputedStyle(element).display).includes('none'),
    );
    await playOut(parsePosition(start), BLUE, 4);
  });

  test('is undone move by move in an embed', async () => {
    const { session } = browser;
    const start = parsePosition(`${MIDDLE_GAME}-r`);
    await browser.openMarkup(embedOf(`${MIDDLE_GAME}-r`, BLUE));
    const first = await pressRoll(session);
    const [move] = legalMoves(start, first.roll);
    const reply = await tapMove(session, first, move);
    await tapMove(session, reply, expectOpponentsMove(reply, move.next));
    for (const earlier of [reply, first]) {
      await session.click('.played:checked');
      await lookUntil(session, 'the turn before', (seen) => JSON.stringify(seen) === JSON.stringify(earlier));
    }
  });
});
