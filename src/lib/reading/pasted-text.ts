/** Takes pasted text apart: addresses, whole boards, lines of boards, sides to move, and the prose around them. */
import { positionError } from '../core/errors.ts';
import { drawingOf, type TextPiece } from './drawings.ts';
import { isRule } from './grid-text.ts';
import { isSurelyAddress, noBoardError, plainText, quoted, readAddress, withoutWrapping } from './plain-text.ts';
import { type Spelling, type Vocabulary, vocabularyOf } from './spelling.ts';

/** Holds an address's place in its line. Plain text has none of its own. */
const ADDRESS_MARK = '\0';
const LIST_MARK = /^\d{1,2}[.):]?$/;
/** A line that only dates or numbers a position. */
const DATE_OR_NUMBER = /^\s*(\d{4}-\d\d-\d\d|\d[.)]|#\d{1,3})\s*$/;

const isBoard = (text: string, vocabulary: Vocabulary): boolean => drawingOf(text, vocabulary).readings.length > 0;

const withoutPunctuation = (word: string): string => word.replace(/^[|#]+|[,;:!?|}]+$/g, '');

/** The boards that an address names, or nothing if the word is no address. */
function addressPieces(word: string, spellings: readonly Spelling[], vocabulary: Vocabulary): TextPiece[] | undefined {
  if (!/[/\\#]|\.[a-z]{3}/i.test(word)) return undefined;
  const own = spellings.flatMap((spelling) => spelling.readAddress?.(word.replace(/[.,;:!?|]+$/, '')) ?? []);
  if (own.length > 0) return own.map(({ name, roll }) => ({ kind: 'board', text: name, roll }));

  const { names, roll } = readAddress(word);
  const boards = names.filter((name) => vocabulary.isName(name) && !name.includes('.'));
  const pieces = boards.map((text) => ({ kind: 'board', text, roll }) as const);
  if (isSurelyAddress(word)) return pieces;
  const [first] = boards;
  if (first === undefined || isBoard(word.toLowerCase(), vocabulary)) return undefined;
  const folder = word.toLowerCase().split(first)[0] ?? '';
  // Two names with a slash between them are no folder and page.
  if (vocabulary.isName(folder.slice(0, -1)) && !folder.slice(0, -1).includes('/')) {
    return [{ kind: 'board', text: folder.slice(0, -1) }, ...pieces];
  }
  return /^$|^[.~]*\/|\\/.test(folder) || vocabulary.strangers(folder) > 0 ? pieces : undefined;
}

/** The boards in a run of words. Only in a sentence may other words stand beside them. */
function boardsInRun(words: readonly string[], isInSentence: boolean, vocabulary: Vocabulary): TextPiece[] {
  const text = words.join(' ');
  if (isBoard(text, vocabulary)) return [{ kind: 'board', text }];
  const bare = words.map(withoutPunctuation);
  const firstName = bare.findIndex(vocabulary.isName);
  return bare.flatMap((word, index): TextPiece[] => {
    if (vocabulary.isName(word)) return [{ kind: 'board', text: word }];
    const followsName = firstName >= 0 && index > firstName;
    const side = word.replace(/^-|\.$/g, '');
    if (followsName && vocabulary.isSide(side) && (!isInSentence || side.length === 1)) {
      return [{ kind: 'side', text: side, isSentence: false }];
    }
    const isDecoration = !/[\p{L}\p{N}]/u.test(word) || (index === 0 && LIST_MARK.test(word));
    if (isDecoration || (isInSentence && !(followsName && /\d/.test(word)))) return [];
    throw positionError(
      `${quoted(word)} stands beside a position, but is no part of it. Remove it, or give a game with its moves to "stillplay replay".`,
    );
  });
}

/** Text without addresses or sentences about the side to move. */
function textPieces(text: string, isBesideAddress: boolean, vocabulary: Vocabulary): TextPiece[] {
  // Among blank cells, a lone "b" or "x" is one more cell.
  const side = /^ *\t?(?:[-/*] ?)?(\p{L}+)[.:!/-]?\s?$/u.exec(text.replace(/ +$/, ''))?.[1] ?? '';
  if (vocabulary.isSide(side) && !isBesideAddress) return [{ kind: 'side', text: side, isSentence: false }];
  if (vocabulary.isMostlyCells(text.trim()) && isBoard(text, vocabulary)) return [{ kind: 'board', text }];
  if (DATE_OR_NUMBER.test(text)) return [{ kind: 'prose', text }];
  const words = text.split(/\s+|(?<=[:,;=])(?=\w{3,}-\w{3,}-)/).filter(Boolean);
  const isProse = (word: string) =>
    !vocabulary.isName(withoutPunctuation(word)) &&
    word.split(/[-/,;|.]/).some((part) => !vocabulary.isSide(part) && vocabulary.strangers(part) > 0);
  const isSentence = isBesideAddress || words.some(isProse);
  const hasBoard = () => words.some((word) => isBoard(withoutPunctuation(word), vocabulary));
  if (!isSentence && !hasBoard()) return [{ kind: 'line', text }];

  const runs: string[][] = [[]];
  for (const word of words) {
    if (isProse(word)) runs.push([]);
    else runs.at(-1)?.push(word);
  }
  const pieces = runs.flatMap((run) => boardsInRun(run, isSentence, vocabulary));
  return pieces.length > 0 ? pieces : [{ kind: 'prose', text }];
}

function stretchPieces(stretch: string, isBesideAddress: boolean, vocabulary: Vocabulary): TextPiece[] {
  const pieces: TextPiece[] = [];
  let start = 0;
  const addText = (text: string) => pieces.push(...textPieces(text, isBesideAddress, vocabulary));
  const addRemark = (text: string) => /[\p{L}\p{N}]|[._].*[._]/u.test(text) && addText(text);
  for (const statement of stretch.matchAll(vocabulary.statement)) {
    addRemark(stretch.slice(start, statement.index).replace(/[,;] *$| [-|] *$/, ''));
    pieces.push({ kind: 'side', text: statement.slice(1).join(''), isSentence: true });
    start = statement.index + statement[0].length;
  }
  if (start === 0) addText(stretch);
  else addRemark(stretch.slice(start).replace(/^[:,;]/, ''));
  return pieces;
}

/** The pieces of a text that is already plain, in order. */
export function textPiecesOf(text: string, spellings: readonly Spelling[], vocabulary: Vocabulary): TextPiece[] {
  const addresses: TextPiece[][] = [];
  const marked = withoutWrapping(text)
    .replace(/[│┃║¦]/g, '|')
    .replace(/\S+/g, (word) => {
      const pieces = addressPieces(word, spellings, vocabulary);
      if (pieces) addresses.push(pieces);
      return pieces ? ADDRESS_MARK : word;
    });
  const simple = spellings.reduce((result, { simplify }) => simplify(result), marked.toLowerCase());

  return simple.split('\n').flatMap((line) => {
    if (isRule(line)) return [];
    const stretches = line.split(ADDRESS_MARK);
    const named = addresses.splice(0, stretches.length - 1);
    // Beside a board's address, one without a board is a picture, or the start of a path with a space in it.
    if (named.length > 0 && named.flat().length === 0) throw noBoardError();
    return stretches.flatMap((stretch, index) => [
      ...stretchPieces(stretch, named.length > 0, vocabulary),
      ...(named[index] ?? []),
    ]);
  });
}

/** Whether a line has words that a position's reader passes over. Names and addresses, of any game, are none. */
export function isProse(line: string, spellings: readonly Spelling[]): boolean {
  const { statement, isSide, hasWords } = vocabularyOf(spellings);
  const rest = withoutWrapping(plainText(line))
    .toLowerCase()
    .replace(statement, ' ')
    .replace(/\S+/g, (word) => (isSurelyAddress(word) || /[-/].*[-/]|\d[-/]|[-/]\d/.test(word) ? '' : word));
  return DATE_OR_NUMBER.test(line) || (rest.match(/\p{L}+/gu) ?? []).some((word) => !isSide(word) && hasWords(word));
}
