import { compile } from '../../src/lib/circuit/evaluate.ts';
import { at } from '../../src/lib/core/lists.ts';
import type { Random } from '../../src/lib/core/random.ts';
import { boardOf } from '../../src/lib/games/einstein/analysis/fast-board.ts';
import { chanceAfter, isObvious, type Judge, lookingAhead } from '../../src/lib/games/einstein/analysis/search.ts';
import { candidatesIn, moveNumber } from '../../src/lib/games/einstein/one-page/opponent/candidates.ts';
import { SITUATION, SITUATION_WIRES, situationValues } from '../../src/lib/games/einstein/one-page/opponent/index.ts';
import { legalMoves, type Position } from '../../src/lib/games/einstein/rules.ts';
import { isHeldOut } from './held-out.ts';
import { beginner, playGame } from './players.ts';
import { exploring } from './teacher.ts';

/** A turn with a real choice. */
export interface Lesson {
  /** For each legal move, the teacher's chance that it wins the game. */
  readonly chances: readonly number[];
  /** For each legal move in turn, `FEATURE_COUNT` numbers. */
  readonly features: Int16Array;
}

const CANDIDATES = candidatesIn(SITUATION);

/** Compiled one candidate at a time, so that a lesson pays only for its legal moves. */
const READERS = CANDIDATES.map(({ move, features }) => ({
  move: compile(SITUATION_WIRES, [move]),
  features: compile(SITUATION_WIRES, features),
}));

export const FEATURE_COUNT = at(CANDIDATES, 0).features.length;

/** The circuit's features for each legal move. */
export function featuresOfMoves(position: Position, roll: number): number[][] {
  const values = situationValues(position, roll);
  const numbers = READERS.map(({ move }) => at(move(values), 0));
  return legalMoves(position, roll).map(({ stone, direction }) =>
    at(READERS, numbers.indexOf(moveNumber(stone, direction))).features(values),
  );
}

/** Turns from the teacher's games against itself and against the beginner, marked by looking a ply past each move. */
export function gatherLessons(teacher: Judge, count: number, random: Random): Lesson[] {
  const marker = lookingAhead(teacher, 1);
  const player = exploring(teacher);
  const lessons: Lesson[] = [];
  for (let game = 0; lessons.length < count; game++) {
    for (const { position, roll } of playGame(player, game % 4 < 2 ? player : beginner, game, random)) {
      const moves = legalMoves(position, roll);
      if (isObvious(moves) || isHeldOut(boardOf(position))) continue;
      lessons.push({
        chances: moves.map((move) => chanceAfter(marker, move)),
        features: Int16Array.from(featuresOfMoves(position, roll).flat()),
      });
    }
  }
  return lessons.slice(0, count);
}
