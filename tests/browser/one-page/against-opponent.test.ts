import { describe, expect, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { drawnPosition, look, lookUntil, moveName, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { until } from '../../../scripts/browsers/session.ts';
import { pick, seededRandom } from '../../../src/lib/core/random.ts';
import { openingWith } from '../../../src/lib/games/einstein/layouts.ts';
import { makePosition, parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { GOOD_LAYOUTS } from '../../../src/lib/games/einstein/one-page/form/placing.ts';
import { opponentMove } from '../../../src/lib/games/einstein/one-page/opponent/index.ts';
import { BLUE, legalMoves, NUMBERS, RED, winner } from '../../../src/lib/games/einstein/rules.ts';
import {
  boxesOf,
  drawOut,
  embedOf,
  endWaits,
  enterRoll,
  expectLegalMoves,
  expectPosition,
  followLink,
  inOneEngine,
  listedRolls,
  markedCells,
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

const rolled = (session) => lookUntil(session, 'a roll', (seen) => seen.roll);

describe.each(installedEngines())('the opponent in %s', (engine) => {
  const browser = useBrowser(engine);

  /** Waits until the computer's move has left this position. */
  const awaitPlayer = (position) => expectPosition(browser.session, position);

  /** Waits for the computer's reply to a cast die, which is the move list's entry with this index. */
  const awaitReply = (position, index) =>
    until('the reply', async () => {
      const seen = await look(browser.session);
      const roll = (await listedRolls(browser.session))[index];
      const move = roll && chosenMove(position, roll);
      return move && drawnPosition(seen, move.next.toMove) === makePosition(move.next) && { roll, move };
    });

  /** Plays to the end with seeded rolls, and seeded moves for the player. */
  async function playOut(start, opponent, seed, level) {
    const { session } = browser;
    const random = seededRandom(seed);
    await useRealDie(session);
    let position = start;
    let seen = await expectPosition(session, position);
    while (winner(position) === null) {
      const roll = pick(random, NUMBERS);
      if (position.toMove === opponent) {
        await session.clickAt(seen.faces[roll]);
        position = chosenMove(position, roll, level).next;
        seen = await awaitPlayer(position);
      } else {
        seen = await enterRoll(session, seen, roll);
        expectLegalMoves(seen, position);
        const move = pick(random, legalMoves(position, roll));
        seen = await tapMove(session, seen, move);
        position = move.next;
      }
    }
    if (opponent === null) return winner(position);
    expect(await textsOf(session, '[data-winner]')).toEqual([winner(position) === opponent ? 'You lose' : 'You win']);
    return winner(position);
  }

  test('chooses as opponentMove does, at the top level by default', async () => {
    await browser.open('engine');
    const start = await takeReadyLayouts(browser.session);
    await useRealDie(browser.session);
    await pressControl(browser.session, 'Let Blue start');
    await playOut({ ...start, toMove: BLUE }, BLUE, 1);
    // Blue began, so the rematch is this page again, where you do.
    await followLink(browser.session, 'Rematch');
    expect(await browser.session.evaluate(() => location.pathname)).toMatch(/engine\.html$/);
  });

  inOneEngine(engine)('plays at Easy, does not call that strong, and leads on from the ending', async () => {
    const { session } = browser;
    await browser.open('engine');
    await followLink(session, 'Easy');
    expect(await textsOf(session, '.about')).toEqual([expect.not.stringMatching(/strong/)]);
    const hasWon = (await playOut(await takeReadyLayouts(session), BLUE, 2, 'easy')) === RED;
    const onward = hasWon ? ['Rematch', 'Try Medium'] : ['Rematch'];
    expect(await textsOf(session, '.actions :is(a, button)')).toEqual(['Review', 'Keep this game', ...onward]);
    await followLink(session, 'Rematch');
    await session.click('[data-own-die]');
    await pressControl(session, 'Ready layout');
    await lookUntil(session, 'Roll', (seen) => seen.rollButton);
    expect(await textsOf(session, '.players .sp-blue')).toEqual(['Computer · Easy']);
    expect(await listedRolls(session), 'the computer has begun').toHaveLength(1);
  });

  inOneEngine(engine)('plays Red if you would rather be Blue, and stays at Medium', async () => {
    await browser.open('engine-medium');
    await followLink(browser.session, 'Play as Blue');
    await playOut(await takeReadyLayouts(browser.session, BLUE), RED, 5, 'medium');
  });

  test('moves with no press, and is undone by the round without a new roll', async () => {
    const { session } = browser;
    await browser.open('engine');
    const start = await takeReadyLayouts(session);

    /** Plays two rounds of two presses each, and gives the position and the roll at the start of each ply. */
    async function playRounds(choose) {
      const plies = [];
      for (let position = start; plies.length < 4; ) {
        const seen = (await look(session)).rollButton ? await pressRoll(session) : await rolled(session);
        const move = choose(legalMoves(position, seen.roll));
        await session.clickAt(seen.moves[moveName(move)]);
        const reply = await awaitReply(move.next, plies.length + 1);
        expect(await markedCells(session)).toEqual([reply.move.from, reply.move.to]);
        plies.push({ position, roll: seen.roll }, { position: move.next, roll: reply.roll });
        position = reply.move.next;
      }
      return plies;
    }
    const rollsOf = (plies) => plies.map(({ roll }) => roll);

    const plies = await playRounds((moves) => moves[0]);
    const before = await look(session);
    // A switch must change neither a past reply nor the computer's layout.
    await session.click('[data-hints]');
    await session.click('[data-hints]');
    expect([await look(session), await listedRolls(session)]).toEqual([before, rollsOf(plies)]);
    for (const { position, roll } of [plies[2], plies[0]]) {
      await pressControl(session, 'Undo');
      expect((await expectPosition(session, position)).roll).toBe(roll);
    }
    const again = await playRounds((moves) => moves.findLast(({ direction }) => direction !== 'd'));
    expect(rollsOf(again)).toEqual(rollsOf(plies));
  });

  test('opens without a press of Roll, and with the same roll after Undo', async () => {
    const { session } = browser;
    await browser.open('engine');
    const start = await takeReadyLayouts(session);
    async function letBlueStart() {
      await pressControl(session, 'Let Blue start');
      return awaitReply({ ...start, toMove: BLUE }, 0);
    }
    const first = await letBlueStart();
    await pressControl(session, 'Undo');
    await expectPosition(session, start);
    expect(await letBlueStart()).toEqual(first);
  });

  inOneEngine(engine)(
    'is dealt a good layout, another from game to game, and so is a player who shuffles',
    async () => {
      const { session } = browser;
      const good = GOOD_LAYOUTS.map((layout) => openingWith(layout, layout, RED).stones.map(String));
      const dealt = [new Set(), new Set()];
      await browser.open('engine');
      for (let game = 0; game < 12 && dealt.some(({ size }) => size < 3); game++) {
        if (game > 0) await pressControl(session, 'Take back');
        await pressControl(session, 'Shuffle');
        const seen = await lookUntil(session, 'Roll', (now) => now.rollButton);
        for (const [side, cells] of parsePosition(drawnPosition(seen, RED)).stones.entries()) {
          expect(good.map((sides) => sides[side])).toContain(String(cells));
          dealt[side].add(String(cells));
        }
      }
      expect(Math.min(...dealt.map(({ size }) => size))).toBeGreaterThan(2);
    },
  );

  inOneEngine(engine)('plays a best of seven without hints, Undo or clocks, and links to the new score', async () => {
    const { session } = browser;
    await browser.open('best-of-seven/easy-2-1');
    const hasWon = (await playOut(await takeReadyLayouts(session), BLUE, 6, 'easy')) === RED;
    expect(await textsOf(session, '[data-hints], .undo, .timer')).toEqual([]);
    await followLink(session, 'Next game');
    expect(await textsOf(session, 'h1')).toEqual([hasWon ? 'You 3–1 Computer' : 'You 2–2 Computer']);
  });

  inOneEngine(engine)('lets a wrong face be corrected after it has moved', async () => {
    const { session } = browser;
    await browser.open('engine');
    const start = await takeReadyLayouts(session, BLUE);
    await useRealDie(session);
    await pressControl(session, 'Let Blue start');
    for (const roll of [2, 5]) {
      await session.clickAt((await lookUntil(session, 'the faces', ({ faces }) => faces[roll])).faces[roll]);
      await awaitPlayer(chosenMove(start, roll).next);
      await session.click('[data-face] > :checked');
      await expectPosition(session, start);
    }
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

  test('takes one press of Roll for its first die when yours was given', async () => {
    const { session } = browser;
    const start = parsePosition(`${MIDDLE_GAME}-r`);
    await browser.openMarkup(embedOf(`${MIDDLE_GAME}-r`, BLUE, { roll: 1 }));
    const [move] = legalMoves(start, 1);
    const { rollButton } = await tapMove(session, await rolled(session), move);
    await session.clickAt(rollButton);
    await awaitReply(move.next, 1);
  });

  test('has its move listed only once its stone has moved', async () => {
    const { session } = browser;
    await browser.open('engine');
    const start = await takeReadyLayouts(session);
    const seen = await pressRoll(session);
    const [move] = legalMoves(start, seen.roll);
    await drawOut(session, '--layout-pause');
    await session.clickAt(seen.moves[moveName(move)]);
    const isWaiting = (now) => now.roll && drawnPosition(now, BLUE) === makePosition(move.next);
    const { roll, moves, rollButton } = await lookUntil(session, 'its roll', isWaiting);
    expect([moves, rollButton, await listedRolls(session)]).toEqual([{}, null, [seen.roll]]);
    await endWaits(session);
    expect((await awaitReply(move.next, 1)).roll).toBe(roll);
    const [yours, its] = await boxesOf(session, '.entries .small-die');
    expect(its.top).toBe(yours.top);
  });

  test('plays on after the styles of hidden turns have been read, as extensions do', async () => {
    const start = '00000-0b000-00c00-00120-00000-r';
    await browser.openMarkup(embedOf(start, BLUE));
    await browser.session.evaluate(() =>
      [...document.querySelectorAll('body *')].map((element) => getComputedStyle(element).display).includes('none'),
    );
    await playOut(parsePosition(start), BLUE, 4);
  });

  test('keeps to its level in an embed, which may be flipped and lack hints, and is undone by the round', async () => {
    const { session } = browser;
    const start = parsePosition(`${MIDDLE_GAME}-r`);
    await browser.openMarkup(embedOf(`${MIDDLE_GAME}-r`, BLUE, { level: 'easy', hasHints: false, isFlipped: true }));
    expect(await textsOf(session, '[data-hints], .players .sp-blue')).toEqual(['Computer · Easy']);
    const first = await pressRoll(session);
    expect(first.stones.r1).toBe(24);
    const [move] = legalMoves(start, first.roll);
    await session.clickAt(first.moves[moveName(move)]);
    await until('the reply at Easy, turned round', async () => {
      const { stones } = await look(session);
      const [, roll] = await listedRolls(session);
      const reply = roll && chosenMove(move.next, roll, 'easy');
      return reply && stones[`b${reply.stone}`] === 24 - reply.to;
    });
    await pressControl(session, 'Undo');
    await lookUntil(session, 'the round before', (now) => JSON.stringify(now) === JSON.stringify(first));
  });

  // Each past turn still runs the network, so a press that restyled them would grow slower with every round.
  test.runIf(engine === 'chromium')('restyles no earlier turn for a Roll, a switch or a move', async () => {
    const { session } = browser;
    await browser.open('engine');
    let position = await takeReadyLayouts(session);
    for (const index of [1, 3]) {
      const seen = await pressRoll(session);
      const [move] = legalMoves(position, seen.roll);
      await session.clickAt(seen.moves[moveName(move)]);
      position = (await awaitReply(move.next, index)).move.next;
    }
    await session.evaluate(() => {
      const live = document.querySelector('#t4 > .controls');
      for (const part of document.querySelectorAll('.table div')) {
        if (part !== live && part.contains(live)) part.classList.add('earlier');
      }
    });
    await look(session);
    await session.page.tracing.start({ categories: ['disabled-by-default-devtools.timeline.invalidationTracking'] });
    await pressRoll(session);
    for (const control of ['[data-hints]', '[data-flip]', '[data-own-die]', '[data-move]'])
      await session.click(control);
    await look(session);
    const { traceEvents } = JSON.parse(new TextDecoder().decode(await session.page.tracing.stop()));
    const restyled = traceEvents
      .filter(({ name }) => name.startsWith('StyleRecalc'))
      .map(({ args }) => args.data.nodeName);
    expect(restyled).toContainEqual(expect.stringContaining('controls'));
    expect(restyled.filter((name) => name?.includes('earlier'))).toEqual([]);
  });
});
