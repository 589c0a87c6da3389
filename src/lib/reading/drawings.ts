/** Gathers the pieces of a pasted text into boards, each with what is said about its side to move. */
import { at, range } from '../core/lists.ts';
import { squareBoards } from './grid-text.ts';
import type { Vocabulary } from './spelling.ts';

export type TextPiece =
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
export function drawingsOf(pieces: readonly TextPiece[], vocabulary: Vocabulary): Drawing[] {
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
