/** Takes a plain record apart: into words, the start that some of them spell, and the entries that follow. */

import { orPositionError, StillplayError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { AnyGame, Game, GamePosition } from '../core/types.ts';
import { positionIn } from '../reading/find-positions.ts';
import { squareBoards } from '../reading/grid-text.ts';
import { isProse } from '../reading/pasted-text.ts';
import { isSurelyAddress } from '../reading/plain-text.ts';
import { spellingOf, spellingsOf } from '../reading/spelling.ts';
import { type RecordPassage, recordError } from './record-text.ts';

/** `place` is the index of the word that it comes from. A move's text is empty if a roll has nothing after it. */
export interface RecordEntry extends Omit<RecordPassage, 'kind'> {
  readonly kind: 'header' | 'comment' | 'number' | 'move' | 'sign' | '(' | ')';
  readonly place: number;
  /** `null` for `?:`. */
  readonly roll?: number | null | undefined;
}

type Word = RecordPassage & { readonly place: number };

/** A framed 5 by 5 board with its coordinates and a title has fewer. */
const MOST_WORDS_IN_POSITION = 120;
/** `3...` keeps some dots, so that it is never taken for a cell. */
const MOVE_NUMBER = /^(\d{1,3}(?:\.\.(?=\.))?)(?:\.{1,2}|\))(.*)$/;
const MOVE = /^(?:(\d+|\?):)?(.*)$/;
/** An annotator's sign, at the end of a word. */
const SIGN = /(?:[!?]{1,2}|\$\d+|[±∓⩲⩱∞□]|\+\/?[-=]|[-=]\/?\+|(?<![&?]\w+)=)$/;
/** PGN's numbers for them. Any other is shown as it is written. */
const NUMBERED_SIGNS: Readonly<Record<string, string>> = {
  ...{ $1: '!', $2: '?', $3: '!!', $4: '??', $5: '!?', $6: '?!', $7: '□' },
  ...{ $10: '=', $13: '∞', $14: '⩲', $15: '⩱', $16: '±', $17: '∓', $18: '+-', $19: '-+' },
};
/** Such as `110-60f-0ac`, but no date. */
const SHORT_ROWS = /^["'(]?(?!\d{4}\D\d\d?\D|\d\d?\D\d\d?\D\d{4})[\w.]{1,6}([-/][\w.]{1,6}){2,}\W?$/;

/** What a record is often mistaken for, by how it begins. */
const OTHER_FORMATS = {
  JSON: /^\[?\s*\{\s*"|^\[\s*[["\d]/,
  SGF: /^\(\s*;/,
  'XML or HTML': /^<[?!a-z]/i,
  "chess's PGN": /\[(White|FEN) "/,
};

export const looksLikePosition = (word: string): boolean => /[-/].*[-/]/.test(word);

const isNotation = ({ kind }: RecordPassage): boolean => kind === 'notation';

/** The notation in single words, "Red to move" being one, with the headers and comments between them. */
export const recordWords = (passages: readonly RecordPassage[]): Word[] =>
  passages
    .flatMap((passage) => {
      if (!isNotation(passage)) return passage;
      const words = passage.text
        .replace(/\b(\d) ?: (?=\d[a-z])/gi, '$1:')
        .split(/\s+(?!\s|to (?:move|play)\b)(?<!\bto )/i);
      return words.map((text) => ({ ...passage, text }));
    })
    .map((word, place) => ({ ...word, place }));

const textOf = (words: readonly Word[]): string =>
  words.map(({ text, line }, index) => (line === words[index - 1]?.line ? ` ${text}` : `\n${text}`)).join('');

const openingOf = (words: readonly Word[], from = 0): Word[] =>
  words
    .slice(from, from + 10 * MOST_WORDS_IN_POSITION)
    .filter(isNotation)
    .slice(0, MOST_WORDS_IN_POSITION);

/** `end` is the place of its last word, and `titles` are the lines of prose above it. */
export type Start<State> = GamePosition<State> & { readonly end: number; readonly titles: readonly string[] };

/** A start is the fewest words that spell a position. */
export function findStart<State>(
  words: readonly Word[],
  from: number,
  games: readonly Game<State>[],
): Start<State> | undefined {
  const opening = openingOf(words, from);
  for (const [index, { place }] of opening.entries()) {
    const text = textOf(opening.slice(0, index + 1));
    const start = orPositionError(() => positionIn(text, games));
    if (start instanceof StillplayError) continue;
    // A game of one's own may spell a position in words, over several lines.
    const isTitled = spellingOf(start.game) || text.endsWith(start.game.name(start.state));
    const above = text.replace(looksLikePosition(at(opening, index).text) ? /\S+$/ : /.*$/, '');
    const titles = (isTitled ? above.split('\n') : [])
      .map((line) => line.trim())
      .filter((line) => !/^\S+:$/.test(line) && isProse(line, spellingsOf(games)));
    return { ...start, end: place, titles };
  }
  return undefined;
}

/** Why `findStart` found none. A fault in a position is named only if the text does set out to give one. */
export function noStartError(words: readonly Word[], games: readonly AnyGame[]): StillplayError {
  const opening = openingOf(words);
  const guess = opening.findIndex(({ text }) => /^(\d+\.)?(\d:)?\d[a-z]\d$|^1\.$/i.test(text));
  const beforeMoves = guess < 0 ? opening : opening.slice(0, guess);
  const name = beforeMoves.findIndex(({ text }) => SHORT_ROWS.test(text) || isSurelyAddress(text));
  const where = { line: opening[Math.max(name, 0)]?.line ?? 1 };
  const beginning = words.slice(0, 20).map(({ kind, text }) => (kind === 'comment' ? `{${text}}` : text));
  const [format] = Object.entries(OTHER_FORMATS).find(([, pattern]) => pattern.test(beginning.join(' '))) ?? [];
  const rows = textOf(beforeMoves).split('\n').slice(0, 15);
  const isDrawn = rows.some((_, top) => rows.some((_, end) => squareBoards(rows.slice(top, end + 1).join('\n'))[0]));

  if (!format && beforeMoves.every(({ text }) => /^\d\.?$/.test(text)) && !isDrawn) {
    return recordError(where, 'The start is missing. Put the position that play begins from before the moves.');
  }
  if (!format && (name >= 0 || isDrawn || spellingsOf(games).length === 0)) {
    const fault = orPositionError(() =>
      positionIn(textOf(name < 0 ? beforeMoves : beforeMoves.slice(0, name + 1)), games),
    );
    return recordError(where, `A record begins with a position. ${(fault as StillplayError).message}`);
  }
  return recordError(
    where,
    `This is ${format ? `${format}, ` : ''}not a format that Stillplay reads. Give a position and then its moves, such as "130-60f-0ac-r 3:3b2", or WTN, which has the lines R:A5-1;… and B:E1-1;….`,
  );
}

/** Commas and semicolons part moves as spaces do, and a position's side to move may stand apart from its rows. */
function moveWords(words: readonly Word[]): Word[] {
  const parts: Word[] = [];
  let depth = 0;
  for (const word of words) {
    if (!isNotation(word)) {
      parts.push(word);
      continue;
    }
    const texts = word.text.replace(/["'`“”‘’]/g, '').split(/(?<!&amp)[,;]|([()])/);
    for (const text of texts.filter((each) => !/^[-|>.]*$/.test(each ?? ''))) {
      const before = parts.at(-1);
      const endsRows = /^(r|b|red|blue)$/i.test(text) && /\/.*\/[^/]{3,}$/.test(before?.text ?? '');
      // Outside a side line, "1)" numbers a move.
      const endsNumber = text === ')' && depth === 0 && before?.place === word.place && /^\d{1,3}$/.test(before.text);
      if (before && isNotation(before) && (endsRows || endsNumber)) {
        parts.splice(-1, 1, { ...before, text: `${before.text}${endsRows ? '/' : ''}${text}` });
      } else {
        depth += Number(text === '(') - Number(text === ')');
        parts.push({ ...word, text });
      }
    }
  }
  return parts;
}

function moveEntries(word: Word, written: string): RecordEntry[] {
  const bare = looksLikePosition(written) ? written : written.replace(/\.$/, '');
  const [sign] = SIGN.exec(bare) ?? [];
  if (sign) {
    const move = bare === sign ? [] : moveEntries(word, bare.slice(0, -sign.length));
    return [...move, { ...word, kind: 'sign', text: NUMBERED_SIGNS[sign] ?? sign }];
  }
  const [, face, text = ''] = MOVE.exec(bare) ?? [];
  return [{ ...word, kind: 'move', text, roll: face === undefined ? undefined : face === '?' ? null : Number(face) }];
}

/** All but the notation up to `end`, which is the first start. */
export function recordEntries(all: readonly Word[], end: number): RecordEntry[] {
  const words = moveWords(all.filter((word) => word.place > end || !isNotation(word)));
  return words.flatMap((word): RecordEntry[] => {
    const { kind, text } = word;
    if (kind !== 'notation') return [{ ...word, kind }];
    if (text === '(' || text === ')') return [{ ...word, kind: text }];
    const [, number, rest] = (!looksLikePosition(text) && MOVE_NUMBER.exec(text)) || [];
    if (!number) return moveEntries(word, text);
    return [{ ...word, kind: 'number', text: number }, ...(rest ? moveEntries(word, rest) : [])];
  });
}
