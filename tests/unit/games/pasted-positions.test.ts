import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import hexapawn from '../../../examples/host-site/src/hexapawn.ts';
import { decode } from '../../../src/lib/files/decode.ts';
import { parsePosition } from '../../../src/lib/games/einstein/notation.ts';
import { readPosition, readPositions } from '../../../src/lib/games/read-position.ts';
import { recordedGames } from '../../support/recorded-games.ts';

const DUEL = '130-60f-0ac-r';
const RIVAL = '310-60f-0ac-b';
const CORNER = 'x23-4o6-789';
const SHARED = 'https://example.org/einstein/two-player.html?0538#at:~:text=key71&text=r1c3&text=b6e1&text=redturn&end';

function canonical(text, ownGame) {
  const { game, state } = readPosition(text, { game: ownGame });
  return game.name(state);
}

function allIn(text, ownGame) {
  const { game, states } = readPositions([text], ownGame);
  return states.map((state) => game.name(state));
}

describe('a pasted position', () => {
  it.each([
    '130–60f–0ac–r',
    '130 — 60f — 0ac — r',
    `“${DUEL}”.`,
    `\`${DUEL}\``,
    `**${DUEL}**`,
    '<h2>A duel</h2><p><u>130&ndash;60f&#45;0ac-r</u>&nbsp;</p>',
    `https://example.org/100%/caf%C3%A9/${DUEL.replace('-', '%2D')}.html`,
    `(${DUEL}),`,
    `<code>${DUEL}</code>`,
    '130-60f\u200b-0ac-r\u200b',
    '１３０－６０ｆ－０ａｃ－ｒ。',
    '130 60f 0ac r.',
    `Puzzle 3: take your own stone\n${DUEL}`,
    `# 残局\n\n\`\`\`text\n130\n60f\n0ac\nr\n\`\`\`\nFrom our club night`,
    `Here is a ${DUEL}, which Red wins.`,
    `1. ${DUEL}`,
    'Position: 1 3 0 / 6 0 f / 0 a c r',
    '130-60f-0ac, Red to move',
    '130/60f/0ac (Red to play and win)',
    `${DUEL} Red to move.`,
    'Red to move: 130/60f/0ac',
    "Red's turn\n130\n60f\n0ac",
    '130\n60f\n0ac\nTo move: red',
    '130\n60f\n0ac\nRot am Zug',
    '红方先手\n130\n60f\n0ac',
    `example.org/duel/${DUEL}`,
    `/games/last-race/${DUEL}/`,
    `../${DUEL}/index.html`,
    `C:\\My site\\${DUEL}.html`,
    `file:///my site/${DUEL}.html`,
    `<https://example.org/${DUEL}.html>.`,
    `https://example.org/out?to=https%3A%2F%2Fexample.org%2F${DUEL}.html&via=mail`,
    `https://example.org/${DUEL}.html#b0`,
    `[Play it](https://example.org/${DUEL}.html "A duel")`,
    `[${DUEL}](/games/duel/${DUEL}/)`,
    `[![Red to move](https://example.org/duel.png)](https://example.org/${DUEL}.html)`,
    `<iframe src="https://example.org/${DUEL}.html" title="A duel" height="600"></iframe>`,
    '| 1 | 3 | . |\n|---|---|---|\n| 6 | . | f |\n| . | a | c |\n\nRed to move',
    '| | | |\n|-|-|-|\n|1|3| |\n|6| |f|\n| |a|c|\nr',
    '|   | a | b | c |\n|:-:|:-:|:-:|:-:|\n| **3** | R1 | R3 | |\n| **2** | R6 | | B6 |\n| **1** | | B1 | B3 |\n\nRed',
    '+---+---+---+\n| 1 | 3 |   |\n+---+---+---+\n| 6 |   | f |\n+---+---+---+\n|   | a | c |\n+---+---+---+\nr',
    '  ┌───────┐\n3 │ 1 3 · │\n2 │ 6 · f │\n1 │ · a c │\n  └───────┘\n    a b c\nRed to move',
    '  a b c\n3 1 3 . 3\n2 6 . f 2\n1 . a c 1\n  a b c\nr',
    '. a b c\n3 1 3 .\n2 6 . f\n1 . a c\nr',
    '  c b a\n1 c a .\n2 f . 6\n3 . 3 1\nr',
    '1,3,0\n6,0,f\n0,a,c\nr',
    '1,3,\n6,,f\n,a,c\nr,,',
    '1\t3\t\n6\t\tf\n\ta\tc\nr',
    '1, 3, 0; 6, 0, f; 0, a, c; r',
    '130,60f,0ac,r',
    'R1 R3 .\nR6 . B6\n. B1 B3\nred',
    'R1 R3 .. / R6 .. B6 / .. B1 B3 / r',
    '13-/6-f/-ac r',
    '13060f0ac r',
    `2024-01-15\n${DUEL}`,
    `<Diagram position="${DUEL}" />`,
    `{"position":"${DUEL}"}`,
    '130\n60f\n0ac\n\u001b[31mRed to move\u001b[0m',
    '13.\n6.f .ac/red',
    `A duel\n------\n\n${DUEL}\n\n---`,
    '> 130\n> 60f\n> 0ac\n> r',
  ])('may be %j', (text) => {
    expect(canonical(text)).toBe(DUEL);
    expect(parsePosition(text)).toEqual(parsePosition(DUEL));
  });

  it.each([
    'X--/-O-/---',
    'X--\n-O-\n---',
    'x - -\n- o -\n- - -',
    'x../.o./…',
    'x../.o./....',
    `${CORNER}.`,
    'x...o....',
    'Box 3\nx..\n.o.\n...',
    '[x][ ][ ]\n[ ][o][ ]\n[ ][ ][ ]',
    '_X_|___|___\n___|_O_|___\n   |   |   ',
    '<table><tr><td>x</td><td></td><td></td></tr><tr><td></td><td>o</td><td></td></tr><tr><td></td><td></td><td></td></tr></table>',
    'x---o----',
    ' X |   |   \n---+---+---\n   | O |   \n---+---+---\n   |   |   ',
    'X| | \n-----\n |O| \n-----\n | | ',
    'x|-|-\n-|o|-\n-|-|-',
    '  1 2 3\n1 x . .\n2 . o .\n3 . . .',
    '[["X","",""],["","O",""],["","",""]]',
    '❌⬜⬜\n⬜⭕️⬜\n⬜⬜⬜',
    'Tic-tac-toe, 3×3\nx..\n.o.\n...\nX to move',
  ])('may be %j', (text) => expect(canonical(text)).toBe(CORNER));

  it.each([
    ['. a b c\n3 4 . .\n2 . . .\n1 . . f\nr', /two ways.* 400-000-00f-r or 0abc-3400-2000-100f-r/],
    [`${DUEL}.html#b2`, /later board of a single file/],
    ['https://example.org/game.html#b12-roll-3', /later board of a single file/],
    [`${DUEL}.html#roll-7`, /A die shows 1 to 6/],
    [`${DUEL}.html#roll-1 ${DUEL}.html#roll-2`, /more than one position: rolls 1 and 2/],
    ['example.org/einstein/3x3/', /names no board/],
    [`${DUEL}\nhttps://example.org/einstein/3x3/`, /names no board/],
    [`Blue to move\n${DUEL}`, /Both sides/],
    [`${CORNER}, O to move`, /O cannot be next to move/],
    [`${CORNER} 5`, /"5" stands beside a position/],
    [`${DUEL} 1:1b3 {good}`, /"1:1b3" stands beside a position/],
    ['130\n6gf\n0ac\nr', /"g" is not an Einstein cell/],
    ['1,3,0\n6,0\n0,a,c\nr', /row 2 has 2/],
    ['x..-.o.-.', /ragged/],
    ['x,,,\n,o,,\n,,x,', /3 rows of 4 cells/],
    [`${DUEL}\n310-6gg-0ac-r`, /Board 2 of 2.*"g" is not/],
    [`${DUEL}\n310 6gf 0ac r`, /Board 2 of 2.*"g" is not/],
    ['X..\n.0.\n...', /Cell 5 holds "0"/],
    ['130-60f-0ac-w', /"w" follows the last row, but names no side/],
    ['Good morning', /holds no position/],
    [`${DUEL}\n110-60f-0ac-r`, /Board 2 of 2.*Duplicate stone/],
    [SHARED.slice(0, -20), /cut short/],
  ])('is refused as %j', (text, message) => expect(() => readPosition(text)).toThrow(message));

  it('has no coordinates when it is written as a name', () => {
    expect(canonical('0abc-3400-2000-100f-r')).toBe('0abc-3400-2000-100f-r');
  });

  it.each([
    `https://example.org/${DUEL}.html#roll-4`,
    `${DUEL}.html#b0-roll-4`,
    `[${DUEL}](/a/${DUEL}/#roll-4).`,
    `${DUEL}#roll-4`,
    `${DUEL}.html#roll-4-hints`,
  ])('keeps the roll of %s', (text) =>
    expect(readPosition(text)).toMatchObject({ state: parsePosition(DUEL), roll: 4 }),
  );

  it.each([SHARED, `Your move: [here](${SHARED}).`, `<a href="${SHARED.replaceAll('&', '&amp;')}">here</a>`])(
    "may be the one-page game's address %#",
    (text) => expect(canonical(text)).toBe('00000-00000-00100-00000-0000f-r'),
  );

  it.each(['utf8', 'utf16le'])('may be saved as %s, with or without a mark', (encoding) => {
    for (const mark of ['', '\ufeff'])
      expect(canonical(decode(Buffer.from(`${mark}130–60f–0ac–r\r\n`, encoding), 'a').text)).toBe(DUEL);
  });

  it('may be saved as Windows-1252', () => {
    expect(canonical(decode(Buffer.from('\x93130\x9660f\x960ac\x96r\x94', 'latin1'), 'a').text)).toBe(DUEL);
  });

  it('is never taken for another, however it is drawn', () => {
    const names = fc.constantFrom(...recordedGames.flatMap(({ turns }) => turns.map(([, , after]) => after)));
    const style = fc.record({
      gap: fc.constantFrom(' ', ' | ', ',', ';', '\t'),
      blank: fc.constantFrom('.', '0', '-', ''),
      isLong: fc.boolean(),
      hasCoordinates: fc.boolean(),
      title: fc.constantFrom('', 'Game 12\n'),
    });
    const property = fc.property(names, style, (name, { gap, blank, isLong, hasCoordinates, title }) => {
      const long = (cell) => (cell > '9' ? `B${' abcdef'.indexOf(cell)}` : `R${cell}`);
      const draw = (cell) => (cell === '0' ? blank || (gap === ' ' ? '_' : '') : isLong ? long(cell) : cell);
      const rows = name.split('-', 5).map((row) => [...row].map(draw));
      const table = hasCoordinates ? [[' ', ...'abcde'], ...rows.map((row, index) => [5 - index, ...row])] : rows;
      const side = name.endsWith('r') ? 'Red' : 'Blue';
      expect(canonical(`${title}${table.map((row) => row.join(gap)).join('\n')}\n${side} to move`)).toBe(name);
    });
    fc.assert(property, { seed: 4, numRuns: 600 });
  });
});

describe('several positions in one text', () => {
  it.each([
    `https://example.org/${DUEL}.html\nhttps://example.org/${RIVAL}.html`,
    `${DUEL}\nhttps://example.org/${RIVAL}.html`,
    `130 60f 0ac r https://example.org/${RIVAL}.html`,
    `${DUEL} ${RIVAL}`,
    `${DUEL},${RIVAL}`,
    `${DUEL}/${RIVAL}`,
    `- ${DUEL}\n- ${RIVAL}\n- ${DUEL}`,
    '130\n60f\n0ac\nr\n310\n60f\n0ac\nb',
    '130\n60f\n0ac r\n\n310\n60f\n0ac b',
    'Red to move\n130\n60f\n0ac\n\nBlue to move\n310\n60f\n0ac',
    'First\n130\n60f\n0ac\nRed to move\n\nSecond\n310\n60f\n0ac\nBlue to move',
  ])('are all used, or refused where one is wanted: %j', (text) => {
    expect(allIn(text)).toEqual([DUEL, RIVAL]);
    expect(() => readPosition(text)).toThrow(`more than one position: ${DUEL} and ${RIVAL}`);
  });
});

describe("a position of one's own game", () => {
  const START = 'bbb-000-rrr-r';
  const trusting = {
    ...hexapawn,
    parse: (text) => ({ cells: text.replaceAll('-', '').slice(0, 9), side: text.endsWith('r') ? 0 : 1 }),
  };

  it.each([
    `${START}\r\n`,
    '“BBB–000–RRR–R”',
    `${START}.`,
    `Hexapawn\n${START}`,
    `/games/hexapawn/${START}/`,
    `[Play](https://example.org/${START}.html)`,
  ])('may be %j, however little its parse checks', (text) => {
    expect(canonical(text, hexapawn)).toBe(START);
    expect(canonical(text, trusting)).toBe(START);
  });

  it('may be in any other form that its parse reads', () => {
    const shouting = { ...hexapawn, parse: (text) => hexapawn.parse(text === 'New Game' ? START : text) };
    expect(canonical('New Game', shouting)).toBe(START);
  });

  it.each(['\n', ' '])('is not lost among others', (gap) => {
    expect(allIn(`${START}${gap}bbb-r00-0rr-b`, trusting)).toEqual([START, 'bbb-r00-0rr-b']);
  });

  it("is refused in the game's own words", () => {
    expect(() => readPosition('bbb', { game: hexapawn })).toThrow(
      'Hexapawn cannot read "bbb": "bbb" is not a position like',
    );
  });
});
