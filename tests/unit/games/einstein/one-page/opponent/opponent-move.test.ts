import { describe, expect, it } from 'vitest';
import {
  BLUE,
  GONE,
  LEVELS,
  legalMoves,
  makePosition,
  opponentMove,
  parsePosition,
  RED,
  winner,
} from '../../../../../../src/lib/einstein.ts';
import { playedTurns, scatteredTurns } from './positions.ts';

const OPENING = '12300-45000-6000a-000bc-00def-b';

const turns = [...playedTurns(20, 1), ...scatteredTurns(500, 2)];
const winnable = scatteredTurns(4000, 3).filter(({ position, roll }) => {
  const wins = legalMoves(position, roll).map(({ next }) => winner(next) !== null);
  return wins.includes(true) && wins.includes(false);
});

/** The same position with the colours swapped and the board turned round. */
const mirrored = ({ stones, toMove }) => ({
  size: 5,
  stones: stones.toReversed().map((cells) => cells.map((cell) => (cell === GONE ? GONE : 24 - cell))),
  toMove: toMove === RED ? BLUE : RED,
});

describe.each(LEVELS)('the $name level', ({ id }) => {
  it('plays a legal move', () => {
    for (const { position, roll } of turns) {
      const legal = legalMoves(position, roll).map(({ next }) => makePosition(next));
      expect(legal).toContain(makePosition(opponentMove(position, roll, id)));
    }
  });

  it('takes an immediate win when it has a choice', () => {
    expect(winnable.length).toBeGreaterThan(100);
    for (const { position, roll } of winnable) {
      expect(winner(opponentMove(position, roll, id)), makePosition(position)).toBe(position.toMove);
    }
  });

  it('wins by taking the last stone, even away from the diagonal', () => {
    expect(opponentMove('00000-01a00-00000-00000-00000-r', 4, id)).toBe('00000-00100-00000-00000-00000-b');
  });

  it('plays Red and Blue alike', () => {
    for (const { position, roll } of turns.slice(0, 100)) {
      expect(opponentMove(mirrored(position), roll, id)).toEqual(mirrored(opponentMove(position, roll, id)));
    }
  });
});

describe('opponentMove', () => {
  it('plays at the top level unless told otherwise', () => {
    for (const { position, roll } of turns.slice(0, 100)) {
      expect(opponentMove(position, roll)).toEqual(opponentMove(position, roll, LEVELS.at(-1).id));
    }
  });

  it('takes the stone that is about to win', () => {
    expect(opponentMove('10000-0a000-00000-00000-0000f-r', 1)).toBe('00000-01000-00000-00000-0000f-b');
    expect(opponentMove('01000-0a000-00000-00000-0000f-r', 1)).toBe('00000-01000-00000-00000-0000f-b');
  });

  it('answers any spelling with the canonical one', () => {
    const canonical = makePosition(opponentMove(parsePosition(OPENING), 3));
    expect(opponentMove('123../45.../6...A/...BC/..DEF blue', 3)).toBe(canonical);
  });

  it.each([
    ['a finished game', ['00000-00000-00a00-00000-00001-b', 1], 'Red has already won'],
    ['a small board', ['130-60f-0ac-r', 1], 'The board is 3 by 3. The opponent plays only on 5 by 5.'],
    ['text that is no position', ['12300', 1], 'The board must be square'],
    ['a roll of 0', [OPENING, 0], 'A roll is a whole number from 1 to 6, not 0.'],
    ['a roll of 7', [OPENING, 7], 'not 7.'],
    ['a roll of 2.5', [OPENING, 2.5], 'not 2.5.'],
    ['an unknown level', [OPENING, 1, 'expert'], 'There is no level "expert". Use one of: easy, medium, strong.'],
  ])('refuses %s', (_, inputs, message) => {
    expect(() => opponentMove(...inputs)).toThrow(message);
  });
});
