import { expect, it } from 'vitest';
import { chancesGivenUp, heldOutEndgames } from '../../../../../../scripts/opponent/exams.ts';
import { beginner, racePlayer, winRate } from '../../../../../../scripts/opponent/players.ts';
import { LEVELS, opponentMove } from '../../../../../../src/lib/einstein.ts';

// Short matches, to catch a fall in strength. `npm run opponent:match` measures it.

const levels = LEVELS.map(
  ({ id }) =>
    (position, roll) =>
      opponentMove(position, roll, id),
);

it('beats the one-ply race player in at least 56% of games', () => {
  expect(winRate(levels.at(-1), racePlayer(1), 500, 1)).toBeGreaterThanOrEqual(0.56);
});

it('is an even match for a beginner at its lowest level, and grows stronger with each', () => {
  const [easy, medium, strong] = levels.map((level) => winRate(level, beginner, 400, 2));
  expect(Math.abs(easy - 0.5)).toBeLessThan(0.07);
  expect(medium).toBeGreaterThan(easy);
  expect(strong).toBeGreaterThan(medium);
});

it('gives up less than the one-ply race player in endgames that it never studied', () => {
  const endgames = heldOutEndgames(40, 3);
  const totalLoss = (player) => chancesGivenUp(player, endgames, 3).reduce((a, b) => a + b);
  expect(totalLoss(levels.at(-1))).toBeLessThan(totalLoss(racePlayer(1)));
});
