import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { afterAll, describe, expect, it } from 'vitest';
import { projectRoot } from '../../scripts/built-site.ts';
import { commandFolder, HOSTILE } from '../support/command.ts';

const { folder, run, read, refuses } = commandFolder(afterAll);

/** The colour at a point of a PNG that the command wrote, as hex. */
function colourIn(file: string, x: number, y: number): string {
  const png = readFileSync(join(folder, file));
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const image = `<image href="data:image/png;base64,${png.toString('base64')}" width="${width}" height="${height}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} 1 1">${image}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels.toString('hex', 0, 3);
}

describe('stillplay diagram', () => {
  it('draws an SVG without fonts, and prints its alt text', async () => {
    const { stdout } = await run(['diagram', '100-000-0ab-b', '--out', 'board.svg', '--title', HOSTILE]);
    expect(stdout).toBe(`${HOSTILE}: Einstein, 3 by 3. Red: 1 on a3. Blue: 1 on b1, 2 on c1. Blue to move.\n`);
    expect(read('board.svg')).toMatch(/^<svg xmlns/);
    expect(read('board.svg')).not.toMatch(/<text|<script|var\(/);
  });

  it('draws the turning point of a record, and needs that or a position', async () => {
    const args = ['diagram', '--record', '-', '--at', 'worst', '--out', 'worst.svg'];
    const { stdout } = await run(args, '123-456-789 1 2 5');
    expect(stdout).toContain('O to move. Last move: top left. Played, a mistake: top. Better: centre.');
    await refuses(['diagram', '--out', 'none.svg'], /Give one, or --record FILE --at PLY/);
  });

  it('draws a PNG, and may draw over its own', async () => {
    for (const position of ['123-456-789', 'x23-4o6-789']) {
      expect((await run(['diagram', position, '--out', 'new/board.png'])).status).toBe(0);
    }
    const png = readFileSync(join(folder, 'new/board.png'));
    expect(png.toString('latin1')).toMatch(/^\x89PNG.*IEND.{4}$/s);
    expect(png.readUInt32BE(16)).toBeGreaterThan(600);
  });

  it("draws a writer's marks, and the roll of a pasted address", async () => {
    const address = 'https://example.org/einstein/3x3/100-0a0-00b-r.html#roll-2';
    const marks = ['--arrow', 'a3b2', '--arrow', 'a3b3', '--mark', 'c1', '--last-move', 'c2b2', '--flip'];
    const { stdout } = await run(['diagram', address, ...marks, '--theme', 'auto', '--out', 'marked.svg']);
    expect(stdout).toContain(
      'The die shows 2. Last move: c2 to b2. Arrows: a3 to b2, a3 to b3. Marked: c1. Seen from the other side.',
    );
    expect(read('marked.svg')).toMatch(/#f4e7cb.*prefers-color-scheme:dark.*#39332c/);
    expect(read('marked.svg')).not.toContain('<text');
  });

  it('takes lists, and draws a row of patterns with captions', async () => {
    const drawn = [
      '--mark',
      'a1,b2',
      '--arrow',
      'a3b3,c3c2',
      '--arrow',
      'a1 a2',
      '--line',
      '1-5-9',
      '--label',
      '2=!',
      '--colour',
      '3,4=red',
    ];
    const row = ['xxx-...-...', 'o..-o..-o..', '--pattern', '--caption', 'A row', '--caption', 'A column'];
    const { stdout } = await run(['diagram', ...row, ...drawn, '--small', '--out', 'row.svg']);
    expect(stdout).toContain(
      'Arrows: top left to top, top right to right, bottom left to left. Marked: bottom left, centre. A line through top left, centre, bottom right. Painted red: top right, left. Labels: ! on top. A row\nA pattern',
    );
    expect(read('row.svg')).toMatch(/^<svg [^>]*width="266".*>A row<.*>A column</s);
  });

  it("takes the writer's colours and theme, in a PNG too", async () => {
    writeFileSync(join(folder, 'mine.css'), ':root { --stillplay-red: light-dark(#110000, hsl(120 100% 25%)) }');
    await run(['diagram', '010-000-0a0-r', '--css', 'mine.css', '--theme', 'dark', '--out', 'mine.png']);
    expect([colourIn('mine.png', 266, 116), colourIn('mine.png', 316, 316)]).toEqual(['008000', '39332c']);
  });

  it("draws a game of one's own", async () => {
    const game = join(projectRoot, 'examples/host-site/src/nim.ts');
    const { stdout } = await run(['diagram', '3-4-5-r', '--game', game, '--out', 'nim.svg']);
    expect(stdout).toContain('Heaps: 3, 4, 5.');
    expect(read('nim.svg')).toMatch(/<text[^>]*>Heaps: 3, 4, 5\.</);
  });

  it.each([
    [['diagram', '123-456-789', '--out', 'no.gif'], /\.svg or \.png/],
    [['diagram', '130-60f-0ac-r', '--arrow', 'c3d2', '--out', 'no.svg'], /from a1 to c3/],
  ])('refuses %j', refuses);
});
