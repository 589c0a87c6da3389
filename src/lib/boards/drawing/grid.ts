/** A board and its pieces. It needs neither rules nor a solver, so any position can be drawn. */

import { range } from '../../core/lists.ts';
import { type Board, columnLetter, type Piece, rowCount, SIDES } from '../../core/types.ts';
import { cachedMarkup, classes, type Html, html, perObject } from '../../markup/html.ts';
import { sideClass } from '../../styles/kit.ts';
import type { Speech } from '../../text/speech.ts';

/** For an element around the board, which also sets `--sp-size` and `--sp-frame`. */
export const sizeClasses = (board: Board): string => `sp-w${board.columns} sp-h${rowCount(board)}`;

const graphemes = new Intl.Segmenter();

/** How many characters a reader sees. */
export const visibleLength = (text: string): number =>
  text.length < 3 ? text.length : [...graphemes.segment(text)].length;

function stoneMarkup<State>({ sides, words }: Speech<State>, { side, label, id }: Piece): Html {
  const length = visibleLength(label);
  const look = classes(
    'sp-stone',
    side === null ? 'sp-neutral' : sideClass(side),
    !!id && `sp-p${id}`,
    length > 2 && (length > 5 ? 'sp-longer' : 'sp-long'),
  );
  const owner = side === null ? !label && words.say('piece.neutral') : sides[side];
  return html`<b${look}>${owner && html`<i>${owner} </i>`}${label}</b>`;
}

function cellMarkup<State>(speech: Speech<State>, { cells, goals, decisive }: Board, cell: number): Html {
  const piece = cells[cell];
  const goalOf = SIDES.find((side) => goals?.[side] === cell);
  const look = classes(goalOf !== undefined && sideClass(goalOf), decisive?.includes(cell) && 'sp-won');
  // The dot keeps a text browser's columns apart.
  return html`<td${look}>${piece ? stoneMarkup(speech, piece) : '.'}</td>`;
}

/** All that a cell's markup depends on. */
function cellKey({ cells, goals, decisive }: Board, cell: number): string {
  const piece = cells[cell];
  const ground = `${goals?.indexOf(cell)}${decisive?.includes(cell) ? '!' : ''}`;
  return piece ? `${ground} ${piece.side} ${piece.id} ${piece.label.length} ${piece.label},` : `${ground},`;
}

const partsOf = perObject((_: object) => new Map<string, Html>());

/** A real table, so that screen readers can walk it and text browsers can draw it. */
export function gridMarkup<State>(speech: Speech<State>, board: Board): Html {
  const { hasCoordinates } = speech;
  const { columns } = board;
  const rows = rowCount(board);
  const parts = partsOf(speech);
  const head = cachedMarkup(parts, `head ${columns}`, () => {
    const letters = range(columns).map((column) => html`<th scope="col">${columnLetter(column)}</th>`);
    return hasCoordinates && html`<thead><tr><td></td>${letters}</tr></thead>`;
  });
  const body = range(rows).map((row) => {
    const cells = range(columns).map((column) => row * columns + column);
    const key = cells.reduce((start, cell) => start + cellKey(board, cell), `${rows - row}:`);
    return cachedMarkup(parts, key, () => {
      const rank = hasCoordinates && html`<th scope="row">${rows - row}</th>`;
      return html`<tr>${rank}${cells.map((cell) => cellMarkup(speech, board, cell))}</tr>`;
    });
  });
  return html`<table class="sp-grid">${head}<tbody>${body}</tbody></table>`;
}
