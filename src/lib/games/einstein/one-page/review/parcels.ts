/**
 * How the innermost turn comes to know every move. Each ply packs its position and its judgement into a few numbers,
 * the parcels, and hands them down under names of its own.
 */
import {
  add,
  type Expression,
  input,
  mod,
  multiply,
  not,
  quotient,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { printDeclarations, printExpression } from '../../../../circuit/print.ts';
import { range } from '../../../../core/lists.ts';
import { assign, copies, type Rules, register } from '../../../../markup/style-rules.ts';
import { CAPTURED } from '../encoding.ts';
import { isRed } from '../referee/geometry.ts';
import { mine, theirs } from '../referee/move.ts';
import { MOVE_OPTIONS, roll } from '../referee/turn.ts';
import { bestChance, bestMove, chance } from '../view/network.ts';
import { PLY_SPAN, playedMove, plyNumber, prospect } from './account.ts';

interface Field {
  readonly wire: Wire;
  /** How many values it has. */
  readonly span: number;
  /** Its value on a ply, if not the wire's own. */
  readonly value?: Expression;
}

const fields = (span: number, ...wires: Wire[]): Field[] => wires.map((field) => ({ wire: field, span }));
const stoneFields = (codes: readonly Wire[]): Field[] => fields(CAPTURED + 1, ...codes);
const PERCENTS = 101;

/** Browsers keep six digits, so each parcel's spans multiply to less than a million. */
const PARCELS: readonly (readonly Field[])[] = [
  [...stoneFields(mine.slice(0, 3)), { wire: isRed, span: 2, value: not(isRed) }],
  stoneFields(mine.slice(3)),
  stoneFields(theirs.slice(0, 3)),
  stoneFields(theirs.slice(3)),
  [...fields(7, roll), ...fields(MOVE_OPTIONS.length, playedMove, bestMove), ...fields(PERCENTS, prospect)],
  [...fields(PERCENTS, bestChance, chance), ...fields(PLY_SPAN, plyNumber)],
];

const placeValue = (parcel: readonly Field[], index: number): number =>
  parcel.slice(0, index).reduce((product, { span }) => product * span, 1);

export const PACKED = PARCELS.map((parcel, number) =>
  wire(
    `packed-${number}`,
    add(...parcel.map((field, index) => multiply(placeValue(parcel, index), field.value ?? field.wire))),
  ),
);

/**
 * Each ply needs a rule to hand its parcels down and one to read them, so the fewer names the better. A bundle is a
 * list of three parcels, each raised above the one before, from which these functions pick the first, second and third.
 */
const PICKERS = ['min', 'clamp', 'max'];
const RAISE = 1e6;
const BUNDLES = range(PARCELS.length / PICKERS.length);

const bundle = (parcels: readonly Wire[]): string =>
  parcels.map((parcel, place) => printExpression(add(parcel, place * RAISE))).join();

/** The bundles of the nearest ply, or those that an element is to unpack. */
const BUNDLED = BUNDLES.map((number) => input(`bundle-${number}`));
const OPENED = BUNDLES.map((number) => input(`opened-${number}`));

/** The bundles of one ply, under names that no later ply overwrites. */
const bundlesOf = (ply: number): Wire[] => BUNDLES.map((number) => input(`${'pq'[number]}${ply}`));

const BUNDLING = BUNDLED.map(
  ({ name }, number) =>
    `--wire-${name}:${bundle(PACKED.slice(number * PICKERS.length, (number + 1) * PICKERS.length))}`,
).join(';');

const parcelAt = (number: number): Wire => input(`parcel-${number}`);

const UNBUNDLING = OPENED.flatMap((opened, number) =>
  PICKERS.map(
    (picker, place) =>
      `--wire-${parcelAt(number * PICKERS.length + place).name}:(${picker}(${printExpression(opened)}) - ${place * RAISE})`,
  ),
).join(';');

const UNPACKED = PARCELS.flatMap((parcel, number) =>
  parcel.map(({ wire: { name }, span }, index) => ({
    ...input(name),
    formula: mod(quotient(parcelAt(number), placeValue(parcel, index)), span),
  })),
);

/** For the turn after each move, which `data-after` numbers. `PACKED` is computed on its ply. */
export function handingDown(plies: number): string {
  const rules = range(plies).map((index) =>
    assign(`[data-after="${index + 1}"]`, ...copies(bundlesOf(index + 1), BUNDLED)),
  );
  return `@container not style(--wire-mover:0){.turn{${BUNDLING}}${rules.join('')}}`;
}

/**
 * For each move's line in the review, and for the move on show. Bundles are not registered, so those of a ply that was
 * not played are invalid. What is unpacked from them is then inherited instead: no move, and the final position.
 */
export const unpackingRules = (plies: number): Rules => [
  ...range(plies).map(
    (index) => `#p${index + 1}{${assign('&,&+.judged,&:checked~.on-show', ...copies(OPENED, bundlesOf(index + 1)))}}`,
  ),
  ...register(UNPACKED),
  `.judged,.on-show{${UNBUNDLING};${printDeclarations(UNPACKED)}}`,
];
