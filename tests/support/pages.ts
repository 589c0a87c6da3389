import { posix } from 'node:path';
import { filesIn, readBuilt } from '../../scripts/built-site.ts';

const unescaped = (text: string) =>
  text.replace(/&(lt|gt|quot|amp);/g, (_, name) => ({ lt: '<', gt: '>', quot: '"', amp: '&' })[name]);

/** Every address that a page refers to. */
export const referencesIn = (page: string): string[] =>
  [...page.matchAll(/<[^>]* (?:href|src)="([^"]*)"/g)].map(([, address]) => unescaped(address));

/** The file that a relative address leads to, and its fragment. */
export function follow(from: string, address: string): { file: string; fragment: string | undefined } {
  const [path, fragment] = address.split('#');
  return { file: path ? posix.join(posix.dirname(from), path) : from, fragment };
}

/** A board page's move links, by the value of `data-moves`, without their hidden twins. */
export const moveLinksIn = (page: string): Map<string, string[]> =>
  new Map(
    [...page.matchAll(/<ul data-moves(?:="(\d)")?>(.*?)<\/ul>/g)].map(([, roll = '', list]) => [
      roll,
      referencesIn(list.replace(/<a [^>]* hidden>/g, '')),
    ]),
  );

/** The embed code, as it reads before a roll or a choice of theme. */
export function snippetIn(page: string): string {
  const code = /<code>(.*?)<\/code>/.exec(page)?.[1] ?? '';
  return unescaped(code.replace(/<(i|span)[^>]* hidden>.*?<\/\1>|<\/?(span|i)>/g, ''));
}

/** A script element, an event handler, or an address that runs code. */
export const SCRIPTING = /<script|<[^>]*\son[a-z]+\s*=|javascript:/i;

/** The links that lead to no file or no element, among files by their paths from the site's `root`. */
export function deadLinks(files: Map<string, string>, root = '/'): string[] {
  return [...files].flatMap(([from, text]) =>
    [...new Set(from.endsWith('.html') ? referencesIn(text) : [])].flatMap((address) => {
      // The words of a position's address name no element.
      const { origin, pathname, hash } = new URL(address.replace(/#at:~:.*/, ''), `https://example.org${root}${from}`);
      if (origin !== 'https://example.org') return [];
      const path = decodeURI(pathname).slice(root.length);
      const target = `${pathname}/`.startsWith(root) && files.get(path.replace(/(?<=^|\/)$/, 'index.html'));
      const isLive = typeof target === 'string' && (!hash || target.includes(` id="${hash.slice(1)}"`));
      return isLive ? [] : `${from}: ${address}`;
    }),
  );
}

export const builtFiles = (folder: string): Map<string, string> =>
  new Map(filesIn(folder).map((file) => [file, readBuilt(file, folder)]));
