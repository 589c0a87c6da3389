/** What can be counted on the board before a move, after it, and after a better one: runners, faces and dangers. */

import {
  abs,
  add,
  choose,
  divide,
  type Expression,
  equals,
  input,
  isGreater,
  max,
  min,
  mod,
  multiply,
  quotient,
  subtract,
  type Wire,
  wire,
} from '../../../circuit/expression.ts';
import { at } from '../../../core/lists.ts';
import { CAPTURED, columnsToGo, HOME_CORNER, nearestSurvivors, ROW, rowsToGo, STEPS } from '../one-page/encoding.ts';
import { facesOf as facesOfEach } from '../one-page/opponent/outcome.ts';
import { mine, myCode, theirs } from '../one-page/referee/move.ts';
import { NUMBERS } from '../rules.ts';

/**
 * The names of a page's wires are global, and are much of its size. One letter tells whose a fact is: `p` after the
 * played move, `b` after the better one, and the initial of any other stone below.
 */
export const fact = (name: string, formula: Expression): Wire => wire(`why-${name}`, formula);

const sixFacts = (name: string, codes: readonly Wire[], of: (code: Wire, index: number) => Expression): Wire[] =>
  codes.map((code, index) => fact(`${name}${index + 1}`, of(code, index)));

/** The book gives it another value on a smaller board. */
export const homeCorner = fact('home', HOME_CORNER);

const isOnBoard = (code: Expression): Expression => isGreater(CAPTURED, code);

/** What a stone of theirs must subtract from its code to land on the cell with my code. */
const gapTo = (code: Expression, cell: Expression): Expression => subtract(add(code, cell), homeCorner);

/** At least 1, so that it can divide. */
export const stepsOf = (code: Expression): Expression => max(1, rowsToGo(code), columnsToGo(code));

/** The number of the stone whose gap is 0, or 0. */
const stoneWith = (gaps: readonly Expression[]): Expression =>
  max(...gaps.map((gap, index) => multiply(index + 1, equals(gap, 0))));

/** On how many faces a surviving stone moves: all between its surviving neighbours. */
export function facesOf(codes: readonly Wire[], stone: Expression): Expression {
  const [below] = nearestSurvivors(codes.map(isOnBoard), subtract(stone, 1));
  const [, above] = nearestSurvivors(codes.map(isOnBoard), add(stone, 1));
  return subtract(subtract(above, below), 1);
}

/** Every number of steps divides it. */
const PACE_SCALE = 12;

/** A rank holds a stone's pace, its number counted backwards and its code, so that the greatest tells all three. */
const [NUMBER_UNIT, PACE_UNIT] = [64, 512];
const BACKWARDS = NUMBERS.length + 1;

const ranksOf = (codes: readonly Expression[], isAlive: readonly Expression[]): Expression[] =>
  facesOfEach(isAlive).map((faces, index) => {
    const pace = divide(multiply(PACE_UNIT * PACE_SCALE, faces), stepsOf(at(codes, index)));
    return add(pace, at(codes, index), NUMBER_UNIT * (BACKWARDS - index - 1));
  });

const paceOf = (rank: Expression): Expression => quotient(rank, PACE_UNIT);

function rankedStone(name: string, formula: Expression) {
  const rank = fact(`rank-${name}`, formula);
  const code = mod(rank, NUMBER_UNIT);
  const pace = paceOf(rank);
  return {
    rank,
    code,
    /** In proportion to its faces for each step to go, and 0 once it is captured. */
    pace,
    stone: fact(`stone-${name}`, subtract(BACKWARDS, quotient(mod(rank, PACE_UNIT), NUMBER_UNIT))),
    faces: fact(`faces-${name}`, divide(multiply(pace, stepsOf(code)), PACE_SCALE)),
    /** To the goal, on average and if nothing is taken. The hundredth rounds a half upwards in 32 bits too. */
    turns: fact(`turns-${name}`, add(divide(NUMBERS.length * PACE_SCALE, max(1, pace)), 0.01)),
  };
}

/** The stone that needs the fewest turns to arrive, and of several the lowest. */
const runnerOf = (name: string, ranks: readonly Expression[]) => rankedStone(name, max(...ranks));

/** On how many faces one of their stones can land on the cell with my code. */
function facesReaching(name: string, cell: Expression, isAlive: readonly Expression[]): Wire {
  // 1 for a stone that can, -1 for one that cannot, 0 for a captured one. The steps lie symmetrically about half of d.
  const votes = sixFacts(name, theirs, (code, index) => {
    const fromMiddle = abs(subtract(multiply(2, gapTo(code, cell)), STEPS.d));
    return multiply(at(isAlive, index), max(-1, subtract(2, abs(subtract(fromMiddle, ROW)))));
  });
  // Each vote outweighs all before it, so the last survivor decides.
  const last = (some: readonly Expression[]) => add(...some.map((vote, index) => multiply(2 ** index, vote)));
  const reaches = (face: number) =>
    max(0, min(1, max(last(votes.slice(0, face)), last(votes.slice(face - 1).reverse()))));
  return fact(name, add(...NUMBERS.map(reaches)));
}

function outcomeOf(name: string, tag: string) {
  const [stone, step] = [input(`why-${name}-stone`), input(`why-${name}-step`)];
  const to = fact(`to-${tag}`, subtract(myCode(stone), step));
  const survives = (code: Expression, gap: Expression) => min(1, subtract(CAPTURED, code), abs(gap));
  const codes = sixFacts(`c${tag}`, mine, (code, index) => subtract(code, multiply(step, equals(stone, index + 1))));
  const ownAlive = sixFacts(`o${tag}`, mine, (code) => survives(code, subtract(code, to)));
  const otherAlive = sixFacts(`t${tag}`, theirs, (code) => survives(code, gapTo(code, to)));
  return {
    /** The inputs: a stone's number, and one of `STEPS`. */
    move: { stone, step },
    to,
    ranks: ranksOf(codes, ownAlive),
    otherAlive,
    ownVictim: stoneWith(mine.map((code) => subtract(code, to))),
    otherVictim: stoneWith(theirs.map((code) => gapTo(code, to))),
    /** The faces on which they then step into my corner. */
    cornerDanger: facesReaching(`g${tag}`, homeCorner, otherAlive),
  };
}

export const played = outcomeOf('played', 'p');
export const better = outcomeOf('better', 'b');

const betterRanks = better.ranks.map((rank, index) => fact(`rank-b${index + 1}`, rank));

export const playedRunner = runnerOf('p', played.ranks);
export const betterRunner = runnerOf('b', betterRanks);

/** Theirs, before either move and after the one that was played. */
export const rivalRunner = runnerOf('r', ranksOf(theirs, sixFacts('tr', theirs, isOnBoard)));
export const nextRivalRunner = runnerOf('n', ranksOf(theirs, played.otherAlive));

/** The played move's runner, as the better move leaves it. */
export const sameStone = rankedStone(
  's',
  max(...betterRanks.map((rank, index) => multiply(rank, equals(playedRunner.stone, index + 1)))),
);

/** The better move's runner, where the played move's keeps the title in a tie. */
export const heldRunner = rankedStone(
  'h',
  choose(equals(sameStone.pace, betterRunner.pace), sameStone.rank, betterRunner.rank),
);

/** The faces on which they can take my runner. */
export const playedDanger = facesReaching('dp', playedRunner.code, played.otherAlive);
export const betterDanger = facesReaching('db', heldRunner.code, better.otherAlive);
