import { playGame, randomPlayer } from '../../../../../../scripts/opponent/players.ts';
import { range } from '../../../../../../src/lib/core/lists.ts';
import { pick, seededRandom, shuffled } from '../../../../../../src/lib/core/random.ts';
import { BLUE, GONE, NUMBERS, RED, winner } from '../../../../../../src/lib/games/einstein/rules.ts';

/** Every turn of some games between random players. */
export function playedTurns(games, seed) {
  const random = seededRandom(seed);
  return range(games).flatMap((game) => playGame(randomPlayer, randomPlayer, game, random));
}

/** Any stones on any cells, as an author may set them up, whether or not a game could lead there. */
export function scatteredTurns(count, seed) {
  const random = seededRandom(seed);
  const turns = [];
  while (turns.length < count) {
    const density = random();
    const cells = shuffled(random, range(25)).map((cell) => (random() < density ? cell : GONE));
    const position = { size: 5, stones: [cells.slice(0, 6), cells.slice(6, 12)], toMove: pick(random, [RED, BLUE]) };
    if (winner(position) === null) turns.push({ position, roll: pick(random, NUMBERS) });
  }
  return turns;
}
