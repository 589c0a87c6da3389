/** The position, its address and the game's record, as real text that can be selected. */
import { type Expression, input, known, type Wire, wire } from '../../../../circuit/expression.ts';
import {
  add,
  and,
  choose,
  equals,
  mod,
  multiply,
  not,
  quotient,
  sign,
  subtract,
} from '../../../../circuit/operators.ts';
import { at, range } from '../../../../core/lists.ts';
import { SIDES } from '../../../../core/types.ts';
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
import { heldMove, MADE, noted, unpackingMove } from '../form/parcels.ts';
import { isFromOpening, startWires } from '../form/placing.ts';
import { isStarted, lastEnding, lastMove, passCount } from '../form/state.ts';
import { columnOf, isRed, rowOf } from '../referee/geometry.ts';
import { directionOf, roll } from '../referee/turn.ts';
import type { PageSetup } from '../setup.ts';
import { BY_COLOUR, stonesNow } from '../view/facts.ts';
import { choosing, DIGITS, FILES, options, RANKS, victimFromRed } from '../view/wording.ts';
import { addressSum, cellOfCode, lastKey, stoneCells, victimKey } from './cells.ts';

/** A piece of text in all its variants, and the index of the one that is shown, or -1 for none. */
type Piece = readonly [choices: readonly Content[], index: Expression];

const spell = (pieces: readonly Piece[]): Content => pieces.map(([choices]) => html`<b>${options(choices)}</b>`);

/** The pieces are told apart by their place in `parent`. */
const spellingRules = (parent: string, pieces: readonly Piece[]): Rules =>
  pieces.flatMap(([, index], place) => choosing(`${parent}>b:nth-of-type(${place + 1})`, index));

/** Until the game has started, the only address is an invitation, which omits Blue's stones. */
const CELLS = SIDES.flatMap(stonesNow).map((code, stone) => {
  const isOfRed = at(NAMED_STONES, stone).side === RED;
  return wire(at(stoneCells, stone).name, and(cellOfCode(code, Number(isOfRed)), isOfRed ? 1 : isStarted));
});

const [rowIndex, columnIndex] = [input('row-index'), input('column-index')];
const thisCell = add(1, multiply(BOARD_SIZE, rowIndex), columnIndex);
const occupant = add(...stoneCells.map((cell, stone) => multiply(stone + 1, equals(cell, thisCell))));

/** In the record it is the start, and a first turn that was passed means that the other side began. */
const SIDE: Piece = [[...'br'], not(equals(isRed, and(input('is-at-start'), passCount)))];

/** A position in its canonical spelling. */
export function positionText(...kinds: string[]): Html {
  const row = html`<span>${spell(range(BOARD_SIZE).map(() => [[...'0123456abcdef'], occupant]))}-</span>`;
  return html`<span class="${['spelled', ...kinds].join(' ')}">${range(BOARD_SIZE).map(() => row)}${spell([SIDE])}</span>`;
}

const turnNow = choose(isStarted, not(isRed), INVITATION);
const rollNow = multiply(roll, not(sign(lastEnding)));
const hasLast = sign(MADE.mover);
const lastIndex = add(multiply(NUMBERS.length, subtract(MADE.roll, 1)), subtract(MADE.mover, 1));
const sum = wire('sum', addressSum(turnNow, rollNow));
const KEYS: readonly Wire[] = [
  wire(lastKey.name, multiply(hasLast, add(multiply(DIRECTIONS.length, lastIndex), directionOf(MADE.step), 1))),
  wire(victimKey.name, victimFromRed(MADE.victim, isRed)),
];

const digits = (value: Expression, count: number): Piece[] =>
  range(count).map((index) => [DIGITS, mod(quotient(value, 10 ** (count - 1 - index)), 10)]);

/** One of these words, counted from 1, or none. */
const word = (keys: readonly string[], place: Expression): Piece => [
  keys.map((key) => JOINTS.next + key),
  subtract(place, 1),
];

const held = input('held');
const stoneWord = (name: string): Piece[] => [
  word([name], sign(held)),
  [FILES, choose(sign(held), mod(subtract(held, 1), BOARD_SIZE), -1)],
  [RANKS, quotient(subtract(held, 1), BOARD_SIZE)],
];

const MADE_DIGITS = [MADE.roll, MADE.mover].map((value): Piece => [NUMBERS, subtract(value, 1)]);

const [QUERY, CHECK] = [digits(known(sum), QUERY_DIGITS), digits(mod(known(sum), CHECK_MODULUS), 2)];
const TAIL: readonly Piece[] = [
  word([KEY_PREFIXES.last], hasLast),
  ...MADE_DIGITS,
  [DIRECTIONS, choose(hasLast, directionOf(MADE.step), -1)],
  word(ADDRESS_KEYS.victim, victimKey),
  word(ADDRESS_KEYS.roll, rollNow),
  word(ADDRESS_KEYS.turn, add(turnNow, 1)),
];

/** What `makeAddress` gives for the position. */
export function addressText(): Html {
  const stones = NAMED_STONES.map(({ name }) => html`<span>${spell(stoneWord(name))}</span>`);
  return html`<span class="suffix">${JOINTS.start}${spell(QUERY)}${JOINTS.first}${KEY_PREFIXES.check}${spell(CHECK)}${stones}${spell(TAIL)}${JOINTS.end}</span>`;
}

const MOVE: readonly Piece[] = [...MADE_DIGITS, [FILES, columnOf(MADE.to, isRed)], [RANKS, rowOf(MADE.to, isRed)]];

/** The plain form of a record: the start, a comment if that is no opening, and moves such as `4:5c3`. */
export function recordText(setup: PageSetup): Html {
  const move = html` ${spell(MOVE.slice(0, 1))}:${spell(MOVE.slice(1))}`;
  const moves = range(setup.plies).map((turn) => html`<span ${noted(setup, turn)}>${move}</span>`);
  const gap = ` {${setup.words.say('share.record.noOpening').replace(/[{}]/g, '')}}`;
  return html`${positionText('at-start', sideClass(setup.first))}${spell([[[gap], 0]])}<span class="words">${moves}</span>`;
}

export const transcriptRules = (): Rules => [
  assign('.share', [heldMove, lastMove]),
  ...unpackingMove('.share'),
  ...compute('.share', [...BY_COLOUR, ...KEYS, sum]),
  assign('.at-start', [input('is-at-start'), 1], ...SIDES.flatMap((side) => copies(stonesNow(side), startWires(side)))),
  ...compute('.share,.at-start', CELLS),
  ...range(BOARD_SIZE).flatMap((index) => [
    assign(`.spelled>span:nth-child(${index + 1})`, [rowIndex, index]),
    assign(`.spelled b:nth-child(${index + 1})`, [columnIndex, index]),
  ]),
  ...choosing('.spelled span>b', occupant),
  ...spellingRules('.spelled', [SIDE]),
  ...stoneCells.map((cell, stone) => assign(`.suffix>span:nth-of-type(${stone + 1})`, [held, cell])),
  ...spellingRules('.suffix', [...QUERY, ...CHECK, ...TAIL]),
  ...spellingRules('.suffix>span', stoneWord('')),
  ...choosing('[data-record]>b', known(isFromOpening)),
  ...spellingRules('.words>*', MOVE),
];
