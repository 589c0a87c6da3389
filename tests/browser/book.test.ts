import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../scripts/browsers/launch.ts';
import { drawnPosition, lookUntil } from '../../scripts/browsers/one-page-player.ts';
import { einstein } from '../../src/lib/games/einstein/game.ts';
import { BOOK_ENTRIES, puzzleOfEntry } from '../../src/lib/games/einstein/puzzles/book.ts';
import { axeViolations } from '../support/axe.ts';
import { useBoards } from './boards/board-session.ts';

const SET = 'einstein/puzzles/race.html';
const entries = BOOK_ENTRIES.filter(({ theme }) => theme === 'race');
const puzzles = entries.map(puzzleOfEntry);
const answerTo = ({ move }) => `[data-answer="${einstein.name(move.next)}"]`;

describe.each(installedEngines())('the puzzle book, in %s', (engine) => {
  const boards = useBoards(engine);
  const onShow = () =>
    boards.session.evaluate(() =>
      [...document.querySelectorAll('[data-puzzle]')].flatMap((each) =>
        each.checkVisibility() ? each.dataset.puzzle : [],
      ),
    );
  const expectPuzzle = (index) =>
    expect.poll(onShow).toEqual([`${entries[index].position}#roll-${entries[index].roll}`]);

  async function solve({ steps }) {
    for (const { best } of steps) await boards.session.click(answerTo(best[0]));
    await expect.poll(() => boards.visible('.stillplay-solved [data-verdict] b')).toEqual(['Right!']);
  }

  it('shows one puzzle at a time, goes on with one press, and counts first tries', async () => {
    await boards.open(SET);
    await expectPuzzle(0);
    await solve(puzzles[0]);
    expect((await boards.visible('.stillplay-solved .stillplay-explanation')).join()).toMatch(/\d/);
    if (engine === 'chromium') expect(await axeViolations(boards.session)).toEqual([]);
    await boards.session.click('.stillplay-solved a[href="#p2"]');
    await expectPuzzle(1);

    await boards.session.click(answerTo(puzzles[1].steps[0].ranking.at(-1)));
    await expect.poll(() => boards.visible('[data-verdict="wrong"]')).toHaveLength(1);
    await boards.session.click('.stillplay-retry');
    await expect.poll(() => boards.visible('[data-verdict="wrong"]')).toEqual([]);
    await solve(puzzles[1]);

    const line = entries.findLastIndex((entry) => entry.line);
    await boards.session.click(`.tab[href="#p${line + 1}"]`);
    await expectPuzzle(line);
    await solve(puzzles[line]);

    await boards.session.click(`.tab[href="#p${entries.length}"]`);
    await boards.session.click('.sheet a[href="#score"]');
    await expect.poll(() => boards.visible('#score h2')).toEqual(['End of the set']);
    const counted = await boards.session.evaluate(() =>
      [...document.querySelectorAll('.tab')].flatMap((tab) =>
        getComputedStyle(tab).counterIncrement === 'none' ? [] : Number(tab.textContent),
      ),
    );
    expect(counted).toEqual([1, line + 1]);
    if (engine === 'chromium') {
      const { children } = await boards.session.page.accessibility.snapshot();
      const spoken = JSON.stringify(children, ['name', 'children']).replace(/"name":|[^\w: ]/g, '');
      expect(spoken).toContain(`first try: 2 of ${entries.length}`);
    }
  });

  it('lets no second tap on Next answer a puzzle', async () => {
    await boards.open(SET);
    // Going on and looking in one go, since a busy machine might let the guard pass between two taps.
    const underFinger = await boards.session.evaluate(() => {
      location.hash = 'p2';
      const { x, y } = document.querySelector('#p2 [data-answer]').getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + 20).className.split(' ')[0];
    });
    expect(underFinger).toBe('stillplay-step');
  });

  it.each(['r', 'b'])('opens a puzzle of side %s at its address, and plays on in one press', async (side) => {
    const index = entries.findIndex(({ position, line }) => position.endsWith(side) && !line);
    await boards.open(`${SET}#p${index + 1}`);
    await expectPuzzle(index);
    await solve(puzzles[index]);
    // It opens a new tab, so that the set keeps its score. The test has only this one.
    const target = await boards.session.evaluate(() => {
      const link = document.querySelector('.stillplay-solved[open] .stillplay-play-on');
      const { target } = link;
      link.target = '';
      return target;
    });
    expect(target).toBe('_blank');
    await boards.follow('.stillplay-solved .stillplay-play-on');
    const { next } = puzzles[index].steps[0].best[0].move;
    const stones = einstein.name(next);
    // The computer is to move, and waits for its die.
    await lookUntil(boards.session, stones, (seen) => drawnPosition(seen, next.toMove) === stones);
    expect(await boards.address()).toContain(side === 'r' ? '/play.html' : '/play-red.html');
    expect(await boards.visible('.way-back, .way-back a')).toEqual(['Close this tab to return to your set.']);
  });
});
