/**
 * Why one move is better than another, as wires: the book runs them, and the full game's review prints them. They count
 * runners, faces and dangers before either move and after each. The move that was played must not end the game.
 */

import { type Expression, input, type Wire, wire } from '../../../circuit/expression.ts';
import {
  abs,
  add,
  and,
  choose,
  divide,
  equals,
  isGreater,
  max,
  min,
  mod,
  multiply,
  not,
  quotient,
  subtract,
} from '../../../circuit/operators.ts';
import { at, range } from '../../../core/lists.ts';
import type { MessageId } from '../../../text/words.ts';
import { boardOf, CORNER, codeAt } from '../analysis/fast-board.ts';
import {
  BOARD_SIZE,
  CAPTURED,
  columnsToGo,
  HOME_CORNER,
  nearestSurvivors,
  ROW,
  rowsToGo,
  STEPS,
} from '../one-page/encoding.ts';
import { facesOf as facesOfEach } from '../one-page/opponent/candidates.ts';
import { mine, myCode, theirs } from '../one-page/referee/turn.ts';
import { NUMBERS, type Position, type StoneMove } from '../rules.ts';
import type { PuzzleTheme } from './dilemma.ts';

/**
 * The names of a page's wires are global, and are much of its size. One letter tells whose a fact is: `p` after the
 * played move, `b` after the better one, and the initial of any other stone below.
 */
const fact = (name: string, formula: Expression): Wire => wire(`why-${name}`, formula);

const sixFacts = (name: string, codes: readonly Wire[], of: (code: Wire, index: number) => Expression): Wire[] =>
  codes.map((code, index) => fact(`${name}${index + 1}`, of(code, index)));

/** The book gives it another value on a smaller board. */
const homeCorner = fact('home', HOME_CORNER);

const isOnBoard = (code: Expression): Expression => isGreater(CAPTURED, code);

/** What a stone of theirs must subtract from its code to land on the cell with my code. */
const gapTo = (code: Expression, cell: Expression): Expression => subtract(add(code, cell), homeCorner);

/** At least 1, so that it can divide. */
const stepsOf = (code: Expression): Expression => max(1, rowsToGo(code), columnsToGo(code));

/** The number of the stone whose gap is 0, or 0. */
const stoneWith = (gaps: readonly Expression[]): Expression =>
  max(...gaps.map((gap, index) => multiply(index + 1, equals(gap, 0))));

/** On how many faces a surviving stone moves: all between its surviving neighbours. */
function facesOf(codes: readonly Wire[], stone: Expression): Expression {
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

const played = outcomeOf('played', 'p');
const better = outcomeOf('better', 'b');

const betterRanks = better.ranks.map((rank, index) => fact(`rank-b${index + 1}`, rank));

const playedRunner = runnerOf('p', played.ranks);
const betterRunner = runnerOf('b', betterRanks);

/** Theirs, before either move and after the one that was played. */
const rivalRunner = runnerOf('r', ranksOf(theirs, sixFacts('tr', theirs, isOnBoard)));
const nextRivalRunner = runnerOf('n', ranksOf(theirs, played.otherAlive));

/** The played move's runner, as the better move leaves it. */
const sameStone = rankedStone(
  's',
  max(...betterRanks.map((rank, index) => multiply(rank, equals(playedRunner.stone, index + 1)))),
);

/** The better move's runner, where the played move's keeps the title in a tie. */
const heldRunner = rankedStone(
  'h',
  choose(equals(sameStone.pace, betterRunner.pace), sameStone.rank, betterRunner.rank),
);

/** The faces on which they can take my runner. */
const playedDanger = facesReaching('dp', playedRunner.code, played.otherAlive);
const betterDanger = facesReaching('db', heldRunner.code, better.otherAlive);

// The reasons that those facts give.

export interface Kind<Name extends string = string> {
  readonly theme: PuzzleTheme;
  /** The review's sentence. */
  readonly id: Extract<MessageId, `review.why.${string}`>;
  readonly applies: Expression;
  readonly numbers: Readonly<Record<Name, Expression>>;
  /** Those of the numbers that the review's sentence has. */
  readonly shown: readonly NoInfer<Name>[];
}

const kind = <Name extends string>(definition: Kind<Name>) => definition;

const landsElsewhere = min(1, abs(subtract(played.to, better.to)));

/** Only a side's last stone moves on every face. */
const ifAlone = ({ faces }: { faces: Wire }, danger: Wire) => multiply(equals(faces, NUMBERS.length), danger);

const lesserDanger = (faces: Expression, now: Expression) =>
  ({ applies: isGreater(faces, now), numbers: { faces, now }, shown: ['faces', 'now'] }) as const;

/** A capture after which the runner of the victim's side has more faces than before. */
function inheritance(codes: readonly Wire[], victim: Expression, { stone, faces }: typeof betterRunner) {
  const before = facesOf(codes, stone);
  return {
    applies: and(landsElsewhere, isGreater(faces, before)),
    numbers: { victim, stone, faces, before },
    shown: ['victim', 'stone', 'faces'],
  } as const;
}

const rivalInherits = inheritance(theirs, played.otherVictim, nextRivalRunner);
const winning = { id: 'review.why.wins', numbers: {}, shown: [] } as const;

/** The weightiest first. */
export const KINDS = {
  arrives: kind({ theme: 'race', ...winning, applies: equals(better.to, 0) }),
  takesLastStone: kind({ theme: 'last-stone', ...winning, applies: not(max(...better.otherAlive)) }),
  savesLastStone: kind({
    theme: 'last-stone',
    id: 'review.why.lastStone',
    ...lesserDanger(ifAlone(playedRunner, playedDanger), ifAlone(betterRunner, betterDanger)),
  }),
  stopsWin: kind({
    theme: 'guard-corner',
    id: 'review.why.corner',
    ...lesserDanger(played.cornerDanger, better.cornerDanger),
  }),
  takesOwn: kind({
    theme: 'take-your-own',
    id: 'review.why.takeOwn',
    ...inheritance(mine, better.ownVictim, betterRunner),
  }),
  sparesRival: kind({
    theme: 'losing-makes-faster',
    id: 'review.why.speedsUp',
    ...rivalInherits,
    applies: and(rivalInherits.applies, isGreater(nextRivalRunner.pace, rivalRunner.pace)),
  }),
  takesRunner: kind({
    theme: 'guard-corner',
    id: 'review.why.takesRunner',
    applies: and(
      landsElsewhere,
      equals(add(rivalRunner.code, better.to), homeCorner),
      isGreater(3, stepsOf(rivalRunner.code)),
    ),
    numbers: { stone: rivalRunner.stone, steps: stepsOf(rivalRunner.code), faces: rivalRunner.faces },
    shown: ['stone'],
  }),
  // The better move may make another stone the runner, and then that one has to be the safer.
  sheltersRunner: kind({
    theme: 'counting-faces',
    id: 'review.why.reach',
    applies: and(min(1, sameStone.pace), isGreater(playedDanger, betterDanger)),
    numbers: { stone: playedRunner.stone, faces: playedDanger, runner: heldRunner.stone, now: betterDanger },
    shown: ['stone', 'faces'],
  }),
  runsFaster: kind({
    theme: 'race',
    id: 'review.why.race',
    applies: isGreater(playedRunner.turns, betterRunner.turns),
    numbers: {
      stone: betterRunner.stone,
      steps: stepsOf(betterRunner.code),
      faces: betterRunner.faces,
      turns: betterRunner.turns,
      otherwise: playedRunner.turns,
    },
    shown: ['otherwise', 'turns'],
  }),
};

const kinds: readonly Kind[] = Object.values(KINDS);

export const PLAYED_MOVE = played.move;
export const BETTER_MOVE = better.move;
export const REASON_INPUTS = [
  ...mine,
  ...theirs,
  ...Object.values(PLAYED_MOVE),
  ...Object.values(BETTER_MOVE),
  homeCorner,
];

/** The values of `REASON_INPUTS`, on a board of any size. */
export function reasonInputs(position: Position, ...moves: [played: StoneMove, better: StoneMove]): number[] {
  const board = boardOf(position);
  const made = moves.flatMap(({ stone, direction }) => [stone, STEPS[direction]]);
  return [...board.subarray(0, CORNER), ...made, codeAt(board, CORNER)];
}

const NONE = kinds.length + 1;

/** The place in `REVIEW_REASONS` of the first kind that applies, counted from 1, or 0 for none. */
export const reason = fact(
  'reason',
  mod(subtract(NONE, max(...kinds.map(({ applies }, index) => multiply(kinds.length - index, applies)))), NONE),
);

/** The numbers in that kind's sentence. All kinds share them. */
export const REASON_NUMBERS = range(Math.max(...kinds.map(({ shown }) => shown.length))).map((place) =>
  fact(
    `number-${place + 1}`,
    add(
      ...kinds.map(({ numbers, shown }, index) =>
        multiply(numbers[shown[place] ?? ''] ?? 0, equals(reason, index + 1)),
      ),
    ),
  ),
);

/** Of a stone in its own corner that moves on one face. */
const MOST_TURNS = NUMBERS.length * (BOARD_SIZE - 1);

/** For each kind its theme, its sentence, and for each slot the wire that fills it with a number from 0 to `most`. */
export const REVIEW_REASONS = kinds.map((each) => {
  const most = each === KINDS.runsFaster ? MOST_TURNS : NUMBERS.length;
  const slots = each.shown.map((slot, place) => ({ slot, wire: at(REASON_NUMBERS, place), most }));
  return { theme: each.theme, id: each.id, slots };
});
