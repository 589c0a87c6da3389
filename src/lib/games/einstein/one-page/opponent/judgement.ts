import {
  add,
  type Expression,
  equals,
  max,
  min,
  mod,
  multiply,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { at } from '../../../../core/lists.ts';
import { candidatesIn, type Situation } from './candidates.ts';
import type { Wiring } from './outcome.ts';
import { NETWORK } from './weights.ts';

/** The opponent's levels, weakest first. */
export const LEVELS = [
  { id: 'easy', name: 'Easy' },
  { id: 'medium', name: 'Medium' },
  { id: 'strong', name: 'Strong' },
] as const;

export type LevelId = (typeof LEVELS)[number]['id'];

/** How far whim sways each level: points of score for each point of whim. Tuned by matches against the beginner. */
const WHIMSY: Record<LevelId, number> = { easy: 29, medium: 14, strong: 0 };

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

export interface OpponentInputs extends Situation {
  /** An index into `LEVELS`. */
  readonly level: Expression;
}

/** A move's number rides in the low bits of its rank, so that no two moves tie and the best rank names its move. */
const MOVE_SPAN = 32;

/** The highest rank, which only a winning move has. Times `MOVE_SPAN` it is still exact in a 32-bit float. */
const WINNING_RANK = 500_000;

const WHIM_SPAN = 256;

/** Odd, and otherwise arbitrary: one for each stone and the roll, and one for each candidate move. */
const SITUATION_MIXERS = [3, 29, 47, 71, 89, 113, 131, 157, 179, 199, 223, 241, 101];
const CANDIDATE_MIXERS = [37, 91, 149, 59, 203, 115];

/** The opponent's move, as `3 * (stone - 1)` plus an index into `DIRECTIONS`. It is always legal. */
export function opponentChoice({ own, other, roll, level }: OpponentInputs): Wire {
  // A style sheet has no dice of its own, so the lower levels draw their whims from a hash of the situation.
  const mixed = [...own, ...other, roll].map((value, index) => multiply(at(SITUATION_MIXERS, index), value));
  const hash = wire('o7h', mod(add(...mixed), WHIM_SPAN));
  const whimsy = wire('o7w', max(...LEVELS.map(({ id }, index) => multiply(WHIMSY[id], equals(level, index)))));

  const bids = candidatesIn({ own, other, roll }).map(({ move, isLegal, wins, features, wired }, index) => {
    const whim = multiply(whimsy, mod(multiply(at(CANDIDATE_MIXERS, index), hash), WHIM_SPAN));
    const score = add(WINNING_RANK / 2, scoreOf(NETWORK, features, wired), whim);
    const rank = wired(max(1, min(WINNING_RANK - 1, score), multiply(WINNING_RANK, wins)));
    return multiply(isLegal, add(multiply(MOVE_SPAN, rank), move));
  });
  return wire('o7m', mod(max(...bids), MOVE_SPAN));
}
