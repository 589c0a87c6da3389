import {
  abs,
  add,
  type Expression,
  equals,
  isGreater,
  max,
  multiply,
  subtract,
} from '../../../../circuit/expression.ts';
import { at } from '../../../../core/lists.ts';
import { columnsToGo, HOME_CORNER, ROW, rowsToGo, STEPS } from '../encoding.ts';
import type { Wiring } from './wiring.ts';

/** Each step nearer the goal doubles what a stone is worth. */
export const WORTH_BY_DISTANCE = [8, 4, 2, 1] as const;

/** What follows from a stone's cell alone. For a captured stone all but the code is 0. */
export interface Place {
  readonly code: Expression;
  /** `isAway[n]` is 1 when the goal is `n + 1` steps away. */
  readonly isAway: readonly Expression[];
  readonly worth: Expression;
  /** Cells off the long diagonal. A stone on it has one fastest way to the goal; a stone beside it has a choice. */
  readonly offset: Expression;
}

export function placeOf(code: Expression, wired: Wiring): Place {
  const distance = wired(max(rowsToGo(code), columnsToGo(code)));
  const isAway = WORTH_BY_DISTANCE.map((_, index) => wired(equals(distance, index + 1)));
  return {
    code,
    isAway,
    worth: wired(max(...WORTH_BY_DISTANCE.map((worth, index) => multiply(worth, at(isAway, index))))),
    offset: wired(abs(subtract(rowsToGo(code), columnsToGo(code)))),
  };
}

/** What a stone must subtract from its code to land on a stone of the other side. It is the same both ways. */
export const gapBetween = (code: Expression, rival: Expression): Expression => add(code, rival, -HOME_CORNER);

/**
 * 1 when either stone could take the other, or has just done so. The gaps 0, h, v and d lie symmetrically about half
 * of d, so folding twice tests all four while reading each code once.
 */
export function inContact(place: Place, rival: Place): Expression {
  const fromMiddle = abs(subtract(multiply(2, gapBetween(place.code, rival.code)), STEPS.d));
  return isGreater(2, abs(subtract(fromMiddle, ROW)));
}
