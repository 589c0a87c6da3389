/** A roll is a box that the press checks. `dice.css` draws, beforehand, which of many like boxes is on offer. */
import { input, local, wire } from '../../../../circuit/expression.ts';
import { choose, sign } from '../../../../circuit/operators.ts';
import { range } from '../../../../core/lists.ts';
import { otherSide } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, holds, type Rules, register, under } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import { NUMBERS } from '../../rules.ts';
import { roll } from '../referee/turn.ts';
import { type PageSetup, type SheetSetup, sideAt } from '../setup.ts';
import { namedAround } from '../view/generated-text.ts';
import { sideName } from '../view/wording.ts';
import { dueRoll } from './state.ts';

/** The most rows that a draw has: one for each good layout. */
export const MOST_ROWS = 32;

/** A draw that casts the computer's die has one more column, for a player who would rather enter a real die's face. */
export const CASTING_COLUMNS = NUMBERS.length + 1;

interface Draw {
  readonly kind: string;
  readonly label: string;
  readonly rows: number;
  readonly columns: number;
  readonly attributes?: Content;
  /** What it looks like, if not a button with its label. */
  readonly look?: Content;
  readonly more?: Content;
}

/** One button to the eye and the ear, which is a grid of boxes to the form. */
export function draw({ kind, label, rows, columns, attributes, look, more }: Draw): Html {
  const box = html`<input type="checkbox"${attributes} aria-label="${label}">`;
  const row = html`<p>${range(columns).map(() => box)}</p>`;
  const button = look ?? html`<b class="button" aria-hidden="true">${label}</b>`;
  return html`<div class="draw ${kind}">${button}${range(rows).map(() => row)}${more}</div>`;
}

/** After the third turn, the computer lacks a roll only if yours was a real die's. */
export const EARLY_TURNS = 3;

export const DIE = html`<b class="sp-pips die"></b>`;

const FACES = html`
  <div class="faces">
    ${NUMBERS.map((face) => html`<label class="sp-pips" data-face="${face}">${face}<input type="checkbox"></label>`)}
  </div>`;

/** The column of the box that Roll checks is the roll. Against the computer, its row is the computer's next. */
export function dice(setup: PageSetup, turn: number): Html {
  const { words, engine } = setup;
  const side = sideAt(setup, turn);
  if (side === engine && turn >= EARLY_TURNS) return FACES;
  return draw({
    kind: `roll ${sideClass(side)}`,
    label: side === engine ? words.say('play.rollFor', { side: sideName(words, side) }) : words.say('play.roll'),
    rows: engine === otherSide(side) ? NUMBERS.length : 1,
    columns: NUMBERS.length,
    attributes: html` data-roll`,
    more: FACES,
  });
}

export const passControl = ({ words, first, engine }: PageSetup): Html =>
  draw({
    kind: `prompt pass ${sideClass(first)}`,
    label: words.say('onePage.pass', { side: sideName(words, otherSide(first)) }),
    rows: 1,
    columns: engine === null ? 1 : CASTING_COLUMNS,
  });

/** On a ply: the face that its turn's press drew for the computer, or 0. */
export const cast = local(input('cast'));
export const hasPassed = local(input('has-passed'));
const pressedRoll = local(input('pressed-roll'));

/** The pass came back with the page, whose new draw would offer another face after Undo. So there is none for it. */
export const isPassFinal = input('is-pass-final');

/** For an open turn's controls, and for its ply. */
export const ROLL = wire(roll.name, choose(sign(pressedRoll), pressedRoll, dueRoll));

/** Set on a draw's parent while the draw is on offer. */
export const isDrawing = input('is-drawing');

export const checkedColumn = (column: number): string => `p>:nth-child(${column}):checked`;
export const checkedRow = (row: number | string): string => `p:nth-of-type(${row})>:checked`;

/** The first `:has()` is the same in every rule, so a browser asks it once and passes over a turn without a press. */
const controlsWith = (box: string): string => `.controls:has(:checked):has(${box})`;

/** A turn's controls and its ply, once such a box is checked. */
export const pressing = (box: string): string => `${controlsWith(box)},${controlsWith(box)}+.ply`;

/** Firefox does not run a style query again when an animation changes its property, so a draw is a size. */
function drawRules(): Rules {
  const at = (side: string, size: number) => `draw ${holds(isDrawing)} and (${size - 0.5}px<${side}<${size + 0.5}px)`;
  return [
    ...NUMBERS.flatMap((column) => under(at('width', column), `.draw input:nth-child(${column}){--layout-box:block}`)),
    ...range(MOST_ROWS).flatMap((row) =>
      under(at('height', row + 1), `.draw>p:nth-of-type(${row + 1}){display:block}`),
    ),
  ];
}

export function diceRules({ words, engine }: SheetSetup): Rules {
  const rolled = NUMBERS.map((face) =>
    assign(pressing(`.roll>${checkedColumn(face)},[data-face="${face}"]>:checked`), [pressedRoll, face]),
  );
  const casts = NUMBERS.map((face) =>
    assign(`${controlsWith(`.roll>${checkedRow(face)},.pass>${checkedColumn(face)}`)}+.ply`, [cast, face]),
  );
  return [
    ...register([isDrawing]),
    ...drawRules(),
    ...rolled,
    ...(engine === null ? [] : casts),
    assign(pressing('.pass :checked'), [hasPassed, 1]),
    assign(pressing('.pass :checked:not(:user-valid,:only-child)'), [isPassFinal, 1]),
    ...NUMBERS.map((face) => assign(`[data-face="${face}"]`, [roll, face])),
    namedAround('[data-face]', (number) => words.parts('play.face', { roll: number })),
  ];
}
