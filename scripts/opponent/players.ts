import { pick, type Random, seededRandom } from '../../src/lib/core/random.ts';
import { raceJudge } from '../../src/lib/games/einstein/analysis/race.ts';
import { type Judge, lookingAhead } from '../../src/lib/games/einstein/analysis/search.ts';
import { randomOpening } from '../../src/lib/games/einstein/layouts.ts';
import { BLUE, legalMoves, NUMBERS, type Position, RED, winner } from '../../src/lib/games/einstein/rules.ts';
import { bestMoves } from './tools.ts';

/** Gives the position after its move. */
export type Player = (position: Position, roll: number, random: Random) => Position;

export const randomPlayer: Player = (position, roll, random) => pick(random, legalMoves(position, roll)).next;

/** Breaks ties at random. The race is full of them, and always taking the first would cost it several points. */
export const judgingPlayer =
  (judge: Judge): Player =>
  (position, roll, random) =>
    pick(random, bestMoves(judge, legalMoves(position, roll))).next;

/** Its own move counts as the first ply. */
export const racePlayer = (plies: number): Player => judgingPlayer(lookingAhead(raceJudge, plies - 1));

/** `player`, except that this share of its moves is made at random. */
export const careless =
  (player: Player, share: number): Player =>
  (position, roll, random) =>
    (random() < share ? randomPlayer : player)(position, roll, random);

export const beginner = careless(racePlayer(1), 1 / 4);

export interface Ply {
  readonly position: Position;
  readonly roll: number;
  readonly next: Position;
}

export function playFrom(start: Position, red: Player, blue: Player, random: Random): Ply[] {
  const plies: Ply[] = [];
  let position = start;
  while (winner(position) === null) {
    const roll = pick(random, NUMBERS);
    const next = (position.toMove === RED ? red : blue)(position, roll, random);
    plies.push({ position, roll, next });
    position = next;
  }
  return plies;
}

/** The plies of game number `game`, from a random layout. Red starts the even games. */
export const playGame = (red: Player, blue: Player, game: number, random: Random): Ply[] =>
  playFrom(randomOpening(random, game % 2 === 0 ? RED : BLUE), red, blue, random);

/** The share of `games` that `player` wins against `rival`. */
export function winRate(player: Player, rival: Player, games: number, seed: number): number {
  const random = seededRandom(seed);
  let wins = 0;
  for (let game = 0; game < games; game++) {
    if (playGame(player, rival, game, random).at(-1)?.position.toMove === RED) wins++;
  }
  return wins / games;
}
