/** What training and its exams need besides the analysis that the package ships. */
import { TIE } from '../../src/lib/analysis/odds.ts';
import { at, range } from '../../src/lib/core/lists.ts';
import type { Random } from '../../src/lib/core/random.ts';
import { chanceAfter, type Judge } from '../../src/lib/games/einstein/analysis/search.ts';
import { MOST_STEPS, type TeacherWeights, UNITS } from '../../src/lib/games/einstein/analysis/teacher-network.ts';
import { type StoneMove, winner } from '../../src/lib/games/einstein/rules.ts';

/** A forced move, or an immediate win: nothing to learn, and nothing to get wrong. */
export const isObvious = (moves: readonly StoneMove[]): boolean =>
  moves.length === 1 || moves.some(({ next }) => winner(next) !== null);

/** All of the moves that `judge` likes best. */
export function bestMoves(judge: Judge, moves: readonly StoneMove[]): StoneMove[] {
  const chances = moves.map((move) => chanceAfter(judge, move));
  const best = Math.max(...chances);
  return moves.filter((_, index) => at(chances, index) > best - TIE);
}

export const randomVector = (random: Random, length: number, spread: number): Float64Array =>
  Float64Array.from({ length }, () => spread * (2 * random() - 1));

function packLine(weights: Float64Array): string {
  const power = Math.floor(Math.log2(MOST_STEPS / Math.max(...weights.map(Math.abs))));
  const bytes = Array.from(weights, (weight) => MOST_STEPS + Math.round(weight * 2 ** power));
  return btoa(String.fromCharCode(power, ...bytes));
}

export function packWeights({ embeddings, output }: TeacherWeights): string[] {
  const rows = range(embeddings.length / UNITS).map((fact) => embeddings.subarray(fact * UNITS, (fact + 1) * UNITS));
  return [...rows, output].map(packLine);
}
