import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startDiscarder } from '../../../scripts/browsers/discarding.ts';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { drawnPosition, look, lookUntil, place, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { sessionOn, sleep } from '../../../scripts/browsers/session.ts';
import { playOut } from '../../../scripts/browsers/whole-game.ts';
import { analysedPuzzle } from '../../../scripts/puzzle-search.ts';
import { puzzleFile } from '../../../src/lib/figures/puzzle/puzzle-figure.ts';
import { loadStyles } from '../../../src/lib/files/user-modules.ts';
import { HOME_CELLS } from '../../../src/lib/games/einstein/layouts.ts';
import { makePosition } from '../../../src/lib/games/einstein/notation.ts';
import { TOP_LEVEL } from '../../../src/lib/games/einstein/one-page/opponent/index.ts';
import { BLUE, RED } from '../../../src/lib/games/einstein/rules.ts';
import { ENGLISH } from '../../../src/lib/text/words.ts';
import { embedOf, listedRolls, switchesOn, takeReadyLayouts, textsOf, useBrowser, useRealDie } from './checks.ts';

const POSITION = '12000-30000-00000-0000a-000bc-r';

const PATIENCE = { timeout: 20_000, interval: 50 };

/** All that a player can tell of a game. */
async function gameIn(session) {
  const { stones, roll, moves, faces, rollButton, winners } = await look(session);
  const offered = [...Object.keys(moves), ...Object.keys(faces), Boolean(rollButton)];
  const picks = await session.evaluate(() =>
    [...document.querySelectorAll('label:has([data-ply]) > input')].findIndex(({ checked }) => checked),
  );
  const [rolls, switches, words] = [
    await listedRolls(session),
    await switchesOn(session),
    await textsOf(session, '[aria-atomic]'),
  ];
  return { stones, roll, offered, winners, picks, rolls, switches, words };
}

/** The dice are real, so the computer may have won, as early as with its third move. */
const isYourTurn = (seen) => seen.rollButton || seen.faces[1] || Object.keys(seen.moves).length > 0 || seen.winners[0];

/** Rolls, or enters a face if that is asked for. */
async function roll(session) {
  const seen = await lookUntil(session, 'a turn', isYourTurn);
  if (!seen.roll && !seen.winners[0]) await session.clickAt(seen.rollButton ?? seen.faces[3]);
}

/** Plays so many moves of one's own, all straight, unless the game ends first. It waits for each to be drawn. */
async function play(session, count) {
  for (let left = count; left > 0; ) {
    await roll(session);
    const { moves, stones, winners } = await lookUntil(session, 'a turn', isYourTurn);
    if (winners[0]) return;
    const [, point] = Object.entries(moves).find(([name]) => !name.endsWith('d')) ?? [];
    if (!point) continue;
    await session.clickAt(point);
    await lookUntil(session, 'the move', (seen) => `${Object.entries(seen.stones)}` !== `${Object.entries(stones)}`);
    left--;
  }
  await lookUntil(session, 'the next turn', isYourTurn);
}

const HURRYING = {
  choose: (moves) => moves.findLast(({ direction }) => direction === 'd') ?? moves[0],
  against: TOP_LEVEL,
};

async function finishAndPick(session) {
  const start = await takeReadyLayouts(session);
  const plies = await playOut(session, start, HURRYING);
  await session.click('[data-review]');
  await session.click('[data-ply="3"]');
  return [start, ...plies.map(({ next }) => next)];
}

/** The same session, looking into the frame that fills the top left of its page. */
const inFrame = (session) =>
  sessionOn(session.engine, {
    ...session,
    run: (code) => session.run(`(({ document }) => ${code})(document.querySelector('iframe').contentWindow)`),
  });

async function openFramed(browser, markup) {
  await browser.openMarkup(markup);
  const file = await browser.session.evaluate(() => location.href);
  const frame = `<iframe src="${file}" sandbox="allow-same-origin" style="border:0;width:100%;height:440px"></iframe>`;
  await browser.openMarkup(`<!doctype html><body style="margin:0">${frame}`);
}

/** Each opens a page and leaves a game on it, which can be played on. */
const GAMES = {
  async 'a layout that is half placed'(browser) {
    await browser.open('two-player');
    await place(browser.session, HOME_CELLS[RED].toReversed());
    for (const stone of [1, 2]) await browser.session.click(`.slot-${stone} .target`);
    return { playOn: (session) => pressControl(session, 'Clear').then(() => pressControl(session, 'Shuffle')) };
  },
  async 'a game against the computer, with hints and a roll'({ session, open }) {
    await open('engine');
    await pressControl(session, 'Shuffle');
    await pressControl(session, 'Let Blue start');
    await play(session, 1);
    await session.click('[data-hints]');
    await play(session, 1);
    await roll(session);
  },
  async 'a game for two with a real die, after Undo'({ session, open }) {
    await open('two-player');
    await takeReadyLayouts(session);
    await useRealDie(session);
    await play(session, 3);
    await session.click('.undo');
    await lookUntil(session, 'the roll again', (seen) => seen.roll);
  },
  async 'a game against the computer with a real die'({ session, visit }) {
    await visit('engine.html#real-die');
    await pressControl(session, 'Ready layout');
    await play(session, 2);
  },
  async 'a second try'({ session, open }) {
    await open('engine');
    await finishAndPick(session);
    await session.click('[aria-labelledby=try]');
    await play(session, 1);
  },
  async 'a game of a series'({ session, open }) {
    await open('best-of-seven/index');
    await pressControl(session, 'Ready layout');
    await play(session, 1);
  },
  async 'a single file'({ session, openMarkup }) {
    await openMarkup(embedOf(POSITION, BLUE));
    await play(session, 1);
    await session.click('[data-hints]');
  },
  async 'a puzzle that is played on'({ session, openMarkup }) {
    const puzzle = analysedPuzzle({ position: '06300-00000-40000-0a1fb-000c0-r', roll: 6 });
    const options = { styles: loadStyles(), playOn: { engine: BLUE }, warn() {} };
    await openMarkup(puzzleFile({ puzzle, words: ENGLISH, question: 'Which move?' }, options).document);
    await session.click('[data-answer]');
    await session.click('.stillplay-play-on');
    await play(session, 1);
  },
  async 'a single file in a frame'(browser) {
    await openFramed(browser, embedOf(POSITION, BLUE));
    await play(inFrame(browser.session), 1);
    return { within: inFrame };
  },
};

/** Fails if the page that returns is the very one that was left. */
async function loadedAnew(session, leaveAndReturn) {
  await session.evaluate(() => document.body.classList.add('left'));
  await leaveAndReturn();
  await session.waitFor(() => document.readyState === 'complete' && !document.body.classList.contains('left'));
}

describe.each(installedEngines())('in %s', (engine) => {
  const browser = useBrowser(engine);

  const comeBack = (session = browser.session) =>
    loadedAnew(session, async () => {
      await session.goto(browser.addressOf('match/4-0.html'));
      await session.back();
    });
  const reload = () => loadedAnew(browser.session, () => browser.session.reload());
  const returns = [comeBack, comeBack, ...(engine === 'firefox' ? [reload] : [])];

  test.each(Object.keys(GAMES))('Back, and in Firefox a reload, finds %s', async (name) => {
    await browser.session.goto('about:blank');
    const { within = (tab) => tab, playOn } = (await GAMES[name](browser)) ?? {};
    const session = within(browser.session);
    const before = await gameIn(session);
    for (const leaveAndReturn of returns) {
      await leaveAndReturn();
      await expect.poll(() => gameIn(session), PATIENCE).toEqual(before);
    }
    await playOn?.(session);
    await play(session, 1);
    const after = await gameIn(session);
    await comeBack();
    await expect.poll(() => gameIn(session), PATIENCE).toEqual(after);
  });

  test('a finished game comes back with its pick, and draws only positions that it had', async () => {
    const { session } = browser;
    await browser.visitAfresh('engine.html');
    const positions = (await finishAndPick(session)).map((position) => makePosition({ ...position, toMove: RED }));
    const review = async () => [await gameIn(session), await textsOf(session, '[data-cause], [data-reason]')];
    const before = await review();
    await comeBack();
    await session.click('[data-review]');
    await expect.poll(review, PATIENCE).toEqual(before);

    // The network is the last to arrive, and the computer's moves with it.
    await session.press('Escape');
    await session.evaluate(() => document.querySelector('link[href$="network.css"]').remove());
    const early = await look(session);
    expect(positions).toContain(drawnPosition(early, RED));
    expect(early).toMatchObject({ moves: {}, rollButton: null, winners: [] });
  });

  test('a timed game comes back without its clocks, and says so', async () => {
    const { session } = browser;
    await browser.visitAfresh('match/index.html');
    await takeReadyLayouts(session);
    await play(session, 2);
    const clocks = async () => [(await textsOf(session, '.timer')).length, await textsOf(session, '.clocks-lost')];
    expect(await clocks()).toEqual([2, []]);
    const before = await gameIn(session);
    for (const leaveAndReturn of returns) {
      await leaveAndReturn();
      await expect.poll(() => gameIn(session), PATIENCE).toEqual(before);
      expect(await clocks()).toEqual([0, [expect.stringContaining('The clocks did not come back')]]);
    }
    await play(session, 1);
    expect((await clocks())[0]).toBe(0);
  });
});

describe.runIf(installedEngines().includes('chromium'))('a tab that Chromium discards', () => {
  const files = useBrowser('chromium');
  let discarder = null;
  beforeAll(async () => {
    discarder = await startDiscarder();
  });
  afterAll(() => discarder?.quit());

  const PHONE = { width: 360, height: 480, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
  const LAPTOP = { width: 1280, height: 560 };

  async function tabOn(viewport, address) {
    const session = await discarder.newTab();
    await session.page.setViewport(viewport);
    await session.goto(address);
    return session;
  }

  async function addressOf(open) {
    await open;
    return files.session.evaluate(() => location.href);
  }

  /** Whatever came before has been stored by then, so only the press itself can have the tab stored again. */
  async function aroundDiscard(session, press, read = gameIn) {
    await sleep(1300);
    const before = await read(session);
    await press();
    // Looking at the page forces a layout, which could be what makes it scroll.
    await sleep(600);
    await expect.poll(() => read(session), PATIENCE).not.toEqual(before);
    const pressed = await read(session);
    const returned = await discarder.discardTab();
    return { pressed, returned: () => read(returned) };
  }

  async function expectKept(...trial) {
    const { pressed, returned } = await aroundDiscard(...trial);
    await expect.poll(returned, PATIENCE).toEqual(pressed);
  }

  test('keeps a tap on a phone that is scrolled down', async () => {
    const session = await tabOn(PHONE, files.addressOf('engine.html'));
    await takeReadyLayouts(session);
    await play(session, 1);
    await session.evaluate(() => scrollTo(0, 150));
    const { x, y } = (await look(session)).rollButton;
    await expectKept(session, () => session.page.touchscreen.tap(x, y));
  });

  test('keeps a pick that an arrow key made, on a laptop', async () => {
    const session = await tabOn(LAPTOP, files.addressOf('engine.html'));
    await finishAndPick(session);
    await expectKept(
      session,
      () => session.press('ArrowDown'),
      async (tab) => (await gameIn(tab)).picks,
    );
  });

  test('keeps a press in the editor', async () => {
    const session = await tabOn(LAPTOP, files.addressOf('two-player.html'));
    await expectKept(
      session,
      () => pressControl(session, 'Set up a position'),
      (tab) => textsOf(tab, '.set-up'),
    );
  });

  test('keeps a press in a frame', async () => {
    const session = await tabOn(LAPTOP, await addressOf(openFramed(files, embedOf(POSITION))));
    await expectKept(
      session,
      () => roll(inFrame(session)),
      (tab) => gameIn(inFrame(tab)),
    );
  });

  test('would lose a press without the nudge', async () => {
    const markup = embedOf(POSITION).replace('</style>', '.nudge{display:none}</style>');
    const session = await tabOn(LAPTOP, await addressOf(files.openMarkup(markup)));
    const { returned } = await aroundDiscard(session, () => roll(session));
    await sleep(300);
    expect((await returned()).roll).toBe(0);
  });

  test.each([PHONE, LAPTOP])('is never painted out of place, $width px wide', async (viewport) => {
    const session = await tabOn(viewport, files.addressOf('engine.html'));
    // Only a script can look at every frame.
    await session.page.setJavaScriptEnabled(true);
    await session.reload();
    await takeReadyLayouts(session);
    await session.page.mouse.wheel({ deltaY: 40 });
    await sleep(500);
    await session.evaluate(() => {
      const { documentElement: root } = document;
      document.frames = [];
      const note = () =>
        document.frames.push([scrollX, scrollY, visualViewport.scale, root.scrollWidth - root.clientWidth]);
      const watch = () => requestAnimationFrame(() => setTimeout(note) && watch());
      watch();
    });
    await play(session, 2);
    const [first, ...later] = await session.evaluate(() => document.frames);
    expect(first[1]).toBeGreaterThan(0);
    expect(new Set(later.map(String))).toEqual(new Set([`0,${first[1]},1,0`]));
    expect(await session.evaluate(() => getComputedStyle(document.documentElement).overscrollBehaviorY)).toBe(
      'contain',
    );
  });
});
