/** One turn: a position, what a move does to it, and what a roll allows. The same wires describe a move on offer. */

import { type Expression, input, type Wire, wire } from '../../../../circuit/expression.ts';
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
import { at } from '../../../../core/lists.ts';
import { DIRECTIONS, type Direction, NUMBERS, type StoneMove } from '../../rules.ts';
import { CAPTURED, columnsToGo, HOME_CORNER, NONE_ABOVE, nearestSurvivors, ROW, STEPS } from '../encoding.ts';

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

// What the side to move may do.

/** From 1 to 6, or 0 while there is no roll. */
export const roll = input('roll');

/** 1 while the game is on, and the side to move has a roll to play. */
export const isToMove = input('is-to-move');

const [below, above] = nearestSurvivors(NUMBERS.map(survives), roll);
const atOrBelow = wire('at-or-below', below);
const atOrAbove = wire('at-or-above', above);

// The nearest survivors on either side of the roll. They are one stone unless the player has a choice.
export const lowerStone = wire('lower-stone', choose(sign(atOrBelow), atOrBelow, atOrAbove));
export const higherStone = wire('higher-stone', choose(equals(atOrAbove, NONE_ABOVE), atOrBelow, atOrAbove));

/** How many stones stand in for the one that was rolled: 0, 1 or 2. */
export const standIns = wire('stand-ins', choose(equals(lowerStone, higherStone), not(equals(lowerStone, roll)), 2));

export const mayMove = NUMBERS.map((stone) =>
  wire(`may-move-${stone}`, and(isToMove, or(equals(lowerStone, stone), equals(higherStone, stone)))),
);

function staysOnBoard(code: Expression, direction: Direction): Expression {
  const hasColumnsLeft = sign(columnsToGo(code));
  const hasRowsLeft = isGreater(code, ROW - 1);
  return { h: hasColumnsLeft, v: hasRowsLeft, d: and(hasColumnsLeft, hasRowsLeft) }[direction];
}

interface MoveOption {
  /** As in the page's `data-move`: "3d". */
  readonly name: string;
  readonly stone: number;
  readonly direction: Direction;
  readonly isLegal: Wire;
}

export const MOVE_OPTIONS: readonly MoveOption[] = NUMBERS.flatMap((stone) =>
  DIRECTIONS.map((direction) => {
    const name = `${stone}${direction}`;
    const isLegal = and(at(mayMove, stone - 1), staysOnBoard(at(mine, stone - 1), direction));
    return { name, stone, direction, isLegal: wire(`is-legal-${name}`, isLegal) };
  }),
);
