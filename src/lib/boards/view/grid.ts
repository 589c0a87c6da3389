import { range } from '../../core/lists.ts';
import { columnLetter } from '../../core/squares.ts';
import { classes, type Html, html } from '../../markup/html.ts';
import { sideColour } from '../../markup/side-colour.ts';
import type { BoardModel, CellModel } from './model.ts';

function cellMarkup({ piece, goalOf, isDecisive }: CellModel): Html {
  // The dot keeps a text browser's columns apart.
  const contents = piece
    ? html`<b${classes('stone', sideColour(piece.side), !!piece.id && `p${piece.id}`)}><i>${piece.sideName} </i>${piece.label}</b>`
    : '.';
  return html`<td${classes(goalOf !== null && sideColour(goalOf), isDecisive && 'won')}>${contents}</td>`;
}

/** A real table, so that screen readers can walk it and text browsers can draw it. */
export function gridMarkup({ columns, cells, hasCoordinates }: BoardModel): Html {
  const rows = cells.length / columns;
  const letters = range(columns).map((column) => html`<th scope="col">${columnLetter(column)}</th>`);
  const body = range(rows).map(
    (row) => html`
      <tr>
        ${hasCoordinates && html`<th scope="row">${rows - row}</th>`}
        ${cells.slice(row * columns, (row + 1) * columns).map(cellMarkup)}
      </tr>`,
  );
  return html`
    <table>
      ${hasCoordinates && html`<thead><tr><td></td>${letters}</tr></thead>`}
      <tbody>${body}</tbody>
    </table>`;
}
