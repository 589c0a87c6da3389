/**
 * The review's arithmetic. Each ply judges its own move and adds it to both sides' running totals, which the later turns
 * inherit like the stones.
 */
import { BLUNDER_COST } from '../../../../analysis/review.ts';
import {
  add,
  and,
  choose,
  type Expression,
  equals,
  input,
  isGreater,
  max,
  mod,
  multiply,
  sign,
  subtract,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { isRed } from '../referee/geometry.ts';
import { mover } from '../referee/move.ts';
import { lastEnding } from '../referee/turn.ts';
import { bestChance, chance, thisMove } from '../view/network.ts';

/** The least cost that is marked, in points. It is more than a replay's, because this network's estimates are rougher. */
export const MARKED_COST = 5;

// One move. These hold on its ply, and again wherever its numbers are unpacked.

/** The mover's chance before the roll. */
export const prospect = input('prospect');
export const playedMove = input('played-move');

/** Counted from 1. A first turn that was passed has none. */
export const plyNumber = input('ply-number');

export const cost = wire('cost', multiply(sign(plyNumber), subtract(bestChance, chance)));
export const luck = wire('luck', multiply(sign(plyNumber), subtract(bestChance, prospect)));

const isMistake = isGreater(cost, MARKED_COST - 1);
export const MARKS = { best: 0, slip: 1, mistake: 2, blunder: 3 } as const;
export const grade = wire('grade', add(sign(cost), isMistake, isGreater(cost, Math.round(100 * BLUNDER_COST) - 1)));

// The game so far. "My" side is the one to move, and so at the end the loser.

export const moveCount = input('move-count');
export const isLoserRed = input('is-loser-red');
const finalEnding = input('final-ending');

/** More than any game's moves. */
export const PLY_SPAN = 72;

/** Points with this move's number below them, so that the greatest of several names its move. */
const dated = (points: Expression): Expression => multiply(sign(plyNumber), add(multiply(PLY_SPAN, points), plyNumber));

/** How a move changes each total: that of its own side, and that of the other side if at all. */
const TOTALS = {
  lost: { own: (total) => add(total, cost) },
  mistakes: { own: (total) => add(total, isMistake) },
  gained: { own: (total) => add(total, luck) },
  worst: { own: (total) => max(total, dated(cost)) },
  blow: { own: (total) => max(total, dated(multiply(-1, luck))), other: (total) => max(total, dated(luck)) },
} satisfies Record<string, Change>;

interface Change {
  own(total: Wire): Expression;
  other?(total: Wire): Expression;
}

type Total = keyof typeof TOTALS;
const my = (total: string): Wire => input(`my-${total}`);
const their = (total: string): Wire => input(`their-${total}`);

/** For a `.ply`, where the stones and totals are still those from before its move. */
export const NUMBERING = [
  wire(plyNumber.name, multiply(sign(mover), add(moveCount, 1))),
  wire(playedMove.name, max(0, thisMove)),
];

/** What a `.turn` knows, each with how its `.ply` works that out. Like the stones, the totals change places. */
export const CARRIED: readonly (readonly [Wire, Expression])[] = [
  [prospect, subtract(100, chance)],
  [moveCount, max(moveCount, plyNumber)],
  [isLoserRed, isRed],
  [finalEnding, lastEnding],
  ...Object.entries<Change>(TOTALS).flatMap(([total, { own, other }]) => [
    [their(total), own(my(total))] as const,
    [my(total), other?.(their(total)) ?? their(total)] as const,
  ]),
];

// The whole game.

/** A total of the side that the nearest `.sp-red` or `.sp-blue` stands for. */
export const sidesTotal = (total: Total): Wire =>
  wire('total', choose(equals(isRed, isLoserRed), my(total), their(total)));

const badLuck = subtract(their('gained'), my('gained'));
const isByPlay = wire(
  'is-by-play',
  and(isGreater(my('lost'), badLuck), isGreater(my('worst'), PLY_SPAN * MARKED_COST - 1)),
);

/** The loser's chance went to its mistakes and to the die. The game was lost by whichever took more. */
export const CAUSES = { time: 0, start: 1, luck: 2, play: 3 } as const;
export const cause = wire(
  'cause',
  multiply(sign(finalEnding), max(add(CAUSES.start, isGreater(badLuck, 0)), multiply(CAUSES.play, isByPlay))),
);

/** The number of the move that did most for that cause, or 0. */
export const decisivePly = wire(
  'decisive-ply',
  multiply(isGreater(cause, CAUSES.start), mod(choose(isByPlay, my('worst'), my('blow')), PLY_SPAN)),
);
