/**
 * A collection's Markdown is rendered before anyone knows its address, so its figures link to a bare `#id`, which is dead
 * in a feed. Once the site is built, its pages tell where each figure stands.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { groupBy } from '../core/lists.ts';
import { filesBelow } from '../files/paths.ts';

/** In HTML as a feed holds it: plain, escaped for XML, or in a string of JSON. */
const BARE_LINK = /(?<=href=(?:\\?"|&quot;|&#34;))#([\w-]+)/g;
const FIGURE_ID = /(?<=<figure[^>]*stillplay-figure[^>]* id=")[^"]+/g;

/** Completes the figures' links in the feeds of a built site, whose address is `root`. */
export function completeFeedLinks(folder: URL, root: URL): void {
  const files = filesBelow(folder);
  const feeds = files
    .filter((path) => /\.(xml|rss|atom|json)$/.test(path))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }))
    .filter(({ text }) => text.search(BARE_LINK) >= 0);
  if (feeds.length === 0) return;

  const figures = files
    .filter((path) => path.endsWith('.html'))
    .flatMap((path) => {
      const page = pathToFileURL(path)
        .href.slice(folder.href.length)
        .replace(/(?<=^|\/)index\.html$/, '');
      return (readFileSync(path, 'utf8').match(FIGURE_ID) ?? []).map((id) => ({
        id,
        address: new URL(page, root).href,
      }));
    });
  const figuresById = groupBy(figures, ({ id }) => id);

  for (const { path, text } of feeds) {
    const completed = text.replace(BARE_LINK, (link, id, offset) => {
      // A figure may also stand in a list of posts. A feed names its own article last before it.
      const nearness = (address: string) =>
        text.lastIndexOf(address.replace(/\/$|\.html$/, ''), offset) + address.length;
      const [figure] = figuresById.get(id)?.toSorted((a, b) => nearness(b.address) - nearness(a.address)) ?? [];
      return (figure?.address ?? '') + link;
    });
    if (completed !== text) writeFileSync(path, completed);
  }
}
