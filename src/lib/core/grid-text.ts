import { positionError } from './errors.ts';

const LONGEST_INPUT = 2000;
const ROW_BREAK = /[-/\r\n]/;
const ADDRESS = /:\/\/|\.html|einstein\/|tic-tac-toe\//;
const POSITION_IN_ADDRESS = /(?:^|[/\\#])((?:[\da-fxo]+-){2,}[\da-fxor]+)(?:\.html|\/(?:index\.html)?)?(?:[?#]\S*)?$/;

/** Lower-cases a position, and lifts it out of a pasted address such as `https://…/x23-4o6-789.html#roll-2`. */
export function tidy(text: string): string {
  if (text.length > LONGEST_INPUT) throw positionError('That is too long to be a position. Give one board only.');
  const trimmed = text.trim().toLowerCase();
  if (!ADDRESS.test(trimmed)) return trimmed;
  const position = POSITION_IN_ADDRESS.exec(trimmed)?.[1];
  if (position) return position;
  throw positionError('That address names no board. Copy the address of a board page, such as …/x23-4o6-789.html.');
}

/** Splits tidied text into the rows of a square board, with one character for each cell. */
export function squareRows(text: string): string[] {
  const lines = text
    .split(ROW_BREAK)
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.length === 0) throw positionError('The position is empty. Give one such as x23-4o6-789.');

  const rows = lines.flatMap((line) => {
    const words = line.split(/\s+/);
    // Spaces stand either between the cells of one row or between whole rows.
    return words.every((word) => word.length >= 3) ? words : [words.join('')];
  });
  const width = rows[0]?.length;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    throw positionError(
      `The rows are ragged: row 1 has ${width} cells but row ${ragged + 1} has ${rows[ragged]?.length}. Make them equally long.`,
    );
  }
  if (rows.length !== width) {
    throw positionError(
      `The board must be square, but it has ${rows.length} ${rows.length === 1 ? 'row' : 'rows'} of ${width} cells. Separate the rows with "-", and write "." for an empty cell.`,
    );
  }
  return rows;
}
