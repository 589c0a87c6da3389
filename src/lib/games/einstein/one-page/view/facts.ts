/**
 * What is on show. `.facts` knows the game as it stands. `.scene`, inside it, may recall an earlier turn in place of the
 * live one: the computer's while its roll is on show, or the one that is picked in the review.
 */
import {
  and,
  choose,
  input,
  isGreater,
  known,
  multiply,
  not,
  or,
  sign,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { at } from '../../../../core/lists.ts';
import { SIDES, type Side, sideColour } from '../../../../core/types.ts';
import { NUMBERS, RED } from '../../rules.ts';
import { followsReply, isPending, lastEnding, moveCount, turnCount } from '../form/state.ts';
import { isRed } from '../referee/geometry.ts';
import { ENDINGS, mine, theirs } from '../referee/move.ts';

/** The number of turns as it was a moment ago. It is only ever behind after a move, and never after Undo. */
const laggingCount = input('lagging-count');

const pausing = wire('is-pausing', or(isPending, and(followsReply, isGreater(turnCount, laggingCount))));

/** A game that was won on the board is not lost on time afterwards. */
const ended = wire('result', choose(sign(lastEnding), lastEnding, multiply(ENDINGS.time, input('is-out-of-time'))));
const over = wire('is-over', and(sign(ended), not(pausing)));
const reviewable = wire('is-reviewable', and(over, sign(moveCount)));

export const isReviewOpen = input('is-review-open');
const reviewing = wire('is-reviewing', and(reviewable, isReviewOpen));
const redTurn = wire('is-red-turn', isRed);

export const FACTS = [reviewing, redTurn];

export const isPausing = known(pausing);
export const isOver = known(over);
export const isReviewable = known(reviewable);
export const isReviewing = known(reviewing);

/** One of `ENDINGS`. */
export const result = known(ended);

/** Whose turn it is in the game, and so at its end the loser. */
export const isRedTurn = known(redTurn);

export const stonesNow = (side: Side): Wire[] => NUMBERS.map((stone) => input(`now-${sideColour(side)}-${stone}`));

/** The stones by colour, where the wires of a turn have them by whose turn it is. */
export const BY_COLOUR = SIDES.flatMap((side) =>
  stonesNow(side).map(({ name }, index) => {
    const [own, other] = [at(mine, index), at(theirs, index)];
    return wire(name, side === RED ? choose(isRed, own, other) : choose(isRed, other, own));
  }),
);
