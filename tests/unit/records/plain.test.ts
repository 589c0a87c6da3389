import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import hexapawn from '../../../examples/host-site/src/hexapawn.ts';
import nim from '../../../examples/host-site/src/nim.ts';
import piggyBank from '../../../examples/host-site/src/piggy-bank.ts';
import { StillplayError } from '../../../src/lib/core/errors.ts';
import { pick, seededRandom } from '../../../src/lib/core/random.ts';
import { moveGroups } from '../../../src/lib/core/types.ts';
import { parseRecord } from '../../../src/lib/einstein.ts';
import { readPosition, readRecord } from '../../../src/lib/games/read-position.ts';
import { statesOf } from '../../../src/lib/records/record.ts';
import { makeRecord } from '../../../src/lib/records/write-record.ts';
import { recordedGames } from '../../support/recorded-games.ts';
import { sprint } from '../../support/toy-games.ts';

const OPENING = '12300-45000-6000a-000bc-00def-r';
const AFTER_ONE = '12300-40000-6050a-000bc-00def-b';
const AFTER_TWO = '12300-40000-6050a-00dbc-000ef-r';

const namesOf = (record) => statesOf(record).map((state) => record.game.name(state));
const rollsOf = ({ plies }) => plies.map(({ roll }) => roll);

describe('reading a plain record', () => {
  it.each([
    `${OPENING} 5:5c3 4:4c2`,
    `\ufeff${OPENING.toUpperCase()}\r\n5:5C3\r\n\r\n4:4C2\r\n`,
    `${OPENING}\n1. 5:5c3 4:4c2 *`,
    `${OPENING}\n1.5:5c3\n2.4:4c2`,
    `${OPENING}\n1. 5: 5c3 1... 4: 4c2`,
    `[Red "Ada"] [Blue "Bo"] ${OPENING} 5:5c3 4:4c2`,
    `${OPENING}, 5:5c3, 4:4c2.`,
    `${OPENING} 1) 5:5c3 2)4:4c2`,
    `${OPENING}\n[Red "Ada"]\n5:${AFTER_ONE}\n[Blue "Bo"]\n4:4c2\n[Result "1-0"]`,
    `${OPENING} ５：５ｃ３\u30004:4c2`,
    `${OPENING} 5:b4-c3 4:c1c2`,
    `${OPENING} 5:${AFTER_ONE} 4:${AFTER_TWO}`,
    `${OPENING} 5:123../4..../6.5.a/...bc/..def b 4:4c2`,
    'Club night\n\n1 2 3 . .\n4 5 . . .\n6 . . . a\n. . . b c\n. . d e f\nRed to move\n5:5c3 4:4c2',
    'Red to move\n123../45.../6...a/...bc/..def\n5:5c3 4:4c2',
    `https://example.org/${OPENING}.html#roll-5 5c3 4:4c2`,
    `\`\`\`text\n${OPENING}\n5:5c3 4:4c2\n\`\`\``,
  ])('understands %j', (text) => {
    const record = readRecord(text);
    expect(namesOf(record)).toEqual([OPENING, AFTER_ONE, AFTER_TWO]);
    expect(rollsOf(record)).toEqual([5, 4]);
    expect(parseRecord(text)).toEqual(record);
  });

  it.each([
    '123-456-789 5 1 9',
    '... ... ... 5, 1, 9.',
    '123-456-789 5. 1 9',
    '123-456-789 1. X5 O1 2. X9',
    '1 2 3\n4 5 6\n7 8 9\n5 o23-4x6-789 9',
  ])('understands tic-tac-toe as %j', (text) =>
    expect(namesOf(readRecord(text))).toEqual(['123-456-789', '123-4x6-789', 'o23-4x6-789', 'o23-4x6-78x']),
  );

  it('spells the moves of any game by their labels', () => {
    const dice = readRecord('0-0-0-r 3:roll-on 4:Hold-7 6:bust', { game: piggyBank });
    expect(namesOf(dice)).toEqual(['0-0-0-r', '0-0-3-r', '7-0-0-b', '8-0-0-r']);
    expect(makeRecord(readRecord('3-4-5-r 1-4-5-b', { game: nim }))).toBe('3-4-5-r\ntake-2-from-heap-1\n');
    expect(() => readRecord('3-4', { game: nim })).toThrow('Nim cannot read');
    expect(() => readRecord('0-0-0-r roll-on', { game: piggyBank })).toThrow('"roll-on" may mean several moves');
  });

  it.each([
    ['123-456-789 5 1 9. 3', 'o2o-4x6-78x'],
    ['123-456-789 5 1... 9 1-0 (1)', '123-4x6-78o'],
    ['x23-4o6-789 2. 9 3 3. 7', 'x2o-4o6-x8x'],
    ['123-456-789 1. 5 1 (1... 2) 2. 9 (2. 3) 3', 'o2o-4x6-78x'],
  ])('tells a cell with a full stop from a move number in %j', (text, end) =>
    expect(namesOf(readRecord(text)).at(-1)).toBe(end),
  );

  it.each([
    ['[Red "Ada "Ace" King"] [Blue "Bo"]', 'Ada "Ace" King'],
    ['[Red "Ada "Ace""]', 'Ada "Ace"'],
    ['[Red “Ada “Ace” King”]', 'Ada “Ace” King'],
    ["[Red 'Ada']", 'Ada'],
    ['[Red "Ada]', 'Ada'],
    ['[Red Ada]', 'Ada'],
    ['[Red "A\\da"]', 'A\\da'],
  ])('reads the name in %s', (tags, name) => expect(readRecord(`${tags}\n${OPENING}`).players[0]).toBe(name));

  it.each([
    `BM Finale\nRed to move\n${OPENING} 5c3`,
    `BM Finale ${OPENING}`,
    `BM Finale\nPosition: ${OPENING}`,
    'BM Finale\nR:C3-1\nB:D2-1',
  ])('keeps the title of %j', (text) => expect(readRecord(text).event).toBe('BM Finale'));

  it('keeps signs, clocks and paragraphs with their moves, and comments in their order', () => {
    const record = readRecord('123-456-789 5! {One\nline.\n\nTwo. [%clk 0:03:00]} 2?? ± (1 $1 $10) {After.} 1$3 9 +/-');
    expect(record.plies.map(({ signs }) => signs)).toEqual(['!', '?? ±', '!!', '+/-']);
    expect(record.plies.map(({ comment }) => comment)).toEqual(['One line.\n\nTwo.', undefined, undefined, undefined]);
    expect(record.plies).toMatchObject([
      { clock: '0:03:00' },
      { lines: [{ afterword: 'After.', plies: [{ signs: '! =' }] }] },
      {},
      {},
    ]);
    expect(readRecord(makeRecord(record))).toEqual(record);
  });

  it('leaves a roll unknown unless it is written', () => {
    expect(rollsOf(readRecord(`${OPENING} 5c3 ${AFTER_TWO} ?:1b5`))).toEqual([null, null, null]);
  });

  it("keeps comments and names as the author's text", () => {
    const record = readRecord(
      `[Red "Ada {the} \\"Count\\""] [Blue "<b>"]\n[Event "Club"]\n{Before} ${OPENING} {it begins.}\n5:5c3!{好，\n 4:4c2 a{b}c} 4:4c2 {:-{} 0-1`,
    );
    expect(record).toMatchObject({
      players: ['Ada {the} "Count"', '<b>'],
      event: 'Club',
      comment: 'Before it begins.',
      winner: 1,
    });
    expect(record.plies.map(({ comment }) => comment)).toEqual(['好， 4:4c2 a{b}c', ':-{']);
  });

  it.each([
    ['', /record is empty/],
    ['5:5c3 4:4c2', /Line 1: The start is missing/],
    ['5 1 9', /Line 1: The start is missing/],
    ['\n110-60f-0ac-r 1:1b3', /Line 2: .*Duplicate stone: Red 1/],
    ['130-60f-0ac 1:1b3', /side to move is missing/],
    [`${OPENING}\n5:5c3\n3:4c2`, /Line 3, ply 2: A roll of 3 moves stone 3, not 4\. .* Blue can play 3d2, 3e3, 3d3/],
    [`${OPENING} 5:5d3`, /Line 1, ply 1: Red 5 cannot go from b4 to d3/],
    [`${OPENING} 5:5c3 {one\ntwo} 5:5d3`, /Line 2, ply 2: .*a move by Blue may be missing/],
    [`${OPENING} 1:1b5 4:4c2 2:2c5`, /ply 3: Red 2 is no longer on the board/],
    [`${OPENING} 5:5f3`, /f3 is not on the board/],
    [`${OPENING} 7:5c3`, /A die shows 1 to 6, not 7/],
    [`${OPENING} 5:`, /ply 1: The move is missing/],
    [`${OPENING} ${AFTER_TWO}`, /ply 1: A move is missing/],
    [`${OPENING} 4:${AFTER_ONE}`, /A 4 allows no move that leads/],
    [`${OPENING} 5c3 nice`, /ply 2: "nice" is not a legal move. A comment belongs in \{braces\}/],
    [`${OPENING} 5c3\n{nice`, /Line 2: A comment opens here and never closes/],
    [`${OPENING} 5c3 nice}`, /closes no comment/],
    ['1 1 0\n6 0 f\n0 a c\nr\n1:1b3', /Duplicate stone/],
    ['[White "A"]\n1. e4 e5', /chess's PGN, not a format that Stillplay reads/],
    ['(;GM[1]SZ[5];B[aa])', /SGF, not a format/],
    ['{"start": "130-60f-0ac-r", "moves": []}', /JSON, not a format/],
    ['2019-08-02\n1,2,3,4\n12,5,33,44\n', /Line 1: This is not a format/],
    ['red 5 (1,1) -> (2,2)\nblue 4 (3,4) -> (2,3)', /Line 1: This is not a format/],
    [`${OPENING}\n${AFTER_ONE}\n12300-40000-0056a-00dbc-000ef-r`, /Line 3, ply 2: No move leads to/],
    ['123-456-789 5 1-0 1', /A move follows the result/],
    ['123-456-789 (5) 1', /A side line has no move before it/],
    ['123-456-789 5 () 1', /A side line has no moves/],
    ['123-456-789 5\n(1 2\n(3) 4', /Line 2: A side line opens here and never closes/],
    [`${OPENING} 5:5c3 4:4c2 )`, /closes no side line/],
    ['123-456-789 5 1 (2 5)', /ply 3: In a side line: Cell 5 is taken/],
    ['123-456-789 5 (the centre)', /A comment belongs in \{braces\}/],
    [`123-456-789 5 ${'(1 '.repeat(21)}${')'.repeat(21)}`, /at most 20 deep/],
    [`123-456-789 5 ${'(1 2) '.repeat(1000)}`, /at most 2,000 plies/],
    [`${OPENING} 5:5c3 (1b4)`, /side line: A roll of 5 moves stone 5, not 1.* another roll gives it/],
    [`${OPENING}.html#roll-4 5:5c3`, /The start has a roll of 4, but the first move has a 5/],
    ['123-456-789 5 1 2. 3', /"2\." may be a move or a move's number/],
    ['x23-4o6-789 7. 9 3 8. 2', /"7\." may be a move or a move's number/],
    ['123-456-789 5 1 5. 3', /Cell 5 is taken/],
    ['123-456-789 ! 5', /"!" has no move before it/],
    ['123-456-789 5 5', /ply 2: Cell 5 is taken/],
    ['123-456-789 3:5', /No die is rolled/],
    ['123-456-789 1. 5 1 3. 9', /ply 3: A move is missing or out of order/],
    ['123-456-789 1. 5 1 2.', /ply 3: Move 2 is missing/],
    ['123-456-789 1 4 2 5 3 6', /ply 6: The game is over: X has won/],
    [`${OPENING} {${'x'.repeat(200_000)}}`, /limit is 200,000 bytes/],
  ])('says what is wrong with %#', (text, message) => expect(() => readRecord(text)).toThrow(message));

  it.each(['[Rot "Ada"] [Blau "Bo"]', '[红方 "Ada"][蓝方"Bo"]', '[Rot „Ada“]\n[blue: "Bo"]'])(
    'takes the names from %j',
    (tags) => {
      expect(readRecord(`${tags}\n${OPENING}`).players).toEqual(['Ada', 'Bo']);
    },
  );

  it.each([
    [`${OPENING}\n5:5c3 {oops 4:4c2 {good}`, /^Line 2: .* a \} may be missing/],
    [`${OPENING}\n5:5c3 {oops 4:4c2 {good} 1:1b5 bad}`, /^Line 2: .* a \} may be missing/],
    [`[Blue "Bo"]\n[Blau "Cy"]\n${OPENING}`, /^Line 2: The tag "Blau" is left out. An earlier one says "Bo"/],
    [`[Result "Bo won"]\n${OPENING}`, /^Line 1: The tag "Result" is left out. Write 1-0/],
    [`${OPENING} 5c3 {[%eval 0.3]}`, /^Line 1: \[%eval 0.3\] is left out/],
    [`${OPENING}\nR:C3-1\nB:D2-1`, /^Line 1: A game in the plain form .* is left out/],
    [`[White "Ada"]\n${OPENING}`, /^Line 1: The tag "White" is left out/],
  ])('warns of what %j loses', (text, warning) => {
    expect(readRecord(text).warnings).toEqual([expect.stringMatching(warning)]);
  });

  it.each([
    ['123-456-789 5 1\n123-456-789 9 5', 2],
    ['123-456-789 5 1 1-0 123-456-789 9 5', 1],
    ['123-456-789 1 4 2 5 3\nGame 2\n...\n...\n...\n9 5', 2],
    ['[X "Ada"]\n123-456-789 1. 5 1 {Hm}\n\n[O "Bo"]\n{Again}\n123-456-789 1. 9 5', 4],
    [`${OPENING} 5:5c3\n123-456-789 9 5`, 2],
  ])('finds two games in %j', (text, line) => {
    expect(() => readRecord(text)).toThrow(`Line ${line}: A second game begins here: there are 2 games`);
    const [first, second] = [1, 2].map((gameNumber) => readRecord(text, { gameNumber }));
    expect(namesOf(second)).toEqual(['123-456-789', '123-456-78x', '123-4o6-78x']);
    if (first.players) {
      expect(first).toMatchObject({ players: ['Ada', ''], plies: [{}, { comment: 'Hm' }] });
      expect(second).toMatchObject({ players: ['', 'Bo'], comment: 'Again' });
    }
    expect(() => readRecord(text, { gameNumber: 3 })).toThrow('no game 3: the record holds games 1 to 2');
  });

  it('reads side lines, and writes them back', () => {
    const text = `${OPENING} 1. 5:5c3 ({Or} 5c4 {Slow [%cal Gc4d3,c4d4] [%mark d3]} 4:4c2(4:4b1)1:1b5)(?:5b3) (2:2c4) {Best} 1... 4:4c2`;
    const record = readRecord(text);
    expect(namesOf(record)).toEqual([OPENING, AFTER_ONE, AFTER_TWO]);
    expect(makeRecord(record).split('\n')[1]).toBe(
      '5:5c3 ({Or} 5:5c4 {Slow [%arrow c4d3 c4d4] [%mark d3]} 4:4c2 (4:4b1) 1:1b5) (?:5b3) (2:2c4) {Best}',
    );
    expect(readRecord(makeRecord(record))).toEqual(record);
    expect(makeRecord(readRecord('123-456-789 5 (1) （9 5） 1'))).toBe('123-456-789\n5 (1) (9 5)\n1\n');
  });

  it("follows another program's games, and writes them so that they read the same", () => {
    for (const { start, turns } of recordedGames.slice(0, 20)) {
      const record = readRecord([start, ...turns.map(([roll, , after]) => `${roll}:${after}`)].join(' '));
      const written = makeRecord(record);
      expect(written).toMatch(/^\[Result "(1-0|0-1)"\]\n\S+\n([1-6]:[1-6][a-e][1-5]\n)+$/);
      expect(namesOf(readRecord(written))).toEqual([start, ...turns.map(([, , after]) => after)]);
    }
  });
});

describe('any plain record', () => {
  const starts = [
    [OPENING],
    ['130-60f-0ac-b'],
    ['123-456-789'],
    ['bbb-000-rrr-r', hexapawn],
    ['00-0', sprint],
    ['3-4-5-r', nim],
    ['0-0-0-r', piggyBank],
  ];
  const remark = fc.string({ unit: fc.constantFrom(...'a1:"\\[]#<&好”'), minLength: 1 });

  const records = fc
    .tuple(fc.constantFrom(...starts), fc.nat(), fc.nat(30), remark)
    .map(([[text, ownGame], seed, length, words]) => {
      const random = seededRandom(seed);
      const { game, state: start } = readPosition(text, { game: ownGame });
      const plies = [];
      for (
        let turn = game.turn(start);
        turn.kind !== 'over' && plies.length < length;
        turn = game.turn(plies.at(-1).state)
      ) {
        const face = Math.floor(random() * moveGroups(turn).length);
        const move = pick(random, moveGroups(turn)[face]);
        const roll = turn.kind === 'roll' && random() < 0.8 ? face + 1 : null;
        plies.push({ side: turn.side, roll, move, state: move.next, ...(random() < 0.2 && { comment: `{${words}}` }) });
      }
      return { ownGame, record: { game, start, plies, comment: words, players: [words, ''], event: words } };
    });

  it('reads back as it was written', () => {
    const property = fc.property(records, ({ ownGame, record }) => {
      expect(readRecord(makeRecord(record), { game: ownGame })).toMatchObject(record);
    });
    fc.assert(property, { seed: 5, numRuns: 120 });
  });

  it('once damaged, is a legal game or gets an error with its line', () => {
    const junk = fc.string({ unit: fc.constantFrom(...'0159abxor-/ .:;,\n{}[]"#?()é'), maxLength: 3 });
    const property = fc.property(records, fc.nat(), fc.nat(6), junk, ({ ownGame, record }, place, cut, insert) => {
      const text = makeRecord({ ...record, players: undefined, event: undefined });
      const at = place % text.length;
      let read = record;
      try {
        read = readRecord(text.slice(0, at) + insert + text.slice(at + cut), { game: ownGame });
      } catch (error) {
        expect(error).toBeInstanceOf(StillplayError);
        expect(error.message).toMatch(/^Line \d+|empty|^Sprint/);
      }
      const names = namesOf(read);
      read.plies.forEach(({ roll }, index) => {
        const groups = moveGroups(read.game.turn(statesOf(read)[index]));
        expect((roll ? groups[roll - 1] : groups.flat()).map(({ next }) => read.game.name(next))).toContain(
          names[index + 1],
        );
      });
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });
});
