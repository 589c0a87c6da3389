/** The game of the site's example article: two levels of the one-page opponent, with a seeded layout and seeded dice. */
import { pick, seededRandom } from '../src/lib/core/random.ts';
import {
  type LevelId,
  makePosition,
  makeRecord,
  opponentMove,
  parseRecord,
  RED,
  randomOpening,
  winner,
} from '../src/lib/einstein.ts';
import { NUMBERS } from '../src/lib/games/einstein/rules.ts';

/** Picked from among the first few thousand for its story: Red takes its own stones, and Blue twice will not. */
const SEED = 1150;

/** By side. */
const LEVELS: readonly [LevelId, LevelId] = ['strong', 'easy'];

/** Plays the game, and gives its record. */
export function playExampleGame(): string {
  const random = seededRandom(SEED);
  let position = randomOpening(random, RED);
  const lines = [makePosition(position)];
  while (winner(position) === null) {
    const roll = pick(random, NUMBERS);
    position = opponentMove(position, roll, LEVELS[position.toMove]);
    lines.push(`${roll}:${makePosition(position)}`);
  }
  return makeRecord(parseRecord(lines.join('\n')));
}
