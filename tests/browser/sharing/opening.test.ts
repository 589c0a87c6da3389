import { describe, expect, test } from 'vitest';
import { installedEngines } from '../../../scripts/browsers/launch.ts';
import { pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { seededRandom } from '../../../src/lib/core/random.ts';
import { makeAddress } from '../../../src/lib/games/einstein/address.ts';
import { makePosition, parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { BLUE, GONE, RED } from '../../../src/lib/games/einstein/rules.ts';
import { scatteredTurns } from '../../unit/games/einstein/one-page/opponent/positions.ts';
import {
  copy,
  isShown,
  placeStone,
  playOn,
  readUntil,
  seePosition,
  tapWhatIsLit,
  throughClipboard,
  useSite,
} from './sharer.ts';

const MIDDLE_GAME = parsePosition('10300-45000-0620a-00b0c-00def-b');
const ENDGAME = parsePosition('000a0-00000-04000-00ce0-00000-b');
const addressOf = (position, roll?, page = 'two-player') => `${page}.html${makeAddress({ position, roll })}`;

const SEEDED = [
  { page: 'two-player', toMove: BLUE },
  { page: 'engine-red', toMove: RED },
  { page: 'engine', toMove: BLUE },
  { page: 'two-player', toMove: RED },
].map(({ page, toMove }, index) => ({ page, start: { ...scatteredTurns(1, 12 + index)[0].position, toMove } }));

/** Plays on, compares what Share shows with the game, and gives the copied address and its position. */
async function playAndShare(session, page, start) {
  const { position, moves } = await playOn(session, start, 3, seededRandom(3));
  await session.click('[data-share]');
  const address = await copy(session, '[data-address]');
  expect(address.replace(/^.*einstein\//, '')).toBe(addressOf(position, undefined, page));
  expect(await copy(session, '[data-record]')).toBe([makePosition(start), ...moves].join(' '));
  return { address, position };
}

const revealedKeys = (session) => session.evaluate(() => document.querySelectorAll('.keys p:not([hidden])').length);

describe.each(installedEngines().filter((engine) => engine !== 'webkit'))('an address in %s', (engine) => {
  const site = useSite(engine);

  test.each(SEEDED)('opens on $page, is played on, and opens again as copied (%#)', async ({ page, start }) => {
    await site.open(addressOf(start, undefined, page));
    const { address, position } = await playAndShare(site.session, page, start);
    // In the same tab, as when a reply is pasted over the game.
    await site.open(address);
    await seePosition(site.session, position);
    expect(await isShown(site.session, '.entry, .share, .notice, .set-up')).toBe(false);
  });

  test('fixes the first roll, for the record too, and takes punctuation at its end', async () => {
    await site.open(`${addressOf(ENDGAME, 4)}).`);
    const { moves } = await playOn(site.session, ENDGAME, 1, seededRandom(1));
    expect(moves[0]).toMatch(/^4:/);
    await site.session.click('[data-share]');
    await copy(site.session, '[data-record]');
    expect(await throughClipboard(site.session)).toBe(`${makePosition(ENDGAME)} ${moves[0]}`);
  });

  test.each([
    ['00000-0a000-00000-00000-00001-b', 'r'],
    ['00000-0a000-00000-00000-00000-r', 'b'],
  ])('opens the finished game %s as finished', async (name, side) => {
    await site.open(addressOf(parsePosition(name)));
    expect((await seePosition(site.session, parsePosition(name))).winners).toEqual([side]);
  });

  const whole = addressOf(MIDDLE_GAME);
  const withStones = (change) => ({ ...MIDDLE_GAME, stones: MIDDLE_GAME.stones.map(change) });

  const damaged = [
    ['a stone doubled', whole.replace('&end', '&text=b6a1'), /damaged/],
    ['cut in its last word', whole.slice(0, -6), /damaged/],
    ['cut in its first word', whole.slice(0, whole.indexOf('key') + 3), /did not open/],
    ['a stone dropped', whole.replace('&text=r1a5', ''), /damaged/],
    ['a stone moved', whole.replace('r1a5', 'r1b5'), /damaged/],
    ['the other side to move', whole.replace('blueturn', 'redturn'), /damaged/],
    ['no check', whole.replace(/text=key\d+&/, ''), /damaged/],
    ['two on a cell, though the check fits', addressOf(withStones((cells) => cells.with(2, 4))), /damaged/],
    [
      'a winner to move',
      addressOf(withStones((cells, side) => (side === RED ? cells.map(() => GONE) : cells))),
      /damaged/,
    ],
  ];

  // The same circuit judges them in both engines. What may differ is which words are found.
  test.each(engine === 'chromium' ? damaged : damaged.slice(0, 3))(
    'starts no game with %s',
    async (_, address, notice) => {
      await site.openAfresh(address);
      await readUntil(site.session, '.notice', notice);
      expect(await isShown(site.session, '[data-stone], .placing, [data-roll]')).toBe(false);
    },
  );

  test('after a reload, opens again or says that it did not', async () => {
    await site.openAfresh(whole);
    await playOn(site.session, MIDDLE_GAME, 1, seededRandom(1));
    await site.session.reload();
    if (engine === 'firefox') await seePosition(site.session, MIDDLE_GAME);
    else await readUntil(site.session, '.notice', /did not open/);
    expect(await isShown(site.session, '.entry')).toBe(false);
  });

  test('leaves no key for find-in-page once a game has begun', async () => {
    const isInReach = () => isShown(site.session, '.keys p');
    await site.openAfresh(whole);
    await seePosition(site.session, MIDDLE_GAME);
    expect(await isInReach()).toBe(false);

    await site.open('two-player.html');
    expect(await isInReach()).toBe(true);
    // What a search for "red" does before the game.
    await site.session.evaluate(() => document.querySelector('.for-turn p').removeAttribute('hidden'));
    expect([await isShown(site.session, '.notice'), await isShown(site.session, '.set-up')]).toEqual([false, true]);
    await site.session.click('.slot .target');
    expect(await isInReach()).toBe(false);

    await site.open('two-player.html');
    await pressControl(site.session, 'Ready layout');
    expect(await isInReach()).toBe(false);
  });
});

describe.each(installedEngines().filter((engine) => engine === 'webkit'))('an address in %s', (engine) => {
  const site = useSite(engine);

  async function setUpFrom(address) {
    await site.open(address);
    await readUntil(site.session, '.notice', /only part of the address/);
    expect(await revealedKeys(site.session)).toBe(1);
    await site.session.click('.set-up');
  }

  async function openByLight(address) {
    await setUpFrom(address);
    await tapWhatIsLit(site.session);
    await readUntil(site.session, '.verdict', /This is the position/);
    await site.session.click('.starting');
  }

  test.each(SEEDED.slice(0, 2))('is lit on $page, played on, and lit again as copied', async ({ page, start }) => {
    await openByLight(addressOf(start, undefined, page));
    const { address, position } = await playAndShare(site.session, page, start);
    await openByLight(address);
    await seePosition(site.session, position);
  });

  test('lights its roll', async () => {
    await openByLight(addressOf(ENDGAME, 4));
    expect((await seePosition(site.session, ENDGAME)).roll).toBe(4);
  });

  test('says so if what was set up is not its position', async () => {
    await setUpFrom(addressOf({ ...ENDGAME, toMove: RED }).replace('r4b3', 'r4b2'));
    const lit = [ENDGAME.stones[RED].with(3, 16), ENDGAME.stones[BLUE]].flat();
    for (const [stone, cell] of lit.entries()) await placeStone(site.session, stone, cell);
    await readUntil(site.session, '.verdict', /This is not the position/);
  });
});
