/** Undoes what keyboards, word processors and web pages do to text. */
import { positionError } from '../core/errors.ts';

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

const EXTENSION = /\.(html?|svg|png)$/;
/** A single file numbers its boards, and the first is its start. */
const LATER_BOARD = /#b[1-9]\d*(-[\w-]+)?$/;
/** One of the parts of a fragment, as in `#roll-4-hints`. */
const ROLL = /#(?:\w+-)*roll-(\d+)(?:-\w+)*$/;

export interface BoardAddress {
  /** Where a position's name may stand: the end of the path first, then of each part of the query and the fragment. */
  readonly names: readonly string[];
  readonly roll: number | undefined;
}

/** Whether a word can be nothing but an address. */
export const isSurelyAddress = (word: string): boolean => /:\/\/|^www\.|\.html?\b|#:~:/i.test(word);

export const noBoardError = (): Error =>
  positionError('That address names no board. Copy the address of a board page, such as …/x23-4o6-789.html.');

function lastSegment(path: string): string {
  const segments = path.split(/[/\\]/).map((segment) => segment.replace(EXTENSION, ''));
  return segments.findLast((segment) => segment !== '' && segment !== 'index') ?? '';
}

/** A redirect or a mail program may have wrapped the address in another. */
const unescaped = (address: string): string =>
  address.replace(/%([2-7][\da-f])/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

export function readAddress(word: string): BoardAddress {
  const address = unescaped(word.toLowerCase())
    .replace(/[.,;:!?]+$/, '')
    .replace(/#?:~:.*/, '');
  if (LATER_BOARD.test(address)) {
    throw positionError(
      'That address leads to a later board of a single file, and does not spell its position. Write out the position that it shows.',
    );
  }
  const face = ROLL.exec(address)?.[1];
  if (face !== undefined && !/^[1-6]$/.test(face)) {
    throw positionError(`That address ends in a roll of ${face}. A die shows 1 to 6.`);
  }
  return { names: address.split(/[?#&=]/).map(lastSegment), roll: face === undefined ? undefined : Number(face) };
}
