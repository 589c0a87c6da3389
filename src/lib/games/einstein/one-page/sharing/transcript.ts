/** The position, its address and the game's record, as real text that can be selected. */
import {
  add,
  and,
  choose,
  type Expression,
  equals,
  input,
  known,
  mod,
  multiply,
  not,
  quotient,
  sign,
  subtract,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { at, range } from '../../../../core/lists.ts';
import { SIDES, type Side } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, copies, type Rules } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import {
  ADDRESS_KEYS,
  CHECK_MODULUS,
  INVITATION,
  JOINTS,
  KEY_PREFIXES,
  NAMED_STONES,
  QUERY_DIGITS,
} from '../../address.ts';
import { DIRECTIONS, NUMBERS, RED } from '../../rules.ts';
import { BOARD_SIZE } from '../encoding.ts';
import { heldMove, MADE, unpackingMove } from '../form/parcels.ts';
import { isFromOpening, startWires } from '../form/placing.ts';
import { isStarted, lastEnding, lastMove, passCount } from '../form/state.ts';
import { columnOf, isRed, rowOf } from '../referee/geometry.ts';
import { directionOf } from '../referee/move.ts';
import { roll } from '../referee/turn.ts';
import { type PageSetup, sideAt } from '../setup.ts';
import { BY_COLOUR, stonesNow } from '../view/facts.ts';
import { chooserRules, choosing, DIGITS, FILES, oneOf, options, RANKS, victimFromRed } from '../view/wording.ts';
import { addressSum, cellOfCode, held, heldColumn, heldRow, lastKey, stoneCells, victimKey } from './cells.ts';

/** Until the game has started, the only address is an invitation, which omits Blue's stones. */
const CELLS = SIDES.flatMap(stonesNow).map((code, stone) => {
  const isOfRed = at(NAMED_STONES, stone).side === RED;
  return wire(at(stoneCells, stone).name, and(cellOfCode(code, Number(isOfRed)), isOfRed ? 1 : isStarted));
});

// The position in its canonical spelling.

const SYMBOLS = [...'0123456abcdef'];
const [rowIndex, columnIndex] = [input('row-index'), input('column-index')];
const thisCell = add(1, multiply(BOARD_SIZE, rowIndex), columnIndex);
const occupant = wire('occupant', add(...stoneCells.map((cell, stone) => multiply(stone + 1, equals(cell, thisCell)))));

function canonical(side: Wire): Content {
  const row = html`<span class="line">${range(BOARD_SIZE).map(() => oneOf(occupant, SYMBOLS))}-</span>`;
  return [range(BOARD_SIZE).map(() => row), oneOf(side, [...'br'])];
}

export const positionText = (): Html => html`<span>${canonical(isRed)}</span>`;

// The address.

const turnNow = wire('turn-now', choose(isStarted, not(isRed), INVITATION));
const rollNow = wire('roll-now', subtract(multiply(roll, not(sign(lastEnding))), 1));

const counted = (name: string, value: Wire): Wire => wire(name, subtract(value, 1));
const hasLast = sign(MADE.mover);
const lastRoll = counted('last-roll', MADE.roll);
const lastStone = counted('last-stone', MADE.mover);
const lastDirection = wire('last-direction', subtract(multiply(hasLast, add(directionOf(MADE.step), 1)), 1));
const victimNow = counted('victim-now', victimKey);

const KEYS = [
  wire(
    lastKey.name,
    multiply(
      hasLast,
      add(multiply(DIRECTIONS.length, add(multiply(NUMBERS.length, lastRoll), lastStone)), lastDirection, 1),
    ),
  ),
  wire(victimKey.name, victimFromRed(MADE.victim, isRed)),
];

const sum = wire('sum', addressSum(turnNow, add(rollNow, 1)));
const digitWires = (name: string, value: Expression, count: number): Wire[] =>
  range(count).map((index) => wire(`${name}-${index}`, mod(quotient(value, 10 ** (count - 1 - index)), 10)));
const queryDigits = digitWires('query', known(sum), QUERY_DIGITS);
const checkDigits = digitWires('check', mod(known(sum), CHECK_MODULUS), 2);

/** These pick the only choice that there is, or none. */
const ifLast = wire('if-last', subtract(hasLast, 1));
const ifHeld = wire('if-held', subtract(sign(held), 1));

/** What `makeAddress` gives for the position. */
export function addressText(): Content {
  const number = (digits: readonly Wire[]) => digits.map((digit) => oneOf(digit, DIGITS));
  const wordAmong = (index: Wire, keys: readonly string[]) =>
    oneOf(
      index,
      keys.map((key) => JOINTS.next + key),
    );
  const stones = NAMED_STONES.map(
    ({ name }) =>
      html`<span class="holds-${name}">${wordAmong(ifHeld, [name])}${oneOf(heldColumn, FILES)}${oneOf(heldRow, RANKS)}</span>`,
  );
  return [
    [JOINTS.start, number(queryDigits), JOINTS.first, KEY_PREFIXES.check, number(checkDigits), stones],
    [
      wordAmong(ifLast, [KEY_PREFIXES.last]),
      oneOf(lastRoll, NUMBERS),
      oneOf(lastStone, NUMBERS),
      oneOf(lastDirection, DIRECTIONS),
    ],
    [wordAmong(victimNow, ADDRESS_KEYS.victim), wordAmong(rollNow, ADDRESS_KEYS.roll)],
    [wordAmong(turnNow, ADDRESS_KEYS.turn), JOINTS.end],
  ];
}

// The record.

/** The first turn may have been passed, and then the other side began. */
const isBegunByRed = wire('is-begun-by-red', not(equals(isRed, passCount)));

const MOVE_PARTS = [
  [NUMBERS, subtract(MADE.roll, 1)],
  [NUMBERS, subtract(MADE.mover, 1)],
  [FILES, columnOf(MADE.to, isRed)],
  [RANKS, rowOf(MADE.to, isRed)],
] as const;

/** The plain form of a record: the start, and moves such as `4:5c3`. */
export function recordText(setup: PageSetup): Html {
  const [rolled, ...rest] = MOVE_PARTS.map(([choices]) => html`<b>${options(choices)}</b>`);
  const move = (side: Side) => html`<span class="noted ${sideClass(side)}"> ${rolled}:${rest}</span>`;
  const gap = oneOf(known(isFromOpening), [` {${setup.words.say('share.record.noOpening').replace(/[{}]/g, '')}}`]);
  return html`
    <span class="at-start ${sideClass(setup.first)}">${canonical(isBegunByRed)}</span>${gap}
    <span class="words">${range(setup.plies).map((turn) => move(sideAt(setup, turn)))}</span>`;
}

export const transcriptRules = (): Rules => [
  assign('.share', [heldMove, lastMove]),
  ...unpackingMove('.share'),
  ...compute('.share', [...BY_COLOUR, ...KEYS, sum]),
  assign('.at-start', ...SIDES.flatMap((side) => copies(stonesNow(side), startWires(side)))),
  ...compute('.share,.at-start', CELLS),
  ...range(BOARD_SIZE).flatMap((index) => [
    assign(`.line:nth-child(${index + 1})`, [rowIndex, index]),
    assign(`.line>span:nth-child(${index + 1})`, [columnIndex, index]),
  ]),
  ...NAMED_STONES.map(({ name }, stone) => assign(`.holds-${name}`, [held, at(stoneCells, stone)])),
  ...MOVE_PARTS.flatMap(([, index], place) => choosing(`.words b:nth-child(${place + 1})`, index)),
  ...chooserRules([occupant, isBegunByRed, known(isFromOpening), ifHeld, heldColumn, heldRow, ifLast]),
  ...chooserRules([...queryDigits, ...checkDigits]),
  ...chooserRules([lastRoll, lastStone, lastDirection, rollNow, turnNow].map(known)),
  ...chooserRules([victimNow]),
];
