/**
 * What is on show. `.facts` knows the game as it stands. `.scene`, inside it, recalls the turn that is picked in the
 * review in place of the live one.
 */
import { input, known, type Wire, wire } from '../../../../circuit/expression.ts';
import { and, choose, multiply, sign } from '../../../../circuit/operators.ts';
import { at } from '../../../../core/lists.ts';
import { SIDES, type Side, sideColour } from '../../../../core/types.ts';
import { NUMBERS, RED } from '../../rules.ts';
import { lastEnding, moveCount } from '../form/state.ts';
import { isRed } from '../referee/geometry.ts';
import { ENDINGS, mine, theirs } from '../referee/turn.ts';

/** A game that was won on the board is not lost on time afterwards. */
const ended = wire('result', choose(sign(lastEnding), lastEnding, multiply(ENDINGS.time, input('is-out-of-time'))));
const over = wire('is-over', sign(ended));
const reviewable = wire('is-reviewable', and(over, sign(moveCount)));

export const isReviewOpen = input('is-review-open');
const reviewing = wire('is-reviewing', and(reviewable, isReviewOpen));
const redTurn = wire('is-red-turn', isRed);

export const FACTS = [reviewing, redTurn];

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
