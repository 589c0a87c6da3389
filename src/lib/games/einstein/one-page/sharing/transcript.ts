/**
 * The position, its address and the game's record as text that can be selected. There is one copy, inside the last
 * turn. While Share is open every turn is rendered: the position passes unchanged through those not yet played, and
 * each that was played hands down its move under a name of its own.
 */
import {
  add,
  choose,
  type Expression,
  equals,
  input,
  mod,
  multiply,
  not,
  sign,
  subtract,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { at, range } from '../../../../core/lists.ts';
import type { Side } from '../../../../core/types.ts';
import { columnLetter } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { sideColour } from '../../../../markup/side-colour.ts';
import { assign, compute, copies, type Rules, register, when } from '../../../../markup/style-rules.ts';
import { CHECK_MODULUS, CHECK_PREFIX, JOINTS, KEYS, QUERY_DIGITS, STONES } from '../../address.ts';
import { BLUE, NUMBERS, RED } from '../../rules.ts';
import { BOARD_SIZE } from '../encoding.ts';
import { isRed } from '../referee/geometry.ts';
import { mine, mover, nextMine, nextTheirs, theirs, to } from '../referee/move.ts';
import { lastRoll } from '../view/dice.ts';
import { startWires } from '../view/placing.ts';
import { cellOfCode, cells, held, heldColumn, heldRow, holdingRules, quotient, sumOf } from './cells.ts';

// Generated content cannot be selected, so all choices of a text are real text, and one is displayed.

const picked = input('picked');

/** The longest list is a cell's: empty, or one of twelve stones. */
const MOST_CHOICES = 13;

/**
 * Goes before a selector whose rule has a style query. Chromium can keep a stale answer that it got while the container
 * was hidden, so nothing is asked until Share is open. For the same reason picks are never nested.
 */
export const WHILE_SHARING = '.table:has(~.options .sharing:checked)';

/** Shows the choice whose index is the wire's value, or none for -1. */
export const pick = ({ name }: Wire, choices: readonly (string | number)[]): Html =>
  html`<span class="by-${name}">${choices.map((choice) => html`<i>${choice}</i>`)}</span>`;

/** For the wires that `pick` is given. */
export const pickRules = (wires: readonly Wire[]): Rules => [
  ...register([picked]),
  ...wires.map((chooser) => assign(`.by-${chooser.name}`, [picked, chooser])),
  ...range(MOST_CHOICES).map((index) =>
    when(picked, index, `${WHILE_SHARING} .share i:nth-child(${index + 1}){display:inline}`),
  ),
];

const DIGITS = range(10);
const digitOf = (value: Expression, place: number): Expression => mod(quotient(value, 10 ** place), 10);

/** The side to move in the last turn that has been reached, plus 1. It is 0 until the stones are placed. */
const reached = input('reached');
export const hasPosition = wire('has-position', sign(reached));
const sideNow = wire('side-now', equals(reached, BLUE + 1));

// The position in its canonical spelling.

const SYMBOLS = [...'0123456abcdef'];
const [rowIndex, columnIndex] = [input('row-index'), input('column-index')];
const thisCell = wire('this-cell', add(1, multiply(BOARD_SIZE, rowIndex), columnIndex));
const occupant = wire('occupant', add(...cells.map((cell, stone) => multiply(stone + 1, equals(cell, thisCell)))));

function canonical(side: Wire): Content {
  const row = html`<span class="line">${range(BOARD_SIZE).map(() => pick(occupant, SYMBOLS))}-</span>`;
  return [range(BOARD_SIZE).map(() => row), pick(side, [...'rb'])];
}

export const positionText = (): Html => html`<span>${canonical(sideNow)}</span>`;

// The address.

const sum = wire('sum', sumOf(sideNow, 0));
const digitWires = (name: string, value: Expression, count: number): Wire[] =>
  range(count).map((index) => wire(`${name}-${index}`, digitOf(value, count - 1 - index)));
const queryDigits = digitWires('query', sum, QUERY_DIGITS);
const checkDigits = digitWires('check', mod(sum, CHECK_MODULUS), 2);

/** Picks the only choice there is, unless the element holds no cell. */
const ifHeld = wire('if-held', subtract(sign(held), 1));

const square = (): Content => [
  pick(heldColumn, range(BOARD_SIZE).map(columnLetter)),
  pick(
    heldRow,
    range(BOARD_SIZE).map((row) => BOARD_SIZE - row),
  ),
];

/** What `makeAddress` gives for the position. */
export function addressText(): Content {
  const number = (digits: readonly Wire[]) => digits.map((digit) => pick(digit, DIGITS));
  const stones = STONES.map(
    ({ name }) => html`<span class="word holds-${name}">${pick(ifHeld, [JOINTS.next + name])}${square()}</span>`,
  );
  const check = [CHECK_PREFIX, number(checkDigits)];
  const turn = [JOINTS.next, pick(sideNow, KEYS.turn)];
  return [JOINTS.start, number(queryDigits), JOINTS.first, check, stones, turn, JOINTS.end];
}

// The record.

/** The move that led to a turn, in decimal digits: the roll, the stone, and two for the cell. It is 0 for none. */
const moveMade = wire(
  'move-made',
  multiply(sign(mover), add(multiply(1000, lastRoll), multiply(100, mover), cellOfCode(to, not(isRed)))),
);
const madeBefore = (ply: number): Wire => input(`m${ply}`);

const noted = input('noted');
const notedRoll = wire('noted-roll', subtract(digitOf(noted, 3), 1));
const notedStone = wire('noted-stone', subtract(digitOf(noted, 2), 1));
const notedCell = wire(held.name, mod(noted, 100));

/** The first ply may have been passed, and then the other side began. */
const firstSide = input('first-side');
const sideAtStart = wire(
  'side-at-start',
  choose(sign(madeBefore(1)), firstSide, choose(sign(madeBefore(2)), not(firstSide), sideNow)),
);

export const turnAttributes = (ply: number): Content => ply > 0 && html` data-ply="${ply}"`;

/** The plain form of a record: the start, and moves such as `4:5c3`. */
export function recordText(first: Side, plies: number): Html {
  const rolls = NUMBERS.map((face) => ` ${face}:`);
  const move = html`<span class="word">${pick(notedRoll, rolls)}${pick(notedStone, NUMBERS)}${square()}</span>`;
  const moves = range(plies).map(() => move);
  return html`<span class="at-start first-${sideColour(first)}">${canonical(sideAtStart)}</span><span class="noted">${moves}</span>`;
}

/** Whatever spells a position is handed Red's stones as `mine`, and works out their cells. */
const spelledCells = [...mine, ...theirs].map((code, stone) =>
  wire(at(cells, stone).name, cellOfCode(code, Number(at(STONES, stone).side === RED))),
);

function positionRules(): Rules {
  const reachedBy = (side: Side) => assign(`${WHILE_SHARING} .${sideColour(side)}>.turn`, [reached, side + 1]);
  return [
    ...register([reached]),
    when(input('is-reached'), 1, reachedBy(RED) + reachedBy(BLUE)),
    ...compute('.share', [sideNow, hasPosition]),
    // In a turn of Blue's, the names are the other way round.
    assign('.blue>.turn>.share', ...copies(mine, nextTheirs), ...copies(theirs, nextMine)),
    assign('.at-start', ...copies(mine, startWires(RED)), ...copies(theirs, startWires(BLUE))),
    ...compute('.share,.at-start', spelledCells),
    ...range(BOARD_SIZE).flatMap((index) => [
      assign(`.line:nth-child(${index + 1})`, [rowIndex, index]),
      assign(`.line>span:nth-child(${index + 1})`, [columnIndex, index]),
    ]),
    ...compute('.line>span', [occupant]),
  ];
}

const recordRules = (plies: number): Rules => [
  ...compute('.turn', [moveMade], [to]),
  ...range(plies).map((index) => assign(`[data-ply="${index + 1}"]`, [madeBefore(index + 1), moveMade])),
  ...range(plies).map((index) => assign(`.noted>.word:nth-child(${index + 1})`, [noted, madeBefore(index + 1)])),
  ...compute('.noted>span', [notedRoll, notedStone, notedCell]),
  assign('.first-blue', [firstSide, BLUE]),
  ...compute('.at-start', [sideAtStart], [sideNow]),
];

export const transcriptRules = (plies: number): Rules => [
  ...positionRules(),
  ...recordRules(plies),
  ...holdingRules(),
  ...compute('[data-address]', [...queryDigits, ...checkDigits], [sideNow]),
  ...compute('.word', [ifHeld, heldRow, heldColumn]),
  ...pickRules([occupant, sideNow, sideAtStart, ifHeld, heldRow, heldColumn, notedRoll, notedStone]),
  ...pickRules([...queryDigits, ...checkDigits]),
];
