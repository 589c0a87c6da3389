import { at } from '../../game/lists.ts';
import { DIRECTIONS, NUMBERS } from '../../games/einstein/rules.ts';
import {
  add,
  and,
  divide,
  type Expression,
  equals,
  floor,
  isGreater,
  max,
  min,
  mod,
  multiply,
  not,
  subtract,
  type Wire,
  wire,
} from '../circuit/expression.ts';
import { CAPTURED, HOME_CORNER, ROW, STEPS } from '../encoding.ts';

export interface OpponentInputs {
  /** The codes of the six stones of the side to move. */
  readonly own: readonly Expression[];
  readonly other: readonly Expression[];
  /** From 1 to 6. */
  readonly roll: Expression;
  /** An index into `LEVELS`. */
  readonly level: Expression;
}

/** The opponent's move, as `3 * (stone - 1)` plus an index into `DIRECTIONS`. */
export function opponentChoice({ own, other, roll, level }: OpponentInputs): Wire {
  const alive = own.map((code, index) => wire(`oa${index}`, not(equals(code, CAPTURED))));
  const lower = wire('ol', max(...NUMBERS.map((n) => multiply(n, at(alive, n - 1), not(isGreater(n, roll))))));
  const higher = wire(
    'oh',
    subtract(7, max(...NUMBERS.map((n) => multiply(7 - n, at(alive, n - 1), not(isGreater(roll, n)))))),
  );
  const keys = [lower, higher].flatMap((stone, slot) => {
    const from = wire(`of${slot}`, add(...own.map((code, index) => multiply(code, equals(stone, index + 1)))));
    const [rows, columns] = [floor(divide(from, ROW)), mod(from, ROW)];
    const room = { h: min(1, columns), v: min(1, rows), d: min(1, rows, columns) };
    return DIRECTIONS.map((direction, index) => {
      const to = wire(`ot${slot}${direction}`, subtract(from, STEPS[direction]));
      const takesAll = and(...other.map((code) => max(equals(code, CAPTURED), equals(add(code, to), HOME_CORNER))));
      const distance = max(floor(divide(to, ROW)), mod(to, ROW));
      const score = add(9, multiply(-1, min(1, level), distance), multiply(9, max(takesAll, equals(to, 0))));
      return wire(
        `ok${slot}${direction}`,
        multiply(room[direction], add(multiply(32, score), multiply(3, stone), index - 3)),
      );
    });
  });
  return wire('o', mod(max(...keys), 32));
}
