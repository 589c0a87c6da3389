import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../scripts/browsers/launch.ts';
import { axeViolations } from '../support/axe.ts';
import { useBoards } from './boards/board-session.ts';

const PAGES = [
  'index.html',
  'einstein/rules.html',
  'einstein/learn/losing-makes-faster.html',
  'einstein/learn/layout.html',
  'einstein/puzzles/index.html',
  'einstein/puzzles/losing-makes-faster.html',
  'einstein/engine.html',
  'einstein/two-player.html',
  'tic-tac-toe/rules.html',
  'tic-tac-toe/engine/x23-4o6-789.html',
];

describe.runIf(installedEngines().includes('chromium'))('the translated pages', () => {
  const boards = useBoards('chromium');

  it.each(['de', 'zh'])('fit 320 px with nothing cut off, under %s/', async (folder) => {
    await boards.session.setViewport(320, 568);
    for (const page of PAGES) {
      await boards.open(`${folder}/${page}`);
      const overflowing = await boards.session.evaluate(() =>
        [...document.querySelectorAll('html, header > *, .button, .card, h1')]
          .filter((element) => element.checkVisibility() && element.scrollWidth > element.clientWidth + 1)
          .map((element) => element.textContent.slice(0, 40)),
      );
      expect(overflowing, page).toEqual([]);
    }
  });

  it('switch language on the same board', async () => {
    await boards.open('tic-tac-toe/engine/x23-4o6-789.html');
    await boards.session.click('.languages summary');
    expect(await axeViolations(boards.session)).toEqual([]);
    await boards.session.click('.languages [lang=de]');
    await boards.session.waitFor(() => document.documentElement.lang === 'de');
    expect(await boards.session.evaluate(() => location.pathname)).toMatch(/\/de\/tic-tac-toe\/engine\/x23-4o6-789/);
  });
});
