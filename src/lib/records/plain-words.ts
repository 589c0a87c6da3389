/** Splits a plain record into its start and the entries that follow. */
import { orPositionError, StillplayError } from '../core/errors.ts';
import { type RecordPassage, recordError } from './record-text.ts';

export type Entry = { readonly line: number } & (
  | { readonly kind: 'comment'; readonly text: string }
  | { readonly kind: 'number'; readonly number: number }
  /** The word is empty if a roll has no move after it. */
  | { readonly kind: 'move'; readonly word: string; readonly roll: number | null }
);

/** A framed 5 by 5 board with its coordinates and a title has fewer. */
const MOST_WORDS_IN_POSITION = 120;
const MOVE_NUMBER = /^(\d{1,3})(?:\.{1,3}|\))(.*)$/;
const MOVE = /^(?:(\d+|\?):)?(.*?)([!?]{0,2})$/;

export const looksLikePosition = (word: string): boolean => /[-/].*[-/]/.test(word);

const isNotation = ({ kind }: RecordPassage): boolean => kind === 'notation';

/** The notation in single words, "Red to move" being one, with the comments between them. */
function wordsOf(passages: readonly RecordPassage[]): RecordPassage[] {
  return passages.flatMap((passage) => {
    if (!isNotation(passage)) return passage.kind === 'comment' ? [passage] : [];
    const words = passage.text
      .replace(/\b(\d) ?: (?=\d[a-z])/gi, '$1:')
      .split(/\s+(?!\s|to (?:move|play)\b)(?<!\bto )/i);
    return words.map((text) => ({ ...passage, text }));
  });
}

const textOf = (words: readonly RecordPassage[]): string =>
  words.map(({ text, line }, index) => (line === words[index - 1]?.line ? ` ${text}` : `\n${text}`)).join('');

/** The start is the fewest words that spell a position. */
function findStart<Start>(
  words: readonly RecordPassage[],
  read: (text: string) => Start,
): { start: Start; last: RecordPassage } {
  const readUpTo = (count: number) => orPositionError(() => read(textOf(words.slice(0, count))));
  for (const [index, last] of words.entries()) {
    const start = readUpTo(index + 1);
    if (!(start instanceof StillplayError)) return { start, last };
  }

  const guess = words.findIndex(({ text }) => /^(\d+\.)?(\d:)?\d[a-z]\d$|^1\.$/i.test(text));
  const beforeMoves = guess < 0 ? words : words.slice(0, guess);
  const name = beforeMoves.findIndex(({ text }) => looksLikePosition(text));
  const where = { line: words[Math.max(name, 0)]?.line ?? 1 };
  if (beforeMoves.every(({ text }) => /^\d\.?$/.test(text))) {
    throw recordError(where, 'The start is missing. Put the position that play begins from before the moves.');
  }
  const { message } = readUpTo(name < 0 ? beforeMoves.length : name + 1) as StillplayError;
  throw recordError(where, `A record begins with a position. ${message}`);
}

/** Commas and semicolons part moves as spaces do, and a position's side to move may stand apart from its rows. */
function moveWords(words: readonly RecordPassage[]): RecordPassage[] {
  const parts: RecordPassage[] = [];
  for (const word of words) {
    const before = parts.at(-1);
    if (!isNotation(word)) parts.push(word);
    else if (
      before &&
      isNotation(before) &&
      /\/.*\/[^/]{3,}$/.test(before.text) &&
      /^(r|b|red|blue)$/i.test(word.text)
    ) {
      parts.splice(-1, 1, { ...before, text: `${before.text}/${word.text}` });
    } else {
      const texts = word.text.replace(/["'`“”‘’]/g, '').split(/(?<!&amp)[,;]/);
      parts.push(...texts.filter((text) => !/^[-|>.]*$/.test(text)).map((text) => ({ ...word, text })));
    }
  }
  return parts;
}

function moveEntries(text: string, line: number): Entry[] {
  const [, face, word = '', verdict] = MOVE.exec(looksLikePosition(text) ? text : text.replace(/\.$/, '')) ?? [];
  const move = { kind: 'move', line, word, roll: face && face !== '?' ? Number(face) : null } as const;
  return verdict ? [move, { kind: 'comment', line, text: verdict }] : [move];
}

function entriesOf(words: readonly RecordPassage[]): Entry[] {
  const numberIn = ({ text }: RecordPassage) => (looksLikePosition(text) ? null : MOVE_NUMBER.exec(text));
  // Unless some number has a move after it, "9." is a move and a full stop.
  const isNumbered = words.filter(isNotation).some((word, index, notation) => {
    const [number, next] = [numberIn(word), notation[index + 1]];
    return number && (number[2] || (next && !numberIn(next)));
  });
  return words.flatMap((word): Entry[] => {
    const { text, line } = word;
    if (!isNotation(word)) return [{ kind: 'comment', line, text }];
    const [, number, rest] = (isNumbered && numberIn(word)) || [];
    if (!number) return moveEntries(text, line);
    return [{ kind: 'number', line, number: Number(number) }, ...(rest ? moveEntries(rest, line) : [])];
  });
}

export function splitPlain<Start>(
  passages: readonly RecordPassage[],
  read: (text: string) => Start,
): { start: Start; entries: Entry[] } {
  const words = wordsOf(passages);
  const { start, last } = findStart(words.filter(isNotation).slice(0, MOST_WORDS_IN_POSITION), read);
  const end = words.indexOf(last) + 1;
  const opening = words.slice(0, end).filter((word) => !isNotation(word));
  return { start, entries: entriesOf([...opening, ...moveWords(words.slice(end))]) };
}
