import { posix } from 'node:path';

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
