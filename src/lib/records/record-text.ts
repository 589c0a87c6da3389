/** The first step in reading any record: its headers and comments, which are an author's text, are set apart. */
import { formatCount, StillplayError } from '../core/errors.ts';
import { SIDES, type Side } from '../core/types.ts';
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
const TAG = new RegExp(String.raw`\[ ?([^\s"“„'[\]][^"“„[\]\n]{0,59}?)[:：]? ?(${VALUE}) ?\]`, 'g');

const TAGS = new RegExp(`(?:[^\\S\\n]*${TAG.source})+`, 'y');
/** `#[WTN][…][…]`, up to the end of the line. */
const FIELDS = /[^\S\n]*["“]?(?:[#＃][^\S\n]*[[［【]|[[［【][^\]］】\n]*[\]］】] ?[[［【])[^\n]*/y;
/** `[Red Ada]` on a line of its own: a tag that lacks a quote or both, or a title. */
const BARE_TAG = /[^\S\n]*\[(\p{Lu}\p{Ll}{2,}|\p{sc=Han}+)[:：]? (?!to |am Zug)([^[\]\n]+)\][^\S\n]*(?=\n|$)/uy;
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

export function passagesOf(input: string): RecordPassage[] {
  if (input.length > LONGEST_INPUT) {
    const limit = `the limit is ${formatCount(LONGEST_INPUT)} bytes`;
    throw new StillplayError('record', `That is too long to be a record: ${limit}. Give fewer games at once.`);
  }
  const text = withPlainBreaks(input);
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

/** How a result is written after the moves, by the side that won. */
export const RESULTS = ['1-0', '0-1'] as const;

export const isResult = (word: string): boolean => /^(1[-:–]0|0[-:–]1|(1[/⁄]2|½)[-:–](1[/⁄]2|½)|\*)$/.test(word);

export const winnerIn = (result: string | undefined): Side | undefined =>
  SIDES.find((side) => RESULTS[side] === result?.replace(/[:–]/, '-'));

/** Each detail's names, in the languages that Stillplay speaks. */
const NAMES = {
  event: ['event', 'turnier', 'veranstaltung', '赛事', '比赛', '比赛名称'],
  date: ['date', 'datum', '日期', '时间', '比赛时间'],
  site: ['site', 'ort', '地点', '比赛地点'],
  result: ['result', 'ergebnis', '结果', '比赛结果'],
};

export const detailNamed = (name: string): string | undefined =>
  Object.entries(NAMES).find(([, names]) => names.includes(name.toLowerCase()))?.[0];

/** The names and values in a header, if it holds nothing but tags. */
export function tagsIn(text: string): [string, string][] {
  const found = text.replace(TAG, '').trim() ? [new RegExp(BARE_TAG).exec(text)] : [...text.matchAll(TAG)];
  return found.flatMap((tag) => {
    const [, name = '', written = ''] = tag ?? [];
    const value = written.replace(/^["“”„«»「'‘‚](.*?)["“”«»」'‘’]?$/, '$1').replace(/\\(["”\\])/g, '$1');
    return tag ? [[name.trim(), value]] : [];
  });
}
