/** A network far too large for a style sheet. It learns the game by self-play, and then marks the pupil's lessons. */

import type { Random } from '../../src/lib/core/random.ts';
import { type Board, boardOf } from './board.ts';
import { isHeldOut } from './held-out.ts';
import { careless, judgingPlayer, type Player, playGame } from './players.ts';
import { raceJudge } from './race.ts';
import { type Judge, lookingAhead } from './search.ts';
import { FACT_COUNT, listFacts, MOST_FACTS } from './teacher-facts.ts';
import { addScaled, dot, randomVector, rectify } from './vectors.ts';

const UNITS = 48;
const FIRST_RATE = 0.05;

/** The race is often certain where the game is not, and odds of 0 could never be corrected. */
const DOUBT = 0.01;

/** Moves at random one time in ten, so that training also covers the positions that mistakes lead to. */
export const exploring = (judge: Judge): Player => careless(judgingPlayer(judge), 0.1);

interface Learner {
  readonly judge: Judge;
  /** One step of gradient descent on the cross-entropy. */
  learn(board: Board, chance: number, rate: number): void;
}

function createLearner(random: Random): Learner {
  const embeddings = randomVector(random, FACT_COUNT * UNITS, 0.05);
  const output = randomVector(random, UNITS, 0.3);
  // What `judge` last worked out, which `learn` needs too.
  const facts = new Int32Array(MOST_FACTS);
  const units = new Float64Array(UNITS);
  let factCount = 0;

  /** The network only corrects the odds of the race, so it plays sensibly from its first game. */
  function judge(board: Board): number {
    const race = DOUBT + (1 - 2 * DOUBT) * raceJudge(board);
    factCount = listFacts(board, race, facts);
    units.fill(0);
    for (let fact = 0; fact < factCount; fact++) addScaled(units, 0, embeddings, (facts[fact] ?? 0) * UNITS, UNITS, 1);
    rectify(units);
    return race / (race + (1 - race) * Math.exp(-dot(units, 0, output, 0, UNITS)));
  }

  function learn(board: Board, chance: number, rate: number): void {
    const step = rate * (chance - judge(board));
    const slopes = output.map((weight, unit) => (units[unit] === 0 ? 0 : weight));
    addScaled(output, 0, units, 0, UNITS, step);
    for (const fact of facts.subarray(0, factCount)) addScaled(embeddings, fact * UNITS, slopes, 0, UNITS, step);
  }

  return { judge, learn };
}

/** Fits each position of its own games, last first, to its own opinion one ply further on. */
export function trainTeacher(games: number, random: Random): Judge {
  const { judge, learn } = createLearner(random);
  const wiser = lookingAhead(judge, 1);
  const player = exploring(judge);
  for (let game = 0; game < games; game++) {
    const rate = FIRST_RATE * (1 - game / games);
    for (const { position } of playGame(player, player, game, random).reverse()) {
      const board = boardOf(position);
      if (!isHeldOut(board)) learn(board, wiser(board), rate);
    }
  }
  return judge;
}
