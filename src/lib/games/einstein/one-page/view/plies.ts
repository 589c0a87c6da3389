/** Every turn that a game can have, each nested in the one before. Checkboxes hold the state; CSS does the rest. */
import { range } from '../../../../core/lists.ts';
import { otherSide, type Side } from '../../../../core/types.ts';
import { type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { sideColour } from '../../../../markup/side-colour.ts';
import { NUMBERS, SIDE_NAMES } from '../../rules.ts';
import { MOVE_OPTIONS } from '../referee/turn.ts';
import { capturedStones, stones, timers, trail } from './board.ts';
import { GAME_FORM, type Table } from './table.ts';

const sideAt = ({ first }: Table, ply: number): Side => (ply % 2 === 0 ? first : otherSide(first));

/** The form that holds a ply's move. The opponent's reply shares the player's, so that one reset takes back both. */
function formOf(table: Table, ply: number): string {
  if (table.undo !== 'reset') return GAME_FORM;
  return `m${sideAt(table, ply) === table.engine ? ply - 1 : ply}`;
}

export const formIds = (table: Table): string[] => [
  ...new Set([GAME_FORM, ...range(table.plies).map((ply) => formOf(table, ply))]),
];

function die(side: Side, isOpponent: boolean): Html {
  const faces = NUMBERS.map(
    (face) => html`
      <label class="pips face-${face}" data-face="${face}">
        <input type="checkbox" class="entered" form="${GAME_FORM}" aria-label="Rolled ${face}">
      </label>`,
  );
  return html`
    <div class="dice" aria-live="off">
      <label class="button roll" data-roll>
        <input type="checkbox" class="thrown" form="${GAME_FORM}">Roll${isOpponent && ` for ${SIDE_NAMES[side]}`}
      </label>
      <div class="faces">${faces}</div>
    </div>`;
}

function moves(table: Table, ply: number): Html {
  const checkbox = html`<input type="checkbox" class="played" form="${formOf(table, ply)}">`;
  const isOpponent = sideAt(table, ply) === table.engine;
  const look = isOpponent ? 'spot button' : 'spot target';
  const options = MOVE_OPTIONS.map(
    ({ name, stone }) => html`<label class="${look}" data-move="${name}">${checkbox}<b>${stone}</b></label>`,
  );
  const pass = html`<label class="aside pass">${checkbox}Let ${SIDE_NAMES[otherSide(table.first)]} start</label>`;
  // The opponent's one move is worth announcing. A list of the player's own is not.
  return html`
    <div class="moves" aria-live="${isOpponent ? 'polite' : 'off'}">${options}${ply === 0 && table.mayPass && pass}</div>`;
}

/** `.stage` is the die, `.referee` computes what the roll allows, and `.view` is drawn while the turn is live. */
function turn(table: Table, ply: number): Html {
  const side = sideAt(table, ply);
  const last = otherSide(side);
  const name = SIDE_NAMES[side];
  const play = html`
    <div class="playing">
      <p class="note last-move ${sideColour(last)}"></p>
      <p class="status to-roll">${name} to roll</p>
      <p class="status rolled">${name} rolled </p>
      <i class="pips die"></i>
      <p class="note allowed"></p>
      ${die(side, side === table.engine)}
    </div>`;
  const end = html`
    <div class="ended ${sideColour(last)}">
      <p class="status" data-winner="${sideColour(last).charAt(0)}">${SIDE_NAMES[last]} wins</p>
      <p class="note"></p>
      ${table.afterWin(last)}
    </div>`;
  const undo = html`<button type="reset" class="aside" form="${formOf(table, ply - 1)}" aria-live="off">Undo</button>`;
  return html`
    <p class="entry ${sideColour(last)}" aria-live="off"><span class="spoken">${SIDE_NAMES[last]} </span><b></b></p>
    <div class="stage">
      <div class="referee">
        <div class="view">
          ${table.isTimed && timers(side)}
          ${trail(side)}${stones(side)}${capturedStones(side)}
          ${ply < table.plies && [play, moves(table, ply)]}
          ${end}
          ${ply > 0 && table.undo === 'reset' && undo}
        </div>
      </div>
    </div>`;
}

/** One turn more than there are moves, to show how the longest game ends. */
export const plies = (table: Table): Content =>
  range(table.plies + 1).reduceRight<Content>((later, ply) => {
    const side = sideAt(table, ply);
    return html`
      <div${classes('ply', sideColour(side), side === table.engine && 'opponent')}>
        <div class="turn">${turn(table, ply)}${later}</div>
      </div>`;
  }, null);
