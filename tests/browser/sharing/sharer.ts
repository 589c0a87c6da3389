/** Opens, sets up and shares positions as a person does. */

import { Resvg } from '@resvg/resvg-js';
import { expect } from 'vitest';
import { drawnPosition, lookUntil, moveName } from '../../../scripts/browsers/one-page-player.ts';
import { until } from '../../../scripts/browsers/session.ts';
import { range } from '../../../src/lib/core/lists.ts';
import { pick } from '../../../src/lib/core/random.ts';
import { squareName } from '../../../src/lib/core/types.ts';
import { makePosition } from '../../../src/lib/games/einstein/notation.ts';
import { GONE, legalMoves, winner } from '../../../src/lib/games/einstein/rules.ts';
import { textsOf } from '../one-page/checks.ts';

export const isShown = (session, selector) =>
  session.afterWaits(
    (wanted) =>
      [...document.querySelectorAll(wanted)].some((match) => match.checkVisibility({ visibilityProperty: true })),
    selector,
  );

/** Waits until the text that is drawn in an element matches. */
export const readUntil = (session, selector, pattern) =>
  until(`${pattern} in ${selector}`, () =>
    session.afterWaits(
      (wanted, source) =>
        [...document.querySelectorAll(wanted)]
          .filter((match) => match.checkVisibility({ visibilityProperty: true }))
          // biome-ignore lint/performance/useDomNodeTextContent: only the text that is drawn counts
          .some((match) => new RegExp(source, 's').test(match.innerText.trim())),
      selector,
      pattern.source,
    ),
  );

/** Whether a control with this text is on offer. */
export const offers = async (session, text) =>
  (await textsOf(session, 'a, button, label')).some((shown) => shown.trim() === text);

/** Opens Save, reads from it and closes it. */
export async function saved(session, selector) {
  await session.click('[data-share]');
  const text = await copy(session, selector);
  await session.click('.share .close');
  return text;
}

/** Presses Tab until the focus is on a control with this text. */
export async function tabTo(session, text) {
  for (let presses = 0; presses < 60; presses++) {
    await session.press('Tab');
    if (await session.afterWaits((wanted) => document.activeElement.textContent === wanted, text)) return;
  }
  throw new Error(`Tab does not reach "${text}"`);
}

export function seePosition(session, position) {
  const name = makePosition(position);
  const isReady = (seen) => seen.rollButton || seen.roll || seen.winners.length > 0 || seen.faces[1];
  return lookUntil(session, name, (seen) => drawnPosition(seen, position.toMove) === name && isReady(seen));
}

export function lastMoveOf({ stones }, roll, { stone, direction, to }) {
  const side = stones.findIndex((cells) => cells.includes(to));
  return { roll, stone, direction, victim: side < 0 ? undefined : { side, stone: stones[side].indexOf(to) + 1 } };
}

/** Plays random moves with the page's own die, and gives the last position and the moves as a record has them. */
export async function playOn(session, start, plies, random) {
  let position = start;
  let lastMove = null;
  const moves = [];
  while (moves.length < plies && winner(position) === null) {
    const { rollButton } = await seePosition(session, position);
    if (rollButton) await session.clickAt(rollButton);
    const seen = await lookUntil(session, 'moves', (now) => now.roll && Object.keys(now.moves).length > 0);
    const offered = legalMoves(position, seen.roll).filter((move) => moveName(move) in seen.moves);
    // The die is not seeded, and must not decide whether the game goes on.
    const goingOn = offered.filter(({ next }) => winner(next) === null);
    const move = pick(random, goingOn.length > 0 ? goingOn : offered);
    await session.clickAt(seen.moves[moveName(move)]);
    moves.push(`${seen.roll}:${move.stone}${squareName(move.to, 5, 5)}`);
    lastMove = lastMoveOf(position, seen.roll, move);
    position = move.next;
  }
  await seePosition(session, position);
  return { position, moves, lastMove };
}

/** What one click selects. */
export async function copy(session, selector) {
  await session.click(selector);
  return session.waitFor(
    (wanted) => document.querySelector(wanted).contains(getSelection().focusNode) && getSelection().toString().trim(),
    selector,
  );
}

/** Copies the selection and pastes it as plain text, in Chromium or Firefox. */
export async function throughClipboard(session) {
  const { keyboard } = session.page;
  await keyboard.down('Control');
  await keyboard.press('c');
  await session.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await keyboard.press('v');
  await keyboard.up('Control');
  return session.waitFor(() => document.querySelector('textarea').value.trim());
}

const boardBox = (session) =>
  session.evaluate(() => document.querySelector('[data-board]').getBoundingClientRect().toJSON());

const centreOfCell = ({ x, y, width }, cell) => ({
  x: x + (((cell % 5) + 0.5) * width) / 5,
  y: y + ((Math.floor(cell / 5) + 0.5) * width) / 5,
});

export const tapCell = async (session, cell) => session.clickAt(centreOfCell(await boardBox(session), cell));

const fieldOf = (stone) => `#set-${'rb'[Math.floor(stone / 6)]}${(stone % 6) + 1}`;

export const waitForStone = (session, stone) => session.centreOf(`${fieldOf(stone)} legend`);

/** Picks only the stones that a position has. */
export async function pickAndPlace(session, { stones }) {
  for (const [stone, cell] of stones.flat().entries()) {
    if (cell === GONE) continue;
    await session.click(`${fieldOf(stone)} .pick`);
    await placeStone(session, stone, cell);
  }
}

export async function placeStone(session, stone, cell) {
  await waitForStone(session, stone);
  await (cell === GONE ? session.click('.none') : tapCell(session, cell));
}

/** Which of the points have the highlight's amber on the screen. */
async function litAmong(session, points) {
  const png = Buffer.from(await session.screenshot());
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} href="data:image/png;base64,${png.toString('base64')}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  return range(points.length).filter((index) => {
    const at = 4 * (Math.round(points[index].y) * width + Math.round(points[index].x));
    return pixels[at] - pixels[at + 2] > 90 && pixels[at + 1] > 140;
  });
}

async function tapLit(session, selector) {
  const points = await session.afterWaits(
    (wanted) =>
      [...document.querySelectorAll(wanted)].map((control) => {
        const { x, y, width } = control.getBoundingClientRect();
        return { x: x + width / 2, y: y + 8 };
      }),
    selector,
  );
  const lit = await litAmong(session, points);
  for (const index of lit) await session.clickAt(points[index]);
  return lit.length > 0;
}

/** Follows the lights through the editor, knowing nothing of the position. */
export async function tapWhatIsLit(session) {
  await waitForStone(session, 0);
  await tapLit(session, '.field .choices label');
  const askedField = () =>
    session.evaluate(() => [...document.querySelectorAll('.asked')].find((asked) => asked.checkVisibility())?.form.id);
  for (let field = await askedField(); field; field = await askedField()) {
    await session.centreOf(`#${field} legend`);
    if (!(await tapLit(session, `#${field} .tiles input`))) await session.click('.none');
    await until('the next question', async () => (await askedField()) !== field);
  }
}

/** Leaves for another page and comes back, without the page in memory. */
export async function leaveAndReturn(browser) {
  await browser.session.evaluate(() => document.body.classList.add('left'));
  await browser.visit('two-player.css');
  await browser.session.back();
  await browser.session.waitFor(() => document.querySelector('.loaded') && document.readyState === 'complete');
  expect(await browser.session.evaluate(() => document.body.className), 'a page that was kept').toBe('');
}
