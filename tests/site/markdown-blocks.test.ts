import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { filesIn, readBuilt } from '../../scripts/built-site.ts';
import { exampleGame, hostSite } from '../support/host-site.ts';
import { referencesIn, SCRIPTING } from '../support/pages.ts';

const block = (kind, text) => `\n\`\`\`stillplay ${kind}\n${text}\n\`\`\`\n`;
const post = (...blocks) => `---\ntitle: A post\n---\n\nSome words.\n${blocks.join('')}`;

const FIGURES = [
  block('diagram', 'bbb-000-rrr-r\ngame: hexapawn\ncaption: <script> & "so on"'),
  block('playable', 'xox-oo6-x89'),
  block('playable', 'xox-oxo-789'),
  block('puzzle', 'xx3-oo6-789'),
  block('replay', '123-456-789 5 {The centre.} 1'),
];

const options = {
  editions: [],
  positions: [{ folder: 'ending', start: 'xox-oo6-x89' }],
  games: ['./src/hexapawn.ts'],
};

// One site, built again and again as a writer would, with Astro's cache left in place.
const { build, write, out } = hostSite(afterAll, {
  config: { site: 'https://example.org', base: '/blog', i18n: { defaultLocale: 'en', locales: ['en', 'de'] } },
  options,
  files: {
    'src/hexapawn.ts': exampleGame('hexapawn'),
    'src/content.config.ts': `import { defineCollection } from 'astro:content';
      import { glob } from 'astro/loaders';
      export const collections = { posts: defineCollection({ loader: glob({ base: './src/posts', pattern: '**/*.md' }) }) };`,
    'src/pages/[...id].astro': `---
      import { getCollection, render } from 'astro:content';
      export const getStaticPaths = async () => (await getCollection('posts')).map((post) => ({ params: { id: post.id }, props: post }));
      const { Content } = await render(Astro.props);
---
<Content />`,
    'src/pages/all.astro': `---
      import { getEntry, render } from 'astro:content';
      const { Content } = await render(await getEntry('posts', 'entry'));
---
<Content />`,
    'src/pages/feed.json.js': `import { getCollection } from 'astro:content';
      export const GET = async () => Response.json((await getCollection('posts')).map(({ id, rendered }) =>
        ({ url: 'https://example.org/blog/' + id + '/', content_html: rendered?.html })));`,
    'src/pages/page.md': post(...FIGURES),
    'src/pages/tree.md': post(block('tree', '130-60f-0ac-r\nroll: 1')),
    'src/posts/entry.md': post(...FIGURES),
    'src/posts/de/kept.md': post(block('playable', 'xox-xo6-o89')),
    'src/posts/edited.md': post(block('playable', 'xo3-xo6-ox9')),
  },
});

async function buildWell() {
  const { status, log } = await build();
  expect(status, log).toBe(0);
  return log;
}

/** The files of ours that a page refers to, all of which must exist. */
function filesOf(page) {
  const addresses = referencesIn(readBuilt(`${page}/index.html`, out)).filter((address) =>
    address.startsWith('/blog/'),
  );
  const files = addresses.map((address) => address.replace(/^\/blog\/|#.*/g, '').replace(/\/$/, '/index.html'));
  expect(filesIn(out)).toEqual(expect.arrayContaining(files));
  return files;
}

describe("fenced blocks in an Astro site's Markdown", () => {
  it('give every figure, in pages and in collections, in the language of their folder', async () => {
    await buildWell();
    for (const page of ['page', 'entry']) {
      const text = readBuilt(`${page}/index.html`, out);
      const kinds = [...text.matchAll(/<figure[^>]* class="[^"]*stillplay-(diagram|playable|puzzle|replay)/g)];
      expect(kinds.map(([, kind]) => kind)).toEqual(['diagram', 'playable', 'playable', 'puzzle', 'replay']);
      expect(text).not.toMatch(SCRIPTING);
      expect(filesOf(page)).toContain('games/ending/xox-oo6-x89/index.html');
    }
    expect(readBuilt('page/index.html', out)).toContain('href="https://example.org/blog/page/#stillplay-');
    const { content_html: inFeed } = JSON.parse(readBuilt('feed.json', out)).find(({ url }) => url.endsWith('entry/'));
    expect(inFeed.match(/(?<=stand-in.*?href=")[^"]*(?=#stillplay-)/g).slice(0, 2)).toEqual(
      Array(2).fill('https://example.org/blog/entry/'),
    );
    const embed = filesOf('de/kept').find((file) => file.includes('embeds/'));
    expect(readBuilt(embed, out)).toContain('<html lang="de"');
  });

  it("keep their analysis in Astro's cache folder", () => {
    const folder = join(out, '../node_modules/.astro/stillplay/analysis');
    expect(readBuilt(filesIn(folder)[0], folder)).toContain('130-60f-0ac-r');
  });

  it('keep their files when Astro takes a post from its cache, and drop those of an older text', async () => {
    const old = filesOf('edited').find((file) => file.includes('embeds/'));
    write({ 'src/posts/edited.md': post() });
    expect(await buildWell()).not.toContain('Clearing content store');
    expect(filesOf('de/kept').join()).toContain('embeds/xox-xo6-o89');
    expect(filesIn(out)).not.toContain(old);
  });

  it('fail the build with the file and the line, the second time too', async () => {
    write({ 'src/posts/edited.md': post(block('diagram', 'xx3-456-789')) });
    for (const time of ['first', 'second']) {
      const { status, log } = await build();
      expect(status, time).not.toBe(0);
      expect(log).toContain('src/posts/edited.md:7: Impossible counts');
    }
  });
});
