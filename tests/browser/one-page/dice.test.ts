import { describe, expect, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import {
  drawnPosition,
  findControl,
  look,
  lookUntil,
  pressControl,
} from '../../../scripts/browsers/one-page-player.ts';
import { sleep, until } from '../../../scripts/browsers/session.ts';
import { range } from '../../../src/lib/core/lists.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { openingWith } from '../../../src/lib/games/einstein/layouts.ts';
import { parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { GOOD_LAYOUTS } from '../../../src/lib/games/einstein/one-page/form/placing.ts';
import { BLUE, RED } from '../../../src/lib/games/einstein/rules.ts';
import { FACES, isFairSample, missingFaces, SAMPLE_SIZE } from '../../support/fairness.ts';
import {
  embedOf,
  enterRoll,
  inOneEngine,
  listedRolls,
  pressRoll,
  takeReadyLayouts,
  textsOf,
  useBrowser,
} from './checks.ts';

/** The two stones cannot meet or win in a round. */
const POSITION = '10000-00000-00000-00000-000a0-r';

const withoutRandom = (markup) => markup.replaceAll('random(', 'unknown(');

/** Each holds Roll for a while, during which a box that is stepping must stay. */
const PRESSES = {
  mouse: (session, point, ms) => session.clickAt(point, ms),
  async touch({ page }, { x, y }, ms) {
    await page.touchscreen.touchStart(x, y);
    await sleep(ms);
    await page.touchscreen.touchEnd();
  },
  async keyboard(session, _, ms) {
    await session.evaluate(() =>
      [...document.querySelectorAll('[data-roll]')].find((box) => box.checkVisibility()).focus(),
    );
    await sleep(ms);
    await session.press('Space');
  },
};

/** Runs in the page: which boxes of this name are on offer, at evenly spaced moments of both cycles of their draw. */
function sweep(name, columns, rows) {
  const named = [...document.querySelectorAll(`[aria-label="${name}"]`)];
  const draw = named.find((box) => box.checkVisibility()).closest('.draw');
  const boxes = named.filter((box) => draw.contains(box));
  const setTo = (cycle, share) => {
    const animation = draw.getAnimations().find(({ animationName }) => animationName === cycle);
    const { delay, duration } = animation.effect.getTiming();
    animation.pause();
    animation.currentTime = delay + duration * (2000 + share);
  };
  return Array.from({ length: columns * rows }, (_, moment) => {
    setTo('column', ((moment % columns) + 0.5) / columns);
    setTo('row', (Math.floor(moment / columns) + 0.5) / rows);
    document.body.getBoundingClientRect();
    return boxes.flatMap((box, index) => (box.checkVisibility() ? index : []));
  });
}

/** Runs in the page: the column and the row that each of many more draws would offer. */
function sampleDraws(count) {
  const { parentElement: turn } = [...document.querySelectorAll('.roll')].find((draw) => draw.checkVisibility());
  turn.insertAdjacentHTML('beforeend', `<div class="draw roll more">${'<p></p>'.repeat(6)}</div>`.repeat(count));
  return [...turn.querySelectorAll('.more')].map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
}

/** Runs in the page: checks or unchecks a box, whether or not it is on offer. */
const toggleBox = (name, index) => document.querySelectorAll(`[aria-label="${name}"]`)[index].click();

/** As a face. It would miss some if one die followed the other. */
const difference = (a, b) => ((a - b + 6) % 6) + 1;

const listed = (session, count) =>
  until(`${count} moves`, async () => {
    const rolls = await listedRolls(session);
    return rolls.length === count && rolls;
  });

describe.each(installedEngines())('the dice in %s', (engine) => {
  const browser = useBrowser(engine);
  const random = seededRandom(6);
  const handMs = () => Math.round(random() * 100);

  const clearGame = () => browser.session.evaluate(() => document.querySelector('.table').reset());

  async function rollBy(press) {
    const { session } = browser;
    const { rollButton } = await lookUntil(session, 'Roll', (seen) => seen.rollButton);
    await sleep(handMs());
    await press(session, rollButton, handMs());
    return lookUntil(session, 'a roll', (seen) => seen.roll);
  }

  async function expectEvenSweep(name, columns, rows) {
    await findControl(browser.session, name);
    const offered = await browser.session.evaluate(sweep, name, 2 * columns, 2 * rows);
    const fourEach = range(columns * rows).flatMap((box) => range(4).map(() => [box]));
    expect(offered.toSorted(([a], [b]) => a - b)).toEqual(fourEach);
  }

  test('offer one box at a time, and each for as long as the others', async () => {
    await browser.visitAfresh('engine.html');
    await expectEvenSweep('Ready layout', 1, GOOD_LAYOUTS.length);
    await takeReadyLayouts(browser.session);
    await expectEvenSweep('Roll', 6, 6);
  });

  inOneEngine(engine)('have a box for each pair of your face and the computer’s', async () => {
    const { session } = browser;
    await browser.openMarkup(embedOf(POSITION, BLUE));
    const pairs = [];
    for (const box of range(36)) {
      await session.evaluate(toggleBox, 'Roll', box);
      await session.click('[data-move="1h"]');
      pairs.push(await listed(session, 2));
      await clearGame();
    }
    expect(pairs.toSorted()).toEqual(FACES.flatMap((own) => FACES.map((reply) => [own, reply])));
  });

  inOneEngine(engine)('have a box of Shuffle for each good layout, yours and the computer’s', async () => {
    const { session } = browser;
    await browser.visitAfresh('engine.html');
    const dealt = [];
    for (const box of range(GOOD_LAYOUTS.length)) {
      await session.evaluate(toggleBox, 'Shuffle', box);
      dealt.push(parsePosition(drawnPosition(await look(session), RED)));
      await session.evaluate(toggleBox, 'Shuffle', box);
    }
    const good = GOOD_LAYOUTS.map((layout) => openingWith(layout, layout, RED));
    const layoutsOf = (positions, side) => positions.map(({ stones }) => stones[side]).toSorted();
    for (const side of [RED, BLUE]) expect(layoutsOf(dealt, side)).toEqual(layoutsOf(good, side));
  });

  test('are drawn evenly and apart, and anew on each load, where the browser has random numbers', async ({ skip }) => {
    const { session } = browser;
    async function sample() {
      await browser.openMarkup(embedOf(POSITION, BLUE));
      if (!(await session.evaluate(() => CSS.supports('animation-delay', 'random(-1s, 0s)')))) skip();
      return session.evaluate(sampleDraws, SAMPLE_SIZE);
    }
    const [draws, others] = [await sample(), await sample()];
    const readings = [
      ([own]) => own,
      ([, reply]) => reply,
      ([own, reply]) => difference(own, reply),
      ([own], index) => difference(own, others[index][0]),
    ];
    expect(readings.map((read) => isFairSample(draws.map(read)))).not.toContain(false);
  });

  // Only Chromium has `random()` to do without, and only its automation can make a touch end in a click.
  const pages = { 'as built': (markup) => markup, ...(engine === 'chromium' && { 'without random()': withoutRandom }) };
  describe.each(Object.entries(pages))('%s', (_, prepare) => {
    test.each(engine === 'chromium' ? ['touch', 'keyboard'] : ['keyboard'])('show every face by %s', async (device) => {
      await browser.openMarkup(prepare(embedOf(POSITION, BLUE)));
      expect(await missingFaces(() => clearGame().then(async () => (await rollBy(PRESSES[device])).roll))).toEqual([]);
    });

    test('show every face by mouse, none following another, game after game', async () => {
      const { session } = browser;
      await browser.openMarkup(prepare(embedOf(POSITION, BLUE)));
      async function playRound() {
        await clearGame();
        await session.clickAt((await rollBy(PRESSES.mouse)).moves['1h'], handMs());
        const { roll } = await rollBy(PRESSES.mouse);
        return [...(await listedRolls(session)), roll];
      }
      const games = [];
      const pairs = [
        [0, 1],
        [1, 2],
        [0, 2],
      ].map(
        ([a, b]) =>
          (rolls) =>
            difference(rolls[a], rolls[b]),
      );
      for (const read of [...range(3).map((index) => (rolls) => rolls[index]), ...pairs]) {
        const missing = await missingFaces(async (count) => {
          games[count] ??= await playRound();
          return read(games[count]);
        });
        expect(missing, games.join(' ')).toEqual([]);
      }
    });

    test('are not the same each time that a game comes back', async () => {
      const { session } = browser;
      await browser.openMarkup(prepare(embedOf(POSITION)));
      await session.clickAt((await pressRoll(session)).moves['1h']);
      const faces = new Set();
      for (let visit = 0; visit < 20 && faces.size < 3; visit++) {
        await browser.open('match/4-0');
        await session.back();
        await listed(session, 1);
        faces.add((await rollBy(PRESSES.mouse)).roll);
        await session.evaluate(() => [...document.querySelectorAll('[data-roll]:checked')].at(-1).click());
      }
      expect(faces.size).toBe(3);
    });
  });

  test.each(['a move', 'Let Blue start'])('are not rolled again by Undo of %s', async (press) => {
    const { session } = browser;
    await browser.visitAfresh('engine.html');
    await takeReadyLayouts(session);
    if (press === 'a move') await pressRoll(session);
    const tries = new Set();
    for (const _ of range(4)) {
      if (press === 'a move') await session.click('[data-move]');
      else await pressControl(session, press);
      tries.add(String(await listed(session, press === 'a move' ? 2 : 1)));
      await sleep(handMs());
      await pressControl(session, 'Undo');
      await listed(session, 0);
    }
    expect(tries.size).toBe(1);
  });

  test('are not rolled again by Undo in a game that has come back', async () => {
    const { session } = browser;
    await browser.visitAfresh('engine.html');
    await takeReadyLayouts(session);
    await pressControl(session, 'Let Blue start');
    const { moves } = await listed(session, 1).then(() => pressRoll(session));
    await session.clickAt(Object.values(moves)[0]);
    const rolls = await listed(session, 3);
    await browser.open('match/4-0');
    await session.back();
    await listed(session, 3);
    await pressControl(session, 'Undo');
    await listed(session, 1);
    // The pass drew the computer's first face, which only its box remembers.
    expect(await textsOf(session, '.undo')).toEqual([]);
    await session.click('[data-move]');
    expect(await listed(session, 3)).toEqual(rolls);
  });

  test.each([
    ['the request', '', 4],
    ['the address', '#roll-2', 2],
  ])('take the first roll, and no other, from %s', async (_, fragment, roll) => {
    const { session } = browser;
    await browser.openMarkup(embedOf(POSITION, null, { roll: 4 }), fragment);
    const seen = await lookUntil(session, 'a roll', (now) => now.roll);
    expect(seen).toMatchObject({ roll, rollButton: null });
    await session.clickAt(seen.moves['1h']);
    await lookUntil(session, 'Roll', (now) => now.rollButton);
    expect(await listedRolls(session)).toEqual([roll]);
  });

  test('give way to a real die, for both sides, when animations are off', async () => {
    const { session } = browser;
    await browser.openMarkup(embedOf(POSITION, BLUE).replace('</style>', '*{animation:none!important}</style>'));
    const sixFaces = () => lookUntil(session, 'the six faces', ({ faces }) => Object.keys(faces).length === 6);
    const seen = await sixFaces();
    expect(seen.rollButton).toBe(null);
    await session.clickAt((await enterRoll(session, seen, 4)).moves['1h']);
    await listed(session, 1);
    await session.clickAt((await sixFaces()).faces[5]);
    expect(await listed(session, 2)).toEqual([4, 5]);
  });
});
