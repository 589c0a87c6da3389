/** A board and its pieces. It needs neither rules nor a solver, so any position can be drawn. */
import { columnLetter, rowCount } from '../../core/squares.ts';
import { type AnyPiece, type Board, SIDES } from '../../core/types.ts';
import { classes, type Html, html } from '../../markup/html.ts';
import { sideColour } from '../../markup/side-colour.ts';
import type { Speech } from '../../text/speech.ts';

/** For an element around the board, which also sets `--size` and `--frame`. */
export const sizeClasses = (board: Board): string => `w${board.columns} h${rowCount(board)}`;

const graphemes = new Intl.Segmenter();

/** How many characters a reader sees. */
export const visibleLength = (text: string): number =>
  text.length < 3 ? text.length : [...graphemes.segment(text)].length;

function stoneMarkup<State>({ sides, words }: Speech<State>, { side, label, id }: AnyPiece): Html {
  const length = visibleLength(label);
  const look = classes(
    'stone',
    side === null ? 'neutral' : sideColour(side),
    !!id && `p${id}`,
    length > 2 && (length > 5 ? 'longer' : 'long'),
  );
  const owner = side === null ? !label && words.say('piece.neutral') : sides[side];
  return html`<b${look}>${owner && html`<i>${owner} </i>`}${label}</b>`;
}

/** The dot keeps a text browser's columns apart. */
const EMPTY_CELL = html`<td>.</td>`;

function cellMarkup<State>(speech: Speech<State>, { cells, goals, decisive }: Board, cell: number): Html {
  const piece = cells[cell];
  const goalOf = goals && SIDES.find((side) => goals[side] === cell);
  const isDecisive = decisive?.includes(cell);
  if (!piece && goalOf === undefined && !isDecisive) return EMPTY_CELL;
  const look = classes(goalOf !== undefined && sideColour(goalOf), isDecisive && 'won');
  return html`<td${look}>${piece ? stoneMarkup(speech, piece) : '.'}</td>`;
}

/** A real table, so that screen readers can walk it and text browsers can draw it. */
export function gridMarkup<State>(speech: Speech<State>, board: Board): Html {
  const { hasCoordinates } = speech;
  const { columns } = board;
  const rows = rowCount(board);
  const cells = board.cells.map((_, cell) => cellMarkup(speech, board, cell));
  const body: Html[] = [];
  for (let row = 0; row < rows; row++) {
    const rank = hasCoordinates && html`<th scope="row">${rows - row}</th>`;
    body.push(html`<tr>${rank}${cells.slice(row * columns, (row + 1) * columns)}</tr>`);
  }
  const letters = cells.slice(0, columns).map((_, column) => html`<th scope="col">${columnLetter(column)}</th>`);
  return html`
    <table class="grid">
      ${hasCoordinates && html`<thead><tr><td></td>${letters}</tr></thead>`}
      <tbody>${body}</tbody>
    </table>`;
}
