/** The position editor, whose fields also hold the keys of the address, and the notice of an address that did not open. */

import { input } from '../../../../circuit/expression.ts';
import { at, range } from '../../../../core/lists.ts';
import { SIDES, squareName } from '../../../../core/types.ts';
import { attribute, type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, holds, type Rules, under } from '../../../../markup/style-rules.ts';
import { pageLink } from '../../../../page/site.ts';
import { sideClass } from '../../../../styles/kit.ts';
import { speechOf } from '../../../../text/speech.ts';
import type { Words } from '../../../../text/words.ts';
import { ADDRESS_ID, ADDRESS_KEYS, INVITATION, NAMED_STONES } from '../../address.ts';
import { einstein } from '../../game.ts';
import { NUMBERS } from '../../rules.ts';
import { BOARD_SIZE } from '../encoding.ts';
import { FORMS, form, type HostedPage, type PageSetup } from '../setup.ts';
import { CELL_COUNT, held, heldColumn, heldRow } from './cells.ts';
import {
  EDITOR_VERDICTS,
  editorVerdict,
  FIELD_KEYS,
  FIELD_NAMES,
  fieldRules,
  hiddenKeys,
  TROUBLES,
  tapClasses,
  tapped,
  trouble,
} from './fields.ts';

/** A field, and its reader around all that follows. */
type Nest = (rest: Content) => Html;

const formOfField = (name: string): string => `set-${name}`;

const nest =
  (name: string, kind: string, colour: string | null, field: Content, inReader?: Content): Nest =>
  (rest) =>
    html`
    ${form(formOfField(name), classes('field', `for-${kind}`, colour), field)}
    <div${classes('reader', colour, `sets-${name}`)}>${inReader}${rest}</div>`;

/** Asks for one of `names`, which are laid out over the board, or for none. */
function question(legend: string, none: string, names: readonly string[], formId?: string): Html {
  const owner = attribute('form', formId);
  const tiles = names.map(
    (name, index) => html`<input type="checkbox"${tapClasses(index + 1)}${owner} aria-label="${name}">`,
  );
  return html`
    <fieldset class="asked">
      <legend class="status">${legend}</legend>
      <label class="button quiet"><input type="checkbox" class="none"${owner}>${none}</label>
      <div class="tiles">${tiles}</div>
    </fieldset>`;
}

const SQUARES = range(CELL_COUNT).map((cell) => squareName(cell, BOARD_SIZE, BOARD_SIZE));

/** Picking a stone is not undone when it is lifted, so it belongs to another form. */
function stoneNest(words: Words, index: number): Nest {
  const { side, stone: number, name } = at(NAMED_STONES, index);
  const stone = speechOf(einstein, words).pieceName({ side, label: String(number) });
  const place = words.say('editor.place', { stone });
  const face = html`<b class="sp-stone" aria-hidden="true">${number}</b>`;
  const field = html`
    ${hiddenKeys(at(ADDRESS_KEYS.stones, index))}
    <label class="pick"><input type="checkbox" class="picked" form="${formOfField('check')}" aria-label="${place}">${face}</label>
    ${question(place, words.say('editor.off'), SQUARES)}`;
  const lift = html`<button type="reset" class="lift" form="${formOfField(name)}" aria-label="${words.say('editor.lift', { stone })}">${face}</button>`;
  return nest(name, 'stone', sideClass(side), field, lift);
}

interface Option {
  readonly text: string;
  /** From 1, or 0 for the option that stands for no key. */
  readonly tap: number;
  readonly kind?: string;
}

/** The first option is chosen at the start. */
function choiceNest(name: 'roll' | 'turn', legend: string, options: readonly Option[]): Nest {
  const radios = options.map(
    ({ text, tap, kind }, index) => html`
      <label${classes(kind)}><input type="radio" name="${name}"${tapClasses(tap)}${index === 0 && ' checked'}>${text}</label>`,
  );
  const keys = hiddenKeys(ADDRESS_KEYS[name].slice(0, options.at(-1)?.tap));
  return nest(
    name,
    name,
    null,
    html`${keys}<fieldset><legend>${legend}</legend><div class="choices">${radios}</div></fieldset>`,
  );
}

/** For a browser that only lights an address's words. The two share a form, so that one button takes both back. */
function lastMoveNest({ say }: Words, name: 'last' | 'victim', hasTiles: boolean): Nest {
  const keys = ADDRESS_KEYS[name];
  const asked = question(say(`editor.${name}`), say('editor.noneLit'), hasTiles ? keys : [], formOfField('last'));
  return nest(name, name, null, [hiddenKeys(keys), asked]);
}

/** What only links need is left to their pages, which keeps the others light. */
function editorNests({ words, engine }: PageSetup, isForLinks: boolean): Nest[] {
  const { say } = words;
  const { sides } = speechOf(einstein, words);
  // It comes before the other fields, so that Tab leads on into them.
  const control = html`
    <label class="button quiet set-up">
      <input type="checkbox" class="editing"><span>${say('editor.open')}</span><span>${say('editor.cancel')}</span>
    </label>`;
  return [
    nest('check', 'check', null, [hiddenKeys(ADDRESS_KEYS.check, html` id="${ADDRESS_ID}"`), control]),
    choiceNest('turn', say('editor.turn'), [
      ...SIDES.map((side) => ({
        text: say('editor.toMove', { side: sides[side] }),
        tap: side + 1,
        kind: sideClass(side),
      })),
      ...(engine === null ? [{ text: say('editor.invited'), tap: INVITATION + 1, kind: 'invited' }] : []),
    ]),
    choiceNest('roll', say('editor.roll'), [
      { text: '–', tap: 0 },
      ...NUMBERS.map((face) => ({ text: String(face), tap: face })),
    ]),
    ...NAMED_STONES.map((_, index) => stoneNest(words, index)),
    lastMoveNest(words, 'last', isForLinks),
    lastMoveNest(words, 'victim', isForLinks),
  ];
}

/**
 * A browser never hides a key again, and does not load the page anew for an address with the same query. So if the
 * right address is pasted over an altered one, it is read by a second set of keys.
 */
function withRetry(game: Content): Html {
  const readers = FIELD_NAMES.reduceRight((rest, name) => {
    const side = NAMED_STONES.find((stone) => stone.name === name)?.side;
    const reader = classes('reader', side !== undefined && sideClass(side), `sets-${name}`);
    return html`<div class="field for-${name}">${hiddenKeys(FIELD_KEYS[name] ?? [])}</div><div${reader}>${rest}</div>`;
  }, game);
  return html`<div class="retry">${readers}</div>`;
}

const namesOf = <Name extends string>(conditions: Record<Name, unknown>) => Object.keys(conditions) as Name[];

/** Only a page that expects an address can miss one. */
function notice({ say }: Words, newGameHref: string, expectsAddress: boolean): Html {
  const causes = namesOf(TROUBLES).map(
    (name) =>
      (expectsAddress || name !== 'missing') &&
      html`
      <div class="is-${name}" role="alert">
        <h2>${say(name === 'cut' || name === 'altered' ? 'opening.damaged.title' : `opening.${name}.title`)}</h2>
        <p>${say(`opening.${name}.cause`)}</p>
        <p>${say(`opening.${name}.remedy`)}</p>
        ${name === 'missing' && html`<p class="in-firefox">${say('opening.firefox')}</p>`}
        ${name === 'unread' && html`<p class="in-webkit">${say('opening.safari')}</p>`}
      </div>`,
  );
  return html`<div class="notice">${causes}<a class="button quiet" href="${newGameHref}">${say('opening.newGame')}</a></div>`;
}

function editorPanel({ say }: Words): Html {
  const verdicts = namesOf(EDITOR_VERDICTS).map(
    (name) => html`<span class="${name}">${say(`editor.verdict.${name}`)}</span>`,
  );
  const panel = html`
    <p class="status">${say('editor.title')}</p>
    <p class="hint unlit">${say('editor.hint.pick')}</p>
    <p class="hint ready">${say('editor.hint.ready')}</p>
    <p class="hint lit">${say('editor.hint.light')}</p>
    <p class="verdict" aria-live="polite">${verdicts}</p>
    <button type="reset" class="again" form="${formOfField('last')}">${say('editor.last.again')}</button>
    <label class="button begin"><input type="checkbox" class="starting" form="${FORMS.moves}">${say('editor.start')}</label>`;
  return html`<div class="editor">${panel}</div>`;
}

/** Lets an address or the editor give `game` its start. */
export function withEditor(setup: PageSetup, { site, path, landing }: HostedPage, game: Content): Html {
  const newGameHref = pageLink(site.hosting, path, landing?.original ?? path);
  const isForLinks = landing !== undefined && !landing.anchors;
  const given = html`<div class="given">${notice(setup.words, newGameHref, landing !== undefined)}${editorPanel(setup.words)}${game}</div>`;
  const innermost = isForLinks ? withRetry(given) : given;
  const nested = editorNests(setup, isForLinks).reduceRight((rest, around) => around(rest), innermost);
  return html`<div${classes('opening', landing && 'expects-address')}>${landing?.anchors}${nested}</div>`;
}

/** Takes back Start and every move, which share a form. The rolls stay, as after Undo. */
export const backToEditor = ({ say }: Words): Html =>
  html`<button type="reset" class="edit-start unless-retrying" form="${FORMS.moves}">${say('editor.edit')}</button>`;

export const editorRules = (): Rules => [
  ...fieldRules(),
  ...namesOf(TROUBLES).flatMap((name, index) =>
    under(`reader ${holds(trouble, index + 1)}`, `.notice>.is-${name}{display:grid}`),
  ),
  ...namesOf(EDITOR_VERDICTS).flatMap((name, index) =>
    under(`reader ${holds(editorVerdict, index + 1)}`, `.verdict>.${name}{display:inline}`),
  ),
  assign('.reader', [held, tapped]),
  ...compute('.reader', [heldRow, heldColumn], [tapped]),
  // A stone that is not on the board has a place of its own in the panel.
  ...NUMBERS.map((number) => {
    const places = ['r', 'b'].flatMap((side) => [`#${formOfField(side + number)}`, `.sets-${side}${number}`]);
    return assign(places.join(), [input('shelf'), number - 1]);
  }),
];
