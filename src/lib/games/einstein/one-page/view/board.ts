/** What is drawn on and around the board. The same markup serves every position: CSS puts each stone in its place. */
import { range } from '../../../../core/lists.ts';
import { columnLetter } from '../../../../core/squares.ts';
import { otherSide, SIDES, type Side } from '../../../../core/types.ts';
import { attribute, type Html, html } from '../../../../markup/html.ts';
import { sideColour } from '../../../../markup/side-colour.ts';
import { NUMBERS, SIDE_NAMES } from '../../rules.ts';
import { BOARD_SIZE } from '../encoding.ts';

export function emptyBoard(): Html {
  const cells = range(BOARD_SIZE).flatMap((row) =>
    range(BOARD_SIZE).map((column) => {
      const rank = attribute('data-rank', column === 0 && String(BOARD_SIZE - row));
      const file = attribute('data-file', row === BOARD_SIZE - 1 && columnLetter(column));
      return html`<i${rank}${file}></i>`;
    }),
  );
  return html`<div class="board" data-board aria-hidden="true">${cells}</div>`;
}

/** The wires call the side to move "mine". */
const role = (side: Side, toMove: Side): string => (side === toMove ? 'mine' : 'theirs');

export function stones(toMove: Side): Html {
  const drawn = SIDES.flatMap((side) =>
    NUMBERS.map((stone) => {
      const name = `${sideColour(side).charAt(0)}${stone}`;
      return html`<b class="spot stone ${sideColour(side)} ${role(side, toMove)}-${stone}" data-stone="${name}">${stone}</b>`;
    }),
  );
  const spoken = SIDES.map((side) => html`<span class="${sideColour(side)} all-${role(side, toMove)}"></span>`);
  return html`<div aria-hidden="true">${drawn}</div><p class="spoken" aria-live="off">${spoken}</p>`;
}

export function capturedStones(toMove: Side): Html {
  const trays = SIDES.map((side) => {
    const lost = NUMBERS.map((stone) => html`<b class="stone ${role(side, toMove)}-${stone}">${stone}</b>`);
    return html`<span class="${sideColour(side)}">${lost}</span>`;
  });
  return html`<div class="tray" aria-hidden="true">${trays}</div>`;
}

/** The two cells of the move that led to this turn. */
export const trail = (toMove: Side): Html =>
  html`<div class="trail ${sideColour(otherSide(toMove))}"><i class="spot from"></i><i class="spot to"></i></div>`;

/** Both sides' clocks. Neither runs before the game has a side to move. */
export function timers(toMove: Side | null): Html {
  const timer = (side: Side) =>
    html`<span class="timer ${sideColour(side)} ${toMove === null ? 'unstarted' : role(side, toMove)}">${SIDE_NAMES[side]} </span>`;
  return html`<p class="timers" aria-live="off">${SIDES.map(timer)}</p>`;
}
