/** What is drawn on and around the board. The same markup serves every position: CSS puts each stone in its place. */
import { gridMarkup } from '../../../../boards/drawing/board.ts';
import { input, type Wire, wire } from '../../../../circuit/expression.ts';
import { add, choose, not } from '../../../../circuit/operators.ts';
import { at } from '../../../../core/lists.ts';
import { SIDES, type Side, sideColour } from '../../../../core/types.ts';
import { type Html, html } from '../../../../markup/html.ts';
import { assign, compute, holds, type Rules, under } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import { speechOf } from '../../../../text/speech.ts';
import type { Words } from '../../../../text/words.ts';
import { einstein } from '../../game.ts';
import { NUMBERS, RED } from '../../rules.ts';
import { BOARD_SIZE, CAPTURED } from '../encoding.ts';
import { MADE } from '../form/parcels.ts';
import { code, column, flipped, isRed, row } from '../referee/geometry.ts';
import { MOVE_OPTIONS, mayMove } from '../referee/turn.ts';
import type { SheetSetup } from '../setup.ts';
import { BY_COLOUR, isReviewing, stonesNow } from './facts.ts';
import { OWN_NAME, says, squareAt } from './generated-text.ts';
import { conditionRules } from './wording.ts';

/** The empty board, or the same turned round, which is laid over it. */
export function boardCells(words: Words, isFlipped: boolean): Html {
  const empty = einstein.board({ size: BOARD_SIZE, stones: [[], []], toMove: RED });
  const kind = isFlipped ? html`class="board if-flipped" data-flipped` : html`class="board" data-board`;
  return html`<div ${kind} aria-hidden="true">${gridMarkup(speechOf(einstein, words), empty)}</div>`;
}

const stoneName = (side: Side, stone: number): string => `${sideColour(side).charAt(0)}${stone}`;

/** The last move's two cells and its victim as it leaves, the stones, a ghost for each move, and the stones that are lost. */
export function pieces(): Html {
  const stones = SIDES.flatMap((side) =>
    NUMBERS.map(
      (stone) =>
        html`<b class="spot sp-stone sp-ring ${sideClass(side)}" data-stone="${stoneName(side, stone)}">${stone}</b>`,
    ),
  );
  const ghosts = MOVE_OPTIONS.map(
    ({ name, stone }) => html`<b class="spot sp-ghost" data-offer="${name}" data-mark="${stone}"></b>`,
  );
  const trays = SIDES.map(
    (side) =>
      html`<span class="seat ${sideClass(side)}">${NUMBERS.map((stone) => html`<b class="sp-stone">${stone}</b>`)}</span>`,
  );
  return html`
    <div aria-hidden="true">
      <div class="trail if-trailing">
        <b class="spot sp-last from" data-last-move></b><b class="spot sp-last to" data-last-move></b><b class="spot sp-stone victim to"></b>
      </div>
      ${stones}<div class="ghosts tinted if-choosing">${ghosts}</div><div class="tray if-started">${trays}</div>
    </div>
    <p class="spoken stones">${SIDES.map((side) => html`<span class="${sideClass(side)}"></span>`)}</p>`;
}

/** Who made the move that the scene holds: in the review the side to move, and otherwise the other. */
export const isMadeByRed = input('is-made-by-red');

/** "Red: 1 a5, 2 captured, …" */
function spokenStones(words: Words, side: Side): string {
  const listed = stonesNow(side).map((stone, index) => [
    index > 0 ? words.say('list.separator') : '',
    words.parts('onePage.stone', { stone: String(index + 1), square: squareAt(stone) }),
  ]);
  return says(`.stones>.${sideClass(side)}::after`, [
    words.parts('position.side', { side: OWN_NAME, pieces: listed }),
    ' ',
  ]);
}

function stoneRules(side: Side, stoneCode: Wire, index: number): Rules {
  const stone = `[data-stone=${stoneName(side, index + 1)}]`;
  return [
    assign(stone, [code, stoneCode]),
    ...under(
      `scene ${holds(stoneCode, CAPTURED)}`,
      `${stone}{display:none}.tray>.${sideClass(side)}>b:nth-child(${index + 1}){display:grid}`,
    ),
    ...under(
      `scene ${holds(at(mayMove, index))} and ${holds(isRed, Number(side === RED))}`,
      `${stone}{--sp-ring:solid}`,
    ),
  ];
}

export const boardRules = ({ words }: SheetSetup): Rules => [
  assign('.sp-red', [isRed, 1]),
  assign('.sp-blue', [isRed, 0]),
  ...compute('.scene', [...BY_COLOUR, wire(isMadeByRed.name, choose(isReviewing, isRed, not(isRed)))]),
  ...compute('.spot:not([data-offer]),.target,.last', [row, column]),
  ...conditionRules([flipped]),
  assign('.trail', [isRed, isMadeByRed]),
  ...compute('.from', [wire(code.name, add(MADE.to, MADE.step))]),
  assign('.to', [code, MADE.to]),
  ...SIDES.flatMap((side) => stonesNow(side).flatMap((stone, index) => stoneRules(side, stone, index))),
  ...SIDES.map((side) => spokenStones(words, side)),
];
