import { describe, expect, it } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { sleep } from '../../../scripts/browsers/session.ts';
import { exampleReplay } from '../../../src/lib/figures/example/example-replay.ts';
import { figurePage } from '../../../src/lib/figures/figure-parts.ts';
import { replayCard } from '../../../src/lib/figures/replay/replay-card.ts';
import { ENGLISH as words } from '../../../src/lib/text/words.ts';
import {
  article,
  ENDGAME,
  EXAMPLE_GAME,
  EXAMPLE_REVIEW,
  hostPage,
  LONG_COMMENT,
  LONG_GAME,
  SHORT_GAME,
  STYLES as styles,
} from '../../support/figures.ts';
import { useArticles } from './article-session.ts';

const { figure, context } = article();
const longGame = exampleReplay(LONG_GAME, context()).source;
const shortGame = () => figure('replay', { record: SHORT_GAME, at: 2 });
const filler = '<p>Some prose.</p>'.repeat(40);

const example = { ...EXAMPLE_GAME, players: ['Ada', 'Bo'] };
const ownPages = [undefined, EXAMPLE_REVIEW].flatMap((analysis) =>
  [0, 4, 16].map((repeats) => {
    const record = { ...example, comment: LONG_COMMENT.slice(0, 76).repeat(repeats) };
    const { card, frameHeight } = replayCard({ record, review: analysis, words, id: 'ply' });
    const file = `${analysis ? 'analysed' : 'plain'}-${repeats}.html`;
    const frame = (width) =>
      `<iframe src="${file}" width="${width}" height="${frameHeight}" style="border:0"></iframe>`;
    return { file, frame, document: figurePage('replay', 'A game', card, { words, styles }) };
  }),
);

const playable = article({ playLink: () => 'engine.html', article: 'https://example.org/post.html' });
const endgame = playable.figure('replay', { record: `${ENDGAME} 4:3d1 6:6a4`, flip: true, at: 1 });

const pages = {
  'endgame.html': hostPage(endgame),
  ...Object.fromEntries(playable.files),
  'replays.html': hostPage(
    `${filler}<div id="long">${longGame}</div><div id="a">${shortGame()}</div><div id="b">${shortGame()}</div>${filler}`,
  ),
  'trapped.html': hostPage(`${filler}<div id="long" style="translate: 0">${longGame}</div>${filler}`),
  'long.html': hostPage(longGame),
  'unstyled.html': hostPage(longGame.replace(/<link[^>]*>/, '')),
  'lines.html': hostPage(figure('replay', { record: '123-456-789 5 1 (2 3 (4 6) 7) 9 3' })).replace(
    '<html',
    '<html dir="rtl"',
  ),
  'frames.html': hostPage(ownPages.flatMap(({ frame }) => [280, 700].map(frame)).join('')),
  'long-post.html': hostPage(
    `<div style="height:900px"></div>${ownPages[3].frame(700)}<div style="height:900px"></div>`,
  ),
  ...Object.fromEntries(ownPages.map(({ file, document }) => [file, document])),
};

describe.each(installedEngines())('a replay, in %s', (engine) => {
  const page = useArticles(engine, () => Object.entries(pages));
  const played = async (replay) => (await page.visible(`${replay} .stillplay-played`)).join();
  const stepTo = async (replay, text) => expect.poll(() => played(replay)).toContain(text);

  // The second has a container that traps fixed elements.
  it.each(['replays.html', 'trapped.html'])(
    'steps through %s by every means, with no history and no scrolling',
    async (file) => {
      await page.open(file);
      const { session } = page;
      // The board is then partly above the window, where a browser would want to scroll to its radio.
      await session.evaluate(() => scrollTo(0, document.querySelector('#long').offsetTop + 200));
      const surroundings = () =>
        session.evaluate(() => [scrollY, history.length, location.href, document.body.offsetHeight]);
      const before = await surroundings();

      await session.click('#long [title="Next move"]');
      await stepTo('#long', 'Red rolls 3: 3 to c5, takes Red 5.');
      await session.press('ArrowRight');
      await stepTo('#long', 'Blue rolls 5: 5 to d4.');
      await session.press('ArrowLeft');
      await stepTo('#long', 'Red rolls 3');
      await session.click('#long [title="Last move"]');
      await stepTo('#long', 'Red wins.');
      await session.click('#long [title="Previous move"]');
      await stepTo('#long', 'Blue rolls 6: 6 to c3.');
      await session.click('#long .stillplay-graph label:nth-child(10)');
      await stepTo('#long', 'Red rolls 5: 6 to b5, takes Blue 5.');
      expect(await page.visible('#long .stillplay-comment')).toEqual([LONG_COMMENT.trim()]);
      await sleep(450);
      await session.click('#long [data-ply="12"]');
      await stepTo('#long', 'Blue rolls 4: 3 to c2, takes Red 1.');
      await session.click('#long [title="First position"]');
      await stepTo('#long', 'Red to move.');
      // With the mouse elsewhere, as for someone who uses the keyboard alone.
      await session.clickAt({ x: 2, y: 2 });
      await session.evaluate(() => document.querySelector('#long :checked').focus({ preventScroll: true }));
      await session.press('ArrowDown');
      await stepTo('#long', 'Red rolls 3');
      await sleep(100);
      expect(await surroundings()).toEqual(before);
    },
  );

  it('scrolls the list of moves to the one on show, and lays its board over the picture', async () => {
    await page.open('replays.html', 460);
    await page.session.click('#long [title="Last move"]');
    await page.session.waitFor(() => {
      const [list, move] = ['.stillplay-moves', ':checked + .stillplay-move'].map((query) =>
        document.querySelector(`#long ${query}`).getBoundingClientRect(),
      );
      return move.top >= list.top && move.bottom <= list.bottom + 1;
    });
    expect((await page.boxOf('#long .stillplay-moves')).height, 'six rows').toBeGreaterThanOrEqual(6 * 30);
    const [picture, layer] = [await page.boxOf('#long .stillplay-picture'), await page.boxOf('#long .stillplay-layer')];
    for (const edge of ['top', 'left', 'width', 'height']) expect(layer[edge]).toBeCloseTo(picture[edge], 0);
  });

  it('has room for every note at any width, and for ten rows of moves beside the board', async () => {
    await page.open('long.html');
    const cut = await page.session.evaluate(() =>
      [280, 520, 700].flatMap((width) => {
        document.querySelector('main').style.width = `${width}px`;
        const notes = [...document.querySelectorAll('.stillplay-note')];
        for (const note of notes) note.style.display = 'grid';
        return notes
          .filter((note) => note.scrollHeight > note.clientHeight)
          .map((note) => `${width}: ${note.textContent}`);
      }),
    );
    expect(cut).toEqual([]);
    expect((await page.boxOf('.stillplay-moves')).height).toBeGreaterThanOrEqual(10 * 30);
  });

  it('brings a replay into view when Tab reaches it', async () => {
    await page.open('replays.html');
    await page.session.waitFor(() => document.getAnimations().length === 0);
    await page.session.press('Tab');
    await page.session.waitFor(() => {
      const { top, bottom } = document.querySelector('#long').getBoundingClientRect();
      return top < innerHeight && bottom > 0;
    });
  });

  it('keeps two replays of one game apart, each opened at its ply', async () => {
    await page.open('replays.html');
    await page.session.click('#b [title="Next move"]');
    await stepTo('#b', 'Red rolls 1');
    expect(await played('#a')).toContain('Blue rolls 6');
  });

  it('reads as an annotated list of moves without its style sheet, and in print', async () => {
    async function expectList(commented) {
      expect(await page.visible('.stillplay-played')).toHaveLength(22 + 4);
      expect(await page.visible('p.stillplay-mistake, p.stillplay-worst')).toHaveLength(4);
      const boards = await page.session.evaluate(
        () =>
          [...document.querySelectorAll('svg[role=img]')].filter((svg) => svg.getBoundingClientRect().height > 0)
            .length,
      );
      expect(boards, 'the start, the graph and commented moves').toBe(2 + commented);
    }
    await page.open('unstyled.html');
    await expectList(0);
    if (engine !== 'chromium') return;
    await page.open('long.html');
    await page.session.page.emulateMediaType('print');
    await expectList(1).finally(() => page.session.page.emulateMediaType('screen'));
  });

  it('selects its whole record at one click', async () => {
    await page.open('lines.html');
    await page.session.click('summary');
    await page.session.click('[data-record]');
    const selected = await page.session.evaluate(() => String(getSelection()));
    expect(selected.replace(/\s+/g, ' ').trim()).toBe('123-456-789 5 1 (2 3 (4 6) 7) 9 3');
  });

  it('steps into side lines and out again, and keeps to a line unless asked', async () => {
    await page.open('lines.html');
    const { session } = page;
    const click = async (selector, text) => {
      await session.click(selector);
      await stepTo('figure', text);
    };
    const press = async (key, text) => {
      await session.press(key);
      await stepTo('figure', text);
    };
    await click('[data-ply="2"]', 'O: top left.');
    await press('ArrowRight', 'X: bottom right.');
    await press('ArrowLeft', 'O: top left.');
    await click('[title="Show the side line"]', 'O: top.');
    await press('ArrowRight', 'X: top right.');
    await press('ArrowRight', 'O: bottom left.');
    await click('.stillplay-line .stillplay-line [data-line-ply="3"]', 'X: left.');
    await click('[title="Next move"]', 'O: right.');
    expect(await page.visible('[title="Next move"]')).toEqual([]);
    await click('[title="Previous move"]', 'X: left.');
    await click('[title="Previous move"]', 'O: top.');
    await click('[title="Back to the game"]', 'O: top left.');

    await session.press('Tab');
    await session.press('Space');
    await session.evaluate(() => document.querySelector('li > :checked').focus());
    await press('ArrowDown', 'O: top.');
  });

  it('plays from a ply of the full game in one tap, with its roll and its flip', async () => {
    await page.open('endgame.html');
    await page.session.click('.stillplay-note a');
    await page.session.centreOf('[data-move="6d"]');
    expect(await page.visible('[data-move^="2"], .stillplay-back')).toEqual(['Back to the replay']);
    const [red, blue] = [await page.boxOf('[data-stone="r3"]'), await page.boxOf('[data-stone="b6"]')];
    expect(red.top, 'd1 is above b3').toBeLessThan(blue.top);
  });

  it('fits the frame that the command prints, with every note whole', async () => {
    await page.open('frames.html');
    const spills = await page.session.evaluate(() =>
      [...document.querySelectorAll('iframe')].flatMap(({ contentDocument: inner, src, width }) =>
        [...inner.querySelectorAll('li:first-child > input, li:has(.stillplay-worst) > input')].flatMap((radio) => {
          radio.checked = true;
          const boxes = [
            inner.documentElement,
            inner.querySelector('.stillplay-stage'),
            radio.nextElementSibling.nextElementSibling,
          ];
          const over = boxes.map((box) =>
            Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth),
          );
          const { height } = inner.querySelector('.stillplay-picture').getBoundingClientRect();
          return Math.max(...over) <= 0 && height >= 130
            ? []
            : `${src} at ${width}, ${radio.id}: ${over}, board ${height}`;
        }),
      ),
    );
    expect(spills).toEqual([]);
  });

  it('steps through a framed replay without scrolling the article', async () => {
    await page.open('long-post.html');
    const { session } = page;
    const next = await session.evaluate(() => {
      const frame = document.querySelector('iframe');
      scrollTo(0, frame.offsetTop + 200);
      const button = frame.contentDocument.querySelector('[title="Next move"]').getBoundingClientRect();
      return { x: frame.offsetLeft + button.x + 20, y: button.y - 180 };
    });
    const surroundings = () => session.evaluate(() => [scrollY, history.length]);
    const reach = (ply) =>
      session.waitFor(
        (id) => document.querySelector('iframe').contentDocument.getElementById(id).checked,
        `ply-${ply}`,
      );
    const before = await surroundings();
    // As in the versions of Chromium in which a size container traps fixed elements.
    await session.evaluate(() => {
      for (const element of document.querySelector('iframe').contentDocument.querySelectorAll('div, section'))
        if (getComputedStyle(element).containerType !== 'normal')
          element.style.setProperty('contain', 'layout', 'important');
    });
    await session.clickAt(next);
    await reach(1);
    await session.press('ArrowRight');
    await reach(2);
    expect(await surroundings()).toEqual(before);
  });
});
