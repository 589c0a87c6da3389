import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { filesIn, isBoardFile, projectRoot, readBuilt } from '../../scripts/built-site.ts';
import { scratchFolder, start } from '../support/command.ts';
import { writeAll } from '../support/host-site.ts';
import { referencesIn, SCRIPTING } from '../support/pages.ts';

/** STILLPLAY_OTHER_NODE may name the `bin` folder of another Node, for which npm chooses another Astro. */
const { PATH, STILLPLAY_OTHER_NODE } = process.env;
const NODES = [{ node: 'this Node', path: PATH }];
if (STILLPLAY_OTHER_NODE) NODES.push({ node: 'the other Node', path: STILLPLAY_OTHER_NODE + delimiter + PATH });

/** A site that has MDX has the release that goes with its Astro. */
const MDX_FOR_ASTRO = { 5: 4, 6: 5, 7: 8 };

const scratch = scratchFolder(afterAll);
const repository = join(scratch, 'repository');
let tarball: string;

async function run(command, cwd, path = PATH) {
  const env = { PATH: path, npm_config_audit: 'false', npm_config_fund: 'false', npm_config_prefer_offline: 'true' };
  const { status, stdout, stderr } = await start('sh', ['-c', command], { cwd, env }).result;
  expect(status, `${command}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

beforeAll(async () => {
  const packed = await run(`npm pack --silent --pack-destination "${scratch}"`, projectRoot);
  tarball = packed.trim().split('\n').at(-1);

  // A repository of the working tree, so that uncommitted changes are tested too.
  const tracked = await run('git ls-files -z --cached --others --exclude-standard', projectRoot);
  for (const file of tracked.split('\0').filter((name) => name && existsSync(join(projectRoot, name)))) {
    cpSync(join(projectRoot, file), join(repository, file));
  }
  await run(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm test',
    repository,
  );
});

/** Runs the manual's own line in an empty folder, so npm alone chooses Astro. Only the example address changes. */
async function install(source, folder, path) {
  const line = readBuilt('docs/command.md', projectRoot)
    .match(/^npm install .*/gm)
    .find((found) => found.includes(source));
  mkdirSync(folder);
  cpSync(join(scratch, tarball), join(folder, tarball));
  await run(line.replace(/git\+\S+/, `"git+file://${repository}"`), folder, path);
}

describe.each(NODES)('the tarball, installed on $node', ({ node, path }) => {
  const folder = join(scratch, `on ${node}`);
  const inFolder = (command) => run(command, folder, join(folder, 'node_modules/.bin') + delimiter + path);
  // `npm test` has this Node do the like, and these are slow.
  const onlyOnce = it.runIf(node === NODES.at(-1).node);

  beforeAll(() => install('.tgz', folder, path));

  onlyOnce('has the very files that an install from git has', async () => {
    const fromGit = join(scratch, 'from git');
    await install('git+', fromGit, path);
    await run(`diff -r -x node_modules "${fromGit}/node_modules/stillplay" node_modules/stillplay`, folder);
    expect(await run('npx stillplay build xox-oo6-x89 --out o', fromGit, path)).toContain('Built 5 pages');
  });

  it("runs the README's commands, none of which writes a heavy file", async () => {
    const commands = readBuilt('README.md', projectRoot).match(/^.*npm run stillplay -- .*--out .*/gm);
    for (const command of commands) {
      const printed = await inFolder(
        `${command.replace('npm run stillplay --', 'npx stillplay').replace(/ #.*/, '')} 2>&1`,
      );
      expect(printed).not.toContain('Warning');
      expect(existsSync(join(folder, /--out (\S+)/.exec(command)[1])), command).toBe(true);
    }
  });

  onlyOnce('builds the default site', async () => {
    await inFolder('stillplay build --out site --site https://example.org/repo/');
    const site = join(folder, 'site');
    expect(filesIn(site).filter(isBoardFile).length).toBeGreaterThan(18000);
    expect(readBuilt('sitemap.xml', site)).toContain('<loc>https://example.org/repo/einstein/engine.html</loc>');
    expect(referencesIn(readBuilt('404.html', site))).toContain('/repo/index.html');
    expect(readBuilt('how-it-works.html', site)).toMatch(/but <a[^>]*>the perfect engine<\/a> needs only\s221 pages/);
  });

  it('embeds, draws and analyses a position, and reads a record that is not in UTF-8', async () => {
    writeFileSync(join(folder, 'game.txt'), '123-456-789 5 {Ein mäßiger Zug von Größe.}', 'latin1');
    expect(await inFolder('stillplay replay game.txt --json')).toContain('Größe');
    await inFolder('stillplay embed 12300-45000-6000a-000bc-00def-r --out full.html');
    expect(readBuilt('full.html', folder)).toContain('data-board');
    expect(await inFolder('stillplay diagram x23-4o6-789 --out board.png')).toContain('O: centre');
    expect(JSON.parse(await inFolder('stillplay analyse 130-60f-0ac-r --estimate --json')).isExact).toBe(false);
  });

  it('has the manual and the example', () =>
    expect(filesIn(join(folder, 'node_modules/stillplay'))).toEqual(
      expect.arrayContaining(['docs/writing.md', 'examples/host-site/src/nim.ts']),
    ));

  onlyOnce('keeps the types that programs were written against', async () => {
    writeAll(folder, {
      'typed.mts': `import type { CustomMessages, HostLink, HostOptions, Messages, StillplayOptions } from 'stillplay';
          import type { MarkdownOptions } from 'stillplay/markdown';
          const lb: Messages = { 'status.win': '{side} gewënnt' };
          export const messages: CustomMessages = { lb, en: { 'site.rules': 'How to play' } };
          const links: readonly HostLink[] = [{ label: 'Us', href: '/' }];
          const host: HostOptions = { home: false, links };
          export const options: StillplayOptions = { editions: 'all', host, positions: [{ folder: 'a', start: ['b'] }] };
          export const markdown: MarkdownOptions = { messages, theme: 'dark' };
          // @ts-expect-error
          export const faulty: StillplayOptions = { editions: ['chess'] };`,
    });
    const tsc = join(projectRoot, 'node_modules/.bin/tsc');
    await inFolder(`"${tsc}" --noEmit --strict --skipLibCheck --module nodenext typed.mts`);
  });

  it('builds a game that is written in TypeScript', async () => {
    cpSync(join(projectRoot, 'examples/host-site/src/nim.ts'), join(folder, 'nim.ts'));
    await inFolder('stillplay build 3-4-5-r --game nim.ts --out nim');
    expect(readBuilt('nim/3-4-5-r.html', folder)).toContain('Nim');
  });

  it('lets plain Node import the opponent and the Markdown plugins', async () => {
    const script = `import { opponentMove } from 'stillplay/einstein';
        import { remarkStillplay } from 'stillplay/markdown';
        const tree = { type: 'root', children: [{ type: 'code', lang: 'stillplay', value: 'x23-4o6-789' }] };
        remarkStillplay()(tree, { value: '', data: {} });
        console.log(opponentMove('00000-0a000-00100-00000-00000-b', 3), tree.children[0].data.hName);`;
    writeFileSync(join(folder, 'script.mjs'), script);
    expect(await inFolder('node script.mjs')).toBe('a0000-00000-00100-00000-00000-r figure\n');
  });

  it('serves a host site, in .astro, MDX and plain Markdown', async () => {
    cpSync(join(projectRoot, 'examples/host-site'), folder, { recursive: true });
    const astro = Number.parseInt(JSON.parse(readBuilt('node_modules/astro/package.json', folder)).version, 10);
    // An MDX that takes no plugins from the site, and where Astro can, a second build that renders no article again.
    const config = readBuilt('astro.config.mjs', folder)
      .replace('mdx()', 'mdx({ extendMarkdownConfig: false })')
      .replace('integrations:', astro >= 7 ? 'experimental: { incrementalBuild: true }, $&' : '$&');
    writeAll(folder, {
      'astro.config.mjs': config,
      'src/pages/fenced.mdx': '```stillplay\nx23-4o6-789\nmarkdown: true\ncaption: *Fine.*\n```',
      'src/pages/[kept].astro': `---
          import { Playable } from 'stillplay/components';
          export const getStaticPaths = () => [{ params: { kept: 'kept' }, cacheKey: '1' }];
---
<Playable position="xox-oo6-x89" engine="none" />`,
    });
    await inFolder(`npm install @astrojs/mdx@${MDX_FOR_ASTRO[astro]} && astro build`);
    if (astro >= 7) expect(await inFolder('astro build')).toMatch(/kept.*restored/);
    const dist = join(folder, 'dist');
    const pages = ['index.html', 'post/index.html', 'notes/index.html'].map((page) => readBuilt(page, dist));
    expect(pages.map((page) => page.match(/(?<=<figure class="stillplay-figure stillplay-)[\w-]+/g).join())).toEqual([
      'diagram,playable,playable',
      'diagram,playable,diagram,diagram,diagram,puzzle,tree,answer-key',
      'diagram,puzzle,replay,tree,answer-key',
    ]);
    expect(pages[1]).toMatch(/\{braces\}.*5\/6.*stillplay-answer-key.*<strong>four<\/strong>/s);
    expect(pages[2]).toMatch(/stillplay-line.*stillplay-answer-key.*<em>first<\/em>/s);

    const frames = [...pages.join('').matchAll(/<iframe[^>]* src="([^"]*)"/g)].map(([, address]) => address);
    expect(frames).toEqual([
      '/blog/games/tic-tac-toe/engine/x23-4o6-789/',
      '/blog/games/hexapawn/bbb-000-rrr-r/',
      expect.stringMatching(/^\/blog\/games\/embeds\/12300-45000-6000a-000bc-00def-r-\w+\.html$/),
    ]);
    for (const frame of frames) {
      const page = readBuilt(frame.slice('/blog'.length).replace(/\/$/, '/index.html'), dist);
      expect(page).toContain('<main');
      expect(page).not.toMatch(SCRIPTING);
    }
    expect(readBuilt('fenced/index.html', dist)).toMatch(/<svg.*<em>Fine.<\/em>.*<\/figure>/s);
    expect(filesIn(dist).join()).toContain('embeds/xox-oo6-x89');
    expect(readBuilt('games/stillplay.css', dist)).toContain('#a8324a');
  });
});
