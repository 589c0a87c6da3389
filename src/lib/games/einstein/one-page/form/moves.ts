/** A turn's eighteen moves, each a checkbox. Only the legal ones are displayed, and the view draws their ghosts. */
import { input, known, local, type Wire, wire } from '../../../../circuit/expression.ts';
import { add, and, choose, not, sign } from '../../../../circuit/operators.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, holds, type Rules, under } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import { DIRECTIONS, NUMBERS } from '../../rules.ts';
import { STEPS } from '../encoding.ts';
import { code, column, corner, pairSum, row, takes, takesRinged } from '../referee/geometry.ts';
import { isToMove, MOVE_OPTIONS, mayMove, mover, roll, standIns, step, to, victim } from '../referee/turn.ts';
import { form, ONE_FORM, type PageSetup, type SheetSetup, sideAt } from '../setup.ts';
import { namingControl, says } from '../view/generated-text.ts';
import { hasPassed, isDrawing, pressing } from './dice.ts';
import { isOneForm, isOpponentsTurn, skips } from './state.ts';

function labels(setup: PageSetup, turn: number, attributes?: Content): Html {
  const box = html`<input type="checkbox"${attributes}>`;
  const moves = MOVE_OPTIONS.map(({ name, stone }) => html`<label data-move="${name}">${stone}${box}</label>`);
  return html`<div class="moves ${sideClass(sideAt(setup, turn))}">${moves}</div>`;
}

/**
 * A turn's moves have a form of their own, which Undo resets. But no button can reset several, so where one has to clear
 * a whole game there are boxes that share a form, and Undo unchecks the last.
 */
export const moveBoxes = (setup: PageSetup, turn: number, pass: Content): Content => [
  !setup.isEmbedded && form(`m${turn}`, html` class="first"`, [labels(setup, turn), pass]),
  !setup.isMatch && html`<div class="again">${labels(setup, turn, html` form="${ONE_FORM}"`)}</div>`,
];

/** For the turn that is on show, or at the end. It takes back a player's last move, and with it any reply. */
export function undoButton(setup: PageSetup, turn: number): Content {
  const moved = turn - (sideAt(setup, turn - 1) === setup.engine ? 2 : 1);
  const hasOne = moved >= 0 && !setup.isMatch && !setup.isEmbedded;
  return (
    hasOne && html`<button type="reset" class="aside undo" form="m${moved}">${setup.words.say('onePage.undo')}</button>`
  );
}

/** The parts of the `moveNumber` that is checked, in each set of boxes. */
const partsIn = (line: string) => [local(input(`${line}-stone`)), local(input(`${line}-direction`))] as const;

/** On a turn's controls and its ply: the `moveNumber` that counts. */
export const pressedMove = choose(isOneForm, add(...partsIn('again')), add(...partsIn('first')));

function pressedRules(line: string): Rules {
  const [stone, direction] = partsIn(line);
  const checked = (match: string) => pressing(`.${line} [data-move${match}]>:checked`);
  return [
    ...NUMBERS.map((number) => assign(checked(`^="${number}"`), [stone, DIRECTIONS.length * number])),
    ...DIRECTIONS.map((name, index) => assign(checked(`$=${name}`), [direction, index])),
  ];
}

/** What the controls of an open turn offer. */
export function turnPhases(setup: SheetSetup): Wire[] {
  const isLive = wire('is-live', not(sign(add(pressedMove, hasPassed, skips))));
  const hasRolled = wire('has-rolled', and(isLive, sign(roll), not(isOpponentsTurn(setup))));
  return [
    wire(isDrawing.name, and(isLive, not(sign(roll)))),
    // The same, but `waits.css` has it lag.
    wire(isToMove.name, hasRolled),
  ];
}

/** What a roll allows. The live turn and the view each work it out, inside a container of this name. */
const TURN = 'turn';
const ALLOWED = [pairSum, ...MOVE_OPTIONS.map(({ isLegal }) => isLegal)];

/** The same wires that play a move describe one on offer, for its box and for its ghost. */
function offerRules(): Rules {
  const both = (match: string) => `[data-move${match}],[data-offer${match}]`;
  const geometry = [wire(code.name, known(to)), row, column, victim, takes, corner, takesRinged];
  return [
    ...DIRECTIONS.map((direction) => assign(both(`$=${direction}`), [step, STEPS[direction]])),
    ...mayMove.flatMap((isAllowed, index) => {
      const offers = both(`^="${index + 1}"`);
      return under(holds(isAllowed), assign(offers, [mover, index + 1]), compute(offers, geometry));
    }),
    ...MOVE_OPTIONS.flatMap(({ name, isLegal }) => under(holds(isLegal), `${both(`="${name}"`)}{display:grid}`)),
  ];
}

export function moveRules({ words }: SheetSetup): Rules {
  return [
    ...['first', 'again'].flatMap(pressedRules),
    ...under(`${TURN} ${holds(isToMove)}`, compute('.moves,.ghosts', ALLOWED)),
    ...compute('.scene', [...mayMove, standIns]),
    ...offerRules(),
    ...namingControl(words, (move) => move),
    says('[type=checkbox]:focus-visible::after', words.say('play.space'), '--layout-key'),
    says('.again', [words.say('onePage.undo'), ' '], '--layout-uncheck'),
  ];
}
