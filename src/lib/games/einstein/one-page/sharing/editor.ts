/** The position editor, whose layers also hold the keys of the address. `relays.ts` reads them. */
import { input } from '../../../../circuit/expression.ts';
import { at, range } from '../../../../core/lists.ts';
import { SIDES, squareName } from '../../../../core/types.ts';
import { type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { sideColour } from '../../../../markup/side-colour.ts';
import { assign, compute, type Rules, when } from '../../../../markup/style-rules.ts';
import { speechOf } from '../../../../text/speech.ts';
import type { Words } from '../../../../text/words.ts';
import { ADDRESS_ID, KEYS, STONES } from '../../address.ts';
import { einstein } from '../../game.ts';
import { NUMBERS } from '../../rules.ts';
import { BOARD_SIZE } from '../encoding.ts';
import { CELL_COUNT, held, heldColumn, heldRow } from './cells.ts';
import { keys, OFF_BOARD, relayRules, tap, VERDICTS, verdict } from './relays.ts';

/** A disabled default button stops Enter from submitting a form. */
const NO_SUBMIT = html`<button type="submit" disabled hidden></button>`;

/** A layer, and its relay around all that follows. */
type Stage = (rest: Content) => Html;

const stage =
  (name: string, colour: string | null, layer: Content, inRelay?: Content): Stage =>
  (rest) =>
    html`
    <form${classes('layer', colour ?? `for-${name}`)} id="set-${name}" autocomplete="off">${layer}${NO_SUBMIT}</form>
    <div${classes('relay', colour, `sets-${name}`)}>${inRelay}${rest}</div>`;

function stoneStage(words: Words, index: number): Stage {
  const { side, number, name } = at(STONES, index);
  const stone = speechOf(einstein, words).pieceName({ side, label: String(number) });
  const squares = range(CELL_COUNT).map(
    (cell) =>
      html`<input type="checkbox" class="tap-${cell + 1}" aria-label="${squareName(cell, BOARD_SIZE, BOARD_SIZE)}">`,
  );
  const layer = html`
    ${keys(at(KEYS.stones, index))}
    <fieldset>
      <legend class="status">${words.say('editor.place', { stone })}</legend>
      <label class="button"><input type="checkbox" class="tap-${OFF_BOARD}">${words.say('editor.off')}</label>
      <div class="cells">${squares}</div>
    </fieldset>`;
  const lift = html`
    <button type="reset" class="lift" form="set-${name}" aria-label="${words.say('editor.lift', { stone })}">
      <b class="stone">${number}</b>
    </button>`;
  return stage(name, sideColour(side), layer, lift);
}

interface Option {
  readonly text: string;
  /** From 1, or 0 for the option that stands for no key. */
  readonly tap: number;
  readonly colour?: string;
}

/** The first option is chosen at the start. */
function choiceStage(name: 'roll' | 'turn', legend: string, options: readonly Option[]): Stage {
  const radios = options.map(
    ({ text, tap: value, colour }, index) => html`
      <label${classes(colour)}>
        <input type="radio" name="${name}" class="tap-${value}"${index === 0 && ' checked'}>${text}
      </label>`,
  );
  const fieldset = html`<fieldset><legend${classes(name === 'turn' && 'status')}>${legend}</legend><div class="choices">${radios}</div></fieldset>`;
  return stage(name, null, [keys(KEYS[name]), fieldset]);
}

function stages(words: Words): Stage[] {
  const { sides } = speechOf(einstein, words);
  return [
    stage('check', null, [keys(KEYS.check, html` id="${ADDRESS_ID}"`), editorControl(words)]),
    ...STONES.map((_, index) => stoneStage(words, index)),
    choiceStage(
      'turn',
      words.say('editor.turn'),
      SIDES.map((side) => ({ text: sides[side], tap: side + 1, colour: sideColour(side) })),
    ),
    choiceStage('roll', words.say('editor.roll'), [
      { text: '–', tap: 0 },
      ...NUMBERS.map((face) => ({ text: String(face), tap: face })),
    ]),
  ];
}

/** It comes before the layers, so that Tab leads on into them. */
const editorControl = ({ say }: Words): Html => html`
  <label class="button quiet set-up">
    <input type="checkbox" class="editing"><span>${say('editor.open')}</span><span>${say('editor.cancel')}</span>
  </label>`;

const notice = ({ say }: Words, newGameHref: string): Html => html`
  <div class="notice">
    <div class="unread" role="alert">
      <h2>${say('opening.unread.title')}</h2>
      <p>${say('opening.unread.text')}</p>
      <p>${say('opening.unread.otherwise')}</p>
    </div>
    <div class="damaged" role="alert"><h2>${say('opening.damaged.title')}</h2><p>${say('opening.damaged.text')}</p></div>
    <a class="button quiet" href="${newGameHref}">${say('opening.newGame')}</a>
  </div>`;

function editorPanel({ say }: Words): Html {
  const verdicts = VERDICTS.map(
    (name) => html`<span${classes(name === 'differs' && name)}>${say(`editor.verdict.${name}`)}</span>`,
  );
  return html`
    <form class="editor" autocomplete="off">
      <p class="note unlit">${say('editor.hint')}</p>
      <p class="note lit">${say('editor.hint.lit')}</p>
      <p class="verdict" aria-live="polite">${verdicts}</p>
      <label class="button"><input type="checkbox" class="starting">${say('editor.start')}</label>
      ${NO_SUBMIT}
    </form>`;
}

/** Lets an address or the editor give `game` its start. */
export function withEditor(words: Words, newGameHref: string, game: Content): Html {
  const innermost = html`<div class="given">${notice(words, newGameHref)}${editorPanel(words)}${game}</div>`;
  return html`<div class="opening">${stages(words).reduceRight((rest, around) => around(rest), innermost)}</div>`;
}

export const editorRules = (): Rules => [
  ...relayRules(),
  ...VERDICTS.map((_, index) =>
    when(verdict, index + 1, `.verdict>span:nth-child(${index + 1}){display:inline}`, 'relay'),
  ),
  assign('.relay', [held, tap]),
  ...compute('.relay', [heldRow, heldColumn]),
  // A stone that is off the board has a place of its own under the panel.
  ...NUMBERS.map((number) => assign(`.sets-r${number},.sets-b${number}`, [input('shelf'), number - 1])),
];
