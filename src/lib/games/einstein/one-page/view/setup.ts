import { squareName } from '../../../../core/squares.ts';
import type { Side } from '../../../../core/types.ts';
import { type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { sideColour } from '../../../../markup/side-colour.ts';
import { HOME_CELLS } from '../../opening.ts';
import { BLUE, NUMBERS, SIDE_NAMES } from '../../rules.ts';
import { BOARD_SIZE } from '../encoding.ts';
import { stones, timers } from './board.ts';
import { GAME_FORM, type Table } from './table.ts';

/** One stone's choice of the six cells. The sixth stone completes the layout. */
function slot(side: Side, stone: number): Html {
  const cells = HOME_CELLS[side].map(
    (cell, home) => html`
      <label class="spot target home-${home}">
        <input type="checkbox"${classes('placed', stone === NUMBERS.length && 'done')} form="${GAME_FORM}">
        <b>${stone}</b>
        <span class="spoken"> on ${squareName(cell, BOARD_SIZE, BOARD_SIZE)}</span>
      </label>`,
  );
  return html`
    <div class="slot slot-${stone}">
      <p class="status">${SIDE_NAMES[side]} places stone ${stone}</p>
      <div aria-live="off">${cells}</div>
    </div>`;
}

const placing = (side: Side): Html => html`
  <div class="placing ${sideColour(side)}">
    <label class="button ready"><input type="checkbox" class="done" form="${GAME_FORM}">Ready layout</label>
    ${NUMBERS.map((stone) => slot(side, stone))}
    <p class="note">Pick a marked cell for each stone, or take a ready layout.</p>
    <button type="reset" class="aside" form="${GAME_FORM}">Clear</button>
  </div>`;

/** The placing of stones, and a board that shows those placed so far. `.red` hands it Blue's stones as "mine". */
export function setup({ placers, isTimed }: Table): Content {
  if (placers.length === 0) return null;
  return [placers.map(placing), html`<div class="preview red">${isTimed && timers(null)}${stones(BLUE)}</div>`];
}
