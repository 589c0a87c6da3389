/**
 * How a position gets into the page, from its address or from the editor.
 *
 * Each value (the check, twelve stones, the roll and the turn) has a `.layer` of keys and of controls. A key is a word
 * of the address under `hidden="until-found"`, which the browser removes when a text directive names it. The `.relay`
 * after a layer reads it, and holds all later layers and the game, so that one set of selectors serves every layer.
 */
import {
  add,
  and,
  choose,
  type Expression,
  equals,
  input,
  isGreater,
  max,
  min,
  mod,
  multiply,
  not,
  or,
  sign,
  subtract,
  wire,
} from '../../../../circuit/expression.ts';
import { at, range } from '../../../../core/lists.ts';
import { otherSide, type Side } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, type Rules, register, when } from '../../../../markup/style-rules.ts';
import { CHECK_MODULUS, STONES } from '../../address.ts';
import { BLUE, RED } from '../../rules.ts';
import { isRed } from '../referee/geometry.ts';
import { isCaptured } from '../referee/move.ts';
import { GIVEN } from '../view/placing.ts';
import { CELL_COUNT, cells, codeOfCell, sumOf } from './cells.ts';

/** The control that takes a stone off the board comes after those of the cells. */
export const OFF_BOARD = CELL_COUNT + 1;

/** Which key of a layer the address named, and which control is checked. Both count from 1, with 0 for none. */
const [keyTens, keyUnits] = [input('key-tens'), input('key-units')];
const key = wire('found', add(keyTens, keyUnits));
export const tap = input('tap');

const isEditing = input('is-editing');
const isStarted = input('is-started');

// Set by `relays.css`.
const isAddressed = input('is-addressed');
const isWaiting = input('is-waiting');
const isDoubled = input('is-doubled');

const value = wire('relayed', mod(choose(isEditing, tap, key), OFF_BOARD));

const code = wire('relayed-code', codeOfCell(value, isRed));

const check = input('check');
const turn = input('turn');

/** Whether this relay's stone lies on an earlier one. */
const isOnAnother = wire(
  'is-on-another',
  and(sign(value), isGreater(add(...cells.map((cell) => equals(cell, value))), 1)),
);
const isCrowded = input('is-crowded');

/** A code is 0 in the goal, and greatest when the stone is gone. */
const leaderOf = (side: Side): Expression => min(...GIVEN.stones(side));
const hasWon = (side: Side): Expression => or(not(sign(leaderOf(side))), isCaptured(leaderOf(otherSide(side))));

const side = wire(GIVEN.side.name, isGreater(turn, 1));
const isEmpty = wire('is-empty', not(sign(max(...cells))));

/** A finished position keeps the side that would move next, so that side cannot have won. */
const isPossible = wire('is-possible', not(or(isCrowded, choose(side, hasWon(BLUE), hasWon(RED)))));

const fitsCheck = wire('fits-check', equals(mod(sumOf(side, GIVEN.roll), CHECK_MODULUS), subtract(check, 1)));
const isRead = and(sign(turn), fitsCheck, not(isDoubled));
const isGiven = wire(GIVEN.isGiven.name, and(isPossible, choose(isEditing, and(isStarted, not(isWaiting)), isRead)));

/** Whether a notice stands in for the game, since an address is there but gave no position. */
const hasNotice = wire('has-notice', and(isAddressed, not(isEditing), not(isGiven)));

/** Whether the browser read more than the check, so that the fault must lie with the address. */
const isDamaged = wire('is-damaged', or(not(isEmpty), sign(turn)));

/** What the editor has to say about a finished layout. `verdict` counts them from 1, with 0 for nothing. */
export const VERDICTS = ['empty', 'crowded', 'won', 'matches', 'differs', 'unknown'] as const;
const says = (name: (typeof VERDICTS)[number]): number => VERDICTS.indexOf(name) + 1;

export const verdict = wire(
  'verdict',
  choose(
    isPossible,
    multiply(isAddressed, choose(sign(check), choose(fitsCheck, says('matches'), says('differs')), says('unknown'))),
    choose(isEmpty, says('empty'), choose(isCrowded, says('crowded'), says('won'))),
  ),
);

/** Words for the browser to find. A screen reader has no use for them. */
export const keys = (words: readonly string[], attributes?: Content): Html =>
  html`<div class="keys"${attributes} aria-hidden="true">${words.map((word) => html`<p hidden="until-found">${word}</p>`)}</div>`;

function keyRules(): Rules {
  const afterFound = (nth: string) => `.layer:has(>.keys>p:nth-child(${nth}):not([hidden]))+.relay`;
  return [
    assign('.relay', [keyTens, 0], [keyUnits, 0], [tap, 0]),
    ...range(10).map((index) => assign(afterFound(`10n+${index + 1}`), [keyUnits, index + 1])),
    ...range(10).map((tens) => assign(afterFound(`n+${10 * tens + 1}`), [keyTens, 10 * tens])),
  ];
}

/** A cell that is chosen is also withdrawn from the later stones. */
const tapRules = (): Rules =>
  range(OFF_BOARD).flatMap((index) => {
    const control = `.tap-${index + 1}`;
    const relay = `.layer:has(${control}:checked)+.relay`;
    const withdrawal = index < CELL_COUNT ? `${relay} .cells>${control}{visibility:hidden}` : [];
    return [assign(relay, [tap, index + 1]), withdrawal].flat();
  });

/**
 * The keys are in reach only while the page waits for an address or is being set up, so find-in-page cannot change a
 * game. Each `:has()` here spells out its whole path, or every click would make the browser search all the turns.
 */
function modeRules(): Rules {
  const afterStones = '>.relay'.repeat(1 + STONES.length);
  const given = `${afterStones}>.relay>.relay>.given`;
  const placing = `${given}>.desk>.table>.placing`;
  const found = (layer: string) => `:has(${layer}>.keys>p:not([hidden]))`;
  const editing = '.opening:has(>.for-check>.set-up>.editing:checked)';
  const started = `${editing}:has(${given}>.editor>.button>.starting:checked)`;
  const placed = `.opening:has(${placing}>.ready>.done:checked,${placing}>.slot>*>*>.placed:checked)`;
  return [
    `:where(${placed},.opening${found('>.for-check')}${found(`${afterStones}>.for-turn`)}){--mode:playing}`,
    `${editing}{--mode:editing;--${isEditing.name}:1}`,
    `${started}{--mode:playing;--${isStarted.name}:1}`,
  ];
}

export const relayRules = (): Rules => [
  ...modeRules(),
  ...keyRules(),
  ...tapRules(),
  ...register([check, turn, GIVEN.roll]),
  ...compute('.relay', [value]),
  ...compute('.relay:is(.red,.blue)', [code, isOnAnother], [value]),
  when(isOnAnother, 1, assign('.relay', [isCrowded, 1])),
  assign('.sets-check', [check, key]),
  ...STONES.map(({ name, side: owner, number }, stone) =>
    assign(`.sets-${name}`, [at(cells, stone), value], [at(GIVEN.stones(owner), number - 1), code]),
  ),
  assign('.sets-roll', [GIVEN.roll, value]),
  assign('.sets-turn', [turn, value]),
  ...compute('.given', [hasNotice, isDamaged, verdict]),
];
