/** Finds the square boards that some lines may be drawing. It knows no game: a cell is any one character. */
import { positionError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { quoted } from './plain-text.ts';

type Cells = readonly string[];
type Table = readonly Cells[];

const SMALLEST_BOARD = 3;
const EMPTY_CELL = /[-_·•∙⋅□◻⬜⬛]/gu;
const DELIMITER = /[|,;\t]/;

/** A line that is part of a drawing's frame, or a Markdown table's rule, and cannot be a row of empty cells. */
export const isRule = (line: string): boolean =>
  /^[-_=+|:\s\u2500-\u257f]*$/.test(line) && /[=+:\u2500-\u257f]|[-_]{2}\s*\||\|\s*[-_]{2}/.test(line);

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** Spaces stand either between the cells of one row or between whole rows. */
function spacedRows(text: string): Cells[] {
  const words = wordsOf(text);
  if (words.length === 0) return [];
  return words.every((word) => word.length >= SMALLEST_BOARD) ? words.map((word) => [...word]) : [[...words.join('')]];
}

const splitRows = (text: string, rowBreak: RegExp): Table => text.split(rowBreak).flatMap(spacedRows);

/** Nothing between two delimiters is an empty cell, unless it lies outside the frame. */
function delimitedRows(text: string, rowBreak: RegExp): Table {
  const rows = text
    .split(rowBreak)
    .filter((line) => line.trim() || DELIMITER.test(line))
    .map((line) => ({
      isDelimited: DELIMITER.test(line),
      cells: line.split(DELIMITER).flatMap((field) => (field.trim() ? [...wordsOf(field).join('')] : [''])),
    }));
  const delimited = rows.filter(({ isDelimited }) => isDelimited).map(({ cells }) => cells);
  // A comma may end each line, but where other cells are blank, that is one more of them.
  const mayBeFramed = text.includes('|') || delimited.every((cells) => !cells.slice(0, -1).includes(''));
  const isSquareAlready = delimited.every((cells) => cells.length === delimited.length);
  const isFramedAt = (edge: number) =>
    mayBeFramed && !isSquareAlready && delimited.every((cells) => cells.at(edge) === '');
  const [first, end] = [isFramedAt(0) ? 1 : 0, isFramedAt(-1) ? -1 : undefined];
  return rows.map(({ isDelimited, cells }) => (isDelimited ? cells.slice(first, end) : cells));
}

/** `|-|-|-|` under a header is Markdown's rule, but among other dashes it is an empty row. */
function withoutShortRule(text: string): string {
  const lines = text.split('\n');
  const rest = lines.toSpliced(1, 1).join('\n');
  return lines.length > SMALLEST_BOARD && /^[|\s]*-[-|\s]*$/.test(lines[1] ?? '') && !rest.includes('-') ? rest : text;
}

/** Nine, sixteen or twenty-five cells in one word. */
function foldedRows(text: string): Table {
  const size = Math.sqrt(text.length);
  if (!Number.isInteger(size) || !/^[^\s/|,;]+$/.test(text) || !/[\p{L}\p{N}.]/u.test(text)) return [];
  // Hyphens are empty cells only where nothing else is: otherwise they part the rows of a name that is cut short.
  if (text.includes('-') && /[\d._]/.test(text)) return [];
  return Array.from({ length: size }, (_, row) => [...text.slice(row * size, (row + 1) * size)]);
}

/** The text as rows of cells, in each of the ways that people set them apart. */
function tablesOf(text: string): Table[] {
  const tables = [splitRows(text, /[-/\n]/), foldedRows(text.trim())];
  if (text.includes('-')) {
    const dashed = text.replace(/^[ \t]*-{6,}[ \t]*$/gm, '');
    tables.push(splitRows(dashed, /[/\n]/));
  }
  if (DELIMITER.test(text)) {
    const table = withoutShortRule(text).replace(/^[ \t]*-{2,}[ \t]*$/gm, '');
    tables.push(delimitedRows(table, /\n/), delimitedRows(table, /[/;\n]/));
    if (!text.includes('\n')) tables.push(splitRows(text, /[|,;]/));
  }
  return tables.filter((table) => table.length > 0);
}

const isSquare = (table: Table): boolean => table.every((cells) => cells.length === table.length);

/** 1 if the labels count up from the start of the alphabet or the numbers, -1 if they count down to it, else 0. */
function directionOf(labels: Cells): number {
  const countsUp = (list: Cells) =>
    ['abcdefghi', '123456789', '012345678'].some((run) => run.startsWith(list.join('')));
  if (labels.length < SMALLEST_BOARD || labels.includes('')) return 0;
  return countsUp(labels) ? 1 : countsUp(labels.toReversed()) ? -1 : 0;
}

/** A header's labels, without the corners, which hold nothing or a filler. */
const labelsIn = (cells: Cells): Cells => [...cells.join('').replace(/^[^a-z1-9](?!12)|[^a-z\d]$|^\W/g, '')];

/** The board inside its coordinates, the right way up, if the table has any. */
function insideCoordinates(table: Table): Table | undefined {
  const isHeader = (cells: Cells) => cells.join('') === '' || directionOf(labelsIn(cells)) !== 0;
  for (const [top, bottom] of [
    [1, 1],
    [1, 0],
    [0, 1],
    [0, 0],
  ] as const) {
    const headers = [...table.slice(0, top), ...table.slice(table.length - bottom)];
    const body = table.slice(top, table.length - bottom);
    const size = body.length;
    const labels = headers.map(labelsIn).filter(({ length }) => length > 0);
    if (size < SMALLEST_BOARD || !headers.every(isHeader) || labels.some(({ length }) => length !== size)) continue;

    const ranksAt = (edge: number) => directionOf(body.map((cells) => cells.at(edge) ?? ''));
    const spare = at(body, 0).length - size;
    const left = spare > 0 && ranksAt(0) !== 0 ? 1 : 0;
    const right = spare > left && ranksAt(-1) !== 0 ? 1 : 0;
    const board = body.map((cells) => cells.slice(left, cells.length - right));
    if (top + bottom + left + right === 0 || !isSquare(board)) continue;

    // Files that run backwards show the board from the other side.
    if (!labels.some((files) => directionOf(files) < 0 && files.includes('a'))) return board;
    const isUpsideDown = left + right === 0 || ranksAt(left ? 0 : -1) > 0;
    return (isUpsideDown ? board.toReversed() : board).map((cells) => cells.toReversed());
  }
  return undefined;
}

const rowsOf = (table: Table): string[] =>
  table.map((cells) => cells.map((cell) => cell.replace(EMPTY_CELL, '.') || '.').join(''));

/** Every square board that the text may be drawing, as rows with a character for each cell. */
export function squareBoards(text: string): string[][] {
  // Only a drawing has coordinates. A name such as 0abc-3400-2000-100f has none.
  const mayHaveCoordinates = /\S[ \t|,;]+\S.*\n|^\W/.test(text);
  const tables = tablesOf(text).flatMap((table) => [table, (mayHaveCoordinates && insideCoordinates(table)) || []]);
  const boards = tables.filter((table) => table.length >= SMALLEST_BOARD && isSquare(table)).map(rowsOf);
  return [...new Map(boards.map((rows) => [rows.join(), rows])).values()];
}

/** The rows of the likeliest reading of some texts that hold no square board. Throws unless it is merely small. */
export function faultyRows(texts: readonly string[]): string[] {
  const strays = (table: Table) => table.flat().filter((cell) => /[|,;/]/.test(cell)).length;
  const unevenness = (table: Table) => new Set(table.map(({ length }) => length)).size;
  const badness = (table: Table) =>
    strays(table) +
    unevenness(table) +
    Math.abs(table.length - at(table, 0).length) +
    (at(table, 0).length < 2 ? SMALLEST_BOARD : 0);
  const [table] = texts.flatMap(tablesOf).sort((a, b) => badness(a) - badness(b));
  if (!table) throw positionError('The position has no cells. Write its rows from the top, joined by "-".');

  const width = at(table, 0).length;
  const ragged = table.findIndex((cells) => cells.length !== width);
  if (ragged === width && table.length === width + 1 && width >= SMALLEST_BOARD) {
    throw positionError(
      `${quoted(at(table, width).join(''))} follows the last row, but names no side to move. Mend it, or remove it.`,
    );
  }
  if (ragged >= 0) {
    throw positionError(
      `The rows are ragged: row 1 has ${width} cells but row ${ragged + 1} has ${at(table, ragged).length}. Make them equally long.`,
    );
  }
  if (table.length === width) return rowsOf(table);
  throw positionError(
    `The board must be square, but it has ${table.length} ${table.length === 1 ? 'row' : 'rows'} of ${width} cells. Separate the rows with "-", and write "." for an empty cell.`,
  );
}
