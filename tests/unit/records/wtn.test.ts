import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { StillplayError } from '../../../src/lib/core/errors.ts';
import { parseRecord } from '../../../src/lib/einstein.ts';
import { readRecord } from '../../../src/lib/games/read-position.ts';
import { statesOf } from '../../../src/lib/records/record.ts';
import { recordedGames } from '../../support/recorded-games.ts';

const HEADER = '#[WTN][Team A R][Team B B][先手胜][2019.10.11 14:00 北京][2019 CCGC];';
const RED = 'R:A5-1;B5-2;C5-3;A4-4;B4-5;A3-6';
const BLUE = 'B:E1-1;D1-2;C1-3;E2-4;D2-5;E3-6';
const LAYOUTS = `${RED}\n${BLUE}\n`;
const SAMPLE = `${HEADER}\n${LAYOUTS}1:5;(R5,C3)\n2:4;(B4,D3)\n`;
const NAMES = ['12300-45000-6000f-000ed-00cba-r', '12300-40000-6050f-000ed-00cba-b', '12300-40000-605df-000e0-00cba-r'];
const DETAILS = { players: ['Team A', 'Team B'], winner: 0, occasion: '2019.10.11 14:00 北京', event: '2019 CCGC' };

const GB2312 = { 先: 'cfc8', 手: 'cad6', 胜: 'caa4', 北: 'b1b1', 京: 'bea9' };
const inGb2312 = (text) =>
  Buffer.concat([...text].map((char) => (GB2312[char] ? Buffer.from(GB2312[char], 'hex') : Buffer.from(char))));

const namesOf = (record) => statesOf(record).map((state) => record.game.name(state));

/** Written from the positions alone, without the project's rules. */
function wtnOf({ start, turns }, { isFromTop, isBlueFirst, namesSquares, ending, header }) {
  const squareIn = (name, letter) => {
    const index = name.slice(0, -2).indexOf(letter);
    const row = Math.floor(index / 6);
    return index < 0 ? '' : 'ABCDE'[index % 6] + (isFromTop ? row + 1 : 5 - row);
  };
  const letters = { r: [...'123456'], b: [...'abcdef'] };
  const layouts = [...(isBlueFirst ? 'br' : 'rb')].map(
    (side) =>
      `${side.toUpperCase()}:${letters[side].map((letter, index) => `${squareIn(start, letter)}-${index + 1}`).join(';')}`,
  );
  const moves = turns.map(([roll, , after], index) => {
    const before = turns[index - 1]?.[2] ?? start;
    const side = before.at(-1);
    const letter = letters[side].find((each) => ![squareIn(before, each), ''].includes(squareIn(after, each)));
    const mover = namesSquares ? squareIn(before, letter) : side.toUpperCase() + (letters[side].indexOf(letter) + 1);
    return `${index + 1}:${roll};(${mover},${squareIn(after, letter)})`;
  });
  return [...header, ...layouts, ...moves].join(ending);
}

describe('reading WTN', () => {
  it.each([
    ['UTF-8', Buffer.from(SAMPLE)],
    ['GB2312', inGb2312(SAMPLE)],
    ['UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
    ['UTF-16, big end first and unmarked', Buffer.from(SAMPLE, 'utf16le').swap16()],
    ['a byte-order mark', `\ufeff${SAMPLE}`],
    ['no tag', SAMPLE.replace('[WTN]', '')],
    ['a title', `2019 CCGC\n\n${SAMPLE.replace('[2019 CCGC]', '')}`],
    ['full-width marks', SAMPLE.replace('1:5;(R5,C3)', '1：5；（R5，C3）')],
    ['spaces and lower case', SAMPLE.replace('2:4;(B4,D3)', ' 2: 4; (b4, d3) ')],
    ['moves from square to square', SAMPLE.replace('R5', 'B4').replace('B4,D3', 'E2,D3')],
    ['two moves on a line', SAMPLE.replace('C3)\n', 'C3); ')],
  ])('understands %s', (_, input) => {
    const record = parseRecord(input);
    expect(namesOf(record)).toEqual(NAMES);
    expect(record).toMatchObject({ ...DETAILS, plies: [{ roll: 5 }, { roll: 4 }] });
  });

  it('gives each name to its side, whoever moves first', () => {
    const blueFirst = (header) => readRecord(`${header}\n${LAYOUTS}1:4;(B4,D3) {A {good} start}`);
    expect(blueFirst('#[WTN][甲][乙 {2}][后手胜][][]')).toMatchObject({
      players: ['乙 {2}', '甲'],
      winner: 0,
      plies: [{ side: 1, comment: 'A {good} start' }],
    });
    expect(blueFirst('#[甲 B][乙 R][先手胜]')).toMatchObject({ players: ['乙', '甲'], winner: 1 });
  });

  it.each([
    '#[红方:甲队][蓝方:乙队][蓝方先手][蓝方胜][2020.08.01 10:00][校赛]',
    '#[蓝方：乙队][红方：甲队][先手:蓝方][先手胜][时间:2020.08.01 10:00][赛事:校赛]',
    '#[先手:乙队][后手:甲队][结果:蓝胜][2020.08.01 10:00][校赛]',
    '[Rot "甲队"] [Blue "乙队"]\n[Result "0-1"] [Date "2020.08.01 10:00"] [Event "校赛"]',
  ])('reads the labels of %s', (header) => {
    const details = { players: ['甲队', '乙队'], winner: 1, occasion: '2020.08.01 10:00', event: '校赛' };
    expect(readRecord(`${header}\n${LAYOUTS}1:4;(B4,D3)`)).toMatchObject(details);
  });

  it('lets the other moves say whether B4 is a stone or a square, and warns if none does', () => {
    const opening = 'R:A5-1;B5-2;C5-3;B4-4;A4-5;A3-6\nB:E1-1;D1-2;C1-3;D2-4;E2-5;E3-6\n1:4;(B4,C3)\n';
    const sides = (rest) => readRecord(opening + rest).plies.map(({ side }) => side);
    expect(sides('2:4;(D2,D3)')).toEqual([0, 1]);
    expect(sides('2:1;(R1,B4)')).toEqual([1, 0]);
    expect(readRecord(opening).warnings).toEqual([expect.stringMatching(/^Line 3: B4 may be a stone or a square/)]);
    expect(readRecord(`${LAYOUTS}1:5;(B4,C3)`)).toMatchObject({ plies: [{ side: 0 }] });
  });

  it('picks one game of several, whatever faults the others have', () => {
    const text = `${SAMPLE.replace('D3', 'A1')}\n./logs/2\n#[Ada][Bo]\n${BLUE}\n${RED}\n1:4;(B4,D3) {Last}`;
    expect(readRecord(text, { gameNumber: 2 })).toMatchObject({
      players: ['Bo', 'Ada'],
      plies: [{ comment: 'Last' }],
    });
  });

  it.each([
    [`${RED}\n1:5;(R5,C3)`, /Line 1: Blue's layout is missing/],
    [SAMPLE.replace('B5-2', 'B5-1'), /Line 2: Red 1 is laid out twice/],
    [SAMPLE.replace('B5-2', 'A5-2'), /Two stones are laid out on A5/],
    [SAMPLE.replace('B5-2', 'F5-2'), /Line 2: "F5-2" is not a square and a stone/],
    [SAMPLE.replace(';E3-6', ''), /Blue 6 is missing from the layout/],
    [SAMPLE.replace('2:4', '3:4'), /Line 5, ply 2: This ply is missing/],
    [SAMPLE.replace('(B4,D3)', '(R4,A3)'), /Line 5, ply 2: It is Blue's turn/],
    [SAMPLE.replace('2:4', '2:3'), /Line 5, ply 2: A roll of 3 moves stone 3, not 4/],
    [SAMPLE.replace('D3)', 'C3)'), /Line 5, ply 2: Blue 4 cannot go from e2 to c3/],
    [SAMPLE.replace('(B4,D3)', '(B4,'), /Line 5, ply 2: .* is not a move/],
    [`R:${';'.repeat(190_000)}x`, /Line 1: A header or a word is longer/],
    [SAMPLE + SAMPLE, /Line 6: A second game begins here: there are 2 games.*--game-number/],
    [`${LAYOUTS}1:5;(B4,C3)\n2:4;(E2,D3)\n3:1;(A2,A1)`, /ply 3: No stone stands on A2/],
    [`${SAMPLE}${NAMES[0]} 5c3`, /Line 6: A game in the plain form begins here/],
    [`${SAMPLE}3:1;(A5,B4)`, /ply 3: .* is not a move as this game writes them/],
    [`${SAMPLE}(2:4;(B4,E3))`, /Only the plain form has side lines/],
  ])('says what is wrong with %#', (text, message) => expect(() => readRecord(text)).toThrow(message));

  const games = fc.constantFrom(...recordedGames);
  const styles = fc.record({
    isFromTop: fc.boolean(),
    isBlueFirst: fc.boolean(),
    namesSquares: fc.boolean(),
    ending: fc.constantFrom('\n', '\r\n', ';\n', ';\r\n\r\n'),
    header: fc.constantFrom([], [HEADER], ['#[甲][乙][后手胜][2019][CCGC]']),
  });

  it('reads whole games alike in every variant', () => {
    const property = fc.property(games, styles, (game, style) => {
      const record = readRecord(wtnOf(game, style));
      expect(namesOf(record)).toEqual([game.start, ...game.turns.map(([, , after]) => after)]);
      expect(record.plies.map(({ roll }) => roll)).toEqual(game.turns.map(([roll]) => roll));
    });
    fc.assert(property, { seed: 7, numRuns: 100 });
  });

  it('names the ply of any move that is left out', () => {
    const property = fc.property(games, fc.nat(), (game, place) => {
      const ply = 1 + (place % (game.turns.length - 1));
      const lines = wtnOf(game, { ending: '\n', header: [] }).split('\n');
      expect(() => readRecord(lines.toSpliced(ply + 1, 1).join('\n'))).toThrow(
        `Line ${ply + 2}, ply ${ply}: This ply is missing`,
      );
    });
    fc.assert(property, { seed: 8, numRuns: 40 });
  });

  it('meets damaged bytes with a record or with its own kind of error', () => {
    const property = fc.property(fc.nat(), fc.nat(8), fc.uint8Array({ maxLength: 3 }), (place, cut, insert) => {
      const bytes = inGb2312(SAMPLE);
      const at = place % bytes.length;
      try {
        return parseRecord(Buffer.concat([bytes.subarray(0, at), insert, bytes.subarray(at + cut)])).plies.length <= 2;
      } catch (error) {
        return error instanceof StillplayError;
      }
    });
    fc.assert(property, { seed: 9, numRuns: 1000 });
  });
});
