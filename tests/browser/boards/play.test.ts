import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { siteFolder } from '../../../scripts/built-site.ts';
import { scratchFolder, stillplay } from '../../support/command.ts';
import { useBoards } from './board-session.ts';

const embeds = scratchFolder(afterAll);
beforeAll(async () => {
  await stillplay(['embed', '123-456-789', '--out', join(embeds, 'grid.html')]);
  await stillplay(['embed', '00000-02000-00000-000e0-00000-r', '--out', join(embeds, 'race.html')]);
});

describe.each(installedEngines())('playing the board pages in %s', (engine) => {
  const boards = useBoards(engine);
  const status = async () => (await boards.visible('.status h2')).join();
  const isOver = async () => /win|draw/.test(await status());
  const layout = () =>
    boards.session.evaluate(() =>
      [...document.querySelectorAll('table, nav')]
        .filter((element) => element.checkVisibility())
        .map((element) => JSON.stringify(element.getBoundingClientRect()))
        .join(),
    );

  /** Plays the first match of `move` until the game ends, and checks that nothing shifts on the way. */
  async function playOut(move, hasDie) {
    const layouts = new Set([await layout()]);
    while (!(await isOver())) {
      if (hasDie) expect(await boards.roll()).toHaveLength(1);
      layouts.add(await layout());
      await boards.follow(move);
    }
    expect(layouts.add(await layout()).size).toBe(1);
    return status();
  }

  it('draws with the perfect engine, one click from the home page', async () => {
    await boards.open('index.html');
    await boards.follow('.actions a[href^="tic-tac-toe"]');
    expect(await playOut('[data-hint="Draw"]', false)).toBe('A draw');
    await boards.follow('.panel .button');
    expect(await boards.visible('[data-moves] a')).toHaveLength(9);
  });

  it('beats the easy engine, and sees the line', async () => {
    await boards.open('tic-tac-toe/easy/index.html');
    for (const cell of ['.x0.y0', '.x2.y2', '.x0.y2', '.x1.y2']) await boards.follow(`${cell} a`);
    expect(await status()).toBe('You win!');
    expect(await boards.visible('.won')).toEqual(['X ', 'X ', 'X ']);
  });

  it('sees one last reply at each step of a lost game', async () => {
    await boards.open('tic-tac-toe/engine-first/index.html');
    while (!(await isOver())) {
      await boards.follow('[data-hint^="Loss"]');
      expect(await boards.visible('.last')).toHaveLength(1);
    }
    expect(await status()).toBe('X wins');
  });

  it('finishes Einstein on the small board', async () => {
    await boards.open('einstein/3x3/index.html');
    await boards.follow('.starts li:nth-child(2) a');
    expect(await playOut('[data-moves] a', true)).toMatch(/^(You win!|Blue wins)$/);
  });

  it('finishes Einstein by keyboard alone', async () => {
    const tabTo = async (selector) => {
      for (let presses = 0; presses < 20; presses++) {
        await boards.session.press('Tab');
        if (await boards.session.evaluate((query) => document.activeElement.matches(query), selector)) return;
      }
      throw new Error(`Tab never reaches ${selector}`);
    };
    await boards.open('einstein/3x3/130-60f-0ac-r.html');
    while (!(await isOver())) {
      await boards.dieReady();
      await tabTo('[data-roll]');
      await boards.session.press('Space');
      await boards.faces();
      await tabTo('[data-moves] a');
      await boards.leave(() => boards.session.press('Enter'));
    }
    expect(await status()).toMatch(/^(You win!|Blue wins)$/);
  });

  it('plays from file://, style sheet included', async () => {
    await boards.session.goto(pathToFileURL(join(siteFolder, 'einstein/4x4/index.html')).href);
    expect(await boards.visible('[data-moves] a')).toEqual([]);
    expect(await playOut('[data-moves] a', true)).toMatch(/win/);
  });

  it.each([
    ['grid.html', false, /O wins/],
    ['race.html', true, /win/],
  ])('plays the self-contained %s, one board at a time', async (file, hasDie, result) => {
    await boards.session.goto(pathToFileURL(join(embeds, file)).href);
    const opening = await boards.visible('table');
    expect(opening).toHaveLength(1);
    expect(await playOut('[data-moves] a', hasDie)).toMatch(result);
    await boards.follow('.panel .button');
    expect(await boards.visible('table')).toEqual(opening);
  });

  it('shows hints only when asked', async () => {
    const hint = () =>
      boards.session.evaluate(() => getComputedStyle(document.querySelector('[data-hint]'), '::after').content);
    await boards.open('tic-tac-toe/engine/index.html');
    expect(await hint()).toBe('none');
    await boards.session.click('.switch');
    expect(await hint()).toMatch(/Draw|attr\(data-hint\)/);
  });

  it('selects the whole embed code with one click', async () => {
    await boards.open('tic-tac-toe/engine/x23-4o6-789.html');
    await boards.session.click('.embed summary');
    await boards.session.click('.embed code');
    expect(await boards.session.evaluate(() => String(getSelection()).trim())).toMatch(/^<iframe .*<\/iframe>$/);
  });

  it('makes one request for a move', async () => {
    await boards.open('tic-tac-toe/two-player/x23-456-789.html');
    await boards.follow('[data-moves] a');
    boards.server.requests.length = 0;
    await boards.follow('[data-moves] a');
    expect(boards.server.requests).toEqual([expect.stringMatching(/\/xox-456-789\.html$/)]);
  });
});
