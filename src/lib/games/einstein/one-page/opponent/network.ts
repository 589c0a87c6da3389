import { add, type Expression, max, multiply } from '../../../../circuit/expression.ts';
import { at } from '../../../../core/lists.ts';
import type { Wiring } from './wiring.ts';

/** A hidden unit: its bias, and then a whole-number weight for each feature. A weight of 0 costs the page nothing. */
export type Unit = readonly number[];

/** One hidden layer. A unit's size is folded into its weights, so all that is left of the output layer is its sign. */
export interface Network {
  readonly merits: readonly Unit[];
  readonly faults: readonly Unit[];
}

/** Higher is better for the side that has moved. Only differences between the moves of one turn have a meaning. */
export function scoreOf({ merits, faults }: Network, features: readonly Expression[], wired: Wiring): Expression {
  const inputs = [1, ...features];
  const activate = (unit: Unit): Expression =>
    wired(max(0, add(...inputs.map((value, index) => multiply(at(unit, index), value)))));
  return add(...merits.map(activate), ...faults.map((unit) => multiply(-1, activate(unit))));
}
