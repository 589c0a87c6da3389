import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { enumerate, perfectEngine } from '../../../src/lib/core/enumerate.ts';
import { compare } from '../../../src/lib/core/fraction.ts';
import { createSolver } from '../../../src/lib/core/solver.ts';
import { moveGroups } from '../../../src/lib/core/types.ts';
import { readPosition } from '../../../src/lib/games/read-position.ts';

describe.each(['x23-4o6-789', '0c000-00000-03000-000d4-0e000-r'])('the graph from %s', (name) => {
  const { game, state } = readPosition(name);
  const solver = createSolver(game);
  const everything = enumerate({ game, starts: [state] });

  it('merges transpositions', () => {
    solver.solve(state);
    expect(everything.boards.size).toBe(solver.size);
  });

  it('is closed, has no orphan, and never lets the engine give anything away', () => {
    const starts = fc.constantFrom(...everything.boards.values());
    const property = fc.property(starts, fc.constantFrom(0, 1), (start, side) => {
      const graph = enumerate({ game, starts: [start], engine: perfectEngine(game, solver, side) });
      const targets = new Set([game.name(start)]);
      for (const board of graph.boards.values()) {
        const turn = game.turn(board);
        graph.linksFrom(board).forEach((links, group) => {
          const legal = moveGroups(turn)[group];
          if (turn.side === side) expect(solver.bestMoves(side, legal)).toContainEqual(links[0].move);
          expect(links).toHaveLength(turn.side === side ? 1 : legal.length);
          for (const { move, reply, target } of links) {
            targets.add(target);
            if (reply) expect(compare(solver.solve(reply.next).value, solver.solve(move.next).value)).toBe(0);
          }
        });
      }
      expect(targets).toEqual(new Set(graph.boards.keys()));
    });
    fc.assert(property, { seed: 5, numRuns: 150 });
  });

  it('fits a budget of exactly its size, and no less', () => {
    const { size } = everything.boards;
    expect(enumerate({ game, starts: [state], maxPages: size }).boards.size).toBe(size);
    expect(() => enumerate({ game, starts: [state], maxPages: size - 1 })).toThrow(/needs more than .* pages/);
  });
});
