import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../scripts/browsers/launch.ts';
import { drawnPosition, lookUntil } from '../../scripts/browsers/one-page-player.ts';
import { sleep } from '../../scripts/browsers/session.ts';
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
    await boards.session.click('.stillplay-solved .stillplay-actions a');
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

  it('keeps the puzzle through a change of language', async () => {
    await boards.open(`${SET}#p12-after-11`);
    await boards.session.click('.languages summary');
    expect(await boards.visible('.languages a')).toEqual(['Deutsch', '中文']);
    await boards.follow('.languages a');
    expect(await boards.address()).toContain(`/de/${SET}#p12`);
    await expectPuzzle(11);
  });

  // No script can read `:visited`, so only a picture shows a tick. WebKit's driver has only private windows.
  it.skipIf(engine === 'webkit').each([
    ['puzzles', 'which-stone.html#p1', ['#p1'], '#p1 .stillplay-solved a'],
    ['learn', 'which-stone.html', ['#try-1', '#try-2'], 'nav .sp-red'],
  ])('ticks in the index of %s what was solved, but not what was skipped or given away', async (...row) => {
    const [folder, file, figures, wayOn] = row;
    const { session } = boards;
    async function pictureOfIndex() {
      await boards.open(`einstein/${folder}/index.html`);
      await session.clickAt({ x: 1, y: 200 });
      await sleep(300);
      return Buffer.from(await session.screenshot()).toString('base64');
    }
    async function goOnAfter(presses, link = wayOn) {
      await boards.open(`einstein/${folder}/${file}`);
      for (const press of presses) await session.click(press);
      await boards.follow(link);
      await session.waitFor(() => !location.href.includes('-done'));
      return pictureOfIndex();
    }
    const answers = figures.map((id) => `${id} .stillplay-top > summary`);
    const blank = await pictureOfIndex();
    expect((await goOnAfter(answers.slice(1), '.skip, nav .sp-red')) === blank).toBe(true);
    expect((await goOnAfter([`${figures[0]} .stillplay-solution > summary`, ...answers])) === blank).toBe(true);
    expect((await goOnAfter(answers)) === blank).toBe(false);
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
    expect(await boards.visible('.way-back, .way-back a')).toEqual(['Close this tab to go back.']);
  });
});
