import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import nim from '../../../examples/host-site/src/nim.ts';
import { enumerate } from '../../../src/lib/core/enumerate.ts';
import { StillplayError } from '../../../src/lib/core/errors.ts';
import { readEngineSide, readPosition, readPositions } from '../../../src/lib/games/read-position.ts';
import { ticTacToe } from '../../../src/lib/games/tic-tac-toe/game.ts';
import { EMPTY_GRID } from '../../../src/lib/games/tic-tac-toe/rules.ts';
import { findPositions } from '../../../src/lib/reading/find-positions.ts';
import { recordedGames } from '../../support/recorded-games.ts';

function canonical(text) {
  const { game, state } = readPosition(text);
  return game.name(state);
}

const grids = [...enumerate({ game: ticTacToe, starts: [EMPTY_GRID] }).boards.keys()];
const einsteinBoards = recordedGames.flatMap(({ turns }) => turns.map(([, , after]) => after));
const names = fc.oneof(
  fc.constantFrom(...grids),
  fc.constantFrom(...einsteinBoards, '130-60f-0ac-r', '100-000-0ab-b', '0200-5000-000e-00b0-r'),
);

describe('reading a position', () => {
  it.each([
    ['X23/4O6/789', 'x23-4o6-789'],
    ['.../.../...', '123-456-789'],
    ['x _ _\r\n_ o _\r\n\r\n_ _ _\r\n', 'x23-4o6-789'],
    ['\ufeff13. 6.F .AC Red', '130-60f-0ac-r'],
    ['130/60f-0ac-blue', '130-60f-0ac-b'],
    ['https://example.org/play/einstein/3x3/130-60f-0ac-r.html#roll-4', '130-60f-0ac-r'],
    ['https://example.org/tic-tac-toe/engine/x23-4o6-789', 'x23-4o6-789'],
    ['example.org/games/einstein/4x4/0200-5000-000e-00b0-r/?utm=1', '0200-5000-000e-00b0-r'],
    ['file:///C:/site/x23-4o6-789.html', 'x23-4o6-789'],
  ])('understands %j', (text, name) => expect(canonical(text)).toBe(name));

  it.each([
    ['', /empty/],
    ['110-60f-0ac-r', /Duplicate stone: Red 1/],
    ['130-60f-0aa-r', /Duplicate stone: Blue 1/],
    ['130-60f0-0ac-r', /ragged.*row 2 has 4/],
    ['x2-4o6-789', /ragged/],
    ['130-60f-r', /square/],
    ['10-0a-r', /3, 4 or 5/],
    ['100000-000000-000000-000000-000000-00000a-r', /3, 4 or 5/],
    ['a00-000-001-r', /two winners/],
    ['xxx-ooo-789', /two winners/],
    ['xx3-456-789', /Impossible counts: 2 X and 0 O/],
    ['o23-456-789', /Impossible counts/],
    ['xxx-oo6-o89', /O has moved after X won/],
    ['0a0-000-001-r', /Red has already won/],
    ['000-000-000-r', /no stones/],
    ['130-60f-0ac', /side to move is missing/],
    ['1 3 0\n6 0 f\n0 a b', /side to move is missing/],
    ['1.. ... ..a', /side to move is missing/],
    ['170-60f-0ac-r', /"7" is not an Einstein cell/],
    ['x23-406-789', /Cell 5 holds "0"/],
    ['x23-4o6-789-r', /no side to move/],
    ['https://example.org/einstein/rules.html', /names no board/],
    ['x'.repeat(5000), /too long/],
  ])('says what is wrong with %#', (text, message) => expect(() => readPosition(text)).toThrow(message));

  it('reads every way of typing a position alike', () => {
    const style = fc.record({
      rowBreak: fc.constantFrom('-', '/', '\n', '\r\n', '\n\n', ' ', ' / '),
      blank: fc.constantFrom('.', '_', null),
      isSpaced: fc.boolean(),
      isUpper: fc.boolean(),
      isSideSpelt: fc.boolean(),
      margin: fc.constantFrom('', '\ufeff', ' \n'),
    });
    const property = fc.property(names, style, (name, { rowBreak, blank, isSpaced, isUpper, isSideSpelt, margin }) => {
      const isEinstein = /-[rb]$/.test(name);
      const rows = name.split('-').map((row) => {
        if (row.length === 1) return isSideSpelt ? { r: 'red', b: 'blue' }[row] : row;
        const cells = blank ? row.replace(isEinstein ? /0/g : /\d/g, blank) : row;
        return isSpaced && rowBreak !== ' ' ? [...cells].join(' ') : cells;
      });
      const typed = `${margin}${rows.join(rowBreak)}\n`;
      expect(canonical(isUpper ? typed.toUpperCase() : typed)).toBe(name);
    });
    fc.assert(property, { seed: 2, numRuns: 2000 });
  });

  it('meets any text with a position that reads back, or with its own kind of error', () => {
    const junk = fc.string({ unit: fc.constantFrom(...'0123456789abcdefxor-/ ._\n#?<é') });
    const damaged = fc
      .tuple(names, fc.nat(30), fc.nat(2), junk)
      .map(([name, at, cut, insert]) => name.slice(0, at) + insert.slice(0, 2) + name.slice(at + cut));
    const property = fc.property(fc.oneof(junk, damaged, fc.string({ unit: 'binary' })), (text) => {
      let name = '';
      try {
        name = canonical(text);
      } catch (error) {
        return error instanceof StillplayError;
      }
      return canonical(name) === name;
    });
    fc.assert(property, { seed: 3, numRuns: 5000 });
  });

  it('accepts exactly the tic-tac-toe grids that a game can reach', () => {
    const accepted = Array.from({ length: 3 ** 9 }, (_, code) => code.toString(3).padStart(9, '0')).flatMap(
      (digits) => {
        try {
          return canonical(digits.replace(/./g, (digit) => '.xo'[digit]).replace(/.../g, '$& '));
        } catch {
          return [];
        }
      },
    );
    expect(new Set(accepted)).toEqual(new Set(grids));
  });
});

describe('one more game', () => {
  const { spelling } = ticTacToe;

  it('may have a board that is not square', () => {
    const wide = { ...spelling, symbols: 'xo0', fromRows: (rows) => rows, make: (rows) => rows.join('-') };
    for (const text of ['x000-0o00-0000', 'x000-0o00', 'https://example.org/x000-0o00-0000.html']) {
      expect(findPositions(text, [spelling, wide])).toMatchObject([{ spelling: wide }]);
    }
  });

  it.each(['x23-4o6-789', 'x../.o./...'])('does not take over %s', (text) => {
    expect(() => findPositions(text, [spelling, { ...spelling }])).toThrow('a position in more than one game');
  });

  it("is found among a host's games by its exact spelling, unless another shares that", () => {
    const hostGameOf = (text, ownGames) => readPosition(text, { ownGames }).game.id;
    expect(hostGameOf('3-4-5-r', [nim, nim])).toBe('nim');
    expect(hostGameOf('x23-4o6-789', [{ ...ticTacToe, id: 'twin' }])).toBe('tic-tac-toe');
    expect(() => hostGameOf('3-4-5-r', [nim, { ...nim, id: 'twin' }])).toThrow('more than one game');
  });
});

describe("reading the engine's side", () => {
  const sideFor = (texts, side) => {
    const { game, states } = readPositions(texts);
    return readEngineSide(game, states, side);
  };

  it('defaults to the side that is not to move', () => {
    expect(sideFor(['123-456-789'], undefined)).toBe(1);
    expect(sideFor(['130-60f-0ac-b'], undefined)).toBe(0);
    expect(sideFor(['130-60f-0ac-b'], 'Blue')).toBe(1);
    expect(sideFor(['130-60f-0ac-b'], 'none')).toBeNull();
  });

  it('refuses what is unknown or ambiguous', () => {
    expect(() => sideFor(['123-456-789'], 'red')).toThrow('Choose x, o or none');
    expect(() => sideFor(['130-60f-0ac-r', '130-60f-0ac-b'], undefined)).toThrow('different sides to move');
    expect(() => sideFor(['123-456-789', '130-60f-0ac-b'], 'none')).toThrow('mix');
  });
});
