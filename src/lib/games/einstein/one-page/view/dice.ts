/** Where a turn's roll comes from: the animation in `dice.css`, a real die, or the address. */
import { input } from '../../../../circuit/expression.ts';
import { attribute, type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, type Rules, register } from '../../../../markup/style-rules.ts';
import { NUMBERS } from '../../rules.ts';
import { isRolling, roll } from '../referee/turn.ts';
import { GAME_FORM, type PageSetup, sideAt } from '../setup.ts';
import { cycle, GIVEN } from './placing.ts';
import { form, formOf } from './undo.ts';
import { sideName } from './wording.ts';

/** On a ply: the roll of the turn before it. */
export const lastRoll = input('last-roll');

export function dice(setup: PageSetup, ply: number): Html {
  const { words } = setup;
  const side = sideAt(setup, ply);
  const isComputers = side === setup.engine;
  // The computer moves as soon as its face is entered, so a wrong one is corrected by resetting a form of its own.
  const hasOwnForm = isComputers && !setup.isEmbedded;
  const faces = NUMBERS.map(
    (face) => html`
      <label class="sp-pips sp-face-${face}" data-face="${face}">
        <input type="checkbox" class="entered"${attribute('form', !hasOwnForm && GAME_FORM)} aria-label="${words.say('play.face', { roll: face })}">
      </label>`,
  );
  const label = isComputers ? words.say('play.rollFor', { side: sideName(words, side) }) : words.say('play.roll');
  return html`
    <i class="sp-pips die"></i>
    <div aria-live="off">
      <label class="button roll" data-roll><input type="checkbox" class="thrown" form="${GAME_FORM}">${label}</label>
      ${hasOwnForm ? form(formOf(setup, ply), html` class="faces"`, faces) : html`<div class="faces">${faces}</div>`}
    </div>`;
}

/** `#roll-4` fixes the first roll, as it does on a board page. */
export const rollAnchors = (): Content => NUMBERS.map((face) => html`<i id="roll-${face}" hidden></i>`);

/**
 * The die enters the circuit through size queries, because Firefox does not run a style query again when an animation
 * changes its property.
 */
export const diceRules = (): Rules => [
  ...register([lastRoll, GIVEN.roll]),
  cycle(
    'die',
    NUMBERS.map((face) => `width:${10 * face}px`),
  ),
  cycle(
    lastRoll.name,
    NUMBERS.map((face) => `--wire-${lastRoll.name}:${face}`),
  ),
  assign('.ply', [lastRoll, 0]),
  assign('.stage', [roll, 0]),
  ...NUMBERS.map((face) => `@container (min-width:${10 * face - 5}px){${assign('.referee', [roll, face])}}`),
  `@container (min-width:65px){${assign('.referee', [roll, 0], [isRolling, 1])}}`,
  ...NUMBERS.flatMap((face) => {
    const isEntered = `:has([data-face="${face}"]>.entered:checked)`;
    return [
      assign(`.referee${isEntered}`, [roll, face]),
      // Only an important declaration outweighs an animation.
      `.stage${isEntered}+.ply{--wire-${lastRoll.name}:${face}!important}`,
      assign(`#roll-${face}:target~.table`, [GIVEN.roll, face]),
    ];
  }),
];
