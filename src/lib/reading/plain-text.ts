/** Undoes what keyboards, word processors and web pages do to text. */
import decodeUriComponent from 'decode-uri-component';
import { type DefaultTreeAdapterMap, parseFragment } from 'parse5';
import { positionError } from '../core/errors.ts';

/** The most that is read at once, positions or a record: in bytes from a file, and in characters of text. */
export const LONGEST_INPUT = 200_000;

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

/** An element's addresses and text, with its cells and lines kept apart. */
function textIn(node: DefaultTreeAdapterMap['childNode']): string {
  if (!('tagName' in node)) return 'value' in node ? plainText(node.value) : '';
  const { tagName, attrs, childNodes: children } = node;
  const addresses = attrs.map(({ name, value }) => (['href', 'src', 'position'].includes(name) ? ` ${value} ` : ''));
  const end = /^t[dh]$/.test(tagName) ? '|' : /^(br|tr|p|li|div|h\d)$/.test(tagName) ? '\n' : '';
  return [...addresses, ...children.map(textIn), end].join('');
}

/** Other angle brackets only enclose something, as in `<https://…>`. */
const withoutHtml = (text: string): string =>
  /<(\/[a-z]+\d?>|(a|br|img|iframe)[\s/>])/i.test(text) ? parseFragment(text).childNodes.map(textIn).join('') : text;

/** Drops quotes, brackets, tags, and Markdown's fences and emphasis. */
export const withoutWrapping = (text: string): string =>
  withoutHtml(text)
    .replace(/^[ \t>]*(```|~~~).*$/gm, (line) => (/\S\s*(```|~~~)\s*$/.test(line.trim().slice(3)) ? line : ''))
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

interface BoardAddress {
  /** Where a position's name may stand: the end of the path first, then of each part of the query and the fragment. */
  readonly names: readonly string[];
  readonly roll: number | undefined;
}

/** Whether a word can be nothing but an address. */
export const isSurelyAddress = (word: string): boolean => /:\/\/|^www\.|\.html?\b|#:~:|#at-key/i.test(word);

export const noBoardError = (): Error =>
  positionError('That address names no board. Copy the address of a board page, such as …/x23-4o6-789.html.');

function lastSegment(path: string): string {
  const segments = path.split(/[/\\]/).map((segment) => segment.replace(EXTENSION, ''));
  return segments.findLast((segment) => segment !== '' && segment !== 'index') ?? '';
}

export function readAddress(word: string): BoardAddress {
  // A redirect or a mail program may have wrapped the address in another.
  const address = decodeUriComponent(word)
    .toLowerCase()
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
