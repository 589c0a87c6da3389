import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../src/lib/core/random.ts';
import { moveGroups } from '../../../../src/lib/core/types.ts';
import { einstein } from '../../../../src/lib/games/einstein/game.ts';
import { randomOpening } from '../../../../src/lib/games/einstein/layouts.ts';
import { BLUE, GONE, legalMoves, movableStones, RED, winner } from '../../../../src/lib/games/einstein/rules.ts';
import { speechOf } from '../../../../src/lib/text/speech.ts';
import { ENGLISH } from '../../../../src/lib/text/words.ts';
import { recordedGames } from '../../../support/recorded-games.ts';

const spoken = (text, roll) => {
  const position = einstein.parse(text);
  return legalMoves(position, roll).map((move) => speechOf(einstein, ENGLISH).moveName(einstein.board(position), move));
};

describe("Einstein's rules", () => {
  it('agree with every recorded game', () => {
    expect(recordedGames).toHaveLength(100);
    for (const record of recordedGames) {
      let position = einstein.parse(record.start);
      for (const [roll, count, after] of record.turns) {
        const moves = legalMoves(position, roll);
        expect(moves).toHaveLength(count);
        expect(moves.map(({ next }) => einstein.name(next))).toContain(after);
        position = einstein.parse(after);
      }
      expect(winner(position)).toBe(record.winner === 'r' ? RED : BLUE);
    }
  });

  it('give the known numbers of roll and move sequences', () => {
    const count = (position, depth) => {
      const moves = moveGroups(einstein.turn(position)).flat();
      return depth === 1 ? moves.length : moves.reduce((sum, { next }) => sum + count(next, depth - 1), 0);
    };
    const start = einstein.parse('12300-45000-6000a-000bc-00def-b');
    expect([1, 2, 3, 4, 5].map((depth) => count(start, depth))).toEqual([18, 324, 6162, 117369, 2328378]);
  });

  it('offer both neighbours of a missing stone, however far each is', () => {
    expect(movableStones(einstein.parse('12000-56000-00000-00000-0000a-r'), 4)).toEqual([2, 5]);
    expect(movableStones(einstein.parse('100-000-00a-r'), 6)).toEqual([1]);
  });

  it("force taking one's own stone when nothing else is legal", () => {
    expect(spoken('001-002-a00-r', 1)).toEqual(['1 to c2, takes Red 2']);
  });

  it('name every move aloud', () => {
    expect(spoken('00000-03000-00e00-00000-00000-r', 3)).toEqual(['3 to c4', '3 to b3', '3 to c3, takes Blue 5']);
  });

  it('refuse a roll that no die shows', () => {
    expect(() => legalMoves(einstein.parse('100-000-00a-r'), 7)).toThrow('1 to 6');
  });

  it('end every game within 69 plies, losing at most one stone a move', () => {
    const stones = (position) => position.stones.flat().filter((cell) => cell !== GONE);
    const choices = fc.array(fc.nat(), { minLength: 69, maxLength: 69 });
    const property = fc.property(fc.integer(), choices, (seed, picks) => {
      let position = randomOpening(seededRandom(seed), RED);
      for (const pick of picks) {
        const moves = moveGroups(einstein.turn(position)).flat();
        if (moves.length === 0) break;
        const { next } = moves[pick % moves.length];
        expect([0, 1]).toContain(stones(position).length - stones(next).length);
        expect(new Set(stones(next)).size).toBe(stones(next).length);
        position = next;
      }
      expect(winner(position)).not.toBeNull();
    });
    fc.assert(property, { seed: 1 });
  });
});
