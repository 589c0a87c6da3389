import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { filesIn, projectRoot, readBuilt } from '../../scripts/built-site.ts';
import { exampleGame, hostSite } from '../support/host-site.ts';
import { follow, moveLinksIn, referencesIn, SCRIPTING } from '../support/pages.ts';
import { validationFaults } from '../support/validate.ts';

const pageWith = (body) =>
  `---\nimport { Diagram, Playable } from 'stillplay/components';\n---\n<html><head><title>Host</title></head><body>${body}</body></html>`;

const endpointFor = (name) => `export const getStaticPaths = () => [{ params: { name: '${name}' } }];
  export const GET = () => new Response('Mine');`;

const FILES = {
  'src/pages/404.astro': '<h1>Lost</h1>',
  'src/hexapawn.ts': exampleGame('hexapawn'),
  'src/sprint.ts': readFileSync(join(projectRoot, 'tests/support/toy-games.ts'), 'utf8'),
  'src/renamed.ts': `import { otherSide } from 'stillplay';
    import game from './hexapawn.ts';
    export default { ...game, id: 'pawns', title: 'Pawns ' + otherSide(0) };`,
  'src/colours.css': ':root { --stillplay-red: #123456 }',
  'src/messages.ts': `import type { CustomMessages } from 'stillplay';
    export default { 'en-GB': { 'site.rules': 'How to <play>' } } satisfies CustomMessages;`,
};

const host = ({ files = {}, ...rest }) => hostSite(onTestFinished, { ...rest, files: { ...FILES, ...files } });

const hexapawn = { folder: 'hexapawn', start: 'bbb-000-rrr-r', game: './src/hexapawn.ts' };
const ending = { folder: 'ending', start: 'xox-oo6-x89' };

describe('the integration', () => {
  const options = {
    prefix: 'play',
    editions: ['tic-tac-toe/engine'],
    positions: [hexapawn, { folder: 'sprint', start: '00-0', game: './src/sprint.ts', title: '<script>' }],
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
      home: '/blog/',
    },
    {
      format: 'file',
      trailingSlash: 'never',
      page: (path) => `${path}.html`,
      link: (path) => `/blog/${path}.html`,
      home: '/blog',
    },
  ])(
    'adds games under its prefix in the $format format, and leaves the host alone',
    async ({ format, trailingSlash, page, link, home }) => {
      const config = { base: '/blog', trailingSlash, build: { format } };
      const { build, out } = host({
        config,
        options,
        files: {
          'src/pages/index.astro': pageWith(body),
          'public/play/icon.svg': 'Mine',
          'src/pages/play/[name].css.ts': endpointFor('own'),
        },
      });
      const { status, log } = await build();
      expect(status, log).toBe(0);
      const files = filesIn(out);
      expect(files.filter((file) => !file.startsWith('play/'))).toEqual(['404.html', 'index.html']);
      expect(readBuilt('404.html', out)).toContain('Lost');
      expect(['play/icon.svg', 'play/own.css'].map((file) => readBuilt(file, out))).toEqual(['Mine', 'Mine']);
      expect(readBuilt('play/stillplay.css', out)).toContain('#123456');

      const index = readBuilt('index.html', out);
      expect(index).not.toMatch(SCRIPTING);
      expect(index).toContain('Tic-tac-toe, 3 by 3. X: top left. O: centre. X to move.');
      expect(index).toContain(` src="${link('play/tic-tac-toe/engine/x23-4o6-789')}"`);
      expect(index).toContain(` src="${link('play/hexapawn/bbb-000-rrr-r')}"`);
      const [, embed] = / src="\/blog\/(play\/embeds\/xo3-456-789-\w+\.html)"/.exec(index);
      expect(readBuilt(embed, out)).toContain('X to move');

      for (const file of files.filter((name) => /^play\/.*\.html$/.test(name))) {
        const text = readBuilt(file, out);
        expect(text).not.toMatch(SCRIPTING);
        for (const address of referencesIn(text).filter((reference) => !['data:,', home].includes(reference))) {
          const target = address.startsWith('/blog/') ? follow('index.html', address.slice(6)) : follow(file, address);
          expect(files, `${address} in ${file}`).toContain(target.file.replace(/\/$/, '/index.html'));
        }
      }

      const board = readBuilt(page('play/hexapawn/bbb-000-rrr-r'), out);
      expect(referencesIn(board)).toContain(home);
      expect(board.match(/data-hint="Loss in \d"/g)).toHaveLength(3);
      expect(validationFaults(board)).toEqual([]);
      const sprint = readBuilt(page('play/sprint/00-0'), out);
      expect([...moveLinksIn(sprint).keys()]).toEqual(['1', '2', '3', '4', '5', '6']);
      expect(sprint).toContain('data-roll');
    },
  );

  it("takes on the host's name, words and theme, and its figures need nothing that a content policy forbids", async () => {
    const { build, out } = host({
      config: { base: '/blog' },
      hasPolicy: true,
      options: {
        editions: [],
        positions: [ending],
        games: ['./src/renamed.ts'],
        lang: 'en-GB',
        messages: './src/messages.ts',
        theme: 'dark',
        host: { name: 'A & B', links: [{ label: 'About', href: 'about/' }] },
      },
      files: { 'src/pages/index.astro': pageWith('<Playable position="bbb-000-rrr-r" game="pawns" />') },
    });
    const { status, log } = await build();
    expect(status, log).toBe(0);
    const board = readBuilt('games/ending/index.html', out);
    expect(board).toMatch(/<html lang="en-GB".*href="\/blog\/">A &amp; B<.*href="\/blog\/about\/">About</s);
    expect(readBuilt('games/stillplay.css', out)).not.toContain('prefers-color-scheme');

    const index = readBuilt('index.html', out);
    expect(index).toMatch(/content-security-policy.*style-src 'self'/is);
    expect(index).not.toMatch(/<style| style=/);
    const [sheet, frame] = referencesIn(index).map((address) => readBuilt(address.replace('/blog/', ''), out));
    expect(sheet).toContain('iframe');
    expect(frame).toContain('Pawns 1');
    expect(frame).not.toMatch(/<style>[^<]| style=/);
    expect(referencesIn(frame).filter((address) => address.endsWith('.css'))).toHaveLength(1);
    expect(readBuilt(`games/embeds/${referencesIn(frame)[0]}`, out)).toContain('--stillplay-red');
  });

  it.each([
    {
      options: { positions: [{ ...ending, game: './src/shy.ts' }] },
      files: { 'src/shy.ts': 'export const game = {};' },
      message: 'shy.ts has no default export',
    },
    {
      options: { positions: [ending] },
      files: {
        'src/pages/[...slug].astro':
          "---\nexport const getStaticPaths = () => [{ params: { slug: 'games/ending' } }];\n---\nMine",
      },
      message: 'Both your src/pages/[...slug].astro and Stillplay would write games/ending/index.html',
    },
    {
      options: {},
      files: { 'src/pages/[...name].css.ts': endpointFor('games/figures') },
      message: 'Both your src/pages/[...name].css.ts and Stillplay would write games/figures.css',
    },
  ])('fails the build with $message', async ({ options: faulty, files, message }) => {
    const { status, log } = await host({ options: { editions: [], ...faulty }, files }).build();
    expect(status).not.toBe(0);
    expect(log).toMatch(message);
  });

  it("serves its files on the dev server, whatever the host's rules for addresses", async () => {
    const i18n = { defaultLocale: 'en', locales: ['en', 'de'], routing: { prefixDefaultLocale: true } };
    const { dev, write } = host({
      config: { base: '/blog', trailingSlash: 'always', i18n },
      options: { editions: ['einstein/two-player'], positions: [hexapawn], customCss: './src/own.css' },
      files: {
        'src/own.css': '@import "./colours.css";',
        'src/pages/index.astro': '',
        'src/pages/en/index.astro': pageWith('<Playable position="xox-oo6-x89" />'),
        'src/pages/en/seven.astro': pageWith('<Diagram position="130-60f-0ac-r" roll={7} />'),
        'src/pages/en/typo.astro': pageWith('<Playable position="130-60f-0ac-r" side="red" />'),
        'src/pages/en/post.md': '```stillplay playable\nxox-oxo-789\n```',
      },
    });
    const { origin, printed } = await dev();
    async function get(address) {
      const response = await fetch(origin + address);
      expect(response.status, address).toBe(200);
      return response.text();
    }
    for (const page of ['games/hexapawn/', 'games/einstein/two-player/', 'en/', 'en/post/']) {
      const addresses = referencesIn(await get(`/blog/${page}`)).filter((address) =>
        address.startsWith('/blog/games/'),
      );
      expect(addresses.length, page).toBeGreaterThan(1);
      for (const address of addresses) await get(address);
    }
    expect((await fetch(`${origin}/blog/games/nothing/`)).status).toBe(404);
    for (const page of ['seven', 'typo']) await (await fetch(`${origin}/blog/en/${page}/`)).text();
    await printed(/"roll".*1 to 6/);
    await printed(/no property "side"/);

    write({ 'src/colours.css': ':root { --stillplay-red: #654321 }' });
    await expect.poll(() => get('/blog/games/stillplay.css')).toContain('#654321');
  });
});
