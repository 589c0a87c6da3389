/** A turn's eighteen moves, each a checkbox. Only the legal ones are displayed, and the view draws their ghosts. */
import { add, and, input, known, not, sign, wire } from '../../../../circuit/expression.ts';
import { attribute, type Content, classes, html } from '../../../../markup/html.ts';
import { assign, compute, holds, type Rules, under } from '../../../../markup/style-rules.ts';
import { DIRECTIONS, NUMBERS } from '../../rules.ts';
import { STEPS } from '../encoding.ts';
import { code, column, corner, pairSum, row, takes, takesRinged } from '../referee/geometry.ts';
import { mover, step, to, victim } from '../referee/move.ts';
import { isToMove, MOVE_OPTIONS, mayMove, roll } from '../referee/turn.ts';
import { FORMS, mayRetry, type PageSetup, type SheetSetup } from '../setup.ts';
import { namingControl, says } from '../view/wording.ts';
import { controlsWith, isDrawing } from './dice.ts';
import { isOpen, isOpponentsTurn, isRetrying, skips } from './state.ts';

function boxes(line: 'first' | 'again', form: string | false): Content {
  const box = html`<input type="checkbox"${attribute('form', form)}>`;
  const labels = MOVE_OPTIONS.map(({ name, stone }) => html`<label data-move="${name}">${stone}${box}</label>`);
  return html`<div${classes('moves', line)}>${labels}</div>`;
}

/** Try again has boxes of its own, so the first game is kept, and one button clears the second. */
export const moveBoxes = (setup: PageSetup): Content => [
  boxes('first', !setup.isEmbedded && FORMS.moves),
  mayRetry(setup) && boxes('again', FORMS.retry),
];

const [pressedStone, pressedDirection] = [input('pressed-stone'), input('pressed-direction')];

/** On a ply: the `moveNumber` that is checked in the turn before it. */
export const pressedMove = add(pressedStone, pressedDirection);

const isDone = input('is-done');

function pressedRules(line: string): Rules {
  const after = (control: string) => `${controlsWith(`.${line}>${control}>:checked`)}+.ply`;
  return [
    assign(controlsWith(`.${line} :checked,.pass :checked`), [isDone, 1]),
    ...NUMBERS.map((stone) => assign(after(`[data-move^="${stone}"]`), [pressedStone, DIRECTIONS.length * stone])),
    ...DIRECTIONS.map((direction, index) => assign(after(`[data-move$=${direction}]`), [pressedDirection, index])),
  ];
}

/** What a roll allows. The live turn and the view each work it out, and are containers of this name. */
export const TURN = 'turn';
export const ALLOWED = [pairSum, ...MOVE_OPTIONS.map(({ isLegal }) => isLegal)];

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
      under(holds(isRetrying, 0), pressedRules('first')),
      mayRetry(setup) ? under(holds(isRetrying), pressedRules('again')) : [],
      compute('.controls', phases),
      compute('.controls', ALLOWED),
    ),
    ...offerRules(),
    ...namingControl(words, (move) => move),
    says('[type=checkbox]:focus-visible::after', words.say('play.space'), '--layout-key'),
    says('.moves', [words.say('onePage.undo'), ' '], '--layout-uncheck'),
  ];
}
