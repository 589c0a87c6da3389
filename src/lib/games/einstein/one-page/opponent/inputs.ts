import { input } from '../../../../circuit/expression.ts';
import { otherSide } from '../../../../core/types.ts';
import { NUMBERS, type Position } from '../../rules.ts';
import { codesOf } from '../encoding.ts';

/** Free inputs, for running the circuit outside a page. */
export const SITUATION = {
  own: NUMBERS.map((stone) => input(`own${stone}`)),
  other: NUMBERS.map((stone) => input(`other${stone}`)),
  roll: input('roll'),
};

export const SITUATION_WIRES = [...SITUATION.own, ...SITUATION.other, SITUATION.roll];

/** The values of `SITUATION_WIRES`. */
export const situationValues = (position: Position, roll: number): number[] => [
  ...codesOf(position, position.toMove),
  ...codesOf(position, otherSide(position.toMove)),
  roll,
];
