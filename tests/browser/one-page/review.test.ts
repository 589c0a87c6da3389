import { describe, expect, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { drawnPosition, lookUntil, moveName, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { until } from '../../../scripts/browsers/session.ts';
import { playOut } from '../../../scripts/browsers/whole-game.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { pageOdds } from '../../../src/lib/einstein.ts';
import { makeAddress } from '../../../src/lib/games/einstein/address.ts';
import { makePosition, parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { BLUE, legalMoves, RED } from '../../../src/lib/games/einstein/rules.ts';
import { pickAndPlace } from '../sharing/sharer.ts';
import { boxesOf, letPass, takeReadyLayouts, useBrowser, violationsUpTo } from './checks.ts';

/** The legal moves with the mover's chance in percent, the starred one first. */
function rated(position, roll) {
  const moves = legalMoves(position, roll);
  return pageOdds(position, roll).map(({ position: next, value }) => ({
    move: moves.find((move) => makePosition(move.next) === makePosition(next)),
    chance: Math.round(100 * (position.toMove === RED ? value : 1 - value)),
  }));
}

function judged({ position, roll, next }) {
  const moves = rated(position, roll);
  const played = moves.find(({ move }) => makePosition(move.next) === makePosition(next));
  return { side: position.toMove, best: moves[0], played, cost: moves[0].chance - played.chance };
}

/** Some properties of every visible match, as numbers. */
const read = (session, selector, ...names) =>
  session.evaluate(
    (wanted, properties) =>
      [...document.querySelectorAll(wanted)]
        .filter((match) => match.checkVisibility())
        .map((match) => properties.map((name) => Number(getComputedStyle(match).getPropertyValue(`--wire-${name}`)))),
    selector,
    names,
  );

const visibleValues = (session, attribute) =>
  session.evaluate(
    (name) =>
      [...document.querySelectorAll(`[${name}]`)]
        .filter((match) => match.checkVisibility())
        .map((match) => match.getAttribute(name)),
    attribute,
  );

/** The cell under each stone of the review's board, and under both ends of each arrow. */
const reviewedBoard = (session) =>
  session.evaluate(() => {
    const board = document.querySelector('[data-board]').getBoundingClientRect();
    const size = board.width / 5;
    const cellAt = (x, y) => 5 * Math.floor((y - board.y) / size) + Math.floor((x - board.x) / size);
    const visible = (selector) => [...document.querySelectorAll(selector)].filter((match) => match.checkVisibility());
    const stones = visible('[data-stone]').map((stone) => {
      const { x, y, width, height } = stone.getBoundingClientRect();
      return [stone.dataset.stone, cellAt(x + width / 2, y + height / 2)];
    });
    const arrows = visible('.review .arrow').map((arrow) => {
      const { x, y } = arrow.getBoundingClientRect();
      const angle = (Number.parseFloat(getComputedStyle(arrow).rotate) * Math.PI) / 180;
      return [cellAt(x, y), cellAt(x + size * Math.cos(angle), y + size * Math.sin(angle))];
    });
    return { stones: Object.fromEntries(stones), arrows };
  });

async function expectReview(session, plies) {
  const moves = plies.map(judged);
  await session.centreOf('[data-ply="1"]');
  expect(await visibleValues(session, 'data-ply')).toEqual(plies.map((_, index) => String(index + 1)));
  const entries = await read(session, '[data-ply]', 'cost', 'chance', 'roll', 'luck', 'grade');
  const lucks = moves.map(({ best }, index) =>
    index ? best.chance + moves[index - 1].played.chance - 100 : entries[0][3],
  );
  const grades = moves.map(({ cost }) => [1, 5, 15].filter((least) => cost >= least).length);
  expect(entries).toEqual(
    moves.map(({ cost, played }, index) => [cost, played.chance, plies[index].roll, lucks[index], grades[index]]),
  );
  const sum = (side, amountOf) =>
    moves.reduce((total, move, index) => total + (move.side === side ? amountOf(move, index) : 0), 0);
  const account = (side) => [
    sum(side, ({ cost }) => Number(cost >= 5)),
    sum(side, ({ cost }) => cost),
    sum(side, (_, index) => lucks[index]),
  ];
  expect((await read(session, '.review td', 'total')).flat()).toEqual([...account(RED), ...account(BLUE)]);
  return moves;
}

async function expectPicked(session, ply) {
  const { position } = ply;
  const { played, best, cost } = judged(ply);
  const shown = await until(makePosition(position), async () => {
    const board = await reviewedBoard(session);
    return drawnPosition(board, position.toMove) === makePosition(position) && board;
  });
  const ends = ({ move }) => [position, move.next].map(({ stones }) => stones[position.toMove][move.stone - 1]);
  expect(shown.arrows).toEqual((cost > 0 ? [played, best] : [played]).map(ends));
}

/** What a screen reader is given for each control of a role. */
async function spokenNames({ page }, role) {
  const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];
  return flat(await page.accessibility.snapshot({ interestingOnly: false }))
    .filter((node) => node.role === role)
    .map(({ name }) => name.replace(/\s+/g, ' ').trim());
}

const worstMove = (_, position, roll) => rated(position, roll).at(-1).move;
const bestMove = (_, position, roll) => rated(position, roll)[0].move;

describe.each(installedEngines())('in %s', (engine) => {
  const browser = useBrowser(engine);
  const inChromium = test.runIf(engine === 'chromium');
  const openAt = (page, position, more = {}) =>
    browser.visitAfresh(`${page}.html${makeAddress({ position, ...more })}`);

  test('hints and the review give the numbers of pageOdds through a game, and through another try at it', async () => {
    const { session } = browser;
    await browser.open('two-player');
    await session.click('[data-hints]');
    await session.click('[data-own-die]');
    await pressControl(session, 'Ready layout');
    await pressControl(session, 'Ready layout');
    const ready = await lookUntil(session, 'the first turn', (seen) => seen.faces[1]);
    // A passed turn must not count as a ply.
    await pressControl(session, 'Let Blue start');
    const random = seededRandom(7);
    const face = () => 1 + Math.floor(6 * random());
    let turn = 0;
    async function choose(moves, position, roll) {
      const odds = rated(position, roll);
      const hints = moves.map((move) => {
        const place = odds.findIndex((entry) => moveName(entry.move) === moveName(move));
        return [odds[place].chance, Number(place === 0)];
      });
      expect(await read(session, '[data-move]', 'chance', 'is-starred')).toEqual(hints);
      const redChance = position.toMove === RED ? odds[0].chance : 100 - odds[0].chance;
      expect(await read(session, '.bar', 'red-outlook')).toEqual([[redChance]]);
      return (turn++ % 5 === 3 ? worstMove : bestMove)(moves, position, roll);
    }
    const plies = await playOut(session, parsePosition(drawnPosition(ready, BLUE)), { choose, face });

    await session.click('[data-review]');
    const moves = await expectReview(session, plies);
    const mistake = moves.findLastIndex(({ cost }) => cost >= 5);
    await session.click(`[data-ply="${mistake + 1}"]`);
    await expectPicked(session, plies[mistake]);

    await pressControl(session, 'Try again from here');
    const again = await playOut(session, plies[mistake].position, { choose: bestMove, face });
    const rolls = (game) => game.slice(0, Math.min(again.length, plies.length - mistake)).map(({ roll }) => roll);
    expect(rolls(again)).toEqual(rolls(plies.slice(mistake)));
    await expectReview(session, [...plies.slice(0, mistake), ...again]);
  });

  test('a game against the computer is reviewed, and tried again from its first move with the same rolls', async () => {
    const { session } = browser;
    await browser.open('engine-easy');
    const start = await takeReadyLayouts(session);
    const plies = await playOut(session, start, { choose: (moves) => moves.at(-1), against: 'easy' });
    await session.click('[data-review]');
    await expectReview(session, plies);
    await session.click('[data-ply="2"]');
    await expectPicked(session, plies[1]);
    await session.click('.judged:first-of-type .stepper');
    await expectPicked(session, plies[0]);

    await pressControl(session, 'Try again from here');
    const choose = (moves, position) => (position === start ? moves[0] : moves.at(-1));
    const again = await playOut(session, start, { choose, against: 'easy' });
    const rolls = (game) => game.slice(0, Math.min(again.length, plies.length)).map(({ roll }) => roll);
    expect(rolls(again)).toEqual(rolls(plies));
    await expectReview(session, again);
  });

  test('a game that began in the editor is reviewed', async () => {
    const { session } = browser;
    const start = parsePosition('00000-00000-00c00-00120-00000-b');
    await browser.open('two-player');
    await session.click('.set-up');
    await pickAndPlace(session, start);
    await session.click('.for-turn .sp-blue');
    await session.click('.starting');
    const plies = await playOut(session, start, { choose: worstMove });
    await session.click('[data-review]');
    await expectReview(session, plies);
    await session.click('[data-ply="1"]');
    await expectPicked(session, plies[0]);
  });

  inChromium(
    'a game against the computer, from an address and after Undo, is reviewed by keyboard at 320 px',
    async () => {
      const { session } = browser;
      await session.setViewport(320, 640);
      // With a 1, Red can step into the corner. It takes its own stone instead, and every roll wins for Blue.
      const start = parsePosition('00000-0a000-00000-00010-00020-r');
      await openAt('engine', start, { roll: 1 });
      await session.click('[data-move="1h"]');
      await session.centreOf('[data-winner="b"]');
      await pressControl(session, 'Undo');
      const blunder = (moves) => moves.find((move) => moveName(move) === '1v');
      const plies = await playOut(session, start, { choose: blunder, against: 'strong' });
      expect(plies).toHaveLength(2);

      const [undo] = await boxesOf(session, '.undo');
      await session.centreOf('[data-review]');
      await session.evaluate(() =>
        [...document.querySelectorAll('[data-review]')].find((it) => it.checkVisibility()).focus(),
      );
      await session.press('Enter');
      await session.waitFor(() => document.querySelector('.review').checkVisibility());
      for (const key of ['Tab', 'Tab', 'Space']) await session.press(key);
      await expectPicked(session, plies[0]);
      const [{ cost, played }] = await expectReview(session, plies);
      // The second half of a double tap on either must not reach Undo.
      const exits = await boxesOf(session, '.close, .judged > .button');
      expect(exits.map(({ right }) => right < undo.left)).toEqual([true, true]);
      expect(await violationsUpTo(session, 2)).toEqual([]);
      expect(await session.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      expect(await spokenNames(session, 'StaticText')).toContain('Red lost by play, above all at move 1.');
      const [first] = await spokenNames(session, 'radio');
      expect(first).toContain(
        `Red rolls 1: 1 to d1, takes Red 2. A mistake that costs ${cost} points. Better: 1 to e1.`,
      );
      expect(first).toContain(`Red’s chance: about ${played.chance}%.`);
      await session.press('ArrowDown');
      await expectPicked(session, plies[1]);

      for (const key of ['ArrowUp', 'Tab', 'Enter']) await session.press(key);
      await expectReview(session, await playOut(session, start, { choose: bestMove, against: 'strong' }));
      expect(await spokenNames(session, 'StaticText')).toContain(
        'Blue lost by luck, above all at the roll for move 1.',
      );
      await session.click('.review .close');
      await session.centreOf('[data-winner="r"]');
      await session.setViewport(1000, 900);
    },
  );

  inChromium('a start is judged as the position that a move would leave, whichever side is to move', async () => {
    const { session } = browser;
    // Stone 1 has another right behind it.
    for (const { position, value } of [
      ...pageOdds('00000-02a00-01000-000b0-00000-r', 2).slice(0, 1),
      pageOdds('00000-0a000-01000-0b020-00000-b', 2)[0],
    ]) {
      await openAt('two-player', parsePosition(position));
      await session.click('[data-hints]');
      await expect.poll(() => read(session, '.bar', 'red-outlook')).toEqual([[Math.round(100 * value)]]);
    }
  });

  inChromium('a match has no hints, and a game that was lost on time has a review without Try again', async () => {
    const { session } = browser;
    await browser.open('match/index');
    const start = await takeReadyLayouts(session);
    expect(await visibleValues(session, 'data-hints')).toEqual([]);
    await session.click('[data-roll]');
    const { roll, moves } = await lookUntil(session, 'a roll', (seen) => seen.roll);
    const move = worstMove([], start, roll);
    await session.clickAt(moves[moveName(move)]);
    await session.centreOf('[data-roll]');
    await letPass(session, 181);
    await session.click('[data-review]');
    await expectReview(session, [{ position: start, roll, next: move.next }]);
    await session.click('[data-ply="1"]');
    expect(await spokenNames(session, 'StaticText')).toContain('Blue ran out of time.');
    expect(await spokenNames(session, 'button')).not.toContain('Try again from here');
  });
});
