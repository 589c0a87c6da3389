import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { drawnPosition, lookUntil, moveName, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { playOut } from '../../../scripts/browsers/whole-game.ts';
import { siteFolder } from '../../../scripts/built-site.ts';
import { compile } from '../../../src/lib/circuit/evaluate.ts';
import { sumOf } from '../../../src/lib/core/lists.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { squareName } from '../../../src/lib/core/types.ts';
import { pageOdds, parseRecord } from '../../../src/lib/einstein.ts';
import { makeAddress } from '../../../src/lib/games/einstein/address.ts';
import { makePosition, parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import {
  REASON_INPUTS,
  REASON_NUMBERS,
  REVIEW_REASONS,
  reason,
  reasonInputs,
} from '../../../src/lib/games/einstein/puzzles/reason-kinds.ts';
import { BLUE, legalMoves, NUMBERS, RED } from '../../../src/lib/games/einstein/rules.ts';
import { ENGLISH } from '../../../src/lib/text/words.ts';
import { longestGame } from '../../unit/games/einstein/one-page/longest-game.ts';
import { tapWhatIsLit } from '../sharing/sharer.ts';
import {
  boxesOf,
  expectPosition,
  letPass,
  takeReadyLayouts,
  textsOf,
  useBrowser,
  useRealDie,
  violationsOf,
} from './checks.ts';

/** The legal moves with the mover's chance in percent, the starred one first. */
function rated(position, roll) {
  const moves = legalMoves(position, roll);
  return pageOdds(position, roll).map(({ position: next, value }) => ({
    move: moves.find((move) => makePosition(move.next) === makePosition(next)),
    chance: Math.round(100 * (position.toMove === RED ? value : 1 - value)),
  }));
}

const meanOf = (position) => Math.round(sumOf(NUMBERS.map((face) => rated(position, face)[0].chance)) / 6);
const forRed = ({ toMove }, chance) => (toMove === RED ? chance : 100 - chance);
const bestMove = (_, position, roll) => rated(position, roll)[0].move;
const worstMove = (_, position, roll) => rated(position, roll).at(-1).move;

function judged({ position, roll, next }) {
  const moves = rated(position, roll);
  const [best, played] = [moves[0], moves.find(({ move }) => makePosition(move.next) === makePosition(next))];
  const mean = meanOf(position);
  return { position, roll, best, played, mean, cost: best.chance - played.chance, luck: best.chance - mean };
}

/** Some properties of every visible match, as numbers. */
const read = (session, selector, ...names) =>
  session.afterWaits(
    (wanted, properties) =>
      [...document.querySelectorAll(wanted)]
        .filter((match) => match.checkVisibility())
        .map((match) => properties.map((name) => Number(getComputedStyle(match).getPropertyValue(name)))),
    selector,
    names,
  );

const textOf = async (session, selector) => (await textsOf(session, selector)).join(' ').replace(/\s+/g, ' ').trim();

/** Every entry and both sides' totals are those of `pageOdds`. */
async function expectReview(session, plies) {
  const moves = plies.map(judged);
  await expect
    .poll(() => read(session, '[data-ply]', '--cost', '--luck', '--wire-outlook'))
    .toEqual(moves.map(({ cost, luck, mean }) => [cost, luck, mean]));
  const numbers = await session.evaluate(() =>
    [...document.querySelectorAll('[data-ply]')].filter((ply) => ply.checkVisibility()).map((ply) => ply.dataset.ply),
  );
  expect(numbers).toEqual(plies.map((_, index) => String(index + 1)));
  const kinds = [
    ({ cost }) => cost >= 5 && cost < 10,
    ({ cost }) => cost >= 10,
    ({ luck }) => luck >= 10,
    ({ luck }) => luck <= -10,
  ];
  const totals = [RED, BLUE].flatMap((side) =>
    kinds.map((isOfKind) => [moves.filter((move) => move.position.toMove === side && isOfKind(move)).length]),
  );
  expect(await read(session, '.review td', '--wire-total')).toEqual(totals);
  return moves;
}

const explain = compile(REASON_INPUTS, [reason, ...REASON_NUMBERS]);

function reasonFor({ position, played, best, cost }) {
  const [place, ...numbers] = cost >= 5 ? explain(reasonInputs(position, played.move, best.move)) : [0];
  if (place === 0) return { text: '', links: [] };
  const { id, theme, slots } = REVIEW_REASONS[place - 1];
  const sentence = ENGLISH.say(id, Object.fromEntries(slots.map(({ slot }, index) => [slot, numbers[index]])));
  return { id, text: `${sentence} Lesson Puzzles`, links: [`learn/${theme}.html`, `puzzles/${theme}.html`] };
}

const stepName = ({ stone, to }) => `${stone} to ${squareName(to, 5, 5)}`;

/** The board, the arrows, the sentence and the reason are those of this move. */
async function expectPicked(session, move, viewer = RED) {
  const { position, roll, played, best, cost, luck } = move;
  const name = makePosition(position);
  await lookUntil(session, name, (seen) => drawnPosition(seen, position.toMove) === name);
  const said = await textOf(session, '.said');
  expect(said).toContain(`rolled ${roll}: ${stepName(played.move)}`);
  expect(said).toContain(`about ${position.toMove === viewer ? played.chance : 100 - played.chance}%`);
  const remarks = ['No move looks better', 'About as good as', 'Perhaps not the best', 'A mistake', 'A bad mistake'];
  expect(said).toContain(remarks[[1, 5, 10, 15].filter((least) => cost >= least).length]);
  if (cost >= 5) expect(said).toContain(`${cost} points worse than ${stepName(best.move)}`);
  expect(said.includes(`${luck < 0 ? 'An unlucky' : 'A lucky'} roll, ${Math.abs(luck)} points`)).toBe(
    Math.abs(luck) >= 10,
  );
  const { text, links } = reasonFor(move);
  expect(await textOf(session, '[data-reason]')).toBe(text);
  const drawn = await session.evaluate(() => {
    const visible = (selector) => [...document.querySelectorAll(selector)].filter((match) => match.checkVisibility());
    const board = document.querySelector('[data-board]').getBoundingClientRect();
    const cellAt = (x, y) =>
      5 * Math.floor((5 * (y - board.y)) / board.width) + Math.floor((5 * (x - board.x)) / board.width);
    const arrows = visible('.arrow').map((arrow) => {
      const { x, y } = arrow.getBoundingClientRect();
      const angle = (Number.parseFloat(getComputedStyle(arrow).rotate) * Math.PI) / 180;
      return [cellAt(x, y), cellAt(x + (board.width / 5) * Math.cos(angle), y + (board.width / 5) * Math.sin(angle))];
    });
    return { arrows, links: visible('[data-reason] a[target=_blank]').map((link) => link.href.split('einstein/')[1]) };
  });
  expect(drawn.links).toEqual(links);
  const ends = ({ move: { stone, to } }) => [position.stones[position.toMove][stone - 1], to];
  expect(drawn.arrows).toEqual((cost > 0 ? [played, best] : [played]).map(ends));
}

/** What a screen reader is given for each radio button. */
async function radioNames({ page }) {
  const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];
  return flat(await page.accessibility.snapshot({ interestingOnly: false }))
    .filter(({ role }) => role === 'radio')
    .map(({ name }) => name.replace(/\s+/g, ' ').trim());
}

/** Plays these turns with the real die. */
function replay(session, start, turns) {
  let turn = 0;
  const choose = (moves) => {
    const { move } = turns[turn++];
    return moves.find(({ next }) => makePosition(next) === makePosition(move.next));
  };
  return playOut(session, start, { choose, face: () => turns[turn].roll });
}

/** These buttons are drawn once, and what takes the press lies over them. */
const pressStep = async (session, place) => session.click(`.steps > :nth-child(${place})`);
const [EARLIER, LATER, NEXT_MISTAKE, TRY_AGAIN] = [1, 2, 3, 4];

async function pressUntilFocus(session, selector) {
  for (let presses = 0; presses < 120; presses++) {
    if (await session.afterWaits((wanted) => document.activeElement.matches(wanted), selector)) return;
    await session.press('Tab');
  }
  throw new Error(`Tab does not reach ${selector}`);
}

/** At move 15 Red has one stone left, so every face is the same. */
const LAST_STONE = '5:5b4 4:4d4 4:4b2 6:6c1 6:6c5 4:4c4 1:1b4 6:6b2 6:6c4 3:3d3 4:6c3 2:3c3 1:1c3 1:1d1 5:1c2 2:1c2';

/** With a 1, Red can step into the corner. If it takes its own stone instead, every roll wins for Blue. */
const ENDGAME = parsePosition('00000-0a000-00000-00010-00020-r');
const blunder = (moves) => moves.find((move) => moveName(move) === '1v');

describe.each(installedEngines())('in %s', (engine) => {
  const browser = useBrowser(engine);
  const inChromium = test.runIf(engine === 'chromium');
  const openAt = (page, position, more = {}) =>
    browser.visitAfresh(`${page}.html${makeAddress({ position, ...more })}`);

  test('the review gives the numbers of pageOdds, blames no roll without luck, and comes back after Back', async () => {
    const { session } = browser;
    await browser.visitAfresh('two-player.html');
    const start = await takeReadyLayouts(session);
    await useRealDie(session);
    const plies = await replay(session, start, parseRecord(`${makePosition(start)} ${LAST_STONE}`).plies);
    await session.click('[data-review]');
    const moves = await expectReview(session, plies);
    expect(moves[14].luck).toBe(0);
    const verdict = await textOf(session, '[data-cause]');
    expect(verdict).toBe('Neither mistakes nor the die clearly decided this game.');

    await session.click('[data-ply="16"]');
    await expectPicked(session, moves[15]);
    await pressStep(session, EARLIER);
    await expectPicked(session, moves[14]);
    await pressStep(session, LATER);
    await expectPicked(session, moves[15]);
    const mistakes = moves.filter(({ cost }) => cost >= 5);
    for (const mistake of [...mistakes, mistakes[0]]) {
      await pressStep(session, NEXT_MISTAKE);
      await expectPicked(session, mistake);
    }

    await session.press('Escape');
    await expectPosition(session, plies.at(-1).next);
    await browser.open('engine');
    await session.back();
    await expectPosition(session, plies.at(-1).next);
    if ((await textsOf(session, '.review')).length === 0) await session.click('[data-review]');
    await expectReview(session, plies);
    expect(await textOf(session, '[data-cause]')).toBe(verdict);
  });

  test('hints are right, and another try has the same rolls, its own review, and a way back', async () => {
    const { session } = browser;
    await browser.visitAfresh('two-player.html#real-die-hints');
    for (const _ of [RED, BLUE]) await pressControl(session, 'Ready layout');
    const ready = await lookUntil(session, 'the first turn', (seen) => seen.faces[1]);
    // A passed turn must not count as a ply.
    await pressControl(session, 'Let Blue start');
    const start = parsePosition(drawnPosition(ready, BLUE));
    await expect.poll(() => read(session, '.bar', '--wire-red-share')).toEqual([[forRed(start, meanOf(start))]]);
    const random = seededRandom(7);
    const face = () => 1 + Math.floor(6 * random());
    let turn = 0;
    async function choose(moves, position, roll) {
      const odds = rated(position, roll);
      const places = moves.map((move) => odds.findIndex((entry) => moveName(entry.move) === moveName(move)));
      await expect
        .poll(() => read(session, '[data-move]', '--chance', '--wire-is-starred'))
        .toEqual(places.map((place) => [odds[place].chance, Number(place === 0)]));
      expect(await read(session, '.bar', '--wire-red-share')).toEqual([[forRed(position, odds[0].chance)]]);
      return (turn++ % 5 === 3 ? worstMove : bestMove)(moves, position, roll);
    }
    const plies = await playOut(session, start, { choose, face });

    await session.click('[data-review]');
    const moves = await expectReview(session, plies);
    const verdict = await textOf(session, '[data-cause]');
    expect(verdict).toBe('Blue lost by play, above all at move 19.');
    const mistake = 18;
    await expectPicked(session, moves[mistake]);
    await session.click('[data-ply="2"]');
    await expectPicked(session, moves[1]);
    await session.click('[data-cause]');
    await expectPicked(session, moves[mistake]);

    await pressStep(session, TRY_AGAIN);
    const again = await playOut(session, plies[mistake].position, { choose: bestMove, face });
    const rolls = (game) => game.slice(0, Math.min(again.length, plies.length - mistake)).map(({ roll }) => roll);
    expect(rolls(again)).toEqual(rolls(plies.slice(mistake)));
    await expectPosition(session, again.at(-1).next);
    await session.click('[data-review]');
    await expectReview(session, [...plies.slice(0, mistake), ...again]);
    await session.click('.review .close');

    await pressControl(session, 'Back to the first game');
    await expectPosition(session, plies.at(-1).next);
    await session.click('[data-review]');
    await expectReview(session, plies);
    expect(await textOf(session, '[data-cause]')).toBe(verdict);
  });

  test('a game from a position has no verdict, and is reviewed and tried again by keyboard', async () => {
    const { session } = browser;
    await openAt('engine', ENDGAME, { roll: 1 });
    if (engine === 'webkit') {
      await session.click('.set-up');
      await tapWhatIsLit(session);
      await pressControl(session, 'Start');
    }
    const plies = await playOut(session, ENDGAME, { choose: blunder, against: 'strong' });
    await pressUntilFocus(session, '[data-review]');
    await session.press('Enter');
    const moves = await expectReview(session, plies);
    await expectPicked(session, moves[0]);
    expect(await textsOf(session, '[data-cause]')).toEqual([]);
    expect(await textOf(session, '.conclusion')).toContain('the moves are known only from');
    if (engine === 'chromium') {
      expect(await violationsOf(session)).toEqual([]);
      const [first] = await radioNames(session);
      expect(first).toMatch(new RegExp(`^1 ?\\?\\? −${moves[0].cost} ?Red rolled 1 ?1 to d1, takes Red 2 ?★ 1 to e1$`));
    }
    await pressUntilFocus(session, '.judged-moves label > input');
    await session.press('ArrowDown');
    await expectPicked(session, moves[1]);
    await session.press('ArrowUp');
    await pressUntilFocus(session, '.judged-moves > * > input');
    await session.press('Space');

    // The moves lie before the review, and the drivers have no Shift+Tab.
    await session.centreOf('[data-move="1d"]');
    await session.evaluate(() =>
      [...document.querySelectorAll('[data-move="1d"] > input')].find((box) => box.checkVisibility()).focus(),
    );
    await session.press('Space');
    const { next } = bestMove([], ENDGAME, 1);
    await expectPosition(session, next);
    await pressUntilFocus(session, '[data-review]');
    await session.press('Enter');
    await expectReview(session, [{ position: ENDGAME, roll: 1, next }]);
    await session.press('Escape');
    await expectPosition(session, next);
  });

  inChromium('every reason has its lesson and its puzzles', () => {
    const pages = REVIEW_REASONS.flatMap(({ theme }) => [`learn/${theme}.html`, `puzzles/${theme}.html`]);
    expect(pages.filter((page) => !existsSync(join(siteFolder, 'einstein', page)))).toEqual([]);
  });

  inChromium('a finished position offers no review', async () => {
    const { session } = browser;
    const { next } = bestMove([], ENDGAME, 1);
    await openAt('two-player', next);
    await expectPosition(session, next);
    expect(await textsOf(session, '[data-review]')).toEqual([]);
  });

  inChromium('a move that was picked and then undone is not shown', async () => {
    const { session } = browser;
    await openAt('engine', ENDGAME, { roll: 1 });
    await playOut(session, ENDGAME, { choose: blunder, against: 'strong' });
    await session.click('[data-review]');
    await session.click('[data-ply="2"]');
    await session.press('Escape');
    await pressControl(session, 'Undo');
    const plies = await playOut(session, ENDGAME, { choose: bestMove, against: 'strong' });
    await session.click('[data-review]');
    await expectPicked(session, judged(plies[0]));
  });

  inChromium('as Blue on a phone it is your game, with board, graph and sentence in sight', async () => {
    const { session } = browser;
    await session.setViewport(360, 640);
    await browser.visitAfresh('engine-red.html');
    const start = await takeReadyLayouts(session, BLUE);
    const plies = await playOut(session, start, { choose: worstMove, against: 'strong' });
    await session.click('[data-review]');
    const moves = await expectReview(session, plies);
    expect(await textOf(session, '[data-cause]')).not.toMatch(/Red|Blue/);
    for (const number of [plies.length, 1]) {
      await session.click(`[data-ply="${number}"]`);
      await expectPicked(session, moves[number - 1], BLUE);
      const boxes = await boxesOf(session, '[data-board], [data-cause], .graph, .steps > :first-child, .said');
      expect(boxes[0].top).toBeGreaterThan(0);
      expect(boxes.at(-1).top + 50).toBeLessThan(640);
      for (const [index, { top }] of boxes.slice(1).entries()) {
        expect(top - boxes[index].bottom).toBeGreaterThan(0);
        expect(top - boxes[index].bottom).toBeLessThan(32);
      }
    }
    expect(await textOf(session, '.said')).toMatch(/^You rolled .* Your chance/);
    await session.setViewport(1000, 900);
  });

  inChromium('the longest game has its reasons right, and prints on one page', async () => {
    const { session } = browser;
    const { start, turns } = longestGame(RED);
    await openAt('two-player', start);
    await lookUntil(session, 'the first turn', (seen) => seen.rollButton);
    const plies = turns.map(({ roll, move }, turn) => ({
      position: turns[turn - 1]?.move.next ?? start,
      roll,
      next: move.next,
    }));
    // The boxes are checked all at once, as a browser restores them.
    await session.evaluate(
      (presses) => {
        for (const [turn, controls] of [...document.querySelectorAll('.controls')].entries()) {
          for (const press of presses[turn] ?? []) controls.querySelector(`${press} > input`).checked = true;
        }
      },
      turns.map(({ roll, move }) => [`[data-face="${roll}"]`, `[data-move="${moveName(move)}"]`]),
    );
    await session.click('[data-review]');
    const moves = await expectReview(session, plies);
    const mistakes = moves.filter(({ cost }) => cost >= 5);
    await pressUntilFocus(session, '.judged-moves label > input');
    for (const mistake of mistakes.slice(0, 3)) {
      await session.press('Tab');
      await expectPicked(session, mistake);
    }
    for (const mistake of new Map(mistakes.map((move) => [reasonFor(move).id, move])).values()) {
      await session.click(`[data-ply="${moves.indexOf(mistake) + 1}"]`);
      await expectPicked(session, mistake);
    }

    const pageCount = async () => {
      const pdf = await session.page.pdf({ format: 'letter', margin: { top: '1cm', bottom: '1cm' } });
      return Buffer.from(pdf)
        .toString('latin1')
        .match(/\/Type \/Page\b/g).length;
    };
    expect(await pageCount()).toBe(1);
    await session.press('Escape');
    expect(await pageCount()).toBe(1);
    await session.page.emulateMediaType('print');
    await lookUntil(session, 'the start', (seen) => drawnPosition(seen, RED) === makePosition(start));
    await expectReview(session, plies);
    const record = parseRecord(await textOf(session, '[data-record]'));
    expect(record.plies.map(({ roll, state }) => [roll, state])).toEqual(plies.map(({ roll, next }) => [roll, next]));
    const [sheet, last] = await boxesOf(session, '.review, [data-ply="69"]');
    expect(last.bottom).toBeLessThan(sheet.bottom);
    expect(await textsOf(session, '[data-cause], [data-winner]')).toHaveLength(2);
    await session.page.emulateMediaType();
  });

  inChromium('a match has no hints, and a game that was lost on time has a review without Try again', async () => {
    const { session } = browser;
    await browser.open('match/index');
    const start = await takeReadyLayouts(session);
    expect(await textsOf(session, '[data-hints]')).toEqual([]);
    await session.click('[data-roll]');
    const { roll, moves } = await lookUntil(session, 'a roll', (seen) => seen.roll);
    const move = worstMove([], start, roll);
    await session.clickAt(moves[moveName(move)]);
    await session.centreOf('[data-roll]');
    await letPass(session, 181);
    await session.click('[data-review]');
    const [only] = await expectReview(session, [{ position: start, roll, next: move.next }]);
    await expectPicked(session, only);
    expect(await textOf(session, '[data-cause]')).toBe('Blue ran out of time.');
    expect(await textOf(session, '.review')).not.toContain('Try again');
  });
});
