import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { sleep, until } from '../../../scripts/browsers/session.ts';
import { filesIn, readBuilt, siteFolder } from '../../../scripts/built-site.ts';
import { useBoards } from './board-session.ts';

describe.each(installedEngines())('playing the board pages in %s', (engine) => {
  const boards = useBoards(engine);
  const status = async () => (await boards.visible('.status h2')).join();
  const { isOver } = boards;
  const layout = () =>
    boards.session.evaluate(() =>
      [...document.querySelectorAll('table, nav')]
        .filter((element) => element.checkVisibility())
        .map((element) => JSON.stringify(element.getBoundingClientRect()))
        .join(),
    );

  /** Plays the first match of `move` until the game ends, and checks that nothing shifts on the way. */
  async function playOut(move?) {
    const layouts = new Set([await layout()]);
    while (!(await isOver())) {
      await boards.move(move);
      layouts.add(await layout());
    }
    expect(layouts.size).toBe(1);
    return status();
  }

  it('draws with the perfect engine, one click from the home page', async () => {
    await boards.open('index.html');
    await boards.follow('.actions a[href^="tic-tac-toe"]');
    expect(await playOut('li:has([data-hint="Draw"]) a')).toBe('A draw');
    await boards.follow('.panel .button a');
    expect(await boards.visible('[data-moves] a')).toHaveLength(9);
  });

  it('beats the easy engine, and sees the line', async () => {
    await boards.open('tic-tac-toe/easy/index.html');
    for (const cell of ['.sp-x0.sp-y0', '.sp-x2.sp-y2', '.sp-x0.sp-y2', '.sp-x1.sp-y2'])
      await boards.follow(`${cell} a`);
    expect(await status()).toBe('You win');
    expect(await boards.visible('.sp-won')).toEqual(['X ', 'X ', 'X ']);
  });

  it('sees one last reply at each step of a lost game', async () => {
    await boards.open('tic-tac-toe/engine-first/index.html');
    while (!(await isOver())) {
      await boards.follow('li:has(.bad) a');
      expect(await boards.visible('.sp-last')).toHaveLength(1);
    }
    expect(await status()).toBe('You lose');
  });

  it('plays Einstein in two presses a round where it can, and always says what the engine played', async () => {
    await boards.open('einstein/3x3/index.html');
    await boards.follow('.starts li:nth-child(2) a');
    const pressesPerBoard = (await boards.rollsOnArrival()) ? 1 : 2;
    expect(await boards.move()).toBe(2);
    while (!(await isOver())) {
      const rolls = await boards.rollIfAsked();
      await boards.faces();
      const plays = (await boards.read('.face p'))[0].replace(/^No \d left: /, '');
      expect(rolls + (await boards.move())).toBe(pressesPerBoard);
      if (!plays.startsWith('Blue')) continue;
      expect(await boards.read('.news')).toEqual([plays.replace('plays', 'played')]);
      expect(await boards.visible('.sp-last')).toHaveLength(2);
    }
    expect(await status()).toMatch(/^You (win|lose)$/);
  });

  it('keeps hints on through a reload, Back, a real die and a second game, until they are switched off', async () => {
    async function areOn() {
      await boards.rollIfAsked();
      await boards.faces();
      const action = await boards.session.evaluate(() =>
        [...document.querySelectorAll('[data-hints] a')]
          .filter((link) => link.checkVisibility())
          .map((link) => link.ariaLabel),
      );
      const isOn = (await boards.visible('[data-hint]')).length > 0;
      expect(action).toEqual([isOn ? 'Hide hints' : 'Show hints']);
      return isOn;
    }
    await boards.open('einstein/4x4/0200-5000-000e-00b0-r.html');
    expect(await areOn()).toBe(false);
    const faces = await boards.faces();
    await boards.follow('[data-hints]');
    expect([await areOn(), await boards.faces()]).toEqual([true, faces]);
    await boards.session.reload();
    expect(await areOn()).toBe(true);
    await boards.move();
    await boards.move();
    expect(await areOn()).toBe(true);
    await boards.move();
    await boards.leave(() => boards.session.back());
    expect(await areOn()).toBe(true);

    await boards.follow('nav a');
    await boards.session.click('.real summary');
    await boards.follow('.die .sp-face-3 a');
    expect(await areOn()).toBe(true);
    await boards.follow('[data-hints]');
    expect(await boards.faces()).toEqual([3]);
    await boards.follow('.die > p a');
    await boards.follow('.die .sp-face-2 a');
    expect(await areOn()).toBe(false);
    await boards.move();
    await boards.move();
    expect(await areOn()).toBe(false);
  });

  it('starts over on a first board that is rolled, again and again', async () => {
    await boards.open('einstein/4x4/index.html#hints');
    for (let round = 0; round < 2; round++) {
      await boards.roll();
      await boards.follow('nav a');
      expect(await boards.visible('[data-roll], [data-moves]')).toEqual(['Roll']);
    }
  });

  it('keeps the roll on arrival when hints are switched, and puts the panel beside a large board on a laptop', async () => {
    await boards.session.setViewport(1366, 700);
    await boards.open('einstein/4x4/0200-5000-000e-00b0-r.html#go');
    await boards.rollIfAsked();
    const faces = await boards.faces();
    await boards.follow('[data-hints]');
    expect(await boards.faces()).toEqual(faces);
    const fit = await boards.session.evaluate(() => {
      const [board, panel] = ['table', '.panel'].map((part) => document.querySelector(part).getBoundingClientRect());
      return [board.width >= 540, panel.left > board.right, document.documentElement.scrollHeight <= innerHeight];
    });
    expect(fit).toEqual([true, true, true]);
    await boards.session.setViewport(1000, 900);
  });

  it.each([
    ['tic-tac-toe/engine', /href="([^"]*#at-\d)"/],
    ['einstein/4x4', /href="([^"]*#at-[^"]*-go)"/],
  ])("keeps the engine's last move in the address when hints are switched: %s", async (folder, link) => {
    const pages = filesIn(siteFolder).filter((file) => file.startsWith(`${folder}/`));
    const [, address] = link.exec(readBuilt(pages.find((file) => link.test(readBuilt(file)))));
    await boards.open(`${folder}/${address}`);
    const news = await boards.read('.news');
    for (const ending of ['-hints', '']) {
      await boards.follow('[data-hints]');
      expect((await boards.address()).split('/').at(-1)).toBe(address + ending);
    }
    await boards.session.reload();
    expect(await boards.read('.news')).toEqual(news);
  });

  it('keeps hints on through the choice of a start', async () => {
    await boards.open('einstein/3x3/130-60f-0ac-r.html#hints');
    await boards.follow('nav a');
    await boards.follow('.starts a');
    await boards.roll();
    expect(await boards.visible('[data-hint]')).not.toEqual([]);
  });

  it('answers a puzzle, lets it be tried again, and leads on', async () => {
    const verdicts = () => boards.visible('[data-verdict] > p:first-child');
    await boards.open('einstein/endgames/index.html');
    await boards.follow('.puzzles li:nth-child(4) a');
    expect(await verdicts()).toEqual([]);
    await boards.follow('li:has(.bad) a');
    await boards.follow('[data-hints]');
    await boards.session.reload();
    expect(await verdicts()).toEqual(['Wrong. This move wins 0% of games, and the best one 77.8%.']);
    await boards.follow('[data-hints]');
    await boards.follow('[data-verdict="wrong"] .button:first-child a');
    expect(await boards.faces()).toEqual([3]);
    await boards.follow('li:has(.best) a');
    expect(await verdicts()).toEqual(['Right! This move wins 77.8% of games, and no other does better.']);
    await boards.follow('[data-verdict="right"] .button:last-of-type a');
    expect(await boards.visible('h1')).toEqual(['Einstein puzzle 5']);
    await boards.move();
    expect(await playOut()).toMatch(/^You (win|lose)$/);
    expect(await boards.visible('.panel a')).toEqual(['Try again', 'Next puzzle']);
  });

  it('ends puzzle 9 as puzzle 9, on the board that it shares with puzzle 11', async () => {
    await boards.open('einstein/endgames/d0000-00000-00006-00003-00000-r.html#puzzle-9-at-1-from-6');
    expect(await boards.visible('h1 > *')).toEqual(['Einstein puzzle 9']);
    await boards.follow('.panel a');
    expect(await boards.visible('h1')).toEqual(['Einstein puzzle 9']);
  });

  it('finishes Einstein by keyboard alone', async () => {
    const tabTo = async (selector) => {
      for (let presses = 0; presses < 20; presses++) {
        await boards.session.press('Tab');
        if (await boards.session.evaluate((query) => document.activeElement.matches(query), selector)) return;
      }
      throw new Error(`Tab never reaches ${selector}`);
    };
    await boards.open('einstein/endgames/0c000-00000-00000-0e3d5-00000-r.html');
    while (!(await isOver())) {
      if ((await boards.visible('[data-roll]')).length > 0) {
        await boards.dieReady();
        await tabTo('[data-roll]');
        await boards.session.press('Space');
      }
      await boards.faces();
      await tabTo('[data-moves] a');
      await boards.leave(() => boards.session.press('Enter'));
    }
    expect(await status()).toMatch(/^You (win|lose)$/);
  });

  it('plays from file://, style sheet included', async () => {
    await boards.session.goto(pathToFileURL(join(siteFolder, 'einstein/4x4/index.html')).href);
    expect(await boards.visible('[data-moves] a')).toEqual([]);
    await boards.move();
    expect(await boards.address()).toMatch(/^file:.*-b\.html#go$/);
  });

  it('selects with one click an embed code that has the roll on show and the chosen theme', async () => {
    await boards.open('einstein/4x4/0200-5000-000e-00b0-r.html');
    const [face] = await boards.roll();
    await boards.session.click('main > details summary');
    await boards.session.evaluate(() => {
      document.querySelector('main > details select').selectedIndex = 1;
    });
    await boards.session.click('main > details code');
    const address = `0200-5000-000e-00b0-r\\.html#roll-${face}`;
    expect(await boards.session.evaluate(() => String(getSelection()).trim())).toMatch(
      new RegExp(`^<iframe src="${address}" title="[^"]*" height="448" load.*</iframe><a href="${address}" .*</a>$`),
    );
  });

  it.runIf(engine !== 'webkit')('has fetched the next board before the move is made', async () => {
    await boards.open('tic-tac-toe/two-player/xox-ox6-o89.html');
    const timesAsked = () => boards.server.requests.filter((path) => path.endsWith('/xox-oxx-o89.html')).length;
    await until('the prefetch', async () => timesAsked());
    await sleep(300);
    await boards.follow('[data-moves] a');
    expect([await boards.address(), timesAsked()]).toEqual([expect.stringContaining('xox-oxx-o89'), 1]);
  });
});
