/** What is drawn on and around the board. The same markup serves every position: CSS puts each stone in its place. */

import type { Wire } from '../../../../circuit/expression.ts';
import { at, range } from '../../../../core/lists.ts';
import { columnLetter, otherSide, SIDES, type Side, sideColour } from '../../../../core/types.ts';
import { attribute, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, type Rules, when } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import type { Words } from '../../../../text/words.ts';
import { NUMBERS } from '../../rules.ts';
import { BOARD_SIZE, CAPTURED } from '../encoding.ts';
import { code, column, columnsBack, isRed, row, rowsBack } from '../referee/geometry.ts';
import { from, mine, mover, theirs, to } from '../referee/move.ts';
import { mayMove } from '../referee/turn.ts';
import { REFEREE, type SheetSetup } from '../setup.ts';
import { OWN_NAME, says, squareAt } from './wording.ts';

/** The empty board, or the same turned round, which is laid over it. */
export function boardCells(isFlipped: boolean): Html {
  const seen = (line: number) => (isFlipped ? BOARD_SIZE - 1 - line : line);
  const cells = range(BOARD_SIZE).flatMap((down) =>
    range(BOARD_SIZE).map((across) => {
      const rank = attribute('data-rank', across === 0 && String(BOARD_SIZE - seen(down)));
      const file = attribute('data-file', down === BOARD_SIZE - 1 && columnLetter(seen(across)));
      return html`<i${rank}${file}></i>`;
    }),
  );
  return html`<div ${isFlipped ? html`class="board flipped"` : html`class="board" data-board`} aria-hidden="true">${cells}</div>`;
}

/** The wires call the side to move "mine". */
export const role = (side: Side, toMove: Side): string => (side === toMove ? 'mine' : 'theirs');

export function stones(toMove: Side): Html {
  const drawn = SIDES.flatMap((side) =>
    NUMBERS.map((stone) => {
      const name = `${sideColour(side).charAt(0)}${stone}`;
      return html`<b class="spot sp-stone sp-ring ${sideClass(side)} ${role(side, toMove)}-${stone}" data-stone="${name}">${stone}</b>`;
    }),
  );
  const spoken = SIDES.map((side) => html`<span class="${sideClass(side)} all-${role(side, toMove)}"></span>`);
  return html`<div aria-hidden="true">${drawn}</div><p class="spoken" aria-live="off">${spoken}</p>`;
}

export function capturedStones(toMove: Side): Html {
  const trays = SIDES.map((side) => {
    const lost = NUMBERS.map((stone) => html`<b>${stone}</b>`);
    return html`<span class="seat ${sideClass(side)} ${role(side, toMove)}">${lost}</span>`;
  });
  return html`<div class="tray" aria-hidden="true">${trays}</div>`;
}

/** The two cells of the move that led to this turn, its victim as it leaves, and a shield against a second tap. */
export const trail = (toMove: Side): Html => html`
  <div class="trail ${sideClass(otherSide(toMove))}">
    <i class="spot sp-last from" data-last-move></i><i class="spot sp-last to" data-last-move></i>
    <i class="spot sp-stone victim to"></i><i class="spot shield to"></i>
  </div>`;

/** "Red: 1 a5, 2 captured, …" */
function spokenStones(words: Words, selector: string, codes: readonly Wire[]): string {
  const pieces = codes.map((stone, index) => [
    index > 0 ? words.say('list.separator') : '',
    words.parts('onePage.stone', { stone: String(index + 1), square: squareAt(stone) }),
  ]);
  return says(`${selector}::after`, [words.parts('position.side', { side: OWN_NAME, pieces }), ' ']);
}

/** The place in a tray of the stone whose wire is called, say, `mine-3`. */
const inTray = ({ name }: Wire): string => `.tray>.${name.replace(/-(\d)/, '>b:nth-child($1)')}`;

export const drawingRules = ({ words }: SheetSetup): Rules => [
  assign('.sp-red', [isRed, 1]),
  assign('.sp-blue', [isRed, 0]),
  ...compute('.spot,.target,[data-move]', [row, column]),
  ...compute('[data-stone]', [rowsBack, columnsBack]),
  assign('.from', [code, from]),
  assign('.to,[data-move]', [code, to]),
  // A stone's class is the name of its wire. It is drawn on the board or in the tray, never both.
  ...[...mine, ...theirs].flatMap((stone) => [
    assign(`.${stone.name}`, [code, stone]),
    when(stone, CAPTURED, `.${stone.name}{--layout-on-board:none}${inTray(stone)}{display:grid}`, REFEREE),
  ]),
  ...NUMBERS.flatMap((stone) => [
    when(at(mayMove, stone - 1), 1, `.${at(mine, stone - 1).name}{--sp-ring:solid}`, REFEREE),
    when(mover, stone, `.${at(theirs, stone - 1).name}{--layout-entrance:slide}`, REFEREE),
  ]),
  spokenStones(words, '.all-mine', mine),
  spokenStones(words, '.all-theirs', theirs),
];
