import { compile } from '../../src/lib/circuit/evaluate.ts';
import { at } from '../../src/lib/core/lists.ts';
import type { Random } from '../../src/lib/core/random.ts';
import { boardOf } from '../../src/lib/games/einstein/analysis/fast-board.ts';
import { chanceAfter, type Judge, lookingAhead } from '../../src/lib/games/einstein/analysis/search.ts';
import { candidatesIn } from '../../src/lib/games/einstein/one-page/opponent/candidates.ts';
import { SITUATION, SITUATION_WIRES, situationValues } from '../../src/lib/games/einstein/one-page/opponent/index.ts';
import { numberOfMove } from '../../src/lib/games/einstein/one-page/referee/turn.ts';
import { legalMoves, type Position, winner } from '../../src/lib/games/einstein/rules.ts';
import { isHeldOut } from './exams.ts';
import { beginner, playGame } from './players.ts';
import { exploring } from './teacher.ts';

/** A turn's legal moves, but for those that win: the circuit knows these without a network. */
export interface Lesson {
  /** For each move, the teacher's chance that it wins the game. */
  readonly chances: readonly number[];
  /** The features of each move in turn. */
  readonly features: Int16Array;
}

const CANDIDATES = candidatesIn(SITUATION);

/** Compiled one candidate at a time, so that a lesson pays only for its legal moves. */
const READERS = CANDIDATES.map(({ move, features }) => ({
  move: compile(SITUATION_WIRES, [move]),
  features: compile(SITUATION_WIRES, features),
}));

/** The circuit's features for each legal move. */
export function featuresOfMoves(position: Position, roll: number): number[][] {
  const values = situationValues(position, roll);
  const numbers = READERS.map(({ move }) => at(move(values), 0));
  return legalMoves(position, roll).map(({ stone, direction }) =>
    at(READERS, numbers.indexOf(numberOfMove({ stone, direction }))).features(values),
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
      const goesOn = (_: unknown, index: number): boolean => winner(at(moves, index).next) === null;
      if (!moves.some(goesOn) || isHeldOut(boardOf(position))) continue;
      lessons.push({
        chances: moves.filter(goesOn).map((move) => chanceAfter(marker, move)),
        features: Int16Array.from(featuresOfMoves(position, roll).filter(goesOn).flat()),
      });
    }
  }
  return lessons.slice(0, count);
}
