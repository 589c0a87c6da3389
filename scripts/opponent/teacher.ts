/** The teacher learns the game by self-play. It then marks the pupil's lessons, and makes the estimates of analysis. */

import type { Random } from '../../src/lib/core/random.ts';
import { boardOf, type FastBoard } from '../../src/lib/games/einstein/analysis/fast-board.ts';
import { type Judge, lookingAhead } from '../../src/lib/games/einstein/analysis/search.ts';
import {
  addScaled,
  createTeacher,
  FACT_COUNT,
  type TeacherWeights,
  UNITS,
} from '../../src/lib/games/einstein/analysis/teacher-network.ts';
import { isHeldOut } from './exams.ts';
import { careless, judgingPlayer, type Player, playGame } from './players.ts';
import { randomVector } from './tools.ts';

const FIRST_RATE = 0.05;

/** Moves at random one time in ten, so that training also covers the positions that mistakes lead to. */
export const exploring = (judge: Judge): Player => careless(judgingPlayer(judge), 0.1);

/** Fits each position of its own games, last first, to its own opinion one ply further on. */
export function trainTeacher(games: number, random: Random): TeacherWeights {
  const embeddings = randomVector(random, FACT_COUNT * UNITS, 0.05);
  const output = randomVector(random, UNITS, 0.3);
  const { judge, workings } = createTeacher({ embeddings, output });

  /** One step of gradient descent on the cross-entropy. */
  function learn(board: FastBoard, chance: number, rate: number): void {
    const step = rate * (chance - judge(board));
    const { facts, units } = workings();
    const slopes = output.map((weight, unit) => (units[unit] === 0 ? 0 : weight));
    addScaled(output, 0, units, 0, UNITS, step);
    for (const fact of facts) addScaled(embeddings, fact * UNITS, slopes, 0, UNITS, step);
  }

  const wiser = lookingAhead(judge, 1);
  const player = exploring(judge);
  for (let game = 0; game < games; game++) {
    const rate = FIRST_RATE * (1 - game / games);
    for (const { position } of playGame(player, player, game, random).reverse()) {
      const board = boardOf(position);
      if (!isHeldOut(board)) learn(board, wiser(board), rate);
    }
  }
  return { embeddings, output };
}
