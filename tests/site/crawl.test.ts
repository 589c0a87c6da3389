import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { filesIn, isBoardFile, readBuilt, siteFolder } from '../../scripts/built-site.ts';
import { follow, referencesIn, SCRIPTING } from '../support/pages.ts';

const files = filesIn(siteFolder);
const pages = new Map(files.filter((file) => file.endsWith('.html')).map((file) => [file, readBuilt(file)]));
const where = (isFaulty) => [...pages].flatMap(([file, page]) => (isFaulty(page, file) ? [file] : [])).slice(0, 10);

describe('the built site', () => {
  it('has no script, and every page forbids one', () => {
    expect(
      files.filter((file) => !/\.(html|css|svg|png|xml)$|^\.(nojekyll|stillplay-files)$|^serve\.json$/.test(file)),
    ).toEqual([]);
    expect(where((page) => SCRIPTING.test(page))).toEqual([]);
    expect(readBuilt('icon.svg')).not.toMatch(SCRIPTING);
    expect(where((page) => !page.includes(`"Content-Security-Policy" content="script-src 'none'"`))).toEqual([]);
  });

  it('has only relative links, none of them dead, and no orphan', () => {
    const existing = new Set(files);
    const reached = new Set(['index.html']);
    const dead = [];
    for (const from of reached) {
      // A query, and the words of a position's address, name neither a file nor an element.
      for (const address of new Set(referencesIn(pages.get(from) ?? ''))) {
        if (address === 'data:,') continue;
        const { file, fragment } = follow(from, address.replace(/\?[^#]*|#at:~:.*/g, ''));
        const isLive = existing.has(file) && (!fragment || pages.get(file).includes(` id="${fragment}"`));
        if (isLive && !address.startsWith('/')) reached.add(file);
        else dead.push(`${from}: ${address}`);
      }
    }
    expect(dead.slice(0, 10)).toEqual([]);
    // A folder's index shows its one start, so nothing need link to that board by name.
    const gridOf = (page) => /<table.*?<\/table>/.exec(page)?.[0];
    const isIndexToo = (page, file) =>
      isBoardFile(file) && gridOf(page) === gridOf(pages.get(posix.join(posix.dirname(file), 'index.html')));
    // Share prints a link's page as text to be copied.
    const isShared = (file) => pages.get(file.replace(/-link\.html$/, '.html')).includes(`>${posix.basename(file)}<`);
    expect(where((page, file) => !reached.has(file) && !isIndexToo(page, file) && !isShared(file))).toEqual([
      '404.html',
    ]);
  });

  it('draws its boards without SVG, which some readers switch off', () => {
    // Nothing in a template is drawn.
    expect(where((page) => /(?<!<template>)<svg/.test(page))).toEqual(['example-article.html', 'how-it-works.html']);
    const boardsOn = (file) => pages.get(file).match(/<table class="sp-grid">/g).length;
    expect(['einstein/3x3/index.html', 'einstein/endgames/index.html'].map(boardsOn)).toEqual([6, 12]);
  });

  it('has a 404 page that works at any depth', () => {
    const addresses = referencesIn(readBuilt('404.html')).filter((address) => address !== 'data:,');
    expect(addresses.length).toBeGreaterThan(10);
    expect(addresses.filter((address) => !address.startsWith('/') || !files.includes(address.slice(1)))).toEqual([]);
  });

  it('suits static hosts', () => {
    expect(files.length).toBeLessThan(20000);
    expect(files).toContain('.nojekyll');
    expect(files.filter((file) => /(^|\/)_/.test(file))).toEqual([]);
    expect(where((_, file) => !pages.has(posix.join(posix.dirname(file), 'index.html')))).toEqual([]);
  });

  it('gives each page its own title', () => {
    const titles = [...pages.values()].map((page) => /lang="(.*?)".*?<title>(.*?)<\/title>/.exec(page).slice(1).join());
    expect(new Set(titles).size).toBe(pages.size);
  });

  it('has no sitemap, which would need its address, but describes its entry pages', () => {
    expect(files).not.toContain('sitemap.xml');
    const listed = [...pages.keys()].filter((file) => pages.get(file).includes('name="description"'));
    expect(listed).toEqual(expect.arrayContaining(['index.html', 'einstein/engine.html', 'einstein/3x3/index.html']));
    expect(listed.filter(isBoardFile)).toEqual([]);
    for (const file of listed) expect(pages.get(file)).toMatch(/icon\.svg".*og:image" content="[^"]*share\.png"/);
  });

  it.each([
    ['tic-tac-toe/engine/', 1100],
    ['tic-tac-toe/engine-first/', 1100],
    ['tic-tac-toe/easy/', 1100],
    ['tic-tac-toe/two-player/', 1100],
    ['einstein/3x3/', 1700],
    ['einstein/4x4/', 1700],
    ['einstein/endgames/', 1700],
  ])('keeps the median board under %s within %i bytes gzipped', (folder, limit) => {
    const boards = files.filter((file) => file.startsWith(folder) && isBoardFile(file));
    const sizes = boards.map((file) => gzipSync(pages.get(file)).length).sort((a, b) => a - b);
    expect(sizes[sizes.length >> 1]).toBeLessThanOrEqual(limit);
  });

  it('keeps each lesson and each set of puzzles within 60 KB gzipped, styles included', () => {
    const sheets = gzipSync(readBuilt('articles.css')).length + gzipSync(readBuilt('figures.css')).length;
    const own = [...pages].filter(([file]) => /\/(learn|puzzles)\/(?!play|.*-done)/.test(file));
    expect(own).toHaveLength(3 * (10 + 8));
    for (const [file, page] of own) expect(gzipSync(page).length + sheets, file).toBeLessThanOrEqual(60_000);
  });

  it("keeps the boards' style sheet within 8 KB gzipped", () => {
    expect(gzipSync(readBuilt('stillplay.css')).length).toBeLessThanOrEqual(8000);
  });
});
