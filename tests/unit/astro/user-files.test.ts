import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import iconv from 'iconv-lite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hostFiles } from '../../../src/lib/astro/clashes.ts';
import { assertFree } from '../../../src/lib/astro/open-site.ts';
import { readOptions } from '../../../src/lib/astro/options.ts';
import { openProject } from '../../../src/lib/astro/project.ts';
import { bundleSheet } from '../../../src/lib/files/bundle.ts';
import { scratchFolder } from '../../support/command.ts';
import { writeAll } from '../../support/host-site.ts';

const rootWith = (files) => pathToFileURL(join(writeAll(scratchFolder(onTestFinished), files), '/'));

const configAt = (root) => () => ({ root, base: '/', build: {}, publicDir: root, cacheDir: root });

describe("a project's files", () => {
  const words = { messages: 'words.ts' };

  it.each([
    [{ games: ['nim.ts'] }, '', /"games\[0\]": There is no file .*nim.ts/],
    [{ positions: [{ folder: 'a', start: '1', game: 'nim.ts' }] }, '', /"positions\[0\].game": There is no file/],
    [{ lang: 'tlh' }, '', /"lang": There is no language "tlh"/],
    [words, 'export const de = {};', /"messages": .*words.ts has no default export/],
    [words, '\nexport default {', /words.ts:2: Expected/],
    [words, 'throw new Error("Oh")', /words.ts failed as it was loaded: Error: Oh/],
    [words, 'export default { en: { "site.home": 1 } };', /"site.home" in "en" is not text/],
  ])('are refused at once for %j with %j', async (options, text, message) => {
    const root = rootWith({ 'words.ts': text });
    await expect(openProject(readOptions(options), configAt(root))).rejects.toThrow(message);
  });

  it.each([
    ['utf-8', 'Größe → groß'],
    ['utf-8', '→'],
    ['utf-16', 'Größe „groß“ 规则'],
    ['windows-1252', 'Größter Spaß – „Regeln“'],
    ['gb18030', '爱恩斯坦棋的规则'],
  ])('are read in %s', async (encoding, text) => {
    const root = rootWith({
      'words.json': iconv.encode(JSON.stringify({ fr: { 'site.rules': text } }), encoding),
      'own.css': iconv.encode(`h1::after { content: "${text}" }`, encoding),
    });
    const project = await openProject(readOptions({ messages: 'words.json', customCss: 'own.css' }), configAt(root));
    const { messages, styles } = project.data();
    expect(messages.fr['site.rules']).toBe(text);
    expect(styles.boards).toContain(`h1:after{content:"${text}"}`);
    expect(project.warning).toContain('"fr" lacks ');
  });

  it('name an imported style sheet that would be garbled', () => {
    const root = rootWith({ 'own.css': '@import "./more.css";', 'more.css': iconv.encode('a{content:"ä"}', 'latin1') });
    expect(() => bundleSheet(new URL('own.css', root))).toThrow('more.css, which is not in UTF-8');
  });
});

describe("a host's file", () => {
  function plan({ file = 'robots.txt', page = '/', format = 'directory' }) {
    const root = rootWith({ [`public/${file}`]: '' });
    const config = { root, publicDir: new URL('public/', root), build: { format } };
    const taken = hostFiles(config, 'games', [{ type: 'page', pathname: page, entrypoint: 'page.astro' }]);
    assertFree(['duel/index.html', 'duel/x23-4o6-789.html', 'stillplay.css', 'icon.svg'], taken);
  }

  it.each([
    [{ file: 'games/stillplay.css' }, 'your public/games/stillplay.css and'],
    [{ file: 'games/Duel/index.html' }, 'would write games/Duel/index.html.'],
    [{ page: '/games/duel' }, 'your page.astro and'],
    [{ page: '/games/duel/x23-4o6-789', format: 'file' }, 'your page.astro and'],
  ])('stops the build before our pages are written: %j', (host, message) => expect(() => plan(host)).toThrow(message));

  it.each([
    { file: 'games/duel/photo.jpg', page: '/games' },
    { file: 'games/icon.svg' },
    { page: '/games/duel', format: 'file' },
  ])('may stand beside ours: %j', (host) => expect(() => plan(host)).not.toThrow());
});
