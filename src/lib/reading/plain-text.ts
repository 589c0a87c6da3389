/** Undoes what keyboards, word processors and web pages do to text. */

/** A terminal's colour codes, and characters that draw nothing. */
const INVISIBLE = /(?!\s)\p{Cc}\[[\d;]*m|[\p{Cf}\p{Variation_Selector}]|(?!\s)\p{Cc}/gu;
const LINE_BREAK = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
const QUOTES = /["'`‘’‚“”„«»‹›「」『』]/g;

/** Gives every line break one form. */
export const withPlainBreaks = (text: string): string => text.replace(LINE_BREAK, '\n');

/** Full-width characters, dashes and odd spaces become ASCII, and what cannot be seen goes. */
export const plainText = (text: string): string =>
  withPlainBreaks(text.normalize('NFKC'))
    .replace(INVISIBLE, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replaceAll('。', '.')
    .replaceAll('、', ',');

/** Drops quotes, brackets, tags, and Markdown's fences and emphasis. */
export const withoutWrapping = (text: string): string =>
  text
    .replace(/^[ \t>]*(```|~~~).*$/gm, (line) => (/\S\s*(```|~~~)\s*$/.test(line.trim().slice(3)) ? line : ''))
    .replace(/<(br\s*\/?|\/(tr|p|li|div))>/gi, '\n')
    .replace(/<\/t[dh]>/gi, '|')
    .replace(
      /<\/?(table|tbody|thead|tr|td|th|a|b|i|p|code|pre|div|span|em|strong|img|iframe|ul|li)(\s[^<>]*)?>/gi,
      (tag) => [...tag.matchAll(/\s(?:href|src)="([^"]*)"/gi)].map(([, address]) => ` ${address} `).join(''),
    )
    .replace(/\[(.)\] ?(?=\[.\])|(?<=\[.\] ?)\[(.)\]/g, (_, inner, last) => (inner ?? last).trim() || '.')
    .replace(/\]\s*,\s*\[/g, '\n')
    .replace(/(?<![*\w])(\*{1,2})(?=\w)([^*\n]+)\1(?![*\w])/g, '$2')
    .replaceAll('&amp;', '&')
    .replace(QUOTES, '')
    .replace(/!?\[|[\]()<>【】]/g, ' ');

/** A stretch of the input as an error shows it: short, and on one line. */
export function quoted(text: string): string {
  const characters = [...text.trim()];
  return JSON.stringify(characters.length > 40 ? `${characters.slice(0, 40).join('')}…` : characters.join(''));
}
