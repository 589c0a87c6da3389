/** A turn's eighteen moves, each a checkbox. Only the legal ones are displayed, and the view draws their ghosts. */
import { add, and, input, known, not, sign, wire } from '../../../../circuit/expression.ts';
import { type Content, html } from '../../../../markup/html.ts';
import { assign, compute, holds, type Rules, under } from '../../../../markup/style-rules.ts';
import { DIRECTIONS, NUMBERS } from '../../rules.ts';
import { STEPS } from '../encoding.ts';
import { code, column, corner, pairSum, row, takes, takesRinged } from '../referee/geometry.ts';
import { mover, step, to, victim } from '../referee/move.ts';
import { isToMove, MOVE_OPTIONS, mayMove, roll, standIns } from '../referee/turn.ts';
import { FORMS, form, type PageSetup, type SheetSetup, sideAt } from '../setup.ts';
import { namingControl, says } from '../view/wording.ts';
import { controlsWith, isDrawing } from './dice.ts';
import { isOneForm, isOpen, isOpponentsTurn, skips } from './state.ts';

const labels = (attributes?: Content): Content =>
  MOVE_OPTIONS.map(
    ({ name, stone }) => html`<label data-move="${name}">${stone}<input type="checkbox"${attributes}></label>`,
  );

/**
 * A turn's moves have a form of their own, which Undo resets. But no button can reset several, so where one has to clear
 * a whole game there are boxes that share a form, and Undo unchecks the last.
 */
export const moveBoxes = (setup: PageSetup, turn: number, pass: Content): Content => [
  !setup.isEmbedded && form(`m${turn}`, html` class="first"`, [html`<div class="moves">${labels()}</div>`, pass]),
  !setup.isMatch &&
    html`<div class="again"><div class="moves">${labels(!setup.isEmbedded && html` form="${FORMS.retry}"`)}</div></div>`,
];

/** For the turn that is on show, or at the end. It takes back a player's last move, and with it any reply. */
export function undoButton(setup: PageSetup, turn: number): Content {
  const moved = turn - (sideAt(setup, turn - 1) === setup.engine ? 2 : 1);
  const hasOne = moved >= 0 && !setup.isMatch && !setup.isEmbedded;
  return (
    hasOne && html`<button type="reset" class="aside undo" form="m${moved}">${setup.words.say('onePage.undo')}</button>`
  );
}

const [pressedStone, pressedDirection] = [input('pressed-stone'), input('pressed-direction')];

/** On a ply: the `moveNumber` that is checked in the turn before it. */
export const pressedMove = add(pressedStone, pressedDirection);

const isDone = input('is-done');

function pressedRules(line: string): Rules {
  const after = (control: string) => `${controlsWith(`.${line} ${control}>:checked`)}+.ply`;
  return [
    assign(controlsWith(`.${line} :checked`), [isDone, 1]),
    ...NUMBERS.map((stone) => assign(after(`[data-move^="${stone}"]`), [pressedStone, DIRECTIONS.length * stone])),
    ...DIRECTIONS.map((direction, index) => assign(after(`[data-move$=${direction}]`), [pressedDirection, index])),
  ];
}

/** What a roll allows. The live turn and the view each work it out, and are containers of this name. */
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
      return under(`${TURN} ${holds(isAllowed)}`, assign(offers, [mover, index + 1]), compute(offers, geometry));
    }),
    ...MOVE_OPTIONS.flatMap(({ name, isLegal }) =>
      under(`${TURN} ${holds(isLegal)}`, `${both(`="${name}"`)}{display:grid}`),
    ),
  ];
}

export function moveRules(setup: SheetSetup): Rules {
  const { words } = setup;
  const isLive = wire('is-live', and(not(isDone), not(sign(skips))));
  const phases = [
    wire(isDrawing.name, and(isLive, not(sign(roll)))),
    wire(isToMove.name, and(isLive, sign(roll), not(isOpponentsTurn(setup)))),
  ];
  return [
    ...under(
      holds(isOpen),
      assign('.ply', [pressedStone, 0], [pressedDirection, 0]),
      setup.isEmbedded ? [] : under(holds(isOneForm, 0), pressedRules('first')),
      setup.isMatch ? [] : under(holds(isOneForm), pressedRules('again')),
      compute('.controls', phases),
      compute('.controls', ALLOWED),
    ),
    ...compute('.scene', [...ALLOWED, standIns]),
    ...offerRules(),
    ...namingControl(words, (move) => move),
    says('[type=checkbox]:focus-visible::after', words.say('play.space'), '--layout-key'),
    says('.again', [words.say('onePage.undo'), ' '], '--layout-uncheck'),
  ];
}
