/** An exam with exact answers: endgames that training never saw, marked by the solver. */

import { toNumber } from '../../src/lib/core/fraction.ts';
import { seededRandom } from '../../src/lib/core/random.ts';
import { chanceFor, createSolver } from '../../src/lib/core/solver.ts';
import { boardOf } from '../../src/lib/games/einstein/analysis/fast-board.ts';
import { isObvious } from '../../src/lib/games/einstein/analysis/search.ts';
import { einstein } from '../../src/lib/games/einstein/game.ts';
import { makePosition } from '../../src/lib/games/einstein/notation.ts';
import { GONE, legalMoves, type Position } from '../../src/lib/games/einstein/rules.ts';
import { isHeldOut } from './held-out.ts';
import { type Player, playGame, racePlayer } from './players.ts';

const MOST_STONES = 4;

export interface Endgame {
  readonly position: Position;
  readonly roll: number;
  /** The mover's exact chance after each legal move, by the name of the position that it leaves. */
  readonly chances: ReadonlyMap<string, number>;
}

export const stoneCount = ({ stones }: Position): number => stones.flat().filter((cell) => cell !== GONE).length;

function solved(position: Position, roll: number): Endgame {
  const solver = createSolver(einstein);
  const chanceOf = (next: Position): number => toNumber(chanceFor(position.toMove, solver.solve(next)));
  const chances = new Map(legalMoves(position, roll).map(({ next }) => [makePosition(next), chanceOf(next)]));
  return { position, roll, chances };
}

/** Distinct held-out positions with a real choice, at most one from each game between two race players. */
export function heldOutEndgames(count: number, seed: number): Endgame[] {
  const random = seededRandom(seed);
  const player = racePlayer(2);
  const endgames = new Map<string, Endgame>();
  for (let game = 0; endgames.size < count; game++) {
    const found = playGame(player, player, game, random).find(
      ({ position, roll }) =>
        stoneCount(position) <= MOST_STONES && isHeldOut(boardOf(position)) && !isObvious(legalMoves(position, roll)),
    );
    if (found) endgames.set(makePosition(found.position), solved(found.position, found.roll));
  }
  return [...endgames.values()];
}

/** For each endgame, how much worse the player's move is than the best. */
export function chancesGivenUp(player: Player, endgames: readonly Endgame[], seed: number): number[] {
  const random = seededRandom(seed);
  return endgames.map(({ position, roll, chances }) => {
    const chosen = chances.get(makePosition(player(position, roll, random)));
    if (chosen === undefined) throw new Error(`An illegal move was played in ${makePosition(position)}.`);
    return Math.max(...chances.values()) - chosen;
  });
}
