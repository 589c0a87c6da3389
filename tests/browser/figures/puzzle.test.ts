import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { lookUntil } from '../../../scripts/browsers/one-page-player.ts';
import { sleep } from '../../../scripts/browsers/session.ts';
import { analysedPuzzle } from '../../../scripts/puzzle-search.ts';
import { PUZZLE_FRAME_HEIGHT, puzzleFile } from '../../../src/lib/figures/puzzle/puzzle-figure.ts';
import { ENGLISH as words } from '../../../src/lib/text/words.ts';
import { article, ENDGAME, hostPage, STYLES as styles } from '../../support/figures.ts';
import { useArticles } from './article-session.ts';

const { figure, files: added } = article({ page: {} });
const question = 'A question that is long enough to need two lines on a phone?';
const fileOf = (position, roll, playOn?, line?) =>
  puzzleFile({ puzzle: analysedPuzzle({ position, roll, line }), words, question }, { styles, playOn, warn() {} })
    .document;
/** The 2 can take the 5, which may move too, and both can reach c4. */
const CROWDED = '02000-05000-00000-00000-000a0-r';

const FRAMED = {
  'middle-game.html': fileOf('06300-00000-40000-0a1fb-000c0-r', 6, { engine: 1 }),
  'six.html': fileOf('130-60f-0ac-r', 2),
  'later.html': fileOf('00000-05100-000c0-00000-00a00-b', 2, undefined, '2:1c2 5:5c3 2:1c3 1:1d4 1:1b4'),
  'nine.html': fileOf('123-456-789', undefined),
};
const frames = Object.keys(FRAMED).flatMap((file) =>
  [280, 700].map((width) => `<iframe src="${file}" width="${width}" height="${PUZZLE_FRAME_HEIGHT}"></iframe>`),
);
const line = figure('puzzle', { position: 'xo3-456-789', line: '5 {Central.} 9 7 4 3', playOn: false });
const pages = {
  ...FRAMED,
  'frames.html': hostPage(frames.join('')),
  'line.html': hostPage(line + figure('answer-key', {})),
  'dark.html': hostPage(
    line + figure('puzzle', { position: 'xx3-oo6-789', theme: 'dark', playOn: false }),
    '<style>:root{color-scheme:dark}</style>',
  ),
  'one.html': hostPage(figure('puzzle', { position: ENDGAME, roll: 4, explanation: 'Fewer stones run faster.' })),
  'flipped.html': hostPage(figure('puzzle', { position: 'x2o-4o6-78x', flip: true })),
  'worksheet.html': hostPage(figure('worksheet', { puzzles: 'race.html#p2 race.html#p3\n'.repeat(3), lang: 'de' })),
  'crowded.html': hostPage(figure('puzzle', { position: CROWDED, roll: 3, playOn: false })),
};

describe.each(installedEngines())('a puzzle, in %s', (engine) => {
  const page = useArticles(engine, () => [...Object.entries(pages), ...added]);
  const verdicts = async () => (await page.visible('[data-verdict] b')).join();
  const chosen = () => page.visible('.stillplay-chosen');
  const isFirstTry = () =>
    page.session.evaluate(
      () => !!document.querySelector('[data-puzzle]:has(.stillplay-solved[open]):not(:has(.stillplay-penalty[open]))'),
    );

  /** Taps the point of the board that lies so many cells from its top left corner. */
  async function tap(column, row) {
    await page.session.centreOf('.stillplay-board');
    const { x, y } = await page.boxOf('.stillplay-board tbody');
    const { width } = await page.boxOf('.stillplay-board tbody td');
    await page.session.clickAt({ x: x + column * width, y: y + row * width });
  }

  it('keeps the solution back after a wrong answer, remembers the miss, and plays on', async () => {
    await page.open('one.html', 460, 900);
    await tap(3.5, 0.5);
    await expect.poll(verdicts).toBe('Wrong.');
    expect(await page.visible('.stillplay-odds, .stillplay-explanation, .stillplay-best')).toEqual([]);
    await page.session.click('.stillplay-retry');
    await expect.poll(verdicts).toBe('');
    await page.session.click('.stillplay-solution summary');
    await expect.poll(() => page.visible('.stillplay-odds td')).toEqual(['83.3%', '55.3%', '55.3%', '33.3%']);
    await page.session.click('[data-answer="005b0-00000-0f000-00000-00030-b"]');
    await expect.poll(verdicts).toBe('Right!');
    expect(await page.visible('.stillplay-explanation')).toEqual(['Fewer stones run faster.']);
    expect(await isFirstTry()).toBe(false);
  });

  it('asks for each move of a line, and guards each against a double tap', async () => {
    await page.open('line.html');
    // Opening and looking in one go, since a busy machine might let the guard pass between two taps.
    const underFinger = await page.session.evaluate(() => {
      document.querySelector('[data-answer="xo3-4x6-789"]').parentElement.open = true;
      const { x, y } = document.querySelector('[data-answer="xo3-4x6-x8o"]').getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + 20).closest('summary')?.textContent ?? 'nothing';
    });
    expect(underFinger).toBe('nothing');
    expect(await verdicts()).toBe('Right!');
    await tap(0.5, 1.5);
    await expect.poll(() => page.visible('.stillplay-step .stillplay-heading small')).toEqual(['Move 3 of 3']);
    expect(await isFirstTry()).toBe(false);
    await tap(2.5, 0.5);
    await expect.poll(isFirstTry).toBe(true);
    expect(await verdicts()).toBe('Right!');
  });

  it('guards Try again against the second tap on an answer, and the answers against that on Try again', async () => {
    await page.open('one.html');
    await sleep(700);
    const isReached = (opened, control) =>
      page.session.evaluate(
        (details, query) => {
          document.querySelector(details).open = true;
          const { x, y } = document.querySelector(query).getBoundingClientRect();
          return !!document.elementFromPoint(x + 20, y + 20).closest('summary');
        },
        opened,
        control,
      );
    expect(await isReached('.stillplay-miss', '.stillplay-retry')).toBe(false);
    await page.session.centreOf('.stillplay-retry');
    expect(await isReached('.stillplay-penalty', '.stillplay-right > summary')).toBe(false);
  });

  it('keeps a miss through any number of Enters, and takes Enter on Try again', async () => {
    const { session } = page;
    const focus = (selector) => session.evaluate((query) => document.querySelector(query).focus(), selector);
    await page.open('one.html');
    await focus('.stillplay-miss > [data-answer]');
    await session.press('Enter');
    await expect.poll(verdicts).toBe('Wrong.');
    await session.nextFrame();
    await session.press('Enter');
    await session.press('Tab');
    expect(await session.evaluate(() => document.activeElement.textContent)).toBe('Try again');
    await session.press('Enter');
    await expect.poll(verdicts).toBe('');
    await session.nextFrame();
    await session.press('Enter');
    await focus('.stillplay-right > [data-answer]');
    await session.press('Enter');
    await expect.poll(verdicts).toBe('Right!');
    expect(await isFirstTry()).toBe(false);
    await session.reload();
    await expect.poll(() => page.visible('[data-answer]')).toHaveLength(4);
  });

  it('lets the other moves be looked at after a right first try, for nothing', async () => {
    await page.open('one.html');
    await page.session.click('.stillplay-right > [data-answer]');
    await page.session.click('.stillplay-right .stillplay-fold summary');
    await page.session.click('.stillplay-miss > [data-answer]');
    await expect.poll(verdicts).toBe('Wrong.');
    await page.session.click('.stillplay-miss .stillplay-actions summary');
    await expect.poll(verdicts).toBe('');
    expect(await isFirstTry()).toBe(true);
  });

  it("leads back to move 1 after a later miss, and shows that move's reason only with its own board", async () => {
    await page.open('line.html');
    await page.session.click('[data-answer="xo3-4x6-789"]');
    await page.session.click('.stillplay-step:nth-child(2) .stillplay-miss > [data-answer]');
    await expect.poll(verdicts).toBe('Wrong.');
    expect(await page.visible('.stillplay-step .stillplay-explanation')).toEqual([]);
    await page.session.click('.stillplay-recall summary');
    await expect.poll(() => page.visible('.stillplay-step .stillplay-explanation')).toEqual(['Central.']);
    expect(await page.visible('.stillplay-step .stillplay-heading small')).toEqual(['Move 1 of 3']);
    await page.session.click('.stillplay-recall[open] summary');
    await expect.poll(verdicts).toBe('Wrong.');
  });

  it('keeps the flip after Play on, and leads back', async () => {
    await page.open('flipped.html');
    await tap(2.5, 0.5);
    await expect.poll(chosen).toEqual(['bottom left']);
    await page.session.click('.stillplay-play-on');
    await page.session.centreOf('.stillplay-back');
    const [first, last] = await Promise.all(
      ['first', 'last'].map((end) => page.boxOf(`.game tr:${end}-child td:${end}-child`)),
    );
    expect([first.x > last.x, first.y > last.y]).toEqual([true, true]);
    await page.session.click('.stillplay-back a');
    await page.session.centreOf('.stillplay-puzzle');
    expect(await page.visible('main')).toEqual([]);
  });

  it('takes no tap on a stone that may move for a capture of it', async () => {
    await page.open('crowded.html');
    await tap(1.5, 1.5);
    await tap(1.85, 1.15);
    await expect.poll(chosen).toEqual(['2 to b4, takes Red 5']);
  });

  it('shows every answer in the frame that the command prints, and then the verdict and the way on', async () => {
    await page.open('frames.html');
    const hidden = await page.session.evaluate(() =>
      [...document.querySelectorAll('iframe')].flatMap(({ contentDocument: inner, src, width }) => {
        const outside = (query) =>
          [...inner.querySelectorAll(query)]
            .filter((each) => each.checkVisibility())
            .filter((each) => each.getBoundingClientRect().bottom > inner.documentElement.clientHeight)
            .map((each) => `${src} at ${width}: ${each.textContent}`);
        const before = outside('summary');
        const later = [...inner.querySelectorAll('.stillplay-step:not(:last-child) .stillplay-right')].flatMap(
          (each) => {
            each.open = true;
            return outside('summary');
          },
        );
        inner.querySelector('.stillplay-step:last-child .stillplay-answers > :last-child').open = true;
        return [...before, ...later, ...outside('[open] :is([data-verdict], .stillplay-actions)')];
      }),
    );
    expect(hidden).toEqual([]);
  });

  it('plays a middle game on from the answer that was given, and leads back', async () => {
    await page.open('middle-game.html', 460, PUZZLE_FRAME_HEIGHT);
    await page.session.click('details:nth-child(3) [data-answer]');
    await page.session.click('.stillplay-play-on');
    await page.session.waitFor(
      () => document.readyState === 'complete' && document.querySelector('[data-board]').checkVisibility(),
    );
    expect(await page.visible('.stillplay-puzzle')).toEqual([]);
    await lookUntil(page.session, 'the 6 on c4', ({ stones }) => stones.r6 === 7);
    await page.session.click('.stillplay-back a');
    await page.session.centreOf('[data-answer]');
  });

  it.runIf(engine === 'chromium')('prints dark ink from a dark article, and its key on a page of its own', async () => {
    await page.open('dark.html');
    await page.session.page.emulateMediaType('print');
    const inks = await page.session.evaluate(() =>
      [...document.querySelectorAll('.stillplay-heading')].map((each) => getComputedStyle(each).color),
    );
    await page.session.page.emulateMediaType();
    expect([...new Set(inks)]).toEqual(['rgb(42, 36, 32)']);
    await page.open('line.html');
    const pdf = Buffer.from(await page.session.page.pdf()).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  });

  it.runIf(engine === 'chromium')(
    'prints six of a worksheet on one page of A4, and their key on the next',
    async () => {
      await page.open('worksheet.html');
      expect(await page.visible('.stillplay-entry')).toEqual([]);
      const margin = { top: '10mm', bottom: '10mm', left: '10mm', right: '10mm' };
      const pdf = Buffer.from(await page.session.page.pdf({ format: 'A4', margin })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
    },
  );

  it.runIf(engine === 'chromium')('keeps the colours of its sides and goals where colours are forced', async () => {
    await page.open('one.html');
    const protocol = await page.session.page.createCDPSession();
    const grounds = () =>
      page.session.evaluate(() =>
        [...document.querySelectorAll('.stillplay-step > * > table :is(td, b)')].map(
          (each) => getComputedStyle(each).background,
        ),
      );
    const plain = await grounds();
    await protocol.send('Emulation.setEmulatedMedia', { features: [{ name: 'forced-colors', value: 'active' }] });
    const forced = await grounds();
    await protocol.detach();
    expect(new Set(forced).size).toBeGreaterThan(5);
    expect(forced).toEqual(plain);
  });

  it.runIf(engine === 'chromium')(
    'prints as a worksheet, whatever was answered, and only its key solves it',
    async () => {
      await page.open('line.html');
      await page.session.click('[data-answer="xo3-4x6-789"]');
      await page.session.page.emulateMediaType('print');
      const [spoilers, answers, boards, key] = await Promise.all(
        [
          '[data-verdict], .stillplay-help',
          '[data-answer]',
          '.stillplay-step .stillplay-board',
          '.stillplay-entry p > b',
        ].map(page.visible),
      );
      await page.session.page.emulateMediaType();
      expect([spoilers, answers, boards, key].map(({ length }) => length)).toEqual([0, 7, 1, 3]);
    },
  );
});
