/**
 * How a position gets into the page, from its address or from the editor.
 *
 * Each value (the check, the turn, the roll, twelve stones, the last move and its victim) has a `.field` of keys and of
 * controls. A key is a word of the address under `hidden="until-found"`, which the browser removes when a text directive
 * names it. The `.reader` after a field reads it, and holds all later fields and the game, so that one set of selectors
 * serves every field.
 */
import {
  add,
  and,
  choose,
  type Expression,
  equals,
  input,
  isGreater,
  lookUp,
  max,
  min,
  mod,
  multiply,
  not,
  or,
  sign,
  subtract,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { at, range } from '../../../../core/lists.ts';
import { otherSide, SIDES, type Side } from '../../../../core/types.ts';
import { type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, holds, type Rules, register, under } from '../../../../markup/style-rules.ts';
import { ADDRESS_KEYS, CHECK_MODULUS, INVITATION, NAMED_STONES } from '../../address.ts';
import { BLUE, DIRECTIONS, RED } from '../../rules.ts';
import { STEPS } from '../encoding.ts';
import { packedMove } from '../form/parcels.ts';
import { GIVEN } from '../form/placing.ts';
import { lastMove } from '../form/state.ts';
import { isRed } from '../referee/geometry.ts';
import { isCaptured } from '../referee/move.ts';
import { victimFromRed } from '../view/wording.ts';
import { addressSum, CELL_COUNT, codeOfCell, LAST_MOVE_PARTS, lastKey, stoneCells, victimKey } from './cells.ts';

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

/** Which key of a field the address named, and which control is checked. Both count from 1, with 0 for none. */
const [keyTens, keyUnits] = [input('key-tens'), input('key-units')];
const [tapTens, tapUnits] = [input('tap-tens'), input('tap-units')];
const key = wire('found', add(keyTens, keyUnits));
export const tapped = wire('tapped', add(tapTens, tapUnits));

/** The classes of the control that stands for a value. A cell's has one, by which it is also withdrawn. */
export const tapClasses = (value: number): Content =>
  value <= CELL_COUNT
    ? classes(`tap-${value}`)
    : classes(`tap-${((value - 1) % CELL_COUNT) + 1}`, `tap-over-${value - 1 - ((value - 1) % CELL_COUNT)}`);

// Set by selectors, here and in `fields.css`.
const isEditing = input('is-editing');
const isStarted = input('is-start-pressed');
const isAddressed = input('is-addressed');
const isTargeted = input('is-targeted');
const isWaiting = input('is-waiting');
const isDoubled = input('is-doubled');
const isCrowded = input('is-crowded');
const readsOneWord = input('reads-one-word');

const value = wire('field-value', choose(isEditing, tapped, key));
const code = wire('field-code', codeOfCell(value, isRed));

const [check, turn] = [input('check'), input('turn')];

/** Whether this reader's stone lies on an earlier one. */
const isOnAnother = wire(
  'is-on-another',
  and(sign(value), isGreater(add(...stoneCells.map((cell) => equals(cell, value))), 1)),
);

/** Whether the editor follows an address, whose words the browser lights up. */
const isLit = wire('is-lit', sign(check));
const isInvitation = wire('is-invitation', equals(turn, INVITATION + 1));
const sum = addressSum(max(0, subtract(turn, 1)), GIVEN.roll);
const fitsCheck = wire('fits-check', equals(mod(sum, CHECK_MODULUS), subtract(check, 1)));
const isRead = wire('is-read', and(sign(turn), fitsCheck, not(isDoubled)));

/** A code is 0 in the goal, and greatest when the stone is gone. */
const leaderOf = (side: Side): Expression => min(...GIVEN.stones(side));
const hasWon = (side: Side): Expression => or(not(sign(leaderOf(side))), isCaptured(leaderOf(otherSide(side))));
const lacksSide = wire('lacks-side', or(...SIDES.map((side) => isCaptured(leaderOf(side)))));

const side = wire(GIVEN.side.name, equals(turn, BLUE + 1));

/** A finished position keeps the side that would move next, so that side cannot have won. */
const isPossible = wire(
  'is-possible',
  not(or(isCrowded, and(not(isInvitation), choose(side, hasWon(BLUE), hasWon(RED))))),
);
const mayStart = wire('may-start', and(isPossible, choose(isLit, and(fitsCheck, not(isWaiting)), not(lacksSide))));
export const isOpened = wire('is-opened', choose(isEditing, and(isStarted, mayStart), and(isRead, isPossible)));
const isGiven = wire(GIVEN.isGiven.name, and(isOpened, not(isInvitation)));
const isInvited = wire(GIVEN.isInvited.name, and(isOpened, isInvitation));

/** In a game that came by link, the side of whoever sent it, plus 1. */
const sender = wire('sender', multiply(isAddressed, isOpened, subtract(BLUE + 1, or(side, isInvitation))));

/** The first of these that holds, counted from 1, or 0 for none. */
const firstOf = (conditions: Readonly<Record<string, Expression>>): Expression =>
  Object.values(conditions).reduceRight<Expression>((later, holds, index) => choose(holds, index + 1, later), 0);

const hasOnlyCheck = not(or(sign(max(...stoneCells)), sign(turn)));

/** Why an address gave no position. */
export const TROUBLES = {
  missing: and(hasOnlyCheck, not(isLit), not(isTargeted)),
  unread: and(hasOnlyCheck, not(isLit)),
  oneWord: and(hasOnlyCheck, readsOneWord),
  cut: not(sign(turn)),
  altered: 1,
};
const hasNotice = wire('has-notice', and(isAddressed, not(isEditing), not(isOpened)));
export const trouble = wire('trouble', firstOf(TROUBLES));

/** What the editor has to say in place of its hint. */
export const EDITOR_VERDICTS = {
  differs: and(isLit, not(fitsCheck), not(isWaiting)),
  crowded: isCrowded,
  oneSide: and(not(isLit), lacksSide, not(isWaiting)),
  won: and(not(isPossible), not(isWaiting)),
  matches: and(isLit, not(isWaiting)),
};
export const editorVerdict = wire('verdict', firstOf(EDITOR_VERDICTS));

/** Words for the browser to find. A screen reader has no use for them. */
export const hiddenKeys = (words: readonly string[], attributes?: Content): Html =>
  html`<div class="keys"${attributes} aria-hidden="true">${words.map((word) => html`<p hidden="until-found">${word}</p>`)}</div>`;

const MOST_KEYS = ADDRESS_KEYS.last.length;

function keyRules(): Rules {
  const afterFound = (nth: string) => `.field:has(>.keys>p:nth-child(${nth}):not([hidden]))+.reader`;
  return [
    ...range(10).map((index) => assign(afterFound(`10n+${index + 1}`), [keyUnits, index + 1])),
    ...range(Math.ceil(MOST_KEYS / 10)).map((tens) => assign(afterFound(`n+${10 * tens + 1}`), [keyTens, 10 * tens])),
  ];
}

function tapRules(): Rules {
  const after = (control: string) => `.field:has(.${control}:checked)+.reader`;
  return [
    ...range(CELL_COUNT).flatMap((cell) => [
      assign(after(`tap-${cell + 1}`), [tapUnits, cell + 1]),
      // A cell that is chosen is withdrawn from the later stones.
      `.for-stone:has(.tap-${cell + 1}:checked)+.reader .for-stone .tap-${cell + 1}{visibility:hidden}`,
    ]),
    ...range(Math.floor(MOST_KEYS / CELL_COUNT))
      .map((round) => CELL_COUNT * (round + 1))
      .map((over) => assign(after(`tap-over-${over}`), [tapTens, over])),
  ];
}

/**
 * The keys are in reach only while the page waits for an address or is being set up, so find-in-page cannot change a
 * game. Each `:has()` here spells out its whole path, or every click would make the browser search all the turns.
 */
function modeRules(): Rules {
  const readers = (count: number) => '>.reader'.repeat(count);
  const first = readers(FIELD_NAMES.length);
  const inGiven = (...paths: string[]) =>
    `:has(${[first, `${first}>.retry${first}`].flatMap((way) => paths.map((path) => `${way}>.given>${path}`))})`;
  const placing = '.desk>.table>.placing';
  const found = (field: string) => `:has(${field}>.keys>p:not([hidden]))`;
  const editing = '.opening:has(>.for-check>.set-up>.editing:checked)';
  const picks = NAMED_STONES.map(({ name }) => `${readers(FIELD_NAMES.indexOf(name))}>.field>.pick>.picked:checked`);
  return [
    `:is(.opening,.retry):where(${found('>.for-check')}${found('>.reader>.for-turn')}){--layout-fields:none}`,
    `.opening:where(:not(.expects-address)${inGiven(`${placing}>.finish>*>:checked`, `${placing}>.slot>*>*>:checked`)}){--layout-fields:none}`,
    `${editing}{--layout-fields:block;--layout-mode:editing;--wire-${isEditing.name}:1}`,
    `${editing}${inGiven('.editor>.begin>.starting:checked')}{--layout-fields:none;--layout-mode:started;--wire-${isStarted.name}:1}`,
    `.opening:has(${picks}){--wire-is-picking:1}`,
  ];
}

/** A `.retry` that has read a check reads the whole address anew. Until then its readers leave all as it is. */
function valueRules(): Rules {
  const rules = [
    assign('.sets-check', [check, key]),
    assign('.sets-turn', [turn, value]),
    assign('.sets-roll', [GIVEN.roll, value]),
    ...NAMED_STONES.map(({ name, side: owner, stone }, index) =>
      assign(`.sets-${name}`, [at(stoneCells, index), value], [at(GIVEN.stones(owner), stone - 1), code]),
    ),
    assign('.sets-last', [lastKey, value]),
    assign('.sets-victim', [victimKey, value]),
  ];
  const forgotten = [isDoubled, isCrowded, ...stoneCells].map((stale) => [stale, 0] as const);
  return [
    ...under(holds(input('is-reading')), rules),
    ...under(
      holds(isEditing, 0),
      assign('.retry:has(>.for-check>.keys>p:not([hidden]))', [input('is-reading'), 1], ...forgotten),
    ),
  ];
}

/** The move that an address tells of, as if it had been made here. */
function arrival(): Wire {
  const { roll, stone, direction } = LAST_MOVE_PARTS;
  const reached = (owner: Side) => lookUp(GIVEN.stones(owner), stone);
  const made = packedMove({
    roll: add(roll, 1),
    mover: add(stone, 1),
    step: lookUp(
      DIRECTIONS.map((name) => STEPS[name]),
      direction,
    ),
    to: choose(GIVEN.side, reached(RED), reached(BLUE)),
    victim: victimFromRed(victimKey, not(GIVEN.side)),
  });
  return wire(lastMove.name, multiply(GIVEN.isGiven, sign(lastKey), made));
}

export const fieldRules = (): Rules => [
  ...compute('.dealt', [arrival()]),
  ...modeRules(),
  assign('.reader', [keyTens, 0], [keyUnits, 0], [tapTens, 0], [tapUnits, 0]),
  ...keyRules(),
  ...tapRules(),
  ...valueRules(),
  ...register([GIVEN.roll]),
  ...compute('.reader', [value, isLit, isInvitation, isRead]),
  ...compute('.reader:is(.sp-red,.sp-blue)', [code, isOnAnother], [value]),
  ...under(holds(isOnAnother), assign('.reader', [isCrowded, 1])),
  ...compute('.given', [isGiven, isInvited, sender, hasNotice, trouble, editorVerdict], [isLit, isInvitation, isRead]),
];
