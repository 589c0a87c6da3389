/** What the browser tests of the one-page game share: embeds to open, and the comparison with the rules. */

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { installedEngines, launch } from '../../../scripts/browsers/launch.ts';
import { drawnPosition, lookUntil, moveName, pressControl } from '../../../scripts/browsers/one-page-player.ts';
import { serve } from '../../../scripts/browsers/server.ts';
import { until } from '../../../scripts/browsers/session.ts';
import { siteFolder } from '../../../scripts/built-site.ts';
import { loadStyles } from '../../../src/lib/files/user-modules.ts';
import { makePosition, parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { onePageGame } from '../../../src/lib/games/einstein/one-page/index.ts';
import { legalMoves, RED, winner } from '../../../src/lib/games/einstein/rules.ts';
import { ENGLISH } from '../../../src/lib/text/words.ts';
import { axeViolations } from '../../support/axe.ts';

export { listedRolls } from '../../../scripts/browsers/one-page-player.ts';

export const embedOf = (position, engine = null, more = {}) =>
  onePageGame.standalone({
    start: parsePosition(position),
    engine,
    title: 'A position',
    styles: loadStyles(),
    words: ENGLISH,
    ...more,
  });

/** A browser for the enclosing `describe`, and ways to open pages in it. */
export function useBrowser(engine) {
  let folder = '';
  let servers = [];
  let pageCount = 0;
  const browser = {
    session: undefined,
    open: (page) => browser.visit(`${page}.html`),
    /** Takes what follows `einstein/`, whatever stands before that. */
    addressOf: (address) => servers[0].address(`einstein/${address.replace(/^.*einstein\//, '')}`),
    visit: (address) => browser.session.goto(browser.addressOf(address)),
    /** An address that keeps its query would not load the page again. */
    async visitAfresh(address) {
      await browser.session.goto('about:blank');
      await browser.visit(address);
    },
    openMarkup(markup, fragment = '') {
      const file = `${pageCount++}.html`;
      writeFileSync(join(folder, file), markup);
      return browser.session.goto(servers[1].address(file) + fragment);
    },
  };
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'stillplay-'));
    servers = await Promise.all([serve(siteFolder), serve(folder)]);
    browser.session = await launch(engine);
  });
  afterAll(async () => {
    await browser.session?.close();
    await Promise.all(servers.map((server) => server.close()));
    rmSync(folder, { recursive: true });
  });
  return browser;
}

/** For a whole game that differs from one played in every engine only by the numbers that go into the circuit. */
export const inOneEngine = (engine) => test.runIf(engine === installedEngines()[0]);

/** Takes the ready layout for each side that is to be placed, and gives the position. */
export async function takeReadyLayouts(session, toMove = RED) {
  const placers = await session.evaluate(() => document.querySelectorAll('.placing').length);
  for (let side = 0; side < placers; side++) await pressControl(session, 'Ready layout');
  return parsePosition(drawnPosition(await lookUntil(session, 'the first turn', (seen) => seen.rollButton), toMove));
}

export async function useRealDie(session) {
  const [isOn] = await switchesOn(session);
  if (!isOn) await session.click('[data-own-die]');
  await until('the real die', async () => (await switchesOn(session))[0]);
}

/** Waits for the position to be drawn, then checks the winner that is shown. */
export async function expectPosition(session, position) {
  const name = makePosition(position);
  const seen = await lookUntil(session, name, (now) => drawnPosition(now, position.toMove) === name);
  expect(seen.winners, name).toEqual(winner(position) === null ? [] : ['rb'[winner(position)]]);
  if (seen.roll === 0) expect(seen.moves, name).toEqual({});
  if (winner(position) !== null) expect([seen.roll, seen.rollButton, seen.faces]).toEqual([0, null, {}]);
  return seen;
}

export async function pressRoll(session) {
  await session.clickAt((await lookUntil(session, 'Roll', (seen) => seen.rollButton)).rollButton);
  return lookUntil(session, 'a roll', (seen) => seen.roll);
}

export async function enterRoll(session, before, roll) {
  await session.clickAt(before.faces[roll]);
  return lookUntil(session, `a ${roll}`, (seen) => seen.roll === roll);
}

export function expectLegalMoves(seen, position) {
  expect(Object.keys(seen.moves), makePosition(position)).toEqual(legalMoves(position, seen.roll).map(moveName));
}

export async function tapMove(session, seen, move) {
  await session.clickAt(seen.moves[moveName(move)]);
  return expectPosition(session, move.next);
}

/** Plays scripted turns with the real die, and compares board, offered moves and winner with the rules at each. */
export async function playTurns(session, start, turns) {
  let position = start;
  let seen = await expectPosition(session, position);
  for (const { roll, move } of turns) {
    seen = await enterRoll(session, seen, roll);
    expectLegalMoves(seen, position);
    seen = await tapMove(session, seen, move);
    position = move.next;
  }
  return position;
}

/** Presses a link, and waits for the page that it loads. */
export async function followLink(session, text) {
  await session.evaluate(() => document.body.classList.add('left'));
  await pressControl(session, text);
  await session.waitFor(() => document.readyState === 'complete' && !document.body.classList.contains('left'));
}

export async function startNewGame(session) {
  await pressControl(session, 'New game');
  await followLink(session, 'Yes, new game');
}

/** Whether each switch on show is on. */
export const switchesOn = (session) =>
  session.evaluate(() =>
    [...document.querySelectorAll('[data-own-die], [data-hints]')]
      .filter((control) => control.checkVisibility())
      .map((control) => control.checked ?? control.ariaChecked === 'true'),
  );

/** The text on show of every visible match. */
export const textsOf = (session, selector) =>
  session.afterWaits(
    (wanted) =>
      [...document.querySelectorAll(wanted)]
        .filter((match) => match.checkVisibility({ visibilityProperty: true }))
        // biome-ignore lint/performance/useDomNodeTextContent: a sentence holds hidden alternatives
        .map((match) => match.innerText.trim().replaceAll(/\n+/g, ' ')),
    selector,
  );

/** Every checked box, open popover and the address: all that a press can change. */
export const pressedSoFar = (session) =>
  session.evaluate(() => [
    location.href,
    ...[...document.querySelectorAll('input, [popover]')].flatMap((control, index) =>
      control.matches(':checked, :popover-open') ? index : [],
    ),
  ]);

/** The move that has the focus, or else the name of the control that has. */
export const focused = (session) =>
  session.evaluate(() => {
    const control = document.activeElement;
    if (control === document.body) return 'nothing';
    if (control.matches('[data-move] > :checked')) return 'Undo';
    return (
      control.closest('[data-move]')?.dataset.move ??
      control.ariaLabel ??
      (control.closest('label') ?? control).textContent
    );
  });

/** Draws a wait out, since a busy machine may press late. `endWaits` ends it. */
export const drawOut = (session, property) =>
  session.evaluate((name) => document.querySelector('main').style.setProperty(name, '1000s'), property);

export const endWaits = (session) =>
  session.afterWaits(() => {
    for (const wait of document.getAnimations()) {
      const { endTime } = wait.effect.getComputedTiming();
      if (endTime >= 1e6 && endTime < 3e6) wait.finish();
    }
  });

/** Moves every running animation on, as if that much time had passed. */
export const letPass = (session, seconds) =>
  session.evaluate((ms) => {
    for (const animation of document.getAnimations()) {
      if (animation.playState === 'running') animation.currentTime += ms;
    }
  }, seconds * 1000);

/** The cells under the visible marks of the last move. */
export const markedCells = (session) =>
  session.afterWaits(() => {
    const board = document.querySelector('[data-board]').getBoundingClientRect();
    const fifth = (offset) => Math.floor((5 * offset) / board.width);
    return [...document.querySelectorAll('[data-last-move]')]
      .filter((mark) => mark.checkVisibility({ visibilityProperty: true }))
      .map((mark) => mark.getBoundingClientRect())
      .map(({ x, y, width }) => 5 * fifth(y + width / 2 - board.y) + fifth(x + width / 2 - board.x));
  });

/** What axe-core finds. It has nothing to say of the turns to come, but takes long to find that out. */
export async function violationsOf(session) {
  await session.afterWaits(() => {
    const view = document.querySelector('.view');
    const later = [...document.querySelectorAll('.controls > *')].findLast((part) =>
      part.checkVisibility(),
    )?.parentNode;
    const unplayed = view && (later?.parentNode ?? document).querySelector(':scope .ply .ply');
    document.restore = () => {};
    if (!unplayed) return;
    // Unlike `append`, `moveBefore` keeps popovers open.
    const home = view.parentNode;
    unplayed.parentNode.moveBefore(view, unplayed);
    unplayed.remove();
    document.restore = () => {
      view.before(unplayed);
      home.moveBefore(view, null);
    };
  });
  const violations = await axeViolations(session);
  await session.evaluate(() => document.restore());
  return violations;
}

export const boxesOf = (session, selector) =>
  session.evaluate(
    (wanted) =>
      [...document.querySelectorAll(wanted)]
        .filter((match) => match.checkVisibility())
        .map((match) => match.getBoundingClientRect().toJSON()),
    selector,
  );
