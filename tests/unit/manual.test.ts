import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { filesIn, projectRoot, readBuilt } from '../../scripts/built-site.ts';
import { follow, referencesIn } from '../support/pages.ts';

const docs = filesIn(join(projectRoot, 'docs')).map((file) => posix.join('docs', file));
const pages = ['README.md', 'CHANGELOG.md', ...docs.filter((file) => file.endsWith('.md'))];
const rendered = (page) => new MarkdownIt({ html: true }).render(readBuilt(page, projectRoot));

const linksFrom = (page) =>
  referencesIn(rendered(page))
    .filter((address) => !/^\w+:/.test(address))
    .map((address) => ({ address, ...follow(page, decodeURI(address)) }));

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  const headings = rendered(page).match(/<h\d>.*<\/h\d>/g) ?? [];
  return headings.map((heading) => slugger.slug(heading.replace(/<[^>]*>|&\w+;/g, '')));
}

it.each(pages)('%s links only to files and headings that exist', (page) => {
  const isLive = ({ file, fragment }) =>
    existsSync(join(projectRoot, file)) && (!fragment || anchorsOf(file).includes(fragment));
  expect(linksFrom(page).flatMap((link) => (isLive(link) ? [] : link.address))).toEqual([]);
});

it('leads from the README to every page and picture', () => {
  const reached = new Set(['README.md']);
  for (const page of reached) {
    if (pages.includes(page)) for (const { file } of linksFrom(page)) reached.add(file);
  }
  expect(['CHANGELOG.md', ...docs].filter((file) => !reached.has(file))).toEqual([]);
});

it("keeps the users' part within 12,000 words", () => {
  const forUsers = pages.filter((page) => /^(README|docs\/[^/]+)\.md$/.test(page));
  expect(forUsers.flatMap((page) => readBuilt(page, projectRoot).match(/\S+/g)).length).toBeLessThanOrEqual(12_000);
});
