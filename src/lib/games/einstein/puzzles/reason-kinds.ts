/**
 * Why one move is better than another, as wires: the book runs them, and the full game's review prints them.
 * The move that was played must not end the game.
 */

import {
  abs,
  add,
  and,
  type Expression,
  equals,
  isGreater,
  max,
  min,
  mod,
  multiply,
  not,
  subtract,
  type Wire,
} from '../../../circuit/expression.ts';
import { at, range } from '../../../core/lists.ts';
import type { MessageId } from '../../../text/words.ts';
import { boardOf, CORNER, codeAt } from '../analysis/fast-board.ts';
import { BOARD_SIZE, STEPS } from '../one-page/encoding.ts';
import { mine, theirs } from '../one-page/referee/move.ts';
import { NUMBERS, type Position, type StoneMove } from '../rules.ts';
import type { PuzzleTheme } from './dilemma.ts';
import {
  better,
  betterDanger,
  betterRunner,
  facesOf,
  fact,
  heldRunner,
  homeCorner,
  nextRivalRunner,
  played,
  playedDanger,
  playedRunner,
  rivalRunner,
  sameStone,
  stepsOf,
} from './facts.ts';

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
