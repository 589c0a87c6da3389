import { describe, expect, it } from 'vitest';
import { findPuzzles } from '../../../../scripts/puzzle-search.ts';
import { createSolver } from '../../../../src/lib/core/solver.ts';
import { einstein } from '../../../../src/lib/games/einstein/game.ts';
import { PUZZLES } from '../../../../src/lib/games/einstein/puzzles/collection.ts';
import { rateMoves, takesOwnStone } from '../../../../src/lib/games/einstein/puzzles/rating.ts';

describe('the endgame puzzles', () => {
  const solved = PUZZLES.map(({ position: name, roll }) => {
    const position = einstein.parse(name);
    return { position, best: rateMoves(createSolver(einstein), position, roll).filter(({ isBest }) => isBest) };
  });

  it('are what the seeded search finds', () => expect(findPuzzles()).toEqual(PUZZLES));

  it('number twelve or more, from easy to hard', () => {
    expect(PUZZLES.length).toBeGreaterThanOrEqual(12);
    expect([...new Set(PUZZLES.map(({ difficulty }) => difficulty))]).toEqual(['Easy', 'Medium', 'Hard']);
  });

  it('each have one answer, which is not the obvious move', () => {
    for (const { best } of solved) expect(best.map(({ isObvious }) => isObvious)).toEqual([false]);
  });

  it("are sometimes solved by taking one's own stone", () => {
    expect(solved.filter(({ position, best }) => takesOwnStone(position, best[0].move)).length).toBeGreaterThan(1);
  });
});
