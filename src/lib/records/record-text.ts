/** The first step in reading any record: its headers and comments, which are an author's text, are set apart. */
import { formatCount, StillplayError } from '../core/errors.ts';
import { LONGEST_INPUT, plainText, withPlainBreaks } from '../reading/plain-text.ts';

export interface RecordPassage {
  /** A header is a run of fields in square brackets. Notation is made plain, and never runs over a line's end. */
  readonly kind: 'header' | 'comment' | 'notation';
  readonly text: string;
  readonly line: number;
  /** Whether a comment seems to have lost its closing brace, and to have run on to that of the next. */
  readonly hasRunOn?: boolean;
}

/** A value's own quotes need no backslash, unless it holds brackets too. */
const VALUE = String.raw`["“](?:[^"”\\\n]|\\.)*["”]|["“”„«»「'‘‚][^[\]\n]*["“”«»」'‘’]`;

/** `[Red "Ada"]`, with its name, and its value in quotes. */
export const TAG = new RegExp(String.raw`\[ ?([^\s"“„'[\]][^"“„[\]\n]{0,59}?)[:：]? ?(${VALUE}) ?\]`, 'g');

const TAGS = new RegExp(`(?:[^\\S\\n]*${TAG.source})+`, 'y');
/** `#[WTN][…][…]`, up to the end of the line. */
const FIELDS = /[^\S\n]*["“]?(?:[#＃][^\S\n]*[[［【]|[[［【][^\]］】\n]*[\]］】] ?[[［【])[^\n]*/y;
/** `[Red Ada]` on a line of its own: a tag that lacks a quote or both, or a title. */
export const BARE_TAG = /[^\S\n]*\[(\p{Lu}\p{Ll}{2,}|\p{sc=Han}+)[:：]? (?!to |am Zug)([^[\]\n]+)\][^\S\n]*(?=\n|$)/uy;
const LONGEST_WORD = 2000;
const NOTATION = /[^{}｛｝\n]+/y;

export function recordError(where: { line: number; ply?: number }, reason: string): StillplayError {
  return new StillplayError('record', `Line ${where.line}${where.ply ? `, ply ${where.ply}` : ''}: ${reason}`);
}

/** On one line, and without the characters that HTML and XML forbid. */
export const authorsText = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .trim();

/** Blank lines part paragraphs. */
export const inParagraphs = (text: string): string =>
  text
    .split(/\n\s*\n/)
    .map(authorsText)
    .filter(Boolean)
    .join('\n\n');

/** Whether a text has a brace without a partner. */
export function hasLoneBrace(text: string): boolean {
  let depth = 0;
  for (const [brace] of text.matchAll(/[{}｛｝]/g)) {
    depth += '{｛'.includes(brace) ? 1 : -1;
    if (depth < 0) break;
  }
  return depth !== 0;
}

function commentOn(line: number, inside: string): RecordPassage {
  const hasRunOn = hasLoneBrace(inside) || /\d:\S+\s+[{｛]/.test(inside.replace(/\S{40,}/g, ''));
  return { kind: 'comment', text: inParagraphs(inside), line, hasRunOn };
}

/** Where each brace's comment ends: at its partner or, for a brace without one, at the next closing brace. */
function commentEnds(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  let waiting: number[] = [];
  for (const { 0: brace, index } of text.matchAll(/[{}｛｝]/g)) {
    if ('{｛'.includes(brace)) {
      open.push(index);
      waiting.push(index);
      continue;
    }
    for (const start of [...waiting, ...open.splice(-1)]) ends.set(start, index);
    waiting = [];
  }
  return ends;
}

function textOf(input: string): string {
  if (input.length > LONGEST_INPUT) {
    throw new StillplayError(
      'record',
      `That is too long to be a record: the limit is ${formatCount(LONGEST_INPUT)} bytes. Give fewer games at once.`,
    );
  }
  return withPlainBreaks(input);
}

export function passagesOf(input: string): RecordPassage[] {
  const text = textOf(input);
  const ends = commentEnds(text);
  const passages: RecordPassage[] = [];
  let [index, line] = [0, 1];
  const match = (pattern: RegExp) => {
    pattern.lastIndex = index;
    return pattern.exec(text)?.[0];
  };

  while (index < text.length) {
    const header =
      match(TAGS) ?? (index === 0 || text[index - 1] === '\n' ? (match(FIELDS) ?? match(BARE_TAG)) : undefined);
    const end = ends.get(index);
    const taken = header ?? match(NOTATION) ?? text.slice(index, (end ?? index) + 1);
    if (end === undefined && taken.split(header ? '\n' : /\s/).some(({ length }) => length > LONGEST_WORD)) {
      throw recordError({ line }, `A header or a word is longer than ${formatCount(LONGEST_WORD)} characters.`);
    }
    if (header) passages.push({ kind: 'header', text: authorsText(header), line });
    else if (end) passages.push(commentOn(line, taken.slice(1, -1)));
    else if ('{｛'.includes(taken))
      throw recordError({ line }, 'A comment opens here and never closes. End it with }.');
    else if ('}｝'.includes(taken)) throw recordError({ line }, 'A } closes no comment. Open the comment with {.');
    else passages.push({ kind: 'notation', text: plainText(taken).replace(/\s+/g, ' ').trim(), line });
    index += taken.length;
    line += taken.split('\n').length - 1;
  }
  const filled = passages.filter(
    (passage) => passage.text && !/^(```|~~~)[\w ]*$/.test(passage.kind === 'notation' ? passage.text : ''),
  );
  if (filled.length === 0) throw new StillplayError('record', 'The record is empty. Give a position, then its moves.');
  return filled;
}
