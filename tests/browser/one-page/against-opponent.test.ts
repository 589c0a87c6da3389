import { describe, expect, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { look, lookUntil, moveName, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { pick, seededRandom } from '../../../src/lib/core/random.ts';
import { makePosition, parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { opponentMove } from '../../../src/lib/games/einstein/one-page/opponent/index.ts';
import { BLUE, legalMoves, NUMBERS, RED, winner } from '../../../src/lib/games/einstein/rules.ts';
import {
  embedOf,
  enterRoll,
  expectLegalMoves,
  expectPosition,
  followLink,
  inOneEngine,
  listedRolls,
  pressRoll,
  takeReadyLayouts,
  tapMove,
  textsOf,
  useBrowser,
  useRealDie,
} from './checks.ts';

const MIDDLE_GAME = '10000-02500-6a00b-000c0-00d0f';

function chosenMove(position, roll, level) {
  const chosen = makePosition(opponentMove(position, roll, level));
  return legalMoves(position, roll).find(({ next }) => makePosition(next) === chosen);
}

/** Checks that the one move on offer is the one that `opponentMove` makes, and gives it. */
function expectOpponentsMove(seen, position, level) {
  const move = chosenMove(position, seen.roll, level);
  expect(Object.keys(seen.moves), `${makePosition(position)}, roll ${seen.roll}`).toEqual([moveName(move)]);
  return move;
}

const rolled = (session) => lookUntil(session, 'a roll', (seen) => seen.roll);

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
    if (opponent === null) return;
    expect(await textsOf(session, '[data-winner]')).toEqual([winner(position) === opponent ? 'You lose' : 'You win']);
  }

  test('chooses as opponentMove does, at the top level by default', async () => {
    await browser.open('engine');
    const start = await takeReadyLayouts(browser.session);
    await useRealDie(browser.session);
    await pressControl(browser.session, 'Let Blue start');
    await playOut({ ...start, toMove: BLUE }, BLUE, 1);
  });

  inOneEngine(engine)('chooses as opponentMove does at Easy, and does not call that strong', async () => {
    await browser.open('engine');
    await pressControl(browser.session, 'Easy');
    expect(await textsOf(browser.session, '.about')).toEqual([expect.not.stringMatching(/strong/)]);
    await playOut(await takeReadyLayouts(browser.session), BLUE, 2, 'easy');
  });

  test('plays Red if you would rather be Blue, and stays at Medium', async () => {
    await browser.open('engine');
    await pressControl(browser.session, 'Medium');
    await followLink(browser.session, 'Play as Blue');
    await playOut({ ...(await takeReadyLayouts(browser.session)), toMove: BLUE }, RED, 5, 'medium');
  });

  test('takes two presses a round, and is undone by the round without a new roll', async () => {
    const { session } = browser;
    await browser.open('engine');
    const start = await takeReadyLayouts(session);
    const { rollButton } = await look(session);
    await pressRoll(session);

    /** Plays two rounds, and gives the position and the roll at the start of each ply. */
    async function playRounds(choose) {
      const plies = [];
      for (let position = start; plies.length < 5; ) {
        const seen = await rolled(session);
        plies.push({ position, roll: seen.roll });
        if (plies.length === 5) break;
        if (position.toMove === BLUE) expect(Object.values(seen.moves)).toEqual([rollButton]);
        const move =
          position.toMove === BLUE ? expectOpponentsMove(seen, position) : choose(legalMoves(position, seen.roll));
        await tapMove(session, seen, move);
        position = move.next;
      }
      return plies;
    }
    const rollsOf = (plies) => plies.map(({ roll }) => roll);

    const plies = await playRounds((moves) => moves[0]);
    expect(await listedRolls(session)).toEqual(rollsOf(plies).slice(0, -1));
    for (const { position, roll } of [plies[2], plies[0]]) {
      await pressControl(session, 'Undo');
      expect((await expectPosition(session, position)).roll).toBe(roll);
    }
    const again = await playRounds((moves) => moves.findLast(({ direction }) => direction !== 'd'));
    expect(rollsOf(again)).toEqual(rollsOf(plies));
  });

  test('opens without a press of Roll, and your turn marks what it played', async () => {
    const { session } = browser;
    await browser.open('engine');
    const start = { ...(await takeReadyLayouts(session)), toMove: BLUE };
    await pressControl(session, 'Let Blue start');
    const reply = await rolled(session);
    const move = expectOpponentsMove(reply, start);
    await tapMove(session, reply, move);
    expectLegalMoves(await rolled(session), move.next);
    const marked = await session.evaluate(() =>
      [...document.querySelectorAll('.trail .last')]
        .filter((mark) => mark.checkVisibility())
        .map(getComputedStyle)
        .map((style) => 5 * style.getPropertyValue('--row') + Number(style.getPropertyValue('--column'))),
    );
    expect(marked).toEqual([move.from, move.to]);
    expect(await textsOf(session, '.last-move')).toHaveLength(1);
  });

  test('hints at the move that its top level would play in your place, until hints are switched off', async () => {
    const { session } = browser;
    const hinted = () =>
      session.evaluate(() =>
        [...document.querySelectorAll('[data-move] input')]
          .filter((box) => box.checkVisibility() && getComputedStyle(box, '::before').content.includes('★'))
          .map((box) => box.parentElement.dataset.move),
      );
    await browser.open('engine-easy');
    let position = await takeReadyLayouts(session);
    await useRealDie(session);
    await session.click('[data-hints]');
    for (const roll of [1, 2, 6, 5, 3]) {
      const seen = await enterRoll(session, await look(session), roll);
      const isPlayer = position.toMove === RED;
      const move = chosenMove(position, roll, isPlayer ? 'strong' : 'easy');
      expect(await hinted()).toEqual(isPlayer ? [moveName(move)] : []);
      if (roll === 3) break;
      await tapMove(session, seen, move);
      position = move.next;
    }
    await session.click('[data-hints]');
    await expect.poll(hinted, { timeout: 20_000 }).toEqual([]);
  });

  async function playEmbed(start, opponent) {
    await browser.openMarkup(embedOf(start, opponent));
    await playOut(parsePosition(start), opponent, 3);
    await pressControl(browser.session, 'Play again');
    await expectPosition(browser.session, parsePosition(start));
  }

  test('plays Red, moving first, in an embed', () => playEmbed(`${MIDDLE_GAME}-r`, RED));
  inOneEngine(engine)('plays Blue, moving second, in an embed', () => playEmbed(`${MIDDLE_GAME}-r`, BLUE));
  inOneEngine(engine)('plays neither side in an embed', () => playEmbed(`${MIDDLE_GAME}-b`, null));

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
    await tapMove(session, first, move);
    const reply = await rolled(session);
    await tapMove(session, reply, expectOpponentsMove(reply, move.next));
    for (const earlier of [reply, first]) {
      await session.click('.played:checked');
      await lookUntil(session, 'the turn before', (seen) => JSON.stringify(seen) === JSON.stringify(earlier));
    }
  });
});
