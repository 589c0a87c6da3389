import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { filesIn, isBoardFile, projectRoot, readBuilt } from '../../scripts/built-site.ts';
import { scratchFolder, start } from '../support/command.ts';
import { writeAll } from '../support/host-site.ts';
import { builtFiles, deadLinks, referencesIn, SCRIPTING } from '../support/pages.ts';
import { validationFaults } from '../support/validate.ts';

/** STILLPLAY_OTHER_NODE may name the `bin` folder of another Node, for which npm chooses another Astro. */
const { PATH, STILLPLAY_OTHER_NODE } = process.env;
const NODES = [{ node: 'this Node', path: PATH }];
if (STILLPLAY_OTHER_NODE) NODES.push({ node: 'the other Node', path: STILLPLAY_OTHER_NODE + delimiter + PATH });

/** A site that has MDX has the release that goes with its Astro. */
const MDX_FOR_ASTRO = { 5: 4, 6: 5, 7: 8 };

const scratch = scratchFolder(afterAll);
const repository = join(scratch, 'repository');
let tarball: string;

const COMMIT = 'git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm test';

const figuresIn = (page) => page.match(/(?<=<figure class="stillplay-figure stillplay-)[\w-]+/g).join();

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
  await run(COMMIT, repository);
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

  onlyOnce("starts a site with those files too, from a checkout by the README's line", async () => {
    const [line] = readBuilt('README.md', projectRoot).match(/^npm run stillplay -- init [^#\n]*/m);
    await run(line.replace(/init \S+/, `init "${scratch}/from checkout"`), projectRoot);
    await run(
      `tar xf vendor/*.tgz && diff -r -x node_modules package "${folder}/node_modules/stillplay"`,
      join(scratch, 'from checkout'),
    );
  });

  it('starts a site that its workflow builds from a clone alone', async () => {
    const [made, clone] = ['made', 'clone'].map((name) => join(scratch, `${name} on ${node}`));
    await inFolder(`stillplay init "${made}" --lang de --name "Würfel & Co"`);
    writeAll(made, { 'src/posts/Finale im März.md': '# Anna: 4, Ben: 3\n\n[Nochmal](first-game.html)' });
    await run(`npm install --package-lock-only && ${COMMIT} && git clone -q . "${clone}"`, made, path);
    rmSync(made, { recursive: true });
    // GitHub gives a sub-path without its closing slash, and none at all for a user's own site.
    const base = node === NODES[0].node ? '/club/pages' : '';
    const steps = readBuilt('.github/workflows/pages.yml', clone).match(/(?<=- run: ).*/g);
    await run(`SITE=https://example.org BASE=${base}; ${steps.join(' && ')}`, clone, path);

    const files = builtFiles(join(clone, 'dist'));
    expect(files.size).toBeLessThan(1000);
    const link = await run(
      `npx stillplay link 130a0-00000-00000-00000-00000-r --site https://example.org${base}`,
      clone,
      path,
    );
    files.set('shared.html', `<a href="${link.trim()}">`);
    expect(deadLinks(files, `${base}/`)).toEqual([]);
    expect([...files].flatMap(([file, text]) => (file.endsWith('.html') && SCRIPTING.test(text) ? file : []))).toEqual(
      [],
    );
    for (const page of ['index.html', 'first-game.html', 'worksheet.html', '404.html', 'einstein/rules.html']) {
      expect(files.get(page)).toMatch(
        /<html lang="de".*script-src 'none'.*<a class="home" href="[^"]*">Würfel &amp; Co</s,
      );
      expect(validationFaults(files.get(page)), page).toEqual([]);
    }
    expect(referencesIn(files.get('index.html'))).toEqual(
      expect.arrayContaining(['first-game.html', 'worksheet.html', `${base}/einstein/puzzles/index.html`]),
    );
    expect(files.get('Finale im März.html').match(/<(title|h1).*?<\/\1>/g)).toEqual([
      '<title>Anna: 4, Ben: 3 · Würfel &amp; Co</title>',
      '<h1 id="anna-4-ben-3">Anna: 4, Ben: 3</h1>',
    ]);
    expect([...files.values()].some((text) => text.includes(`back"><a href="${base}/first-game.html#`))).toBe(true);
    expect(figuresIn(files.get('first-game.html'))).toBe('diagram,replay,puzzle');
    expect(files.get('worksheet.html').match(/ data-puzzle=/g)).toHaveLength(6);
  });

  it('serves the example site, with its MDX and its own games', async () => {
    cpSync(join(projectRoot, 'examples/host-site'), folder, { recursive: true });
    const astro = Number.parseInt(JSON.parse(readBuilt('node_modules/astro/package.json', folder)).version, 10);
    // An MDX that takes no plugins from the site, and where Astro can, a second build that renders no article again.
    const config = readBuilt('astro.config.mjs', folder)
      .replace('mdx()', 'mdx({ extendMarkdownConfig: false })')
      .replace('integrations:', astro >= 7 ? 'experimental: { incrementalBuild: true }, $&' : '$&');
    writeAll(folder, {
      'astro.config.mjs': config,
      'src/pages/fenced.mdx': '```stillplay\nx23-4o6-789\nmarkdown: true\ncaption: *Fine.*\n```',
      'src/pages/notes.md':
        '```stillplay puzzle\nxx3-oo6-789\nplayOn: false\nmarkdown: true\nexplanation: Win *first*.\n```\n```stillplay answer-key\n```',
      'src/pages/[kept].astro': `---
          import { Playable } from 'stillplay/components';
          export const getStaticPaths = () => [{ params: { kept: 'kept' }, cacheKey: '1' }];
---
<Playable position="xox-oo6-x89" engine="none" />`,
    });
    await inFolder(`npm install @astrojs/mdx@${MDX_FOR_ASTRO[astro]} && astro build`);
    if (astro >= 7) expect(await inFolder('astro build')).toMatch(/kept.*restored/);
    const files = builtFiles(join(folder, 'dist'));
    const home = files.get('index.html');
    expect(deadLinks(files, '/blog/')).toEqual([]);
    expect(figuresIn(home)).toBe('diagram,playable,diagram,diagram,diagram,puzzle,tree,answer-key,playable');
    expect(home).toMatch(/<h1>Figures as.*\{braces\}.*5\/6.*stillplay-answer-key.*<strong>four<\/strong>/s);
    expect(home).toContain('<a href="/blog/games/last-race/">The last race</a>');
    expect(files.get('notes/index.html')).toMatch(/stillplay-answer-key.*<em>first<\/em>/s);

    const frames = [...home.matchAll(/<iframe[^>]* src="([^"]*)"/g)].map(([, address]) => address);
    expect(frames).toEqual([
      expect.stringMatching(/^\/blog\/games\/embeds\/12300-45000-6000a-000bc-00def-r-\w+\.html$/),
      '/blog/games/hexapawn/bbb-000-rrr-r/',
    ]);
    for (const frame of frames) {
      const page = files.get(frame.slice('/blog/'.length).replace(/\/$/, '/index.html'));
      expect(page).toContain('<main');
      expect(page).not.toMatch(SCRIPTING);
    }
    expect(files.get('fenced/index.html')).toMatch(/<svg.*<em>Fine.<\/em>.*<\/figure>/s);
    expect([...files.keys()].join()).toContain('embeds/xox-oo6-x89');
    expect(files.get('games/stillplay.css')).toContain('#a8324a');
  });
});
