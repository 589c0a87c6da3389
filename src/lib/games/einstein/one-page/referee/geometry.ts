/** Where things are drawn. Rows and columns count from the top left of the screen. */
import { type Expression, input, wire } from '../../../../circuit/expression.ts';
import { abs, add, choose, equals, multiply, or, sign, subtract } from '../../../../circuit/operators.ts';
import { BOARD_SIZE, columnsToGo, rowsToGo, STEPS } from '../encoding.ts';
import { from, higherStone, lowerStone, myCode, to, victim } from './turn.ts';

/** The code of the cell that an element is drawn on, and whose code it is. */
export const code = input('code');
export const isRed = input('is-red');

/** 1 while the board is turned round. Rows and columns ignore it: the written CSS mirrors them. */
export const flipped = input('flipped');

const onScreen = (toGo: Expression, isOfRed: Expression): Expression =>
  choose(isOfRed, subtract(BOARD_SIZE - 1, toGo), toGo);

export const rowOf = (cell: Expression, isOfRed: Expression): Expression => onScreen(rowsToGo(cell), isOfRed);
export const columnOf = (cell: Expression, isOfRed: Expression): Expression => onScreen(columnsToGo(cell), isOfRed);

export const row = wire('row', rowOf(code, isRed));
export const column = wire('column', columnOf(code, isRed));

/** The sum of the codes of the stones that may move, so that each can find the other. */
export const pairSum = wire('pair-sum', add(myCode(lowerStone), myCode(higherStone)));

const rival = wire('rival', subtract(input(pairSum.name), from));

/** -1 or 1 for the two moves that share a target, which are then drawn apart. Otherwise 0. */
export const nudge = wire(
  'nudge',
  multiply(
    sign(subtract(from, rival)),
    or(...Object.values(STEPS).map((length) => equals(subtract(rival, length), to))),
  ),
);

const isShared = wire('is-shared', abs(nudge));

export const takes = wire('takes', sign(victim));
export const corner = wire(
  'corner',
  choose(isShared, multiply(nudge, choose(isRed, 1, -1), subtract(1, multiply(2, flipped))), takes),
);

/** Whether the victim is the other stone that may move, which a player may well tap in order to choose it. */
export const takesRinged = wire(
  'takes-ringed',
  or(...[lowerStone, higherStone].map(({ name }) => equals(victim, input(name)))),
);
