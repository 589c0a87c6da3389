/** Takes pasted text apart, into addresses, boards, their lines, sides to move and prose, and gathers its boards. */
import { positionError } from '../core/errors.ts';
import { at, range } from '../core/lists.ts';
import { isRule, squareBoards } from './grid-text.ts';
import { isSurelyAddress, noBoardError, plainText, quoted, readAddress, withoutWrapping } from './plain-text.ts';
import { type Spelling, type Vocabulary, vocabularyOf } from './spelling.ts';

type TextPiece =
  /** One line of a board, or a blank one. */
  | { readonly kind: 'line'; readonly text: string }
  /** A whole board, written on one line or taken from an address. */
  | { readonly kind: 'board'; readonly text: string; readonly roll?: number | undefined }
  /** A side to move that stands apart from its board. */
  | { readonly kind: 'side'; readonly text: string; readonly isSentence: boolean }
  | { readonly kind: 'prose'; readonly text: string };

/** One way to read a drawing. */
export interface Reading {
  readonly rows: readonly string[];
  /** The word after the last row, if it names a side. */
  readonly side?: string | undefined;
}

export interface Drawing {
  readonly text: string;
  /** None if the board is not square. */
  readonly readings: readonly Reading[];
  /** The word that ends the text, if it may name a side, and the text without it. */
  readonly suffix: string | undefined;
  readonly rest: string;
  /** The sides that the text around it says are to move. */
  readonly sides: string[];
  readonly roll?: number | undefined;
}

/** More than a framed 5 by 5 board needs, with coordinates and a blank line after each line. */
const TALLEST_DRAWING = 30;

export function drawingOf(text: string, vocabulary: Vocabulary): Drawing {
  const [, board = '', word = ''] = /^(.*[^\p{L}\p{N}])(\p{L}+)[\s.,;!|]*$/su.exec(text) ?? [];
  const suffix = vocabulary.isSide(word) ? word : undefined;
  const rest = board.replace(/[-/]$|(?: *[,;|\t]| +[-/])? *$/, '');
  // A last "b" or "x" may be a cell or a side, and a last dot a cell or a full stop: whichever squares the board.
  const readingsOf = (drawn: string, side?: string) => squareBoards(drawn).map((rows) => ({ rows, side }));
  const exact = [...(suffix && suffix.length > 1 ? [] : readingsOf(text)), ...(suffix ? readingsOf(rest, suffix) : [])];
  const readings = exact.length > 0 ? exact : readingsOf(text.replace(/[.,;:!?]\s*$/, ''));
  return { text, rest: suffix ? rest : text, readings, suffix, sides: [] };
}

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
function textPiecesOf(text: string, spellings: readonly Spelling[], vocabulary: Vocabulary): TextPiece[] {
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

/** A line of tabs is a spreadsheet's empty row. */
const isFilled = (line = ''): boolean => /\S|\t\t/.test(line);

/** The most lines from the top that make a board or, failing that, all of them. Blank lines may part rows or boards. */
function firstDrawing(lines: readonly string[], vocabulary: Vocabulary): { drawing: Drawing; height: number } {
  const ends = range(lines.length + 1).filter((index) => isFilled(lines[index - 1]) && !isFilled(lines[index]));
  const drawingTo = (end: number) => drawingOf(lines.slice(0, end).join('\n'), vocabulary);
  const height = ends.findLast((end) => drawingTo(end).readings.length > 0) ?? at(ends, ends.length - 1);
  return { drawing: drawingTo(height), height };
}

function drawingsInLines(lines: readonly string[], vocabulary: Vocabulary): Drawing[] {
  const drawings: Drawing[] = [];
  for (let start = 0; start < lines.length; start++) {
    if (!isFilled(lines[start])) continue;
    const { drawing, height } = firstDrawing(lines.slice(start, start + TALLEST_DRAWING), vocabulary);
    const isFaulty = drawing.readings.length === 0;
    // A title such as "Box 3" has only letters that some game uses, but no game uses them all.
    const isTitle = height > 1 && /^\W*\p{L}{3}/u.test(at(lines, start)) && vocabulary.hasWords(at(lines, start));
    const isUnderline = /^[-*~\s]*$/.test(drawing.text);
    if (isFaulty && (isTitle || isUnderline)) continue;
    drawings.push(drawing);
    if (isFaulty) break;
    start += height - 1;
  }
  return drawings;
}

/** A row with one wrong letter looks like prose, but is as long as the row beside it. */
function isMistypedRow(pieces: readonly TextPiece[], index: number, vocabulary: Vocabulary): boolean {
  const lengthOf = (piece?: TextPiece) => piece?.text.replace(/\s/g, '').length;
  const piece = pieces[index];
  if (piece?.kind !== 'prose' || vocabulary.strangers(piece.text) !== 1) return false;
  return [pieces[index - 1], pieces[index + 1]].some(
    (row) => row?.kind === 'line' && lengthOf(row) === lengthOf(piece),
  );
}

/** "Red to move" belongs to the board after it if the text opens that way, and otherwise to the board before it. */
export function drawingsOf(text: string, spellings: readonly Spelling[], vocabulary: Vocabulary): Drawing[] {
  const pieces = textPiecesOf(text, spellings, vocabulary);
  const drawings: Drawing[] = [];
  let lines: string[] = [];
  const waiting: string[] = [];
  let sidesLead = false;

  function add(found: readonly Drawing[]): void {
    found[0]?.sides.push(...waiting.splice(0));
    drawings.push(...found);
  }
  function endLines(): void {
    add(drawingsInLines(lines, vocabulary));
    lines = [];
  }

  for (const [index, piece] of pieces.entries()) {
    if (piece.kind === 'line' || isMistypedRow(pieces, index, vocabulary)) {
      lines.push(piece.text);
      continue;
    }
    endLines();
    if (piece.kind === 'board') add([{ ...drawingOf(piece.text, vocabulary), roll: piece.roll }]);
    if (piece.kind !== 'side') continue;
    sidesLead ||= drawings.length === 0;
    const board = sidesLead && piece.isSentence ? undefined : drawings.at(-1);
    (board?.sides ?? waiting).push(piece.text);
  }
  endLines();
  drawings.at(-1)?.sides.push(...waiting);
  return drawings;
}

/** Whether a line has words that a position's reader passes over. Names and addresses, of any game, are none. */
export function isProse(line: string, spellings: readonly Spelling[]): boolean {
  const { statement, isSide, hasWords } = vocabularyOf(spellings);
  const rest = withoutWrapping(plainText(line))
    .toLowerCase()
    .replace(statement, ' ')
    .replace(/\S+/g, (word) => (isSurelyAddress(word) || /[-/].*[-/]|\d[-/]|[-/]\d/.test(word) ? '' : word));
  const isLabelled = DATE_OR_NUMBER.test(line) || /\p{L}{2} ?:/u.test(rest);
  return isLabelled || (rest.match(/\p{L}+/gu) ?? []).some((word) => !isSide(word) && hasWords(word));
}
