/** The position editor, whose fields also hold the keys of the address, and the notice of an address that did not open. */
import { and, choose, type Expression, input, known, not, or, sign, wire } from '../../../../circuit/expression.ts';
import { at, range } from '../../../../core/lists.ts';
import { SIDES } from '../../../../core/types.ts';
import { attribute, type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, holds, type Rules, under } from '../../../../markup/style-rules.ts';
import { pageLink } from '../../../../page/site.ts';
import { sideClass } from '../../../../styles/kit.ts';
import type { Words } from '../../../../text/words.ts';
import { ADDRESS_ID, ADDRESS_KEYS, NAMED_STONES } from '../../address.ts';
import { NUMBERS } from '../../rules.ts';
import { GIVEN } from '../form/placing.ts';
import { code, isRed } from '../referee/geometry.ts';
import { FORMS, form, type HostedPage, type PageSetup } from '../setup.ts';
import { cellName, chooserRules, conditionRules, oneOf, sideName } from '../view/wording.ts';
import { CELL_COUNT, lastKey } from './cells.ts';
import {
  answeredCode,
  FIELD_KEYS,
  FIELD_NAMES,
  FLAWS,
  fieldRules,
  fitsCheck,
  hasNotice,
  isInvitation,
  isLit,
  isSettingUp,
  readers,
  TROUBLES,
} from './fields.ts';

/** A field wants an answer, and an earlier one still does. */
const [isUnanswered, isWaiting] = [input('is-unanswered'), input('is-waiting')];

/** What the editor says: the first of these that holds. */
const NOTES = {
  'verdict.differs': and(isLit, not(fitsCheck), not(isWaiting)),
  'verdict.crowded': FLAWS.crowded,
  'hint.light': and(isLit, isWaiting),
  'hint.pick': isWaiting,
  'verdict.oneSide': FLAWS.oneSide,
  'verdict.won': FLAWS.won,
  'verdict.matches': isLit,
  'hint.ready': 1,
};

const namesOf = <Name extends string>(conditions: Record<Name, unknown>) => Object.keys(conditions) as Name[];
const firstOf = (conditions: Record<string, Expression>): Expression =>
  Object.values(conditions).reduceRight<Expression>((later, isSo, index) => choose(isSo, index, later), 0);

const [note, trouble] = [wire('note', firstOf(NOTES)), wire('trouble', firstOf(TROUBLES))];

const formOf = (name: string): string => `set-${name}`;

/** Words for the browser to find. A screen reader has no use for them. */
function hiddenKeys(name: string, count?: number, id?: string | false): Html {
  const keys = FIELD_KEYS[name]?.slice(0, count).map((word) => html`<p hidden="until-found">${word}</p>`);
  return html`<div class="keys"${attribute('id', id)} aria-hidden="true">${keys}</div>`;
}

interface Field {
  readonly name: string;
  readonly kind: string;
  readonly controls: Content;
  /** How many of its keys the page has, if not all. */
  readonly keyCount?: number;
  readonly inReader?: Content;
}

/** A field, and its reader around all that follows. */
function nest(rest: Content, { name, kind, controls, keyCount, inReader }: Field): Content {
  const field = [hiddenKeys(name, keyCount, name === 'check' && ADDRESS_ID), controls];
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
  return { name, kind: `for-${name}`, controls, keyCount: choices.length };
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
      <p role="alert">${oneOf(known(trouble), causes)}</p>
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
      <label class="button begin if-may-start unless-lit"><input type="checkbox" form="${FORMS.retry}">${say('editor.start')}</label>
      <label class="button begin if-may-start if-lit"><input type="checkbox">${say('editor.start')}</label>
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

/** Takes back Start and every move, which share a form. The rolls stay, as after Undo. */
export const backToEditor = ({ say }: Words): Html =>
  html`<button type="reset" class="if-editable" form="${FORMS.retry}">${say('editor.edit')}</button>`;

/**
 * The editor asks for the first stone that has no place: of all twelve, or of those picked once any is. An invitation
 * has none of Blue's. The last move is asked for only while the check does not fit without it.
 */
function askingRules(): Rules {
  const [isPicked, isPicking] = [input('is-picked'), input('is-picking')];
  const withReader = (field: string) => `${field},${field}+.reader`;
  const asking = (selector: string, when: Expression) => compute(selector, [wire(isUnanswered.name, when)]);
  const picks = NAMED_STONES.map(({ name }) => `${readers(FIELD_NAMES.indexOf(name))}>.field>.pick>:checked`);
  const isWanted = and(or(isPicked, not(isPicking), isLit), or(isRed, not(isInvitation)));
  const tile = (cell: number) => `.tiles>input:nth-child(${cell + 1})`;
  return [
    assign(`.opening:has(${picks})`, [isPicking, 1]),
    assign('.field,.reader', [isUnanswered, 0], [isPicked, 0]),
    assign(withReader('.field:has(.pick>:checked)'), [isPicked, 1]),
    assign('.for-turn', [isUnanswered, 1]),
    assign('.for-roll', [isUnanswered, isLit]),
    ...asking(withReader('.for-stone'), isWanted),
    ...asking(withReader('.for-last'), and(isLit, not(fitsCheck))),
    ...asking(withReader('.for-last[id$=victim]'), and(isLit, not(fitsCheck), sign(lastKey))),
    assign(withReader('.field:has(.asked :checked)'), [isUnanswered, 0]),
    ...under(`reader ${holds(isUnanswered)}`, assign('.field,.reader,.given', [isWaiting, 1])),
    ...compute('.field', [wire('is-active', and(isSettingUp, isUnanswered, not(isWaiting)))]),
    // A cell that is chosen is withdrawn from the later stones.
    ...range(CELL_COUNT).flatMap((cell) => [
      `.for-stone:has(${tile(cell)}:checked)+.reader{--layout-taken-${cell}:hidden}`,
      `.for-stone ${tile(cell)}{visibility:var(--layout-taken-${cell})}`,
    ]),
  ];
}

export function editorRules(): Rules {
  const isSettled = or(not(isLit), and(fitsCheck, not(isWaiting)));
  const mayStart = wire('may-start', and(isSettled, not(or(...Object.values(FLAWS)))));
  const own = [mayStart, wire('is-differing', NOTES['verdict.differs'])];
  const inherited = [isSettingUp, isWaiting, isLit, hasNotice, input('reads-one-word'), GIVEN.isInvited];
  return [
    ...fieldRules(),
    ...askingRules(),
    ...compute('.given', [...own, note, trouble]),
    ...conditionRules([...own, ...inherited], 'reader'),
    // A position that was copied from an address has a Start of its own, and is not the player's to change.
    assign('.editor:has(>.unless-lit>:checked)+.desk', [GIVEN.isEditable, 1]),
    ...conditionRules([GIVEN.isEditable]),
    ...chooserRules([note, trouble].map(known)),
    assign('.lift', [code, answeredCode]),
    // A stone that is not on the board has a place of its own in the panel.
    ...NUMBERS.map((stone) => assign(`.for-stone[id$="${stone}"],.lift[form$="${stone}"]`, [input('shelf'), stone])),
  ];
}
