import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { lookUntil } from '../../../scripts/browsers/one-page-player.ts';
import { PUZZLE_FRAME_HEIGHT, puzzleFile } from '../../../src/lib/figures/puzzle/puzzle-figure.ts';
import { setQuiz } from '../../../src/lib/figures/puzzle/quiz.ts';
import { readPosition } from '../../../src/lib/games/read-position.ts';
import { ENGLISH as words } from '../../../src/lib/text/words.ts';
import { hostPage, STYLES as styles } from '../../support/figures.ts';
import { useArticles } from './article-session.ts';

const explanation = 'An explanation of some length. '.repeat(8);
const puzzle = (text, roll?) =>
  puzzleFile(setQuiz({ position: { ...readPosition(text), roll }, words, explanation, warn() {} }), styles, 1).document;
const FRAMES = {
  'middle-game.html': PUZZLE_FRAME_HEIGHT,
  'small.html': PUZZLE_FRAME_HEIGHT,
};
const frames = Object.entries(FRAMES).flatMap(([file, height]) =>
  [280, 700].map((width) => `<iframe src="${file}" width="${width}" height="${height}" style="border:0"></iframe>`),
);
const files = {
  'middle-game.html': puzzle('06300-00000-40000-0a1fb-000c0-r', 6),
  'small.html': puzzle('x2o-4o6-78x'),
  'frames.html': hostPage(frames.join('')),
};

describe.each(installedEngines())("a figure's own file, in %s", (engine) => {
  const page = useArticles(engine, () => Object.entries(files));

  it('fits the frame that the command prints, before and after an answer', async () => {
    await page.open('frames.html');
    const spills = await page.session.evaluate(() =>
      [...document.querySelectorAll('iframe')].flatMap(({ contentDocument: inner, src, width }) =>
        [false, true].flatMap((isAnswered) => {
          if (isAnswered) inner.querySelector('details')?.setAttribute('open', '');
          const { scrollWidth, clientWidth, scrollHeight, clientHeight } = inner.documentElement;
          const board = inner.querySelector('.stillplay-picture').getBoundingClientRect();
          const fits = scrollWidth <= clientWidth && scrollHeight <= clientHeight && board.height >= 130;
          return fits ? [] : `${src} at ${width}: ${scrollWidth} by ${scrollHeight}, board ${board.height}`;
        }),
      ),
    );
    expect(spills).toEqual([]);
  });

  it('takes no second tap on "Try again" for an answer', async () => {
    await page.open('small.html', 460, PUZZLE_FRAME_HEIGHT);
    await page.session.click('summary');
    const tryAgain = await page.session.centreOf('[open] > summary');
    // Closing and looking in one go, since a busy machine might let the guard's half second pass between two taps.
    const underFinger = await page.session.evaluate(({ x, y }) => {
      document.querySelector('details').open = false;
      return document.elementFromPoint(x, y).closest('summary')?.textContent ?? 'nothing';
    }, tryAgain);
    expect(underFinger).toBe('nothing');
    await page.session.waitFor(({ x, y }) => !!document.elementFromPoint(x, y).closest('summary'), tryAgain);
  });

  it('plays a middle game on from the answer that was given', async () => {
    await page.open('middle-game.html');
    await page.session.click('details:nth-child(3) summary');
    await page.session.click('.stillplay-play-on');
    await page.session.waitFor(
      () => document.readyState === 'complete' && document.querySelector('[data-board]').checkVisibility(),
    );
    expect(await page.visible('.stillplay-puzzle')).toEqual([]);
    await lookUntil(page.session, 'the 6 on c4', ({ stones }) => stones.r6 === 7);
  });

  it('comes back to the puzzle on "Start over"', async () => {
    await page.open('small.html');
    await page.session.click('summary');
    await page.session.click('.stillplay-play-on');
    await page.session.click('nav a[href="#cover"]');
    await page.session.centreOf('.stillplay-puzzle');
    expect(await page.visible('main')).toEqual([]);
  });
});
