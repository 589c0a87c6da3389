import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { scratchFolder, stillplay } from '../support/command.ts';
import { referencesIn, SCRIPTING } from '../support/pages.ts';
import { validationFaults } from '../support/validate.ts';

const folder = scratchFolder(afterAll);
const run = (args, input = '') => stillplay(args, { cwd: folder, input });
const read = (file) => readFileSync(join(folder, file), 'utf8');
const HOSTILE = '</title></style><script>"&';

describe('stillplay solve', () => {
  it('prints the canonical position, its value and its boards', async () => {
    const { stdout } = await run(['solve', '-', '--json'], '. c . . .\n.....\n.3...\n...d4\n.e...\nRED\n');
    expect(JSON.parse(stdout)).toMatchObject({
      position: '0c000-00000-03000-000d4-0e000-r',
      value: 0.6875,
      boards: 1288,
    });
  });

  it('names the best moves', async () => {
    expect((await run(['solve', 'xx3-oo6-789'])).stdout).toMatch(/X wins.*top right \(Win in 1\)/s);
  });
});

describe('stillplay embed', () => {
  it('fits the whole tic-tac-toe engine game in one valid file of 14 KB gzipped that makes no request', async () => {
    const { stdout } = await run(['embed', '123-456-789', '--out', 'game.html']);
    const page = read('game.html');
    expect(stdout).toMatch(/^<iframe src="game.html"/);
    expect(page.match(/class="game"/g)).toHaveLength(221);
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
});

describe('stillplay diagram', () => {
  it('draws an SVG without fonts, and prints its alt text', async () => {
    const { stdout } = await run(['diagram', '100-000-0ab-b', '--out', 'board.svg', '--title', HOSTILE]);
    expect(stdout).toBe(`${HOSTILE}: Einstein, 3 by 3. Red: 1 on a3. Blue: 1 on b1, 2 on c1. Blue to move.\n`);
    expect(read('board.svg')).toMatch(/^<svg xmlns/);
    expect(read('board.svg')).not.toMatch(/<text|<script|var\(/);
  });

  it('draws a PNG, and may draw over its own', async () => {
    for (const position of ['123-456-789', 'x23-4o6-789']) {
      expect((await run(['diagram', position, '--out', 'new/board.png'])).status).toBe(0);
    }
    const png = readFileSync(join(folder, 'new/board.png'));
    expect(png.toString('latin1')).toMatch(/^\x89PNG.*IEND.{4}$/s);
    expect(png.readUInt32BE(16)).toBeGreaterThan(600);
  });
});

describe('mistakes', () => {
  it.each([
    [['solve', '110-60f-0ac-r'], /Duplicate stone/],
    [['solve', '12300-45000-6000a-000bc-00def-r'], /solver's limit.*stillplay embed/s],
    [['build', '0200-5000-000e-00b0-r', '--engine', 'none', '--out', 'no'], /more than 20,000 pages.*--max-pages/s],
    [['build', '123-456-789', '--max-pages', '220', '--out', 'no'], /more than 220 pages/],
    [['build', '123-456-789', '--max-pages', 'lots', '--out', 'no'], /whole number/],
    [['build', '--site', 'example.org', '--out', 'no'], /full address/],
    [['build', '--engine', 'x', '--out', 'no'], /need a position/],
    [['embed', '123-456-789', '--engine', 'red', '--out', 'no.html'], /Choose x, o or none/],
    [['diagram', '123-456-789', '--out', 'no.gif'], /\.svg or \.png/],
    [['embed', '123-456-789'], /--out/],
    [['biuld'], /Did you mean build/],
  ])('in %j are named without a stack trace, and write nothing', async (args, message) => {
    const { status, stdout, stderr } = await run(args);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(['no', 'no.html', 'no.gif'].filter((name) => existsSync(join(folder, name)))).toEqual([]);
  });

  it("never cost a file that is someone else's, or has been edited", async () => {
    await run(['diagram', '123-456-789', '--out', 'edited.svg']);
    const files = { 'mine.svg': '<svg/>', 'edited.svg': read('edited.svg').replace('<title>', '<title>My ') };
    for (const [file, contents] of Object.entries(files)) {
      writeFileSync(join(folder, file), contents);
      expect((await run(['diagram', '123-456-789', '--out', file])).stderr).toContain('is in the way');
      expect(read(file)).toBe(contents);
    }
  });
});
