/**
 * The review's arithmetic. Each ply adds its own move and roll to both sides' running totals, which the later turns
 * inherit like the stones. "My" side is the one to move, and so at the end the loser.
 */
import { type Expression, input, type Wire, wire } from '../../../../circuit/expression.ts';
import {
  add,
  and,
  choose,
  isGreater,
  max,
  min,
  mod,
  multiply,
  not,
  or,
  quotient,
  subtract,
} from '../../../../circuit/operators.ts';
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
export const [isLucky, isUnlucky] = [reaches(luck, CLEAR), not(reaches(luck, 1 - CLEAR))];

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
  lucky: isLucky,
  unlucky: isUnlucky,
  lost: multiply(cost, reaches(cost, DOUBT)),
  gained: luck,
};

type Update = readonly [Wire, Expression];

/** A side's greatest setback and its next greatest, handed to their names in the next turn. */
function topTwo(name: string, [owner, heir]: readonly [typeof my, typeof my], setback: Expression): Update[] {
  const [first, entry] = [owner(name), multiply(isMoved, setback)];
  return [
    [heir(name), max(first, entry)],
    [heir(`second-${name}`), max(owner(`second-${name}`), min(first, entry))],
  ];
}

/** Each total of the next turn, with how a ply works it out. Like the stones, the totals change places. */
export const ACCOUNT: readonly Update[] = [
  ...Object.entries(SUMS).map(([name, amount]): Update => [their(name), add(my(name), multiply(isMoved, amount))]),
  ...[...Object.keys(SUMS), 'worst', 'second-worst'].map((name): Update => [my(name), their(name)]),
  ...topTwo('worst', [my, their], dated(cost)),
  // A roll is a blow to whichever side it goes against.
  ...topTwo('blow', [my, their], dated(multiply(-1, luck))),
  ...topTwo('blow', [their, my], dated(luck)),
];

// The whole game.

export const totalOf = (total: keyof typeof SUMS, isLoser: Expression) => choose(isLoser, my(total), their(total));

const badLuck = subtract(their('gained'), my('gained'));

/** More by at least the network's error. */
const exceeds = (points: Expression, other: Expression): Expression => reaches(subtract(points, other), DOUBT);

/** The loser's marked moves or the die lost the game, if one took clearly more. Two doubts may be the network's own. */
const hasErred = wire('has-erred', or(reaches(my('mistakes'), 1), reaches(my('doubts'), 3)));
const isByPlay = wire('is-by-play', and(hasErred, exceeds(my('lost'), badLuck)));
const isByLuck = wire('is-by-luck', and(reaches(badLuck, CLEAR), exceeds(badLuck, my('lost'))));

const greatest = wire('greatest', choose(isByPlay, my('worst'), my('blow')));
const runnerUp = choose(isByPlay, my('second-worst'), my('second-blow'));
const pointsOf = (datedPoints: Expression): Expression => quotient(datedPoints, PLY_SPAN);

/** One move or roll is named only if it stands clear of the next. Otherwise there were several. */
const standsClear = and(reaches(pointsOf(greatest), CLEAR), exceeds(pointsOf(greatest), pointsOf(runnerUp)));

export const CAUSES = ['none', 'both', 'luck', 'luckAt', 'play', 'playAt'] as const;

const isNamed = wire('is-named', and(or(isByPlay, isByLuck), standsClear));

/** A place in `CAUSES`. */
export const cause = wire('cause', add(max(hasErred, multiply(2, isByLuck), multiply(4, isByPlay)), isNamed));

/** The number of the move that the cause names, or 0. */
export const namedPly = wire('named-ply', multiply(isNamed, mod(greatest, PLY_SPAN)));

/** The number of a side's costliest move if that is marked, or else of the game's last move. */
export function worstPly(isLoser: Expression): Expression {
  const worst = choose(isLoser, my('worst'), their('worst'));
  return choose(reaches(pointsOf(worst), DOUBT), mod(worst, PLY_SPAN), moveCount);
}
