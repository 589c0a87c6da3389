import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { commandFolder } from '../support/command.ts';

const { folder, run, read, refuses } = commandFolder(afterAll);

describe('mistakes', () => {
  it.each([
    [['build', '0200-5000-000e-00b0-r', '--engine', 'none', '--out', 'no'], /more than 20,000 pages.*--max-pages/s],
    [['build', '123-456-789', '--max-pages', '220', '--out', 'no'], /more than 220 pages/],
    [['build', '123-456-789', '--max-pages', 'lots', '--out', 'no'], /whole number/],
    [['build', '--site', 'example.org', '--out', 'no'], /full address/],
    [['build', '--engine', 'x', '--out', 'no'], /need a position/],
    [['biuld'], /Did you mean build/],
  ])('in %j are named without a stack trace, and write nothing', refuses);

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
