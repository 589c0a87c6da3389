/**
 * The position, its address and the game's record as text that can be selected. There is one copy, inside the last
 * turn. While Share is open every turn is rendered: each that has been reached hands down its position, and
 * its move under a name of its own. Later turns may hold stale moves, and hand down nothing.
 */

import {
  add,
  and,
  choose,
  type Expression,
  equals,
  input,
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
import { columnLetter, otherSide, SIDES, type Side, sideColour } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, copies, type Rules, register, when } from '../../../../markup/style-rules.ts';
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
import { BLUE, DIRECTIONS, NUMBERS, RED } from '../../rules.ts';
import { BOARD_SIZE, STEPS } from '../encoding.ts';
import { isRed } from '../referee/geometry.ts';
import { ending, mine, mover, step, theirs, to, victim } from '../referee/move.ts';
import { lastRoll } from '../view/dice.ts';
import { startWires } from '../view/placing.ts';
import { isReached } from '../view/plies.ts';
import {
  addressSum,
  cellOfCode,
  held,
  heldColumn,
  heldRow,
  holdingRules,
  LAST_MOVE_PARTS,
  lastKey,
  stoneCells,
  swappedIfRed,
  victimKey,
} from './cells.ts';

// Generated content cannot be selected, so all choices of a text are real text, and one is displayed.

const picked = input('picked');

/** The longest list is a cell's: empty, or one of twelve stones. */
const MOST_CHOICES = 13;

/** An empty popover before the table, like the review's. */
export const SHARE_SWITCH = 'shared';

/**
 * Goes before a selector whose rule has a style query. Chromium can keep a stale answer that it got while the container
 * was hidden, so nothing is asked until Share is open. For the same reason picks are never nested.
 */
const WHILE_SHARING = `#${SHARE_SWITCH}:popover-open~.table`;

/** Shows the choice whose index is the wire's value, or none for -1. */
export const oneOf = ({ name }: Wire, choices: readonly (string | number)[]): Html =>
  html`<span class="by-${name}">${choices.map((choice) => html`<i>${choice}</i>`)}</span>`;

/** For the wires that `oneOf` is given. */
export const oneOfRules = (wires: readonly Wire[]): Rules => [
  ...register([picked]),
  ...wires.map((chooser) => assign(`.by-${chooser.name}`, [picked, chooser])),
  ...range(MOST_CHOICES).map((index) =>
    when(picked, index, `${WHILE_SHARING} .share i:nth-child(${index + 1}){display:inline}`),
  ),
];

const DIGITS = range(10);
const digitOf = (value: Expression, place: number): Expression => mod(quotient(value, 10 ** place), 10);

/** The side to move in the last turn that has been reached, or else `INVITATION`, plus 1. Before either it is 0. */
const reachedTurn = input('reached');
const turnNow = wire('turn-now', subtract(reachedTurn, 1));
const sideNow = wire('side-now', equals(reachedTurn, BLUE + 1));

// The position in its canonical spelling.

const SYMBOLS = [...'0123456abcdef'];
const [rowIndex, columnIndex] = [input('row-index'), input('column-index')];
const thisCell = wire('this-cell', add(1, multiply(BOARD_SIZE, rowIndex), columnIndex));
const occupant = wire('occupant', add(...stoneCells.map((cell, stone) => multiply(stone + 1, equals(cell, thisCell)))));

function canonical(side: Wire): Content {
  const row = html`<span class="line">${range(BOARD_SIZE).map(() => oneOf(occupant, SYMBOLS))}-</span>`;
  return [range(BOARD_SIZE).map(() => row), oneOf(side, [...'rb'])];
}

export const positionText = (): Html => html`<span>${canonical(sideNow)}</span>`;

// The address.

/** The roll of the last turn that has been reached, if it has one. */
const [rollMade, isEnded] = [input('roll-made'), input('is-ended')];
const rollNow = wire('roll-now', subtract(multiply(rollMade, not(sign(isEnded)), not(equals(turnNow, INVITATION))), 1));
const victimNow = wire('victim-now', subtract(victimKey, 1));

/** Picks the only choice there is, if there was a last move. */
const ifLast = wire('if-last', subtract(sign(lastKey), 1));

/** The move that led to a turn, and its victim, as an address has them. */
const direction = add(...DIRECTIONS.map((name, index) => multiply(index, equals(step, STEPS[name]))));
const lastMade = wire(
  'last-made',
  add(multiply(DIRECTIONS.length, add(multiply(NUMBERS.length, subtract(lastRoll, 1)), mover, -1)), direction, 1),
);
const victimMade = wire('victim-made', swappedIfRed(victim));

const sum = wire('sum', addressSum(turnNow, add(rollNow, 1)));
const digitWires = (name: string, value: Expression, count: number): Wire[] =>
  range(count).map((index) => wire(`${name}-${index}`, digitOf(value, count - 1 - index)));
const queryDigits = digitWires('query', sum, QUERY_DIGITS);
const checkDigits = digitWires('check', mod(sum, CHECK_MODULUS), 2);

/** Picks the only choice there is, unless the element holds no cell. */
const ifHeld = wire('if-held', subtract(sign(held), 1));

const square = (): Content => [
  oneOf(heldColumn, range(BOARD_SIZE).map(columnLetter)),
  oneOf(
    heldRow,
    range(BOARD_SIZE).map((row) => BOARD_SIZE - row),
  ),
];

/** What `makeAddress` gives for the position. */
export function addressText(): Content {
  const number = (digits: readonly Wire[]) => digits.map((digit) => oneOf(digit, DIGITS));
  const stones = NAMED_STONES.map(
    ({ name }) => html`<span class="word holds-${name}">${oneOf(ifHeld, [JOINTS.next + name])}${square()}</span>`,
  );
  const wordAmong = (index: Wire, keys: readonly string[]) =>
    oneOf(
      index,
      keys.map((key) => JOINTS.next + key),
    );
  const { roll, stone, direction } = LAST_MOVE_PARTS;
  return [
    [JOINTS.start, number(queryDigits), JOINTS.first, KEY_PREFIXES.check, number(checkDigits), stones],
    [wordAmong(ifLast, [KEY_PREFIXES.last]), oneOf(roll, NUMBERS), oneOf(stone, NUMBERS), oneOf(direction, DIRECTIONS)],
    [wordAmong(victimNow, ADDRESS_KEYS.victim), wordAmong(rollNow, ADDRESS_KEYS.roll)],
    [wordAmong(turnNow, ADDRESS_KEYS.turn), JOINTS.end],
  ];
}

/** Each turn that has been reached hands down what an address says of it, so the last one's is what arrives. */
function addressRules(): Rules {
  const turn = `${WHILE_SHARING} .turn`;
  const choosers = [
    ...queryDigits,
    ...checkDigits,
    ...Object.values(LAST_MOVE_PARTS),
    ifLast,
    victimNow,
    rollNow,
    turnNow,
  ];
  return [
    ...compute(turn, [lastMade, victimMade], [victim]),
    when(isReached, 1, assign(turn, [isEnded, ending]) + assign(`${turn}>.ply`, [rollMade, lastRoll])),
    `@container style(--wire-${isReached.name}:1) and (not style(--wire-${mover.name}:0)){${assign(turn, [lastKey, lastMade], [victimKey, victimMade])}}`,
    ...compute('[data-address]', choosers),
    ...oneOfRules(choosers),
  ];
}

// The record.

/** The move that led to a turn, in decimal digits: the roll, the stone, and two for the cell. It is 0 for none. */
const moveMade = wire(
  'move-made',
  multiply(isReached, sign(mover), add(multiply(1000, lastRoll), multiply(100, mover), cellOfCode(to, not(isRed)))),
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

/** The plain form of a record: the start, and moves such as `4:5c3`. */
export function recordText(first: Side, plies: number): Html {
  const rolls = NUMBERS.map((face) => ` ${face}:`);
  const move = html`<span class="word">${oneOf(notedRoll, rolls)}${oneOf(notedStone, NUMBERS)}${square()}</span>`;
  const moves = range(plies).map(() => move);
  return html`<span class="at-start first-${sideColour(first)}">${canonical(sideAtStart)}</span><span class="noted">${moves}</span>`;
}

const codesNow = (side: Side): Wire[] => startWires(side, 'now-');

/** Whatever spells a position is handed these codes, and works out their cells. An invitation omits Blue's. */
const spelledCells = SIDES.flatMap(codesNow).map((code, stone) =>
  wire(
    at(stoneCells, stone).name,
    at(NAMED_STONES, stone).side === RED
      ? cellOfCode(code, 1)
      : and(cellOfCode(code, 0), not(equals(reachedTurn, INVITATION + 1))),
  ),
);

/** Still rendered, for the sake of the queries inside. */
const OUT_OF_SIGHT = 'position:absolute;visibility:hidden;height:0;overflow:hidden';

function positionRules(): Rules {
  const reachedBy = (side: Side) =>
    assign(
      `${WHILE_SHARING} .${sideClass(side)}>.turn`,
      [reachedTurn, side + 1],
      ...copies(codesNow(side), mine),
      ...copies(codesNow(otherSide(side)), theirs),
    );
  return [
    ...register([reachedTurn]),
    when(isReached, 1, reachedBy(RED) + reachedBy(BLUE)),
    ...compute('.share', [sideNow]),
    when(reachedTurn, 0, `${WHILE_SHARING} .too-soon{display:block}${WHILE_SHARING} .texts{${OUT_OF_SIGHT}}`),
    when(
      reachedTurn,
      INVITATION + 1,
      `${WHILE_SHARING} .of-invitation{display:block}${WHILE_SHARING} .of-game{${OUT_OF_SIGHT}}`,
    ),
    assign('.table>.ply,.at-start', ...SIDES.flatMap((side) => copies(codesNow(side), startWires(side)))),
    ...compute('.share,.at-start', spelledCells),
    ...range(BOARD_SIZE).flatMap((index) => [
      assign(`.line:nth-child(${index + 1})`, [rowIndex, index]),
      assign(`.line>span:nth-child(${index + 1})`, [columnIndex, index]),
    ]),
    ...compute('.line>span', [occupant]),
  ];
}

const recordRules = (plies: number): Rules => [
  ...compute(`${WHILE_SHARING} .turn`, [moveMade], [to]),
  ...range(plies).map((index) => assign(`[data-after="${index + 1}"]`, [madeBefore(index + 1), moveMade])),
  ...range(plies).map((index) => assign(`.noted>.word:nth-child(${index + 1})`, [noted, madeBefore(index + 1)])),
  ...compute('.noted>span', [notedRoll, notedStone, notedCell]),
  assign('.first-blue', [firstSide, BLUE]),
  ...compute('.at-start', [sideAtStart], [sideNow]),
];

export const transcriptRules = (plies: number): Rules => [
  ...positionRules(),
  ...recordRules(plies),
  ...holdingRules(),
  ...addressRules(),
  ...compute('.word', [ifHeld, heldRow, heldColumn]),
  ...oneOfRules([occupant, sideNow, sideAtStart, ifHeld, heldRow, heldColumn, notedRoll, notedStone]),
];
