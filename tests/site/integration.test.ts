import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { filesIn, projectRoot, readBuilt } from '../../scripts/built-site.ts';
import { scratchFolder, start } from '../support/command.ts';
import { follow, moveLinksIn, referencesIn, SCRIPTING } from '../support/pages.ts';
import { validationFaults } from '../support/validate.ts';

const source = (path) => JSON.stringify(join(projectRoot, path));

/** Builds a host site, with a home page and a 404 of its own, against the checkout's source. */
async function buildHost(config, options, body = '') {
  const root = scratchFolder(onTestFinished);
  symlinkSync(join(projectRoot, 'node_modules'), join(root, 'node_modules'));
  mkdirSync(join(root, 'src/pages'), { recursive: true });
  cpSync(join(projectRoot, 'examples/host-site/src/hexapawn.ts'), join(root, 'src/hexapawn.ts'));
  cpSync(join(projectRoot, 'tests/support/toy-games.ts'), join(root, 'src/sprint.ts'));
  const files = {
    'astro.config.mjs': `import stillplay from ${source('src/lib/index.ts')};
      export default { ...${JSON.stringify(config)}, cacheDir: 'cache', vite: { cacheDir: 'cache' }, integrations: [stillplay(${JSON.stringify(options)})] };`,
    'src/pages/index.astro': `---\nimport { Diagram, Playable } from ${source('src/components/index.ts')};\n---\n<h1>Host</h1>${body}`,
    'src/pages/404.astro': '<h1>Lost</h1>',
    'src/colours.css': ':root { --stillplay-red: #123456 }',
    'src/forgetful.ts':
      "import game from './sprint.ts'; export default { ...game, name: (state) => state.places.join('') + '-0' };",
  };
  for (const [file, contents] of Object.entries(files)) writeFileSync(join(root, file), contents);
  const result = await start(join(projectRoot, 'node_modules/.bin/astro'), ['build'], { cwd: root }).result;
  return { ...result, out: join(root, 'dist') };
}

describe('the integration', () => {
  const options = {
    prefix: 'play',
    editions: ['tic-tac-toe/engine'],
    positions: [
      { folder: 'hexapawn', start: 'bbb-000-rrr-r', game: './src/hexapawn.ts' },
      { folder: 'sprint', start: '00-0', game: './src/sprint.ts', title: '<script>' },
    ],
    customCss: './src/colours.css',
  };
  const body = `<Diagram position="x23-4o6-789" caption="<script>" />
    <Playable position="x23-4o6-789" title={'"><script>'} />
    <Playable position="bbb-000-rrr-r" game="hexapawn" />
    <Playable position="xo3-456-789" engine="none" />`;

  it.each([
    {
      format: 'directory',
      trailingSlash: 'always',
      page: (path) => `${path}/index.html`,
      link: (path) => `/blog/${path}/`,
    },
    { format: 'file', trailingSlash: 'never', page: (path) => `${path}.html`, link: (path) => `/blog/${path}.html` },
  ])(
    'adds games under its prefix in the $format format, and leaves the host alone',
    async ({ format, trailingSlash, page, link }) => {
      const { status, stderr, out } = await buildHost(
        { base: '/blog', trailingSlash, build: { format } },
        options,
        body,
      );
      expect(status, stderr).toBe(0);
      const files = filesIn(out);
      expect(files.filter((file) => !file.startsWith('play/'))).toEqual(['404.html', 'index.html']);
      expect(readBuilt('404.html', out)).toContain('Lost');
      expect(readBuilt('play/stillplay.css', out)).toContain('#123456');

      const home = readBuilt('index.html', out);
      expect(home).not.toMatch(/<script|<style|<link/);
      expect(home).toContain('<title>Tic-tac-toe, 3 by 3. X: top left. O: centre. X to move.</title>');
      expect(home).toContain(`<iframe src="${link('play/tic-tac-toe/engine/x23-4o6-789')}"`);
      expect(home).toContain(`<iframe src="${link('play/hexapawn/bbb-000-rrr-r')}"`);
      const [, embed] = /<iframe src="\/blog\/(play\/embeds\/xo3-456-789-\w+\.html)"/.exec(home);
      expect(readBuilt(embed, out)).toContain('X to move');

      for (const file of files.filter((name) => /^play\/.*\.html$/.test(name))) {
        const text = readBuilt(file, out);
        expect(text).not.toMatch(SCRIPTING);
        for (const address of referencesIn(text).filter((reference) => reference !== 'data:,')) {
          const target = address.startsWith('/blog/') ? follow('index.html', address.slice(6)) : follow(file, address);
          expect(files, `${address} in ${file}`).toContain(target.file.replace(/\/$/, '/index.html'));
        }
      }

      const hexapawn = readBuilt(page('play/hexapawn/bbb-000-rrr-r'), out);
      expect(hexapawn.match(/data-hint="Loss in \d"/g)).toHaveLength(3);
      expect(validationFaults(hexapawn)).toEqual([]);
      const sprint = readBuilt(page('play/sprint/00-0'), out);
      expect([...moveLinksIn(sprint).keys()]).toEqual(['1', '2', '3', '4', '5', '6']);
      expect(sprint).toContain('data-roll');
    },
  );

  it.each([
    [{ positions: [{ folder: 'a', start: '00-0', game: './src/forgetful.ts' }] }, 'two states under one name'],
    [
      { positions: [{ folder: 'a', start: '00-0', game: './src/missing.ts' }] },
      '"positions[0].game": There is no file',
    ],
  ])('fails the build for %j', async (faulty, message) => {
    const { status, stdout, stderr } = await buildHost({}, { editions: [], ...faulty });
    expect(status).not.toBe(0);
    expect(stdout + stderr).toContain(message);
  });
});
