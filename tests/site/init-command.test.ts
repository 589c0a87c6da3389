import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { filesIn, projectRoot, readBuilt } from '../../scripts/built-site.ts';
import { commandFolder, start } from '../support/command.ts';
import { compiledPackage } from '../support/compiled-package.ts';
import { writeAll } from '../support/host-site.ts';

// The package's tests install and build the site.
const { folder, run, read, refuses } = commandFolder(afterAll);
writeAll(folder, { 'used/notes.txt': 'Mine' });

it.each([
  [['init', 'used'], /used is in use: it holds notes.txt/],
  [['init', 'used/notes.txt'], /Cannot write to used\/notes.txt: not a directory/],
  [['init', 'new', '--lang', 'tlh'], /no language "tlh"/],
])('refuses %j', async (args, message) => {
  await refuses(args, message);
  expect(filesIn(join(folder, 'used'))).toEqual(['notes.txt']);
});

it('fills the clone of an empty repository, and names the site after it', async () => {
  mkdirSync(join(folder, 'dice-club/.git'), { recursive: true });
  expect((await run(['init', 'dice-club', '--lang', 'zh-CN'])).status).toBe(0);
  expect(read('dice-club/astro.config.mjs')).toMatch(/name: 'Dice club'.*lang: 'zh-Hans'/s);
  expect(read('dice-club/src/posts/worksheet.md')).toContain('练习卷');
});

it('keeps any name as text', async () => {
  const name = String.raw`Ann's "$&" \' lang: 'en'`;
  await run(['init', 'named', '--name', name, '--lang', 'de']);
  const config = read('named/astro.config.mjs').replace(/^import .*|export default/gm, '');
  const options = new Function('defineConfig', 'stillplay', `return ${config.trim()}`)(Object, Object).integrations[0];
  expect(options).toMatchObject({ host: { name }, lang: 'de' });
});

it.runIf(process.platform === 'linux')('leaves nothing behind when the disk is full', async () => {
  const main = join(compiledPackage(), 'build/lib/cli/main.js');
  const args = ['-c', 'ulimit -f 100; "$0" "$1" init full/site', process.execPath, main];
  expect((await start('sh', args, { cwd: folder }).result).stderr).toContain(
    'Cannot write to full/site: file too large',
  );
  expect(readdirSync(folder)).not.toContain('full');
});

it('has the same pages and figures in every language', () => {
  const [english, ...others] = ['en', 'de', 'zh'].map((lang) => {
    const template = join(projectRoot, 'examples/starter', lang);
    const withoutWords = (file) => readBuilt(file, template).replace(/^(title|description|caption):.*|\{.*?\}/gm, '');
    return filesIn(template).map((file) => [file, withoutWords(file).match(/^layout[^\n]*|```.*?```|\]\(.*?\)/gms)]);
  });
  expect(others).toEqual([english, english]);
});
