import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { filesIn, isBoardFile, projectRoot, readBuilt } from '../../scripts/built-site.ts';
import { scratchFolder, start } from '../support/command.ts';
import { referencesIn, SCRIPTING } from '../support/pages.ts';

const ASTRO_5 = { astro: 5, mdx: 4 };
const ASTRO_7 = { astro: 7, mdx: 8 };

/** The Node that runs the tests and, if STILLPLAY_OTHER_NODE names its `bin` folder, a Node 24. */
const STACKS = [
  { path: process.env.PATH, ...(process.version.startsWith('v20.') ? ASTRO_5 : ASTRO_7) },
  ...(process.env.STILLPLAY_OTHER_NODE
    ? [{ path: process.env.STILLPLAY_OTHER_NODE + delimiter + process.env.PATH, ...ASTRO_7 }]
    : []),
];

const scratch = scratchFolder(afterAll);
const sources = { tarball: '', git: `git+file://${join(scratch, 'repository')}` };

async function run(command, cwd, path = process.env.PATH) {
  const { status, stdout, stderr } = await start('sh', ['-c', command], { cwd, env: { PATH: path } }).result;
  expect(status, `${command}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

beforeAll(async () => {
  const packed = await run(`npm pack --silent --pack-destination "${scratch}"`, projectRoot);
  sources.tarball = join(scratch, packed.trim().split('\n').at(-1));

  // A repository of the working tree, so that uncommitted changes are tested too.
  const repository = join(scratch, 'repository');
  const tracked = await run('git ls-files -z --cached --others --exclude-standard', projectRoot);
  for (const file of tracked.split('\0').filter(Boolean)) cpSync(join(projectRoot, file), join(repository, file));
  await run(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm test',
    repository,
  );
});

describe.each(STACKS.flatMap((stack) => ['tarball', 'git'].map((source) => ({ ...stack, source }))))(
  'installed from the $source, with Astro $astro',
  ({ path, astro, mdx, source }) => {
    const folder = join(scratch, `${source}-${astro}`);
    const inFolder = (command) => run(command, folder, path);
    const install = (names) => inFolder(`npm install --no-audit --no-fund --prefer-offline ${names}`);

    beforeAll(async () => {
      mkdirSync(folder);
      writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
      await install(`"${sources[source]}" astro@${astro}`);
    });

    it('builds the default site', async () => {
      await inFolder('npx stillplay build --out site --site https://example.org/repo/');
      const site = join(folder, 'site');
      expect(filesIn(site).filter(isBoardFile).length).toBeGreaterThan(18000);
      expect(readBuilt('sitemap.xml', site)).toContain('<loc>https://example.org/repo/einstein/engine.html</loc>');
      expect(referencesIn(readBuilt('404.html', site))).toContain('/repo/index.html');
      expect(readBuilt('how-it-works.html', site)).toMatch(/but <a[^>]*>the perfect engine<\/a> needs only\s221 pages/);
    });

    it('builds, embeds and draws a position', async () => {
      await inFolder('npx stillplay build 123-456-789 --out position');
      expect(filesIn(join(folder, 'position')).filter(isBoardFile)).toHaveLength(221);
      await inFolder('npx stillplay embed 12300-45000-6000a-000bc-00def-r --out full.html');
      expect(readBuilt('full.html', folder)).toContain('data-board');
      expect(await inFolder('npx stillplay diagram x23-4o6-789 --out board.png')).toContain('O: centre');
    });

    it('lets plain Node import the opponent', async () => {
      const script =
        "import { opponentMove } from 'stillplay/einstein'; console.log(opponentMove('00000-0a000-00100-00000-00000-b', 3))";
      expect(await inFolder(`node --input-type=module -e "${script}"`)).toBe('a0000-00000-00100-00000-00000-r\n');
    });

    it('serves a host site, in .astro and MDX', async () => {
      cpSync(join(projectRoot, 'examples/host-site'), folder, { recursive: true });
      await install(`@astrojs/mdx@${mdx}`);
      await inFolder('npx astro build');
      const dist = join(folder, 'dist');
      const frames = ['index.html', 'post/index.html'].flatMap((page) => referencesIn(readBuilt(page, dist)));
      expect(frames).toEqual([
        '/blog/games/tic-tac-toe/engine/x23-4o6-789/',
        '/blog/games/hexapawn/bbb-000-rrr-r/',
        expect.stringMatching(/^\/blog\/games\/embeds\/12300-45000-6000a-000bc-00def-r-\w+\.html$/),
      ]);
      for (const frame of frames) {
        const page = readFileSync(join(dist, frame.slice('/blog'.length).replace(/\/$/, '/index.html')), 'utf8');
        expect(page).toContain('<main');
        expect(page).not.toMatch(SCRIPTING);
      }
      expect(readBuilt('post/index.html', dist)).toContain('<svg');
      expect(readBuilt('games/stillplay.css', dist)).toContain('#a8324a');
    });
  },
);
