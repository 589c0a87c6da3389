import { describe, expect, onTestFinished, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { drawnPosition, lookUntil, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { until } from '../../../scripts/browsers/session.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { loadStyles } from '../../../src/lib/files/user-modules.ts';
import { makeAddress, parseAddress } from '../../../src/lib/games/einstein/address.ts';
import { makePosition, parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { knownStarts } from '../../../src/lib/games/einstein/one-page/index.ts';
import { BLUE, GONE, legalMoves, RED } from '../../../src/lib/games/einstein/rules.ts';
import { html } from '../../../src/lib/markup/html.ts';
import { siteOf } from '../../../src/lib/site/plan.ts';
import { FILES } from '../../support/plans.ts';
import { markedCells, useBrowser } from '../one-page/checks.ts';
import { copy, isShown, lastMoveOf, playOn, readUntil, seePosition, tapWhatIsLit, throughClipboard } from './sharer.ts';

const MIDDLE_GAME = parsePosition('10300-45000-0620a-00b0c-00def-b');
const ENDGAME = parsePosition('000a0-00000-04000-00ce0-00000-b');

/** Red rolled 6 and took Blue 2 from a4. Its word is one of those that the sum counts from 1 again. */
const AFTER_CAPTURE = {
  position: ENDGAME,
  lastMove: { roll: 6, stone: 4, direction: 'd', victim: { side: BLUE, stone: 2 } },
};

const linkTo = (addressed, page = 'two-player-link') => `${page}.html${makeAddress(addressed)}`;
const copyLink = async (session) => (await copy(session, '[data-address]')).replace(/^.*einstein\//, '');

/** The numbers from which the page words the last move. */
const recap = (session) =>
  session.evaluate(() => {
    const line = [...document.querySelectorAll('.last-move')].find((match) => match.checkVisibility());
    const style = getComputedStyle(line);
    const [roll, stone, victim] = ['last-roll', 'mover', 'victim'].map((name) =>
      Number(style.getPropertyValue(`--wire-${name}`)),
    );
    return { roll, stone, victim, namesVictim: getComputedStyle(line, '::after').content.includes('takes') };
  });

/** From a link with a last move: sees that move, makes one, and gives what Send offers. */
async function replyToCapture(session) {
  await seePosition(session, ENDGAME);
  expect(await markedCells(session)).toEqual([5, 11]);
  expect(await recap(session)).toEqual({ roll: 6, stone: 4, victim: 8, namesVictim: true });
  expect(await isShown(session, '.entry, .send, .notice, .set-up, .undo, .reopen')).toBe(false);

  const { position, moves, lastMove } = await playOn(session, ENDGAME, 1, seededRandom(3));
  await session.click('.send');
  expect(await copy(session, '[data-record]')).toBe(`${makePosition(ENDGAME)} ${moves[0]}`);
  const link = await copyLink(session);
  expect(link).toBe(linkTo({ position, lastMove }));
  return { link, position };
}

/** Places Red and copies the invitation. `open` opens it, and then Blue is placed and the game sent back. */
async function invite(browser, open) {
  const { session } = browser;
  await browser.visitAfresh('two-player.html');
  await pressControl(session, 'Shuffle');
  await session.click('.invite');
  const invitation = await copyLink(session);
  expect(await isShown(session, '[data-record]')).toBe(false);
  await open(invitation);
  await readUntil(session, '.placing.sp-blue', /Blue places stone 1/);
  await pressControl(session, 'Ready layout');
  const start = parsePosition(drawnPosition(await lookUntil(session, 'a turn', (seen) => seen.rollButton), RED));
  await session.click('.send');
  const link = await copyLink(session);
  expect(link).toBe(linkTo({ position: start }));
  expect(link.match(/r\d[a-e]\d/g)).toEqual(invitation.match(/[rb]\d[a-e]\d/g));
}

describe.each(installedEngines().filter((engine) => engine !== 'webkit'))('an address in %s', (engine) => {
  const browser = useBrowser(engine);

  test('shows the last move, is sent back with the reply, and opens over the game', async () => {
    await browser.visit(linkTo(AFTER_CAPTURE));
    const { link, position } = await replyToCapture(browser.session);
    await browser.visit(link);
    await seePosition(browser.session, position);
    expect(await markedCells(browser.session)).toHaveLength(2);
  });

  test('is read with all of its 16 words, and is saved as it came', async () => {
    const link = linkTo({ position: MIDDLE_GAME, roll: 2, lastMove: { roll: 2, stone: 2, direction: 'v' } });
    await browser.visit(link);
    expect((await seePosition(browser.session, MIDDLE_GAME)).roll).toBe(2);
    expect(await recap(browser.session)).toEqual({ roll: 2, stone: 2, victim: 0, namesVictim: false });
    await browser.session.click('[data-share]');
    expect(await copyLink(browser.session)).toBe(link);
  });

  test('invites a friend to place their own stones', () => invite(browser, browser.visit));

  test('against the computer keeps the level, its reply and a roll already made', async () => {
    const { session } = browser;
    await browser.visit(linkTo({ position: MIDDLE_GAME, roll: 1 }, 'engine-easy'));
    const seen = await lookUntil(session, 'the reply', (now) => now.rollButton);
    const reply = legalMoves(MIDDLE_GAME, 1).find(({ next }) => makePosition(next) === drawnPosition(seen, RED));
    await session.clickAt(seen.rollButton);
    const { roll } = await lookUntil(session, 'a roll', (now) => now.roll);
    await session.click('[data-share]');
    const link = await copyLink(session);
    expect(link).toMatch(/^engine-easy-link\.html/);
    expect(parseAddress(link)).toEqual({ position: reply.next, roll, lastMove: lastMoveOf(MIDDLE_GAME, 1, reply) });
    await browser.visit(link);
    expect((await seePosition(session, reply.next)).roll).toBe(roll);
  });

  test('as released fixes the first roll, for the record too, and takes punctuation at its end', async () => {
    await browser.visit(`${linkTo({ position: ENDGAME, roll: 4 }, 'two-player')}).`);
    const { moves } = await playOn(browser.session, ENDGAME, 1, seededRandom(1));
    expect(moves[0]).toMatch(/^4:/);
    await browser.session.click('[data-share]');
    await copy(browser.session, '[data-record]');
    expect(await throughClipboard(browser.session)).toBe(`${makePosition(ENDGAME)} ${moves[0]}`);
  });

  test.each([
    ['00000-0a000-00000-00000-00001-b', 'r'],
    ['00000-0a000-00000-00000-00000-r', 'b'],
  ])('opens the finished game %s as finished', async (name, side) => {
    await browser.visit(linkTo({ position: parsePosition(name) }));
    expect((await seePosition(browser.session, parsePosition(name))).winners).toEqual([side]);
    expect(await isShown(browser.session, '.aim')).toBe(false);
  });

  const whole = linkTo({ position: MIDDLE_GAME });
  const withStones = (change) => linkTo({ position: { ...MIDDLE_GAME, stones: MIDDLE_GAME.stones.map(change) } });
  const [MISSING, UNREAD, CUT, ALTERED] = [/holds no position/, /did not open/, /cut short, or each/, /was changed/];

  const damaged = [
    ['an encoded tilde', whole.replace('~', '%7E'), MISSING],
    ['entities', whole.replaceAll('&', '&amp;'), CUT],
    ['a stone doubled', whole.replace('&end', '&text=b6a1'), ALTERED],
    ['cut in its first word', whole.slice(0, whole.indexOf('key') + 3), UNREAD],
    ['an encoded colon', whole.replace(':', '%3A'), MISSING],
    ['an encoded hash', whole.replace('#', '%23'), MISSING],
    ['cut before its fragment', whole.slice(0, whole.indexOf('#')), MISSING],
    ['cut before its first stone', whole.slice(0, whole.indexOf('&')), CUT],
    ['the other side to move', whole.replace('blueturn', 'redturn'), ALTERED],
    ['no check', whole.replace(/text=key\d+&/, ''), ALTERED],
    ['two on a cell, though the check fits', withStones((cells) => cells.with(2, 4)), ALTERED],
    ['a winner to move', withStones((cells, side) => (side === RED ? cells.map(() => GONE) : cells)), ALTERED],
  ];

  // The same circuit judges them in both engines. What may differ is which words are found.
  test.each(engine === 'chromium' ? damaged : damaged.slice(0, 4))(
    'names the cause with %s',
    async (_, link, cause) => {
      await browser.visitAfresh(link);
      await readUntil(browser.session, '.notice', cause);
      // Firefox with text fragments off sees what it would of an address that was rewritten.
      expect(await isShown(browser.session, '.in-firefox')).toBe(engine === 'firefox' && cause === MISSING);
      expect(await isShown(browser.session, '[data-stone], .placing, [data-roll], .in-webkit')).toBe(false);
    },
  );

  test.each([
    ['cut in its last word', whole.slice(0, -6), CUT],
    ['a stone moved', whole.replace('r1a5', 'r1b5'), ALTERED],
    ['a stone dropped', whole.replace('&text=r1a5', ''), ALTERED],
  ])('opens when it is pasted over a copy with %s', async (_, link, cause) => {
    await browser.visitAfresh(link);
    await readUntil(browser.session, '.notice', cause);
    await browser.visit(whole);
    await seePosition(browser.session, MIDDLE_GAME);
    expect(await isShown(browser.session, '.keys p, .notice')).toBe(false);
  });

  test('after a reload, opens again or says that it did not', async () => {
    await browser.visitAfresh(whole);
    await playOn(browser.session, MIDDLE_GAME, 1, seededRandom(1));
    await browser.session.reload();
    if (engine === 'firefox') await seePosition(browser.session, MIDDLE_GAME);
    else await readUntil(browser.session, '.notice', /on a reload/);
    expect(await isShown(browser.session, '.entry')).toBe(false);
  });

  test.runIf(engine === 'chromium')('in a window with an opener, says that this is why', async () => {
    const { page } = browser.session;
    await browser.openMarkup(html`<a href="${browser.addressOf(whole)}" target="_blank" rel="opener">Play</a>`.source);
    const opened = new Promise((resolve) => page.once('popup', resolve));
    await browser.session.click('a');
    const popup = await opened;
    onTestFinished(() => popup.close());
    const shown = (lines) => lines.filter((line) => line.checkVisibility()).map((line) => line.textContent);
    const notice = await until('the notice', async () => (await popup.$$eval('.notice p', shown)).join());
    expect(notice).toMatch(/window that another page opened/);
    expect(notice).not.toMatch(/Safari/);
  });

  test('leaves no key for find-in-page once a game has begun', async () => {
    const isInReach = () => isShown(browser.session, '.keys p');
    await browser.visit('two-player.html');
    expect(await isInReach()).toBe(true);
    // What a search for "red" does before the game.
    await browser.session.evaluate(() => document.querySelector('.for-turn p').removeAttribute('hidden'));
    expect([await isShown(browser.session, '.notice'), await isShown(browser.session, '.set-up')]).toEqual([
      false,
      true,
    ]);
    await browser.session.click('.slot .target');
    expect(await isInReach()).toBe(false);

    await browser.visit('two-player.html');
    await pressControl(browser.session, 'Ready layout');
    expect(await isInReach()).toBe(false);
  });
});

describe.each(installedEngines().filter((engine) => engine === 'webkit'))('an address in %s', (engine) => {
  const browser = useBrowser(engine);

  async function followLights(link, verdict) {
    await browser.visitAfresh(link);
    await readUntil(browser.session, '.notice', /only the first word/);
    await browser.session.click('.set-up');
    await tapWhatIsLit(browser.session);
    await readUntil(browser.session, '.verdict', verdict);
  }

  async function openByLight(link) {
    await followLights(link, /This is the position/);
    await browser.session.click('.starting');
  }

  test('is lit with its last move, and sent back with the reply', async () => {
    await openByLight(linkTo(AFTER_CAPTURE));
    await replyToCapture(browser.session);
  });

  test('as released is lit with its roll', async () => {
    await openByLight(linkTo({ position: ENDGAME, roll: 4 }, 'engine-red'));
    expect((await seePosition(browser.session, ENDGAME)).roll).toBe(4);
  });

  test('invites a friend to place their own stones', () => invite(browser, openByLight));

  test('says that it was cut short or rewritten, and starts no game', async () => {
    const link = linkTo({ position: ENDGAME });
    await followLights(link.slice(0, link.indexOf('&text=b1')), /not the position.*cut short/);
    expect(await isShown(browser.session, '.starting')).toBe(false);
    await browser.visitAfresh(link.replace('~', '%7E'));
    await readUntil(browser.session, '.notice', /holds no position/);
  });
});

describe.each(installedEngines())('a start that its page was built with, in %s', (engine) => {
  const browser = useBrowser(engine);

  test('opens from a plain fragment, with its roll, and again after a reload', async () => {
    const { session } = browser;
    const site = siteOf({ hosting: FILES, styles: loadStyles(), editions: ['einstein/engine'] });
    const starts = [{ position: MIDDLE_GAME }, { position: ENDGAME, roll: 4 }];
    const { pages, hrefOf } = knownStarts(site, 'einstein/starts', starts);
    const markup = pages[0].render().replaceAll('stylesheet" href="', `$&${browser.addressOf('')}`);
    await browser.openMarkup(markup, hrefOf(starts[1], 'einstein/index').replace('starts-red.html', ''));
    const seen = await seePosition(session, ENDGAME);
    expect(seen.roll).toBe(4);
    await session.clickAt(Object.values(seen.moves)[0]);
    await lookUntil(session, 'the next turn', (now) => now.rollButton);
    await session.reload();
    expect(await seePosition(session, ENDGAME)).toEqual(seen);
    expect(await isShown(session, '.notice, .set-up, .entry')).toBe(false);
  });
});
