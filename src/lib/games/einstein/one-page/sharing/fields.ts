/**
 * How a position gets into the page, from its address or from the editor.
 *
 * Each value has a `.field` of keys and of controls. A key is a word of the address under `hidden="until-found"`, which
 * the browser removes when a text directive names it. The `.reader` after a field reads it, and holds all later fields
 * and the game, so that one set of selectors serves every field.
 */
import { type Expression, input, known, type Wire, wire } from '../../../../circuit/expression.ts';
import {
  add,
  and,
  choose,
  equals,
  isGreater,
  lookUp,
  max,
  min,
  mod,
  multiply,
  not,
  or,
  quotient,
  sign,
  subtract,
} from '../../../../circuit/operators.ts';
import { at, range } from '../../../../core/lists.ts';
import { otherSide, SIDES, type Side } from '../../../../core/types.ts';
import { assign, compute, holds, placeRules, type Rules, under } from '../../../../markup/style-rules.ts';
import { ADDRESS_KEYS, CHECK_MODULUS, INVITATION, NAMED_STONES } from '../../address.ts';
import { BLUE, DIRECTIONS, NUMBERS, RED } from '../../rules.ts';
import { STEPS } from '../encoding.ts';
import { packedMove } from '../form/parcels.ts';
import { GIVEN } from '../form/placing.ts';
import { isOneForm, lastMove } from '../form/state.ts';
import { code, isRed } from '../referee/geometry.ts';
import { isCaptured } from '../referee/turn.ts';
import { chooserRules, conditionRules, victimFromRed } from '../view/wording.ts';
import { addressSum, CELL_COUNT, codeOfCell, lastKey, stoneCells, victimKey } from './cells.ts';

/** From the outermost to the innermost. A field that is asked only if the check does not fit yet comes last. */
export const FIELD_KEYS: Readonly<Record<string, readonly string[]>> = {
  check: ADDRESS_KEYS.check,
  turn: ADDRESS_KEYS.turn,
  roll: ADDRESS_KEYS.roll,
  ...Object.fromEntries(NAMED_STONES.map(({ name }, stone) => [name, at(ADDRESS_KEYS.stones, stone)])),
  last: ADDRESS_KEYS.last,
  victim: ADDRESS_KEYS.victim,
};
export const FIELD_NAMES = Object.keys(FIELD_KEYS);

/** A field's answer, from 1, or 0 for none: the key that was found, or in the editor the control that is checked. */
const [tens, units] = [input('answer-tens'), input('answer-units')];
const answer = wire('answer', add(tens, units));
const answeredCode = wire('answered-code', codeOfCell(answer, isRed));

/** The position comes from the editor. It is being set up until Start is pressed. */
const [isEditing, isSettingUp] = [input('is-editing'), input('is-setting-up')];

/** The page expects an address or has seen one, and a word or the fragment of that address is the target. */
const [isAddressed, isTargeted] = [input('is-addressed'), input('is-targeted')];

/** A field has two keys found, or two stones share a cell. */
const [isDoubled, isCrowded] = [input('is-doubled'), input('is-crowded')];

const [check, turn] = [input('check'), input('turn')];

/** Whether the editor follows an address, whose words the browser lights up. */
const isLit = input('is-lit');
const [isInvitation, fitsCheck, isRead] = [input('is-invitation'), input('fits-check'), input('is-read')];

/** Every reader works these out from what has been read so far. */
const SO_FAR = [
  answeredCode,
  wire(isLit.name, sign(check)),
  wire(isInvitation.name, equals(turn, INVITATION + 1)),
  wire(
    fitsCheck.name,
    equals(mod(addressSum(max(0, subtract(turn, 1)), GIVEN.roll), CHECK_MODULUS), subtract(check, 1)),
  ),
  wire(isRead.name, and(sign(turn), fitsCheck, not(isDoubled))),
  wire('is-on-another', and(sign(answer), isGreater(add(...stoneCells.map((cell) => equals(cell, answer))), 1))),
];

/** A code is 0 in the goal, and greatest when the stone is gone. */
const leaderOf = (side: Side): Expression => min(...GIVEN.stones(side));
const hasWon = (side: Side): Expression => or(not(sign(leaderOf(side))), isCaptured(leaderOf(otherSide(side))));
const side = wire(GIVEN.side.name, equals(turn, BLUE + 1));

/** Why a position cannot be played. A finished one keeps the side that would move next, so that side cannot have won. */
const FLAWS = {
  crowded: isCrowded,
  oneSide: and(isEditing, not(isLit), or(...SIDES.map((owner) => isCaptured(leaderOf(owner))))),
  misdirected: and(isInvitation, input('has-opponent')),
  won: and(not(isInvitation), choose(side, hasWon(BLUE), hasWon(RED))),
};

/** Start is believed without the check, which a browser that brings the editor's boxes back may not find again. */
export const isOpened = wire(
  'is-opened',
  choose(isEditing, not(isSettingUp), and(isRead, not(or(FLAWS.crowded, FLAWS.misdirected, FLAWS.won)))),
);
const hasNotice = wire('has-notice', and(isAddressed, not(isEditing), not(isOpened)));

const hasOnlyCheck = not(or(sign(max(...stoneCells)), sign(turn)));

/** Why an address gave no position: the first of these that holds. */
export const TROUBLES = {
  missing: and(hasOnlyCheck, not(isLit), not(isTargeted)),
  unread: and(hasOnlyCheck, not(isLit)),
  oneWord: and(hasOnlyCheck, input('reads-one-word')),
  cut: not(sign(turn)),
  invitation: and(isRead, FLAWS.misdirected),
  altered: 1,
};

/** A field wants an answer, and an earlier one still does. */
const [isUnanswered, isWaiting] = [input('is-unanswered'), input('is-waiting')];

/** What the editor says: the first of these that holds. */
export const NOTES = {
  'verdict.differs': and(isLit, not(fitsCheck), not(isWaiting)),
  'verdict.crowded': FLAWS.crowded,
  'hint.light': and(isLit, isWaiting),
  'hint.pick': isWaiting,
  'verdict.oneSide': FLAWS.oneSide,
  'verdict.won': FLAWS.won,
  'verdict.matches': isLit,
  'hint.ready': 1,
};

const firstOf = (conditions: Record<string, Expression>): Expression =>
  Object.values(conditions).reduceRight<Expression>((later, isSo, index) => choose(isSo, index, later), 0);

export const [note, trouble] = [wire('note', firstOf(NOTES)), wire('trouble', firstOf(TROUBLES))];

/** What the game is told. In a game that came by link, `sender` is the side of whoever sent it, plus 1. */
const OUTCOME = [
  wire(GIVEN.isGiven.name, and(isOpened, not(isInvitation))),
  wire(GIVEN.isInvited.name, and(isOpened, isInvitation)),
  wire('sender', multiply(isAddressed, isOpened, subtract(BLUE + 1, or(side, isInvitation)))),
  hasNotice,
];

/** The move that an address tells of, as if it had been made here. */
function arrival(): Wire {
  const part = (every: number, count: number) => mod(quotient(subtract(lastKey, 1), every), count);
  const stone = wire('arrived-stone', part(DIRECTIONS.length, NUMBERS.length));
  const steps = DIRECTIONS.map((name) => STEPS[name]);
  const made = packedMove({
    roll: add(part(NUMBERS.length * DIRECTIONS.length, NUMBERS.length), 1),
    mover: add(stone, 1),
    step: lookUp(steps, part(1, DIRECTIONS.length)),
    to: choose(GIVEN.side, lookUp(GIVEN.stones(RED), stone), lookUp(GIVEN.stones(BLUE), stone)),
    victim: victimFromRed(victimKey, not(GIVEN.side)),
  });
  return wire(lastMove.name, multiply(GIVEN.isGiven, sign(lastKey), made));
}

/** The first `:has()` is the same in every rule, so a browser passes over a field without an answer. */
const answerRules = (any: string, marked: (nth: string) => string): Rules =>
  placeRules(
    [tens, units],
    ADDRESS_KEYS.last.length,
    (nth) => `.field:has(${any}):has(${marked(`:nth-child(${nth})`)})+.reader`,
  );

/** Each `:has()` around the game spells out its whole path, or every click would make the browser search all the turns. */
const readers = (count: number): string => '>.reader'.repeat(count);

const EDITING = '.opening:has(>.field>.set-up>:checked)';

/** The keys are in reach only while the page waits for an address or is set up, so find-in-page cannot change a game. */
function modeRules(): Rules {
  const all = readers(FIELD_NAMES.length);
  const inGiven = (...paths: string[]) =>
    `:has(${paths.map((path) => `${all}>.given>${path},${all}>.retry${all}>.given>${path}`)})`;
  const placed = (box: string) => `:has(${all}>.given>.desk>.table>.placing>${box})`;
  const isFound = ':where(:has(>.field>.keys>:not([hidden])):has(>.reader>.field>.keys>:not([hidden])))';
  return [
    `.opening${isFound},.retry${isFound}{--layout-fields:none}`,
    `.opening:where(:not(.expects-address)):where(${placed('.finish>*>:checked')},${placed('.slot>*>*>:checked')}){--layout-fields:none}`,
    `${EDITING}{--layout-fields:block;--wire-${isSettingUp.name}:1}`,
    `${EDITING}${inGiven('.editor>:indeterminate+.begin>:checked', '.editor>.begin>[form]:checked')}{--layout-fields:none;--wire-${isSettingUp.name}:0}`,
    // From the first reader on, so that the check is always read from its key.
    assign('.field:has(>.set-up>:checked)+.reader', [isEditing, 1]),
  ];
}

/** A `.retry` that has read a check reads the whole address anew. Until then its readers leave all as it is. */
function valueRules(): Rules {
  const isReading = input('is-reading');
  const stones = NAMED_STONES.map(({ name, side: owner, stone }, index) => {
    const [cell, given] = [at(stoneCells, index), at(GIVEN.stones(owner), stone - 1)];
    return assign(`.sets-${name}`, [isRed, Number(owner === RED)], [cell, answer], [given, answeredCode]);
  });
  const others = Object.entries({ check, turn, last: lastKey, victim: victimKey });
  const forgotten = [isDoubled, isCrowded, ...stoneCells].map((stale) => [stale, 0] as const);
  return [
    ...under(
      holds(isReading),
      stones,
      others.map(([name, value]) => assign(`.sets-${name}`, [value, answer])),
      // The choice after the faces is no roll.
      compute('.sets-roll', [wire(GIVEN.roll.name, mod(known(answer), NUMBERS.length + 1))]),
    ),
    assign('.retry', [isReading, 0]),
    ...under(holds(isEditing, 0), assign('.retry:has(>.field>.keys>:not([hidden]))', [isReading, 1], ...forgotten)),
  ];
}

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
    assign(`${EDITING}:has(${picks})`, [isPicking, 1]),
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
      `.for-stone:has(:checked):has(${tile(cell)}:checked)+.reader{--layout-taken-${cell}:hidden}`,
      `.for-stone ${tile(cell)}{visibility:var(--layout-taken-${cell})}`,
    ]),
  ];
}

export function editorRules(): Rules {
  const isSettled = or(not(isLit), and(fitsCheck, not(isWaiting)));
  const mayStart = wire('may-start', and(isSettled, not(or(...Object.values(FLAWS)))));
  // A position that was copied from an address is not the player's to change.
  const isEditable = wire('is-editable', and(isEditing, not(isLit)));
  const own = [mayStart, isEditable, wire('is-differing', NOTES['verdict.differs'])];
  const inherited = [isSettingUp, isWaiting, isLit, hasNotice, input('reads-one-word'), GIVEN.isInvited];
  return [
    ...modeRules(),
    assign('[class*=against-]', [input('has-opponent'), 1]),
    assign('.reader', [tens, 0], [units, 0]),
    ...under(
      holds(isEditing, 0),
      answerRules('>.keys>:not([hidden])', (nth) => `.keys>${nth}:not([hidden])`),
    ),
    ...under(
      holds(isEditing),
      answerRules(':checked', (nth) => `.tiles>${nth}:checked,.choices>${nth}>:checked`),
    ),
    ...valueRules(),
    ...compute('.reader', SO_FAR),
    ...under(holds(input('is-on-another')), assign('.reader', [isCrowded, 1])),
    ...compute('.given', [...OUTCOME, ...own, note, trouble]),
    ...compute('.dealt', [arrival()]),
    ...askingRules(),
    ...conditionRules([...own, ...inherited], 'reader'),
    assign('.editor:has(>input:not(:indeterminate))+.desk', [isOneForm, 1]),
    ...chooserRules([note, trouble].map(known)),
    assign('.lift', [code, answeredCode]),
    // A stone that is not on the board has a place of its own in the panel.
    ...NUMBERS.map((stone) => assign(`.for-stone[id$="${stone}"],.lift[form$="${stone}"]`, [input('shelf'), stone])),
  ];
}
