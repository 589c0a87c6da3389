import { describe, expect, it } from 'vitest';
import {
  ADDRESS_KEYS,
  CHECK_MODULUS,
  makeAddress,
  makeAnchor,
  parseAddress,
  SUM_WEIGHTS,
} from '../../../../src/lib/games/einstein/address.ts';
import { parsePosition } from '../../../../src/lib/games/einstein/notation.ts';
import { legalMoves } from '../../../../src/lib/games/einstein/rules.ts';
import { scatteredTurns } from './one-page/opponent/positions.ts';

const PAGE = 'https://example.org/einstein/two-player.html';
const ENDGAME = { position: parsePosition('000a0-00000-04000-00ce0-00000-b'), roll: 4 };
const address = PAGE + makeAddress(ENDGAME);

// People have stored these. They must never change.
it.each([
  ['00000-00000-00100-00000-0000f-r', undefined, '?0538#at:~:text=key71&text=r1c3&text=b6e1&text=redturn&end'],
  [
    '12300-45000-6000a-000bc-00def-r',
    undefined,
    '?9574#at:~:text=key43&text=r1a5&text=r2b5&text=r3c5&text=r4a4&text=r5b4&text=r6a3&text=b1e3&text=b2d2&text=b3e2&text=b4c1&text=b5d1&text=b6e1&text=redturn&end',
  ],
  [
    '000a0-00000-04000-00ce0-00000-b',
    4,
    '?3746#at:~:text=key87&text=r4b3&text=b1d5&text=b3c2&text=b5d2&text=roll4&text=blueturn&end',
  ],
])('spells %s as it always has', (name, roll, spelling) => {
  const addressed = { position: parsePosition(name), roll };
  expect(makeAddress(addressed)).toBe(spelling);
  expect(parseAddress(PAGE + spelling)).toEqual(addressed);
});

it('reads back every address that it writes, and writes nothing that a chat or Markdown would take for its own', () => {
  for (const turn of scatteredTurns(300, 1)) {
    const spelling = makeAddress(turn);
    expect(parseAddress(spelling)).toEqual(turn);
    expect(spelling).toMatch(/^\?\d+#at:~:[a-z\d=&]+[a-z]$/);
    expect(new URL(PAGE + spelling).href).toBe(PAGE + spelling);
  }
});

describe('the last move', () => {
  const lastMove = { roll: 5, stone: 4, direction: 'd', victim: { side: 1, stone: 2 } };

  it('has a permanent spelling, which the position reader takes', () => {
    const spelling = makeAddress({ ...ENDGAME, lastMove });
    expect(spelling).toBe(
      '?1366#at:~:text=key19&text=r4b3&text=b1d5&text=b3c2&text=b5d2&text=last54d&text=tookb2&text=roll4&text=blueturn&end',
    );
    expect(parseAddress(spelling)).toEqual({ ...ENDGAME, lastMove });
    expect(parsePosition(PAGE + spelling)).toEqual(ENDGAME.position);
  });

  it('is read back, is missed when dropped, and fits the 16 words that Chromium reads', () => {
    for (const { position, roll } of scatteredTurns(150, 2)) {
      for (const { next, stone, direction } of legalMoves(position, roll)) {
        const addressed = { position: next, roll, lastMove: { roll, stone, direction } };
        const spelling = makeAddress(addressed);
        expect(parseAddress(spelling)).toEqual(addressed);
        expect(spelling.match(/text=/g)?.length).toBeLessThanOrEqual(16);
        expect(() => parseAddress(spelling.replace(/&text=last\w+/, ''))).toThrow('altered');
      }
    }
  });

  it.each([
    [{ stone: 1 }, 'Red 1 moved, but is off the board'],
    [{ victim: { side: 1, stone: 1 } }, 'Blue 1 was taken, but is on the board'],
    [{ roll: 7 }, 'from 1 to 6'],
  ])('must lead to the position: %j', (change, cause) => {
    expect(() => makeAddress({ ...ENDGAME, lastMove: { ...lastMove, ...change } })).toThrow(cause);
  });
});

it('reads the plain fragment of a start that a page was built with', () => {
  const { suffix } = makeAnchor(ENDGAME);
  expect(suffix).toBe('?3746#at-key87-r4b3-b1d5-b3c2-b5d2-roll4-blueturn');
  expect(parsePosition(`https://example.org/einstein/puzzles/play.html${suffix}`)).toEqual(ENDGAME.position);
  expect(() => parseAddress(suffix.replace('-b1d5', ''))).toThrow('altered');
});

it('says that an invitation is no position yet', () => {
  const words = 'key03 r1a5 r2c5 r3b4 r4a3 r5a4 r6b5 blueplaces'.replaceAll(' ', '&text=');
  expect(() => parsePosition(`${PAGE}?9800#at:~:text=${words}&end`)).toThrow('invitation');
});

it('has no address for a small board', () => {
  expect(() => makeAddress({ position: parsePosition('130-60f-0ac-r') })).toThrow('Only 5 by 5');
});

it.each([
  ['punctuation at its end', `${address}).`],
  ['a Chinese full stop', `${address}。`],
  ['punctuation in place of its end', address.replace('&end', '.')],
  ['HTML entities', address.replaceAll('&', '&amp;')],
  ['percent-encoding', encodeURIComponent(address)],
  ['an encoded tilde', address.replace('~', '%7E')],
  ['capitals', address.toUpperCase()],
  ['a tracking parameter', address.replace('#', '&utm_source=chat#')],
  ['only its directives', address.slice(address.indexOf(':~:'))],
])('reads an address with %s', (_, text) => {
  expect(parseAddress(text)).toEqual(ENDGAME);
});

it.each(['130-60f-0ac-r', `${PAGE}#roll-4`, 'https://example.org/3x3/130-60f-0ac-r.html#:~:text=Red', ''])(
  'leaves %j to other readers',
  (text) => {
    expect(parseAddress(text)).toBeUndefined();
  },
);

describe('a damaged address is refused', () => {
  it('wherever it is cut', () => {
    for (let end = address.indexOf(':~:'); end < address.indexOf('&end'); end++) {
      expect(() => parseAddress(address.slice(0, end)), address.slice(0, end)).toThrow('cut short');
    }
  });

  it('whichever word is dropped, added, or changed in one character', () => {
    const words = address.match(/(?<=text=)\w+/g);
    const others = Object.values(ADDRESS_KEYS)
      .flat(2)
      .filter((key) => !words.includes(key));
    const neighboursOf = (word) =>
      others.filter((key) => [...word].filter((char, at) => char !== key[at]).length === 1);
    const altered = [
      ...words.flatMap((word) => ['', ...neighboursOf(word)].map((key) => address.replace(word, key))),
      ...others.map((key) => `${address}&text=${key}`),
      address.replace('blueturn', 'redturn'),
    ];
    for (const text of altered) expect(() => parseAddress(text), text).toThrow('altered');
  });

  it('whichever two stones change places', () => {
    expect(new Set([0, ...SUM_WEIGHTS.map((weight) => weight % CHECK_MODULUS)]).size).toBe(SUM_WEIGHTS.length + 1);
    expect(() => parseAddress(address.replace('r4b3', 'r4d5').replace('b1d5', 'b1b3'))).toThrow('does not fit');
  });

  const crowded = { ...ENDGAME.position, stones: ENDGAME.position.stones.map((cells) => cells.with(1, 0)) };

  it.each([
    [address.replace('&end', '&text=r4b2'), 'gives Red 4 more than once (r4b3, r4b2)'],
    [makeAddress({ position: crowded }), 'puts two stones on a5'],
    [address.replace('r4b3', 'r7b3'), '"r7b3" is not one of its words'],
    [`${PAGE}?1234#at`, "browser's address bar"],
  ])('with its cause: %#', (text, cause) => {
    expect(() => parseAddress(text)).toThrow(cause);
  });
});
