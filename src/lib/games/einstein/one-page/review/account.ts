/**
 * The review's arithmetic. Each ply adds its own move and roll to both sides' running totals, which the later turns
 * inherit like the stones. "My" side is the one to move, and so at the end the loser.
 */
import {
  add,
  and,
  choose,
  type Expression,
  input,
  isGreater,
  max,
  min,
  mod,
  multiply,
  not,
  or,
  quotient,
  subtract,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { bestChance, chance, outlook } from '../form/network.ts';
import { isMoved, moveCount } from '../form/state.ts';

/** The least costs, in points, that are marked. The first is barely above the network's error, so it is only a doubt. */
export const MARKS = [
  { least: 5, sign: '?!' },
  { least: 10, sign: '?' },
  { least: 15, sign: '??' },
] as const;

const [DOUBT, CLEAR] = [MARKS[0].least, MARKS[1].least];

const reaches = (points: Expression, least: number): Expression => isGreater(points, least - 1);

// One move. These hold on its ply, and again wherever its turn is unpacked.

export const cost = wire('cost', subtract(bestChance, chance));

/** The roll's own: both figures are one judge's, so where every face allows the same, it is 0. */
export const luck = wire('luck', subtract(bestChance, outlook));

/** 0 for the best move, 1 for one that is about as good, and then one more for each of `MARKS`. */
export const grade = wire('grade', add(reaches(cost, 1), ...MARKS.map(({ least }) => reaches(cost, least))));

export const isMarked = wire('is-marked', reaches(cost, DOUBT));

// The game so far.

/** More than any game's moves. */
const PLY_SPAN = 72;

/** Points with this move's number below them, so that the greatest of several names its move. */
const dated = (points: Expression): Expression => add(multiply(PLY_SPAN, points), moveCount, 1);

const my = (total: string): Wire => input(`my-${total}`);
const their = (total: string): Wire => input(`their-${total}`);

/** What a move adds to its own side's totals. */
const SUMS = {
  doubts: and(reaches(cost, DOUBT), not(reaches(cost, CLEAR))),
  mistakes: reaches(cost, CLEAR),
  lucky: reaches(luck, CLEAR),
  unlucky: not(reaches(luck, 1 - CLEAR)),
  lost: multiply(cost, reaches(cost, DOUBT)),
  gained: luck,
};

export type Total = keyof typeof SUMS;

/** The greatest of a side's setbacks and the next greatest, once this one has been counted. */
function topTwo(owner: typeof my, name: string, setback: Expression): Expression[] {
  const [first, entry] = [owner(name), multiply(isMoved, setback)];
  return [max(first, entry), max(owner(`second-${name}`), min(first, entry))];
}

const pairOf = (owner: typeof my, name: string): Wire[] => [owner(name), owner(`second-${name}`)];
const zipped = (totals: Wire[], values: Expression[]) =>
  totals.map((total, index) => [total, values[index] ?? 0] as const);

/** Each total of the next turn, with how a ply works it out. Like the stones, the totals change places. */
export const ACCOUNT: readonly (readonly [Wire, Expression])[] = [
  ...Object.entries(SUMS).flatMap(([total, amount]) => [
    [their(total), add(my(total), multiply(isMoved, amount))] as const,
    [my(total), their(total)] as const,
  ]),
  ...zipped(pairOf(their, 'worst'), topTwo(my, 'worst', dated(cost))),
  ...zipped(pairOf(my, 'worst'), pairOf(their, 'worst')),
  // A roll is a blow to whichever side it goes against.
  ...zipped(pairOf(their, 'blow'), topTwo(my, 'blow', dated(multiply(-1, luck)))),
  ...zipped(pairOf(my, 'blow'), topTwo(their, 'blow', dated(luck))),
];

// The whole game.

export const totalOf = (total: Total, isLoser: Expression): Expression => choose(isLoser, my(total), their(total));

const badLuck = subtract(their('gained'), my('gained'));

/** The game was lost by the loser's marked moves or by the die, whichever took more, if that is clearly anything. */
const isByPlay = wire('is-by-play', and(isGreater(my('lost'), badLuck), reaches(my('lost'), CLEAR)));
const isByLuck = and(not(isByPlay), reaches(badLuck, CLEAR));

const greatest = wire('greatest', choose(isByPlay, my('worst'), my('blow')));
const runnerUp = choose(isByPlay, my('second-worst'), my('second-blow'));
const pointsOf = (datedPoints: Expression): Expression => quotient(datedPoints, PLY_SPAN);

/** One move or roll is named only if it stands clear of the next, by more than the network's error. */
const standsClear = and(
  reaches(pointsOf(greatest), CLEAR),
  reaches(subtract(pointsOf(greatest), pointsOf(runnerUp)), DOUBT),
);

export const CAUSES = ['none', 'luck', 'luckAt', 'play', 'playAt'] as const;

const isNamed = wire('is-named', and(or(isByPlay, isByLuck), standsClear));

/** A place in `CAUSES`. */
export const cause = wire('cause', add(isByLuck, multiply(CAUSES.indexOf('play'), isByPlay), isNamed));

/** The number of the move that the cause names, or 0. */
export const namedPly = wire('named-ply', multiply(isNamed, mod(greatest, PLY_SPAN)));

/** The number of a side's costliest move if that is marked, or else of the game's last move. */
export function worstPly(isLoser: Expression): Expression {
  const worst = choose(isLoser, my('worst'), their('worst'));
  return choose(reaches(pointsOf(worst), DOUBT), mod(worst, PLY_SPAN), moveCount);
}
