import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { commandFolder, HOSTILE } from '../support/command.ts';
import { referencesIn, SCRIPTING } from '../support/pages.ts';
import { validationFaults } from '../support/validate.ts';

const { run, read, refuses } = commandFolder(afterAll);

describe('stillplay embed', () => {
  it('fits the whole tic-tac-toe engine game in one valid file of 14 KB gzipped that makes no request', async () => {
    const { stdout } = await run(['embed', '123-456-789', '--out', 'game.html']);
    const page = read('game.html');
    expect(stdout).toMatch(/^<iframe src="game.html"/);
    expect(page.match(/class="game[" ]/g)).toHaveLength(221);
    expect(gzipSync(page).length).toBeLessThanOrEqual(14000);
    expect(referencesIn(page).filter((address) => !/^(#|data:)/.test(address))).toEqual([]);
    expect(page).not.toMatch(/url\(|@import/);
    expect(validationFaults(page)).toEqual([]);
  });

  it.each([
    ['x23-4o6-789', 'boards'],
    ['00000-02000-00000-000e0-00000-b', 'boards'],
    ['12300-45000-6000a-000bc-00def-b', 'the one-page game'],
  ])('keeps a title as text for %s, in a file of %s', async (position, contents) => {
    const { stdout, stderr } = await run(['embed', position, '--out', 'titled.html', '--title', HOSTILE]);
    expect(stderr).toContain(contents);
    expect(read('titled.html') + stdout).not.toMatch(SCRIPTING);
    expect(read('titled.html')).toContain('&lt;script&gt;&quot;&amp;');
    expect(validationFaults(read('titled.html'))).toEqual([]);
  });

  it("writes a valid puzzle with a pasted address's roll, the writer's words and the game after each answer", async () => {
    const address = 'example.org/einstein/endgames/005b0-00000-0f000-00000-00310-r.html#roll-4';
    const { stderr } = await run(['embed', address, '--puzzle', '--explanation', HOSTILE, '--out', 'puzzle.html']);
    const page = read('puzzle.html');
    expect(stderr).not.toContain('Warning');
    expect(page.match(/(?<=<p data-verdict=")\w+/g)).toEqual(['right', 'wrong', 'wrong', 'wrong']);
    expect(page.match(/(?<=stillplay-play-on" href=")[^"]*/g)).toEqual([0, 1, 2, 3].map((n) => `?${n}#b${n}`));
    expect(page).toContain('&lt;script&gt;&quot;&amp;');
    expect(validationFaults(page)).toEqual([]);
  });

  it('writes a puzzle of several moves without Play on, and its answer key', async () => {
    const puzzle = [
      'embed',
      'xo3-456-789',
      '--line',
      '5 9 7 4 3',
      '--answer',
      '5: Central.',
      '--answer',
      '2. 7: A fork.',
    ];
    await run([...puzzle, '--no-play-on', '--hint', 'Look inside.', '--lang', 'de', '--out', 'line.html']);
    await run([...puzzle, '--answer-key', '--out', 'key.html']);
    expect(read('line.html')).toMatch(/Central\..*Look inside\..*Zug 2 von 3.*A fork\./s);
    expect(read('line.html')).not.toContain('Weiterspielen');
    expect(read('key.html')).toMatch(/Answers.*Central\..*O played bottom right\..*A fork\./);
    expect(validationFaults(read('line.html'))).toEqual([]);
    expect(validationFaults(read('key.html'))).toEqual([]);
  });

  it('warns of a file above 1 MB, with the remedy', async () => {
    const { stderr } = await run(['embed', '130-60f-0ac-r', '--roll', '2', '--puzzle', '--out', 'heavy.html']);
    expect(stderr).toMatch(/Warning: The file has \d+\.\d MB.*--no-play-on/);
  });

  it('sets a puzzle in the opening by estimate, and warns that no move is clearly best', async () => {
    const { stderr } = await run([
      'embed',
      '63500-41000-2000e-000fb-00adc-r',
      '--roll',
      '3',
      '--puzzle',
      '--out',
      'early.html',
    ]);
    expect(stderr).toMatch(/Warning: No move is clearly best.*only 0\.\d points apart.*estimated odds/s);
    expect(read('early.html')).toContain('chance of winning, estimated');
  });

  it.each([
    [
      ['embed', '130-60f-0ac-r', '--engine', 'none', '--out', 'no.html'],
      /too many for one file\. Let the engine play one side/,
    ],
    [['embed', '123-456-789', '--roll', '3', '--out', 'no.html'], /no die is rolled/],
    [['embed', '123-456-789', '--engine', 'red', '--out', 'no.html'], /Choose x, o or none/],
    [['embed', '123-456-789'], /--out/],
  ])('refuses %j', refuses);
});
