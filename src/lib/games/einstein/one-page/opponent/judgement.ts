/** One network is opponent, hint and judge: it gives the winning chance after each move that a roll allows. */

import { type Expression, type Wire, wire } from '../../../../circuit/expression.ts';
import { add, divide, equals, floor, max, min, mod, multiply, sign } from '../../../../circuit/operators.ts';
import { at } from '../../../../core/lists.ts';
import { type Candidate, candidatesIn, type Situation } from './candidates.ts';
import NETWORK from './weights.json' with { type: 'json' };

/** The opponent's levels, weakest first. */
export const LEVELS = [
  { id: 'easy', name: 'Easy' },
  { id: 'medium', name: 'Medium' },
  { id: 'strong', name: 'Strong' },
] as const;

export type LevelId = (typeof LEVELS)[number]['id'];

/** How far whim sways each level: points of score for each point of whim. Tuned by matches against the beginner. */
const WHIMSY: Record<LevelId, number> = { easy: 60, medium: 26, strong: 0 };

const WHIM_SPAN = 256;

/** Odd, and otherwise arbitrary: one for each stone and the roll, and one for each candidate move. */
const SITUATION_MIXERS = [3, 29, 47, 71, 89, 113, 131, 157, 179, 199, 223, 241, 101];
const CANDIDATE_MIXERS = [37, 91, 149, 59, 203, 115];

/** A score is the logarithm of the odds, times this. */
export const SCORE_UNIT = 4096;

/**
 * The logistic curve in straight pieces, from 1% to 99%. A ramp rises by `slope` points for each unit of score, as far
 * as `reach` units on either side of 0.
 */
export const RAMPS = [
  { reach: 1, slope: 8 },
  { reach: 2, slope: 8 },
  { reach: 3, slope: 5 },
  { reach: 5, slope: 2 },
] as const;

/** A rank is a score moved above 0. Only a winning move has the highest, and no whim lifts another to it. */
const EVEN_RANK = 200_000;
const WINNING_RANK = 460_000;

/** A move's number rides in the low bits of its bid, so that no two moves tie and the best bid names its move. */
const MOVE_SPAN = 32;

/**
 * One layer of rectified units, each a bias and then a weight for each feature. A weight of 0 costs the page nothing.
 * A unit's size is folded into its weights, so all that is left of the output layer is its sign.
 */
function scoreOf(features: readonly Expression[]): Expression {
  const inputs = [1, ...features];
  const activate = (unit: readonly number[]): Expression =>
    max(0, add(...inputs.map((value, index) => multiply(at(unit, index), value))));
  return add(...NETWORK.merits.map(activate), ...NETWORK.faults.map((unit) => multiply(-1, activate(unit))));
}

/** In whole percent: 0 for an illegal move's rank of 0, 100 for a win, and otherwise from 1 to 99. */
export function chanceAt(rank: Expression): Expression {
  const ramps = RAMPS.map(({ reach, slope }) =>
    multiply(slope, max(-reach * SCORE_UNIT, min(reach * SCORE_UNIT, add(rank, -EVEN_RANK)))),
  );
  const estimate = floor(divide(add(50.5 * SCORE_UNIT, ...ramps), SCORE_UNIT));
  return add(min(rank, estimate), max(0, add(rank, 1 - WINNING_RANK)));
}

/** Moves go by their `moveNumber`. Chances are the mover's, in whole percent, and only a winning move has 100. */
export interface Judgement {
  /** Six, of which three repeat the others when only one stone may move. An illegal one has a chance of 0. */
  readonly candidates: readonly { readonly move: Wire; readonly chance: Wire }[];
  /** 0 if the move is not legal. */
  chanceOf(move: Expression): Expression;
  /** The top level's choice. It tells moves apart more finely than whole percents do. */
  readonly best: Wire;
  readonly bestChance: Wire;
  /** The choice of a level, given as an index into `LEVELS`. It is always legal. Call it once for a circuit. */
  choiceAt(level: Expression): Wire;
}

/** Higher is better, and an illegal move has 0. */
export function rankOf({ isLegal, wins, features, wired }: Candidate): Wire {
  const estimate = min(2 * EVEN_RANK, add(EVEN_RANK, scoreOf(features)));
  return wired(multiply(isLegal, max(1, estimate, multiply(WINNING_RANK, wins))));
}

/** The whole network, for one roll. Every wire's name starts with a digit. */
export function judgeMoves(situation: Situation): Judgement {
  const ranked = candidatesIn(situation).map((candidate) => ({ move: candidate.move, rank: rankOf(candidate) }));
  return judgeRanked(situation, ranked);
}

/** What follows once the moves of the lower stone, and then those of the higher, have their ranks. */
export function judgeRanked(situation: Situation, ranked: readonly { move: Wire; rank: Wire }[]): Judgement {
  const candidates = ranked.map((each, index) => ({
    ...each,
    chance: wire(`${index + 1}chance`, chanceAt(each.rank)),
  }));

  function highestBid(whimOf: (index: number) => Expression): Expression {
    const bids = candidates.map(({ move, rank }, index) =>
      multiply(sign(rank), add(multiply(MOVE_SPAN, add(rank, whimOf(index))), move)),
    );
    return mod(max(...bids), MOVE_SPAN);
  }

  return {
    candidates,
    chanceOf: (wanted) => max(...candidates.map(({ move, chance }) => multiply(chance, equals(move, wanted)))),
    best: wire(
      '7b',
      highestBid(() => 0),
    ),
    bestChance: wire('7c', max(...candidates.map(({ chance }) => chance))),
    choiceAt(level) {
      // A style sheet has no dice of its own, so the lower levels draw their whims from a hash of the situation.
      const { own, other, roll } = situation;
      const mixed = [...own, ...other, roll].map((value, index) => multiply(at(SITUATION_MIXERS, index), value));
      const hash = wire('7h', mod(add(...mixed), WHIM_SPAN));
      const whimsy = wire('7w', max(...LEVELS.map(({ id }, index) => multiply(WHIMSY[id], equals(level, index)))));
      const whimOf = (index: number) => multiply(whimsy, mod(multiply(at(CANDIDATE_MIXERS, index), hash), WHIM_SPAN));
      return wire('7m', highestBid(whimOf));
    },
  };
}
