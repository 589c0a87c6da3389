/** The markup of the editor, whose fields also hold the keys of the address, and of the notice that one did not open. */
import { known } from '../../../../circuit/expression.ts';
import { at, range } from '../../../../core/lists.ts';
import { SIDES } from '../../../../core/types.ts';
import { attribute, type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { pageLink } from '../../../../page/site.ts';
import { sideClass } from '../../../../styles/kit.ts';
import type { Words } from '../../../../text/words.ts';
import { ADDRESS_ID, ADDRESS_KEYS, NAMED_STONES } from '../../address.ts';
import { NUMBERS } from '../../rules.ts';
import { form, type HostedPage, ONE_FORM, type PageSetup } from '../setup.ts';
import { cellName, oneOf, sideName } from '../view/wording.ts';
import { CELL_COUNT } from './cells.ts';
import { FIELD_KEYS, FIELD_NAMES, NOTES, note, TROUBLES, trouble } from './fields.ts';

const namesOf = <Name extends string>(conditions: Record<Name, unknown>) => Object.keys(conditions) as Name[];
const formOf = (name: string): string => `set-${name}`;

/** Words for the browser to find. A screen reader has no use for them. */
function hiddenKeys(name: string, id?: string | false): Html {
  const keys = FIELD_KEYS[name]?.map((word) => html`<p hidden="until-found">${word}</p>`);
  return html`<div class="keys"${attribute('id', id)} aria-hidden="true">${keys}</div>`;
}

interface Field {
  readonly name: string;
  readonly kind: string;
  readonly controls: Content;
  readonly inReader?: Content;
}

/** A field, and its reader around all that follows. */
function nest(rest: Content, { name, kind, controls, inReader }: Field): Content {
  const field = [hiddenKeys(name, name === 'check' && ADDRESS_ID), controls];
  return html`${form(formOf(name), html` class="field ${kind}"`, field)}<div class="reader sets-${name}">${inReader}${rest}</div>`;
}

/** Asks for one of `names`, which are laid out over the board, or for none. */
const question = (legend: string, none: string, names: readonly string[], owner?: Content): Html => html`
  <fieldset class="asked">
    <legend class="status">${legend}</legend>
    <label class="button quiet"><input type="checkbox" class="none"${owner}>${none}</label>
    <div class="tiles">${names.map((name) => html`<input type="checkbox"${owner} aria-label="${name}">`)}</div>
  </fieldset>`;

/** Picking a stone is not undone when it is lifted, so it belongs to another form. */
function stoneField(words: Words, index: number): Field {
  const { side, stone: label, name } = at(NAMED_STONES, index);
  const stone = words.say('piece.labelled', { side: sideName(words, side), label });
  const [place, lift] = [words.say('editor.place', { stone }), words.say('editor.lift', { stone })];
  const controls = html`
    <label class="pick spot unless-lit"><input type="checkbox" form="${formOf('check')}" aria-label="${place}"><b class="sp-stone" aria-hidden="true">${label}</b></label>
    ${question(place, words.say('editor.off'), range(CELL_COUNT).map(cellName))}`;
  const inReader = html`<button type="reset" class="lift spot ${sideClass(side)}" form="${formOf(name)}" aria-label="${lift}"><b class="sp-stone">${label}</b></button>`;
  return { name, kind: `for-stone ${sideClass(side)}`, controls, inReader };
}

type Choice = readonly [text: Content, kind?: string];

function choiceField(name: string, legend: string, choices: readonly Choice[], chosen: number): Field {
  const radios = choices.map(
    ([text, kind], index) =>
      html`<label${classes(kind)}><input type="radio" name="${name}"${index === chosen && ' checked'}>${text}</label>`,
  );
  const controls = html`<fieldset><legend>${legend}</legend><div class="choices">${radios}</div></fieldset>`;
  return { name, kind: `for-${name}`, controls };
}

/** For a browser that only lights an address's words. The two share a form, so that one button takes both back. */
function lastMoveField({ say }: Words, name: 'last' | 'victim', isAsked: boolean): Field {
  const owner = attribute('form', formOf('last'));
  const controls = isAsked && question(say(`editor.${name}`), say('editor.noneLit'), ADDRESS_KEYS[name], owner);
  return { name, kind: isAsked ? 'for-last' : 'unasked', controls };
}

/** What only links need is left to their pages, which keeps the others light. */
function editorFields({ words, engine }: PageSetup, isForLinks: boolean): Field[] {
  const { say } = words;
  // It comes before the other fields, so that Tab leads on into them.
  const controls = html`
    <label class="button quiet set-up"><input type="checkbox"><span>${say('editor.open')}</span><span>${say('editor.cancel')}</span></label>`;
  const turns = SIDES.map((side): Choice => [say('editor.toMove', { side: sideName(words, side) }), sideClass(side)]);
  const rolls = [...NUMBERS, '–'].map((face): Choice => [face]);
  return [
    { name: 'check', kind: 'for-check', controls },
    choiceField('turn', say('editor.turn'), engine === null ? [...turns, [say('editor.invited'), 'if-lit']] : turns, 0),
    choiceField('roll', say('editor.roll'), rolls, NUMBERS.length),
    ...NAMED_STONES.map((_, index) => stoneField(words, index)),
    lastMoveField(words, 'last', isForLinks),
    lastMoveField(words, 'victim', isForLinks),
  ];
}

/**
 * A browser never hides a key again, and does not load the page anew for an address with the same query. So if the
 * right address is pasted over an altered one, it is read by a second set of keys.
 */
function withRetry(game: Content): Html {
  const around = (rest: Content, name: string) =>
    html`<div class="field">${hiddenKeys(name)}</div><div class="reader sets-${name}">${rest}</div>`;
  return html`<div class="retry">${FIELD_NAMES.reduceRight(around, game)}</div>`;
}

/** Only a page that expects an address can miss one. */
function notice({ say }: Words, { site, path, landing }: HostedPage): Html {
  const causes = namesOf(TROUBLES).map(
    (name) =>
      (landing || name !== 'missing') &&
      html`
      <strong>${say(name === 'cut' || name === 'altered' ? 'opening.damaged.title' : `opening.${name}.title`)}</strong> <span>
        ${say(`opening.${name}.cause`)}
      </span> <span>${say(`opening.${name}.remedy`)}</span>
      ${name === 'missing' && html` <span class="in-firefox">${say('opening.firefox')}</span>`}
      ${name === 'unread' && html` <span class="if-reads-one-word">${say('opening.safari')}</span>`}`,
  );
  return html`
    <div class="notice if-has-notice">
      <p class="card" role="alert">${oneOf(known(trouble), causes)}</p>
      <a class="button quiet" href="${pageLink(site.hosting, path, landing?.original ?? path)}">${say('opening.newGame')}</a>
    </div>`;
}

function editorPanel({ say }: Words): Html {
  const notes = namesOf(NOTES).map((name) => say(`editor.${name}`));
  return html`
    <div class="editor if-setting-up">
      <p class="status unless-waiting">${say('editor.title')}</p>
      <p class="note" aria-live="polite">${oneOf(known(note), notes)}</p>
      <button type="reset" class="aside if-differing" form="${formOf('last')}">${say('editor.last.again')}</button>
      <input type="radio" name="edited" hidden>
      <label class="button begin if-may-start"><input type="checkbox">${say('editor.start')}</label>
      <label class="button begin if-may-start"><input type="checkbox" form="${ONE_FORM}">${say('editor.start')}</label>
    </div>`;
}

/** Lets an address or the editor give `game` its start. */
export function withEditor(setup: PageSetup, page: HostedPage, game: Content): Html {
  const { landing } = page;
  const isForLinks = landing !== undefined && !landing.anchors;
  const given = html`<div class="given">${notice(setup.words, page)}${editorPanel(setup.words)}${game}</div>`;
  const nested = editorFields(setup, isForLinks).reduceRight(nest, isForLinks ? withRetry(given) : given);
  return html`<div${classes('opening', landing && 'expects-address')}>${landing?.anchors}${nested}</div>`;
}

/**
 * The first game from the editor is like any other, so no button can clear it. It is set aside, and later ones share a form
 * with their own Start. The rolls stay, as after Undo.
 */
export const backToEditor = ({ say }: Words): Html => html`
  <span class="if-editable unless-retrying">
    <label class="unless-one-form"><input type="radio" name="edited">${say('editor.edit')}</label>
    <button type="reset" class="if-one-form" form="${ONE_FORM}">${say('editor.edit')}</button>
  </span>`;
