import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { drawnPosition, lookUntil, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { serve } from '../../../scripts/browsers/server.ts';
import { until } from '../../../scripts/browsers/session.ts';
import { siteFolder } from '../../../scripts/built-site.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { loadStyles } from '../../../src/lib/files/user-modules.ts';
import { makeAddress, parseAddress } from '../../../src/lib/games/einstein/address.ts';
import { makePosition, parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { knownStarts } from '../../../src/lib/games/einstein/one-page/index.ts';
import { BLUE, GONE, legalMoves, RED } from '../../../src/lib/games/einstein/rules.ts';
import { html } from '../../../src/lib/markup/html.ts';
import { siteOf } from '../../../src/lib/site/plan.ts';
import { FILES } from '../../support/plans.ts';
import { markedCells, textsOf, useBrowser, useRealDie } from '../one-page/checks.ts';
import {
  copy,
  isShown,
  lastMoveOf,
  leaveAndReturn,
  offers,
  playOn,
  readUntil,
  saved,
  seePosition,
  tabTo,
  tapWhatIsLit,
  throughClipboard,
} from './sharer.ts';

const MIDDLE_GAME = parsePosition('10300-45000-0620a-00b0c-00def-b');
const ENDGAME = parsePosition('000a0-00000-04000-00ce0-00000-b');

/** Red rolled 6 and took Blue 2 from a4. Its word is one of those that the sum counts from 1 again. */
const AFTER_CAPTURE = {
  position: ENDGAME,
  lastMove: { roll: 6, stone: 4, direction: 'd', victim: { side: BLUE, stone: 2 } },
};

const NO_OPENING = '{The moves before this position are not known.}';

// Written out, as people have stored them.
const RELEASED_LINK =
  'two-player.html?3746#at:~:text=key87&text=r4b3&text=b1d5&text=b3c2&text=b5d2&text=roll4&text=blueturn&end';
const INVITATION_LINK =
  'two-player-link.html?9800#at:~:text=key03&text=r1a5&text=r2c5&text=r3b4&text=r4a3&text=r5a4&text=r6b5&text=blueplaces&end';

const linkTo = (addressed, page = 'two-player-link') => `${page}.html${makeAddress(addressed)}`;
const copyLink = async (session) => (await copy(session, '[data-address]')).replace(/^.*einstein\//, '');

/** From a link with a last move: sees that move, makes one, and gives what Send offers. */
async function replyToCapture(session) {
  await seePosition(session, ENDGAME);
  expect(await markedCells(session)).toEqual([5, 11]);
  await readUntil(session, '.last-move', /^Red played 4 to b3, takes Blue 2/);
  expect(await isShown(session, '.entries > *, .send, .notice, .set-up, .undo, .reopen')).toBe(false);
  expect(await offers(session, 'Edit or replay')).toBe(false);

  const { position, moves, lastMove } = await playOn(session, ENDGAME, 1, seededRandom(3));
  await session.click('.send');
  expect(await copy(session, '[data-record]')).toBe(`${makePosition(ENDGAME)} ${NO_OPENING} ${moves[0]}`);
  await readUntil(session, '.share', /but not the earlier moves/);
  const link = await copyLink(session);
  expect(link).toBe(linkTo({ position, lastMove }));
  return { link, position };
}

/** Places Red and copies the invitation, by keyboard up to the text. */
async function invitationFrom(browser, page) {
  const { session } = browser;
  await browser.visitAfresh(page);
  await pressControl(session, 'Shuffle');
  await tabTo(session, 'Invite a friend');
  await session.press('Enter');
  const invitation = await copyLink(session);
  expect(await isShown(session, '[data-record], .share .choices'), 'a choice of the computer').toBe(false);
  return invitation;
}

async function placeBlue(session, toMove) {
  await readUntil(session, '.placing.sp-blue', /Blue places stone 1.*This is an invitation/);
  expect(await offers(session, 'Invite a friend')).toBe(false);
  await pressControl(session, 'Ready layout');
  await readUntil(session, '#status', toMove === RED ? /Red to roll/ : /Blue to roll/);
  return parsePosition(drawnPosition(await lookUntil(session, 'a turn', (seen) => seen.rollButton), toMove));
}

/** `open` opens a challenge, and then Blue is placed and the game sent back. */
async function challenge(browser, open) {
  const { session } = browser;
  const invitation = await invitationFrom(browser, 'challenge.html');
  expect(await isShown(session, '.slot, .finish [type=checkbox], .set-up'), 'a way to place Blue').toBe(false);
  await open(invitation);
  const start = await placeBlue(session, RED);
  await tabTo(session, 'Send it back');
  await session.press('Enter');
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
    await readUntil(browser.session, '.last-move', /^Red played 2 to c3\.$/);
    await browser.session.click('[data-share]');
    expect(await copyLink(browser.session)).toBe(link);
  });

  test('invites a friend to place their own stones', () => challenge(browser, browser.visit));

  test('invites to a rematch that Blue starts', async () => {
    const invitation = await invitationFrom(browser, 'two-player-blue.html');
    expect(invitation).toMatch(/^two-player-blue-link\.html.*blueplaces/);
    await browser.visit(invitation);
    const start = await placeBlue(browser.session, BLUE);
    expect(await isShown(browser.session, '.send')).toBe(false);
    const { position, lastMove } = await playOn(browser.session, start, 1, seededRandom(1));
    await browser.session.click('.send');
    expect(await copyLink(browser.session)).toBe(linkTo({ position, lastMove }));
  });

  test('can be sent back after Roll, with a real die, and by a double click', async () => {
    const { session } = browser;
    await browser.visitAfresh(linkTo(AFTER_CAPTURE));
    const { position, lastMove } = await playOn(session, ENDGAME, 1, seededRandom(3));
    const { x, y } = await session.centreOf('.send');
    await session.page.mouse.click(x, y, { count: 2, delay: 30 });
    expect(await copyLink(session)).toBe(linkTo({ position, lastMove }));
    await session.press('Escape');

    await session.click('[data-roll]');
    await lookUntil(session, 'a roll', (seen) => seen.roll);
    expect(await isShown(session, '.send')).toBe(true);
    await browser.visitAfresh(linkTo(AFTER_CAPTURE));
    await playOn(session, ENDGAME, 1, seededRandom(3));
    await useRealDie(session);
    await lookUntil(session, 'the faces', (seen) => seen.faces[1]);
    await session.click('.send');
    await readUntil(session, '.share', /Link to this game/);
  });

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
    await browser.visit(`${RELEASED_LINK}).`);
    const { moves } = await playOn(browser.session, ENDGAME, 1, seededRandom(1));
    expect(moves[0]).toMatch(/^4:/);
    await browser.session.click('[data-share]');
    await copy(browser.session, '[data-record]');
    expect(await throughClipboard(browser.session)).toBe(`${makePosition(ENDGAME)} ${NO_OPENING} ${moves[0]}`);
  });

  test.each([
    ['00000-0a000-00000-00000-00001-b', 'r'],
    ['00000-0a000-00000-00000-00000-r', 'b'],
  ])('opens the finished game %s as finished', async (name, side) => {
    await browser.visit(linkTo({ position: parsePosition(name) }));
    expect((await seePosition(browser.session, parsePosition(name))).winners).toEqual([side]);
    expect(await isShown(browser.session, '[data-roll], [data-review]')).toBe(false);
  });

  const whole = linkTo({ position: MIDDLE_GAME });
  const withStones = (change) => linkTo({ position: { ...MIDDLE_GAME, stones: MIDDLE_GAME.stones.map(change) } });
  const [MISSING, UNREAD, CUT, ALTERED] = [
    /holds no position/,
    /did not open.*“%3D” for “=” and “%26” for “&”.*put back/,
    /cut short, or an/,
    /was changed/,
  ];

  const damaged = [
    ['an encoded tilde', whole.replace('~', '%7E'), MISSING],
    ['entities', whole.replaceAll('&', '&amp;'), CUT],
    ['an invitation for the computer', INVITATION_LINK.replace('two-player', 'engine'), /for two.*two-player-link/],
    ['a stone doubled', whole.replace('&end', '&text=b6a1'), ALTERED],
    ['cut in its first word', whole.slice(0, whole.indexOf('key') + 3), UNREAD],
    ['encoded equals signs', whole.replaceAll('=', '%3D'), UNREAD],
    ['encoded ampersands', whole.replaceAll('&', '%26'), UNREAD],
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
  test.each(engine === 'chromium' ? damaged : damaged.slice(0, 7))(
    'names the cause with %s',
    async (_, link, cause) => {
      await browser.visitAfresh(link);
      await readUntil(browser.session, '.notice', cause);
      // Firefox with text fragments off sees what it would of an address that was rewritten.
      expect(await isShown(browser.session, '.in-firefox')).toBe(engine === 'firefox' && cause === MISSING);
      expect(await isShown(browser.session, '[data-stone], .placing, [data-roll]')).toBe(false);
      expect((await textsOf(browser.session, '.notice')).join()).not.toMatch(/Safari/);
    },
  );

  test.each([
    ['cut in its last word', whole.slice(0, -6), CUT],
    ['encoded ampersands', whole.replaceAll('&', '%26'), UNREAD],
    ['a stone moved', whole.replace('r1a5', 'r1b5'), ALTERED],
    ['a stone dropped', whole.replace('&text=r1a5', ''), ALTERED],
  ])('opens when it is pasted over a copy with %s', async (_, link, cause) => {
    await browser.visitAfresh(link);
    await readUntil(browser.session, '.notice', cause);
    await browser.visit(whole);
    await seePosition(browser.session, MIDDLE_GAME);
    expect(await isShown(browser.session, '.keys p, .notice')).toBe(false);
  });

  describe.each([
    ['a reload', () => browser.session.reload()],
    ['Back', () => leaveAndReturn(browser)],
  ])('after %s', (_, interrupt) => {
    test.each(['a game', 'an invitation'])('%s comes back whole, or the page says that it did not', async (kind) => {
      const { session } = browser;
      await browser.visitAfresh(kind === 'a game' ? whole : INVITATION_LINK);
      const start = kind === 'a game' ? MIDDLE_GAME : await placeBlue(session, RED);
      const { position } = await playOn(session, start, 2, seededRandom(1));
      const record = await saved(session, '[data-record]');
      await interrupt();
      if (engine === 'firefox') {
        await seePosition(session, position);
        expect(await saved(session, '[data-record]')).toBe(record);
      } else {
        await readUntil(session, '.notice', /after Back or a reload/);
        // The moves may have come back, and would be played on whatever was set up.
        expect(await isShown(session, '[data-stone], .entries > *, .set-up')).toBe(false);
      }
    });
  });

  test.runIf(engine === 'chromium')('shows no notice while a slow page is still loading', async () => {
    const { page } = browser.session;
    await browser.session.goto('about:blank');
    // A sheet from the cache cannot be held back.
    await page.setCacheEnabled(false);
    onTestFinished(() => page.setCacheEnabled(true));
    await page.setRequestInterception(true);
    const isNetwork = (request) => request.url().endsWith('network.css');
    const onRequest = (request) => isNetwork(request) || request.continue();
    const network = page.waitForRequest(isNetwork);
    page.on('request', onRequest);
    onTestFinished(() => page.off('request', onRequest).setRequestInterception(false));
    const loading = browser.visit(whole);
    const request = await network;
    await browser.session.centreOf('h1');
    await browser.session.waitFor(() => document.styleSheets.length > 0);
    const isAmiss = await isShown(browser.session, '.notice, .set-up');
    const sheets = await browser.session.evaluate(() => [...document.styleSheets].map(({ href }) => href));
    await request.continue();
    await loading;
    expect(sheets).toEqual([browser.addressOf('two-player.css')]);
    expect(isAmiss).toBe(false);
    await seePosition(browser.session, MIDDLE_GAME);
  });

  test.runIf(engine === 'chromium')('in a window with an opener, says that this is why', async () => {
    const { page } = browser.session;
    await browser.openMarkup(html`<a href="${browser.addressOf(whole)}" target="_blank" rel="opener">Play</a>`.source);
    const opened = new Promise((resolve) => page.once('popup', resolve));
    await browser.session.click('a');
    const popup = await opened;
    onTestFinished(() => popup.close());
    // biome-ignore lint/performance/useDomNodeTextContent: only the text that is drawn counts
    const notice = await until('the notice', () => popup.$eval('.notice p', (card) => card.innerText));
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
    await readUntil(browser.session, '.editor .note', verdict);
  }

  async function openByLight(link) {
    await followLights(link, /This is the position/);
    await browser.session.click('.begin');
  }

  test('is lit with its last move, and sent back with the reply', async () => {
    await openByLight(linkTo(AFTER_CAPTURE));
    await replyToCapture(browser.session);
  });

  test('as released is lit with its roll', async () => {
    await openByLight(RELEASED_LINK.replace('two-player', 'engine-red'));
    expect((await seePosition(browser.session, ENDGAME)).roll).toBe(4);
  });

  test('invites a friend to place their own stones', () => challenge(browser, openByLight));

  test.each(['a game', 'an invitation'])('%s comes back after Back, and a reload is said to drop it', async (kind) => {
    const { session } = browser;
    await openByLight(kind === 'a game' ? linkTo(AFTER_CAPTURE) : INVITATION_LINK);
    const start = kind === 'a game' ? ENDGAME : await placeBlue(session, RED);
    const { position } = await playOn(session, start, 1, seededRandom(1));
    const record = await saved(session, '[data-record]');
    await leaveAndReturn(browser);
    await seePosition(session, position);
    expect(await saved(session, '[data-record]')).toBe(record);
    await session.reload();
    await readUntil(session, '.notice', /after Back or a reload.*Safari needs|only the first word/);
    expect(await isShown(session, '[data-stone]')).toBe(false);
  });

  test('says that it was cut short or rewritten, and starts no game', async () => {
    const link = linkTo({ position: ENDGAME });
    await followLights(link.slice(0, link.indexOf('&text=b1')), /not the position.*cut short/);
    expect(await isShown(browser.session, '.begin')).toBe(false);
    await browser.visitAfresh(link.replace('~', '%7E'));
    await readUntil(browser.session, '.notice', /holds no position/);
  });
});

describe.each(installedEngines())('a start that its page was built with, in %s', (engine) => {
  const browser = useBrowser(engine);

  test('opens from a plain fragment, without inline styles, with its roll, and comes back after Back', async () => {
    const { session } = browser;
    const site = siteOf({ hosting: FILES, styles: loadStyles(), editions: ['einstein/engine'] });
    const starts = [{ position: MIDDLE_GAME }, { position: ENDGAME, roll: 4 }];
    const { pages, assets, hrefOf } = knownStarts(site, 'einstein/starts', starts);
    expect(pages[0].render()).not.toMatch(/<style| style=/);
    const shared = ['engine-red.css', 'network.css'].map((name) => [
      name,
      readFileSync(join(siteFolder, 'einstein', name)),
    ]);
    const files = [['starts-red.html', pages[0].render()], ['starts-red.css', assets[0].render()], ...shared];
    const folder = mkdtempSync(join(tmpdir(), 'stillplay-'));
    for (const [name, content] of files) writeFileSync(join(folder, name), content);
    const server = await serve(folder);
    onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true })));

    await session.goto(server.address(hrefOf(starts[1], 'einstein/index')));
    const seen = await seePosition(session, ENDGAME);
    expect(seen.roll).toBe(4);
    await session.clickAt(Object.values(seen.moves)[0]);
    const { stones } = await lookUntil(session, 'the next turn', (now) => now.rollButton);
    await leaveAndReturn(browser);
    expect((await lookUntil(session, 'the same turn', (now) => now.rollButton)).stones).toEqual(stones);
    await session.reload();
    if (engine !== 'firefox') expect((await seePosition(session, ENDGAME)).roll).toBe(4);
    expect(await isShown(session, '.notice, .set-up')).toBe(false);
  });
});
