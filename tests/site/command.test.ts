import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll, describe, expect, it } from 'vitest';
import { commandFolder, start } from '../support/command.ts';
import { compiledPackage } from '../support/compiled-package.ts';

const { folder, run, read, refuses } = commandFolder(afterAll);

describe('mistakes', () => {
  it.each([
    [['build', '0200-5000-000e-00b0-r', '--engine', 'none', '--out', 'no'], /more than 20,000 pages.*--max-pages/s],
    [['build', '123-456-789', '--max-pages', 'lots', '--out', 'no'], /whole number/],
    [['build', '--site', 'example.org', '--out', 'no'], /full address/],
    [['build', '--engine', 'x', '--out', 'no'], /need a position/],
    [['build', '0200-5000-000e-00b0-r', '--max-pages', '9', '--out', 'no'], /--max-pages N raises the limit.\n$/],
    [['build', '00000-02000-00000-000e0-00000-r', '--max-pages', '2', '--out', 'no'], /"stillplay embed" makes/],
    [['build', '--home', 'javascript:alert(1)', '--out', 'no'], /Cannot link to/],
    [['build', '--link', 'About=about.html', '--out', 'no'], /Start it with \//],
    [['build', '--lang', 'tlh', '--out', 'no'], /no language "tlh"/],
    [['build', '--css', 'missing.css', '--out', 'no'], /There is no file .*missing.css/],
    [
      ['build', '--editions', 'einstein/eng', '--out', 'no'],
      /no edition "einstein\/eng". Choose from einstein\/engine,/,
    ],
    [['build', '--editions', '', '--out', 'no'], /no edition ""/],
    [['build', '--editions', 'einstein/3x3', 'einstein/4x4', '--out', 'no'], /join them with commas/],
    [['biuld'], /Did you mean build/],
  ])('in %j are named without a stack trace, and write nothing', refuses);

  it('stop the reading of endless input', async () => {
    const endless = new Readable({ read: () => endless.push('x23-4o6-789\n'.repeat(1000)) });
    expect((await run(['solve', '-'], endless)).stderr).toContain('Standard input is longer than 200,000 bytes');
    endless.destroy();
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

describe.runIf(process.platform === 'linux')('standard output', () => {
  it.each([
    ['replay - > /dev/full', 'no space left on device'],
    ['solve 123-456-789 > /dev/full', 'no space left on device'],
    ['replay - > half.html', 'file too large'],
  ])('that is cut short is an error: %s', async (line, reason) => {
    const main = join(compiledPackage(), 'build/lib/cli/main.js');
    const args = ['-c', `ulimit -f 4; "$0" "$1" ${line}`, process.execPath, main];
    const { status, stderr } = await start('sh', args, { cwd: folder, input: '123-456-789 5 1' }).result;
    expect(stderr).toBe(`error: The output is incomplete: ${reason}. Mend that, and run the command again.\n`);
    expect(status).toBe(1);
  });
});

it.runIf(process.platform === 'linux')('leaves no part of a file that the disk has no room for', async () => {
  const main = join(compiledPackage(), 'build/lib/cli/main.js');
  const args = ['-c', 'ulimit -f 1; "$0" "$1" diagram 130-60f-0ac-r --out cut.svg', process.execPath, main];
  expect((await start('sh', args, { cwd: folder }).result).stderr).toContain('Cannot write to cut.svg: file too large');
  expect(readdirSync(folder).filter((name) => name.startsWith('cut.svg'))).toEqual([]);
});
