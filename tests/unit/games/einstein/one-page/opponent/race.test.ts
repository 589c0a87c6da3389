import { describe, expect, it } from 'vitest';
import { racePlayer, randomPlayer, winRate } from '../../../../../../scripts/opponent/players.ts';
import { boardOf } from '../../../../../../src/lib/games/einstein/analysis/fast-board.ts';
import { raceJudge } from '../../../../../../src/lib/games/einstein/analysis/race.ts';
import { chanceAfter, lookingAhead } from '../../../../../../src/lib/games/einstein/analysis/search.ts';
import { parsePosition } from '../../../../../../src/lib/games/einstein/notation.ts';
import { CAPTURED } from '../../../../../../src/lib/games/einstein/one-page/encoding.ts';
import { legalMoves, NUMBERS } from '../../../../../../src/lib/games/einstein/rules.ts';
import { scatteredTurns } from './positions.ts';

// The expected figures come from programs that share no code with this project.

describe('the race', () => {
  it.each([
    [[4, 2, 1, 2, 4, 3], [0, 3, 2, 2, 4, 1], 0.39044],
    [[4, 4, 4, 4, 3, 4], [4, 4, 4, 4, 3, 4], 0.452178],
    [[2, 0, 0, 0, 0, 1], [1, 2, 0, 0, 0, 0], 0.694444],
  ])('gives %j, having moved, against %j a chance of %f', (moved, toMove, chance) => {
    // In the goal's own row, a stone's code is its distance.
    const board = Uint8Array.from([...toMove, ...moved], (distance) => distance || CAPTURED);
    expect(1 - raceJudge(board)).toBeCloseTo(chance, 6);
  });

  it.each([
    ['a random player', randomPlayer, 0.928],
    ['two plies', racePlayer(2), 0.439],
  ])('at one ply scores as expected against %s', (_, rival, expected) => {
    const games = 4000;
    const standardError = Math.sqrt((expected * (1 - expected)) / games);
    expect(Math.abs(winRate(racePlayer(1), rival, games, 1) - expected)).toBeLessThan(3 * standardError);
  });
});

describe('the search', () => {
  it('sees the same moves as the rules', () => {
    const judge = lookingAhead(raceJudge, 1);
    for (const { position } of scatteredTurns(500, 6)) {
      const bests = NUMBERS.map((roll) =>
        Math.max(...legalMoves(position, roll).map((move) => chanceAfter(raceJudge, move))),
      );
      expect(judge(boardOf(position))).toBeCloseTo(bests.reduce((a, b) => a + b) / 6, 10);
    }
  });

  it('finds the exact value of an endgame that it can see to the end', () => {
    const board = boardOf(parsePosition('000a0-00000-04000-00ce0-00000-r'));
    expect(lookingAhead(() => 0.5, 13)(board)).toBeCloseTo(0.398148148, 8);
  });
});
