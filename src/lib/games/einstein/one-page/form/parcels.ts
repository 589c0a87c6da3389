/**
 * How the view comes to know every move. Each ply packs its move, its position and its judgement into a few numbers, the
 * parcels, and the ply after it hands them down under names of its own.
 */
import { type Expression, input, known, type Wire, wire } from '../../../../circuit/expression.ts';
import { add, mod, multiply, quotient } from '../../../../circuit/operators.ts';
import { printExpression } from '../../../../circuit/print.ts';
import { at, range } from '../../../../core/lists.ts';
import { type Html, html } from '../../../../markup/html.ts';
import { assign, compute, copies, holds, type Rules, under } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import { CAPTURED, HOME_CORNER, MOST_PLIES, STEPS } from '../encoding.ts';
import { isRed } from '../referee/geometry.ts';
import { mine, mover, roll, step, theirs, to, victim } from '../referee/turn.ts';
import { type PageSetup, sideAt } from '../setup.ts';
import { bestChance, bestMove, chance, outlook } from './network.ts';
import { isMoved, lastMove, moveCount } from './state.ts';

/** A wire, and how many values it has. Browsers keep six digits, so a parcel's spans multiply to less than a million. */
type Parcel = readonly (readonly [Wire, number])[];

const placeValue = (parcel: Parcel, index: number): number =>
  parcel.slice(0, index).reduce((product, [, span]) => product * span, 1);

const pack = (parcel: Parcel, values: readonly Expression[]): Expression =>
  add(...values.map((value, index) => multiply(placeValue(parcel, index), value)));

const unpack = (parcel: Parcel, packed: Wire): Wire[] =>
  parcel.map(([{ name }, span], index) => wire(name, mod(quotient(packed, placeValue(parcel, index)), span)));

/** A move that was made, in the terms of the side that made it. */
export const MADE = {
  roll: input('made-roll'),
  mover: input('made-mover'),
  step: input('made-step'),
  to: input('made-to'),
  victim: input('made-victim'),
};

const MOVE: Parcel = [
  [MADE.roll, 7],
  [MADE.mover, 7],
  [MADE.step, STEPS.d + 1],
  [MADE.to, HOME_CORNER + 1],
  [MADE.victim, 13],
];

export const packedMove = (made: Record<keyof typeof MADE, Expression>): Expression =>
  pack(MOVE, [made.roll, made.mover, made.step, made.to, made.victim]);

export const PACKED_MOVE = packedMove({ roll, mover, step, to, victim });

/** Not registered, so that it is invalid for a move that has not been made. */
export const heldMove = input('held-move');

export const unpackingMove = (selector: string): Rules =>
  compute(selector, unpack(MOVE, heldMove)).filter((rule) => !rule.startsWith(`@property --wire-${heldMove.name}`));

/** Counted from 1. */
export const plyNumber = input('ply-number');

const stones = (codes: readonly Wire[]): Parcel => codes.map((code) => [code, CAPTURED + 1]);
const PERCENTS = 101;

/** The turn in which a move was made. */
const TURN: readonly Parcel[] = [
  [...stones(mine.slice(0, 3)), [isRed, 2]],
  stones(mine.slice(3)),
  stones(theirs.slice(0, 3)),
  stones(theirs.slice(3)),
  [
    [roll, 7],
    [bestMove, 32],
    [outlook, PERCENTS],
  ],
  [
    [bestChance, PERCENTS],
    [chance, PERCENTS],
    [plyNumber, MOST_PLIES + 1],
  ],
];

export const PACKED_TURN = TURN.map((parcel, number) =>
  wire(
    `packed-${number}`,
    pack(
      parcel,
      parcel.map(([field]) => (field === plyNumber ? add(moveCount, 1) : field)),
    ),
  ),
);

/**
 * Each turn needs a rule to hand its parcels down and one to read them, so the fewer names the better. A bundle is a
 * list of three parcels, each raised above the one before, from which these functions pick the first, second and third.
 */
const PICKERS = ['min', 'clamp', 'max'];
const RAISE = 1e6;
const BUNDLES = range(TURN.length / PICKERS.length);

/** The bundles of the last turn that was played, or those that an element is to unpack. */
const BUNDLED = BUNDLES.map((number) => input(`bundle-${number}`));

const inBundle = (number: number, place: number): number => number * PICKERS.length + place;

const BUNDLING = BUNDLED.map(({ name }, number) => {
  const parcels = PICKERS.map((_, place) => add(at(PACKED_TURN, inBundle(number, place)), place * RAISE));
  return `--wire-${name}:${parcels.map(printExpression)}`;
}).join(';');

/** The names under which the move before a turn, and that move's bundles, reach the view. */
const namesAt = (turn: number): Wire[] => [...'mpq'].map((letter) => input(`${letter}${turn}`));

export const bundling = (selector: string): string => `${selector}{${BUNDLING}}`;

/** Makes an element hold the move before a turn. */
export const recalling = (selector: string, turn: number): string =>
  assign(selector, ...copies([heldMove, ...BUNDLED], namesAt(turn)));

/** The classes of an element that stands for a turn's move. */
export const noted = (setup: PageSetup, turn: number): Html =>
  html`class="noted n${turn} ${sideClass(sideAt(setup, turn))}"`;

/**
 * A turn hands down the move before it, and an element that is `noted` stands for that move.
 * Rules for one turn compress far better side by side.
 */
export const notingRules = (plyCount: number, alongside: (turn: number) => Rules): Rules =>
  range(plyCount).flatMap((ply) => [
    ...under(holds(isMoved), assign(`#t${ply + 2}`, ...copies(namesAt(ply + 1), [lastMove, ...BUNDLED]))),
    recalling(`.n${ply}`, ply + 1),
    ...alongside(ply + 1),
  ]);

/** Puts the turn that an element holds in place of the live one. */
export function unpackingTurn(selector: string): Rules {
  const parcels = BUNDLED.flatMap((bundle, number) =>
    PICKERS.map((picker, place) => {
      const { name } = at(PACKED_TURN, inBundle(number, place));
      return `--wire-${name}:calc(${picker}(${printExpression(bundle)}) - ${place * RAISE})`;
    }),
  );
  const fields = TURN.flatMap((parcel, number) => unpack(parcel, known(at(PACKED_TURN, number))));
  return [`${selector}{${parcels.join(';')}}`, ...compute(selector, fields)];
}
