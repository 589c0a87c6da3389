import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { commandFolder, HOSTILE } from '../support/command.ts';

const { folder, run, read, refuses } = commandFolder(afterAll);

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

  it.each([[['diagram', '123-456-789', '--out', 'no.gif'], /\.svg or \.png/]])('refuses %j', refuses);
});
