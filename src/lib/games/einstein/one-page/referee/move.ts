/** A position, and what a move does to it. These wires play the move that was made, and describe one on offer. */
import {
  add,
  choose,
  type Expression,
  equals,
  input,
  lookUp,
  max,
  min,
  mod,
  multiply,
  not,
  quotient,
  sign,
  subtract,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { at } from '../../../../core/lists.ts';
import { DIRECTIONS, NUMBERS, type StoneMove } from '../../rules.ts';
import { CAPTURED, HOME_CORNER, STEPS } from '../encoding.ts';

const sixInputs = (name: string): Wire[] => NUMBERS.map((stone) => input(`${name}-${stone}`));

/** The codes of the stones of the side to move. */
export const mine = sixInputs('mine');

/** The codes of the stones of the side that waits. */
export const theirs = sixInputs('theirs');

export const isCaptured = (code: Expression): Expression => equals(code, CAPTURED);

export const survives = (stone: number): Expression => not(isCaptured(at(mine, stone - 1)));

/** The code of my stone with the given number, or 0 if the number is not from 1 to 6. */
export const myCode = (stone: Expression): Expression => lookUp(mine, stone, 1);

/** The number of the stone that moves, or 0 for none: then the turn just passes to the other side. */
export const mover = input('mover');

/** One of `STEPS`, or 0 along with no mover. */
export const step = input('step');

/** The place in `DIRECTIONS` of one of `STEPS`. */
export const directionOf = (length: Expression): Expression =>
  add(...DIRECTIONS.map((direction, index) => multiply(index, equals(length, STEPS[direction]))));

/** A move as one number: three times its stone, plus its direction. 0 is no move. */
export const moveNumber = (stone: Expression, direction: Expression): Expression =>
  add(multiply(DIRECTIONS.length, stone), direction);

export const numberOfMove = ({ stone, direction }: Pick<StoneMove, 'stone' | 'direction'>): number =>
  Number(moveNumber(stone, DIRECTIONS.indexOf(direction)));

/** The other way round: `mover` and `step` for such a number. */
export function moveNumbered(number: Expression): Wire[] {
  const stone = wire(mover.name, quotient(number, DIRECTIONS.length));
  const lengths = DIRECTIONS.map((direction) => STEPS[direction]);
  return [stone, wire(step.name, multiply(sign(stone), lookUp(lengths, mod(number, DIRECTIONS.length))))];
}

export const from = wire('from', myCode(mover));

/** Without a mover this is -1, a code that no stone has for either side. */
export const to = wire('to', subtract(subtract(from, step), not(sign(mover))));

const hitsMine = (code: Expression): Expression => equals(code, to);
const hitsTheirs = (code: Expression): Expression => equals(code, subtract(HOME_CORNER, to));

/** The stone that is taken: 1 to 6 for mine, 7 to 12 for theirs, or 0. */
export const victim = wire(
  'victim',
  add(...[...mine.map(hitsMine), ...theirs.map(hitsTheirs)].map((isHit, index) => multiply(index + 1, isHit))),
);

/** No code is greater than `CAPTURED`, so the maximum leaves every stone but the victim as it is. */
const unlessTaken = (code: Expression, asVictim: number): Expression =>
  max(code, multiply(CAPTURED, equals(victim, asVictim)));

// The sides change places with every ply, so one set of formulas serves both.
export const nextMine = theirs.map((code, index) => wire(`next-mine-${index + 1}`, unlessTaken(code, index + 7)));

export const nextTheirs = mine.map((code, index) =>
  wire(`next-theirs-${index + 1}`, unlessTaken(subtract(code, multiply(step, equals(mover, index + 1))), index + 1)),
);

/** Why the side that moved last has won. */
export const ENDINGS = { none: 0, corner: 1, lastStone: 2, time: 3 } as const;

/** Read off the position, so that a start which is already decided shows as such. */
export const ending = wire(
  'ending',
  choose(equals(min(...nextTheirs), 0), ENDINGS.corner, multiply(ENDINGS.lastStone, isCaptured(min(...nextMine)))),
);
