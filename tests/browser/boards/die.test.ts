import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { sleep } from '../../../scripts/browsers/session.ts';
import { isFairSample, missingFaces, SAMPLE_SIZE, unevenFaces } from '../../support/fairness.ts';
import { useBoards } from './board-session.ts';

const BOARD = 'einstein/4x4/0200-5000-000e-00b0-r.html';

/** In the page: puts in a copy of its style sheet, changed by each pair of a pattern and its replacement. */
function restyle(changes) {
  const [sheet] = document.styleSheets;
  let css = [...sheet.cssRules].map(({ cssText }) => cssText).join('');
  for (const [pattern, replacement] of changes) css = css.replace(new RegExp(pattern, 'g'), replacement);
  sheet.disabled = true;
  document.head.appendChild(document.createElement('style')).textContent = css;
}

const WITHOUT_RANDOM = ['@supports \\(', '@supports (no-'];
const LOADS = [
  ['no six', ['83.333%', '99.9%']],
  ['a one twice as likely as a two', ['16.667%', '22.222%']],
];

/** In the page: the faces at evenly spaced moments of the clock that a press stops. Roll starts closed or open. */
function sweep(isOpen, moments) {
  document.querySelector('[data-roll]').parentElement.open = !isOpen;
  const clocks = document.querySelector('main').getAnimations();
  const [clock, other] = isOpen ? [clocks[1], clocks[0]] : clocks;
  const { delay, duration } = clock.effect.getTiming();
  other.currentTime = 0;
  return Array.from({ length: moments }, (_, moment) => {
    // Clear of the faces' edges, since Firefox rounds times.
    clock.currentTime = delay + duration * (10 + (moment + 0.5) / moments);
    return Number(
      [...document.querySelectorAll('[data-moves]')].find((group) => group.checkVisibility())?.dataset.moves,
    );
  });
}

/** In the page: the faces of many clocks that are stopped by one of the sheet's random delays. */
function sample(which, size) {
  const rulesIn = ({ cssRules = [] }) => [...cssRules].flatMap((rule) => [rule, ...rulesIn(rule)]);
  const delays = rulesIn([...document.styleSheets].at(-1)).map((rule) => rule.style?.animationDelay);
  const delay = delays
    .join()
    .match(/random\(.*?\)/g)
    .at(which);
  const { animationName, animationDuration } = getComputedStyle(document.body);
  const clocks = Array.from({ length: size }, () => document.createElement('div'));
  // A press comes a second after the clock has started, and an arrival at once.
  const stopped = `calc(${delay} - ${which === 0 ? 1 : 0}s) infinite paused`;
  for (const { style } of clocks) style.animation = `${animationName} ${animationDuration} step-end ${stopped}`;
  document.body.replaceChildren(...clocks);
  const isUp = (clock, face) => getComputedStyle(clock).getPropertyValue(`--layout-face-${face}`).includes('grid');
  return clocks.map((clock) => [1, 2, 3, 4, 5, 6].find((face) => isUp(clock, face)));
}

describe.each(installedEngines())("a board's die in %s", (engine) => {
  const boards = useBoards(engine);

  async function pressOnRoll(key) {
    await boards.session.evaluate(() => document.querySelector('[data-roll]').focus());
    await boards.session.press(key);
  }

  const ways = {
    mouse: () => boards.session.click('[data-roll]'),
    'slow press': () => boards.session.click('[data-roll]', 150),
    Space: () => pressOnRoll('Space'),
    Enter: () => pressOnRoll('Enter'),
    ...(engine === 'chromium' && {
      async touch() {
        const { x, y } = await boards.session.centreOf('[data-roll]');
        await boards.session.page.touchscreen.tap(x, y);
      },
    }),
  };

  it(`brings up every face by ${Object.keys(ways).join(', ')}`, async () => {
    const presses = Object.values(ways);
    const missing = await missingFaces(async (count) => {
      await boards.open(BOARD);
      await boards.dieReady();
      await presses[count % presses.length]();
      const faces = await boards.faces();
      expect(faces).toHaveLength(1);
      return faces[0];
    });
    expect(missing).toEqual([]);
  });

  async function unevenAfter(changes, isOpen) {
    await boards.open(BOARD);
    await boards.session.evaluate(restyle, [WITHOUT_RANDOM, ...changes]);
    return unevenFaces(await boards.session.evaluate(sweep, isOpen, 60));
  }

  it('gives each face a sixth of the cycle of either clock', async () => {
    expect([await unevenAfter([], false), await unevenAfter([], true)]).toEqual([[], []]);
  });

  it.each(LOADS)('would be found out by that sweep with %s', async (_, load) => {
    expect(await unevenAfter([load], false)).not.toEqual([]);
  });

  it('is fair where random() rolls it, by a press or on arrival, and would be found out if not', async ({ skip }) => {
    await boards.open(BOARD);
    skip(!(await boards.rollsOnArrival()));
    const verdicts = [];
    for (const [changes, which] of [
      [[], 0],
      [[], -1],
      [[LOADS[0][1]], -1],
    ]) {
      await boards.open(BOARD);
      await boards.session.evaluate(restyle, changes);
      verdicts.push(isFairSample(await boards.session.evaluate(sample, which, SAMPLE_SIZE)));
    }
    expect(verdicts).toEqual([true, true, false]);

    const missing = await missingFaces(async (count) => {
      await boards.open(`${BOARD}?${count}#go`);
      return (await boards.faces())[0];
    });
    expect(missing).toEqual([]);
  });

  it('keeps its face, however it is pressed again', async () => {
    await boards.open(BOARD);
    const faces = await boards.roll();
    await boards.session.evaluate(() => document.querySelector('[data-roll]').focus());
    for (const key of ['Space', 'ArrowRight', 'Enter', 'ArrowUp']) {
      await boards.session.press(key);
      await sleep(40);
      expect(await boards.faces()).toEqual(faces);
    }
    expect(await boards.address()).toMatch(/\.html$/);
    expect(await boards.visible('.real summary')).toEqual([]);
  });

  it('keeps its face when the page is restyled', async () => {
    for (let round = 0; round < 4; round++) {
      await boards.open(BOARD);
      const faces = await boards.roll();
      await boards.session.click('[data-hints]');
      await sleep(60);
      expect(await boards.faces()).toEqual(faces);
    }
  });

  it('lets nobody tab to a move or a face before the roll', async () => {
    await boards.open(BOARD);
    const stops = [];
    for (let presses = 0; presses < 7; presses++) {
      await boards.session.press('Tab');
      stops.push(
        await boards.session.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),
      );
    }
    expect(stops).toEqual(['Stillplay', 'Rules', 'Roll', 'Real die', 'Start over', 'Show hints', 'Embed this board']);
  });

  it('is ready again after a reload', async () => {
    await boards.open(BOARD);
    await boards.roll();
    await boards.session.reload();
    expect(await boards.visible('[data-moves]')).toEqual([]);
    expect(await boards.roll()).toHaveLength(1);
  });

  it('takes the roll of a real die, lets it be corrected, and then asks for each next one', async () => {
    await boards.open(BOARD);
    await boards.session.click('.real summary');
    await boards.follow('.real [href="#roll-4"]');
    expect(await boards.faces()).toEqual([4]);
    expect(await boards.visible('.face p')).toEqual(['No 4 left: move stone 2 or 5.']);
    expect(await boards.visible('[data-roll]')).toEqual([]);

    await boards.follow('.die > p a');
    await boards.follow('.real [href="#roll-2"]');
    expect(await boards.faces()).toEqual([2]);
    await boards.follow('[data-moves] a');
    expect(await boards.address()).toMatch(/-b\.html#die$/);
    expect(await boards.visible('[data-roll], [data-moves]')).toEqual(['Roll for Blue']);
    const instruction = () => getComputedStyle(document.querySelector('.real p'), '::before').content;
    expect(await boards.session.evaluate(instruction)).toMatch(
      /^"Roll for .*(Blue|data-side).*, then tap the number."$/,
    );
    expect(await boards.visible('.real [data-side="Blue"]')).toHaveLength(1);
    await boards.follow('.real [href="#roll-1"]');
    expect((await boards.read('.face p')).join()).toMatch(/^No 1 left: Blue plays 2 to/);
    await boards.follow('[data-moves] a');
    expect(await boards.visible('.real a')).toHaveLength(6);
  });

  it.each(['animation-duration: .01ms', 'animation: none'])('offers only the real die under %s', async (style) => {
    await boards.open(BOARD);
    await boards.session.evaluate((declaration) => {
      document.head.appendChild(document.createElement('style')).textContent = `*{${declaration}!important}`;
    }, style);
    await sleep(200);
    await boards.session.click('[data-roll]');
    await sleep(200);
    expect(await boards.visible('[data-moves], .real summary')).toEqual(['Real die']);
    await boards.session.click('.real summary');
    await boards.follow('.real [href="#roll-4"]');
    expect(await boards.faces()).toEqual([4]);
  });
});
