import { at, groupBy } from '../../core/lists.ts';
import { attribute, type Content, classes, type Html, html } from '../../markup/html.ts';
import type { MoveModel } from './model.ts';

/** The classes that lay an element over a cell of the board. */
export const spot = (cell: number, columns: number): string => `spot x${cell % columns} y${Math.floor(cell / columns)}`;

/** The class that draws an arrow into the target: eighths of a turn, clockwise from pointing right. */
function arrow({ from, to }: MoveModel, columns: number): string | null {
  if (from === undefined) return null;
  const angle = Math.atan2(Math.floor(to / columns) - Math.floor(from / columns), (to % columns) - (from % columns));
  return `arrow a${(Math.round((4 * angle) / Math.PI) + 8) % 8}`;
}

const ghost = ({ mark, isCapture }: MoveModel): Content => [
  classes(isCapture && 'takes'),
  attribute('data-mark', mark),
];

/** The player's links lie on the board. Moves that share a target share its cell. */
function playerLinks(moves: readonly MoveModel[], columns: number): Html[] {
  return [...groupBy(moves, ({ to }) => to)].map(([cell, sharers]) => {
    const links = sharers.map(
      (move, index) =>
        html`${index > 0 && html`<br>`}<a href="${move.href}"${ghost(move)}${attribute('data-hint', move.hint)}>${move.name}</a>`,
    );
    return html`<li${classes(spot(cell, columns), sharers.length === 1 && arrow(at(sharers, 0), columns))}>${links}</li>`;
  });
}

/** The engine's link is a button, and also reaches onto the board to show the move. */
function engineLink(move: MoveModel, columns: number): Html {
  return html`
    <li>
      <a href="${move.href}" class="button">
        ${move.name}<span${classes(spot(move.to, columns), arrow(move, columns))}><span${ghost(move)}></span></span>
      </a>
    </li>`;
}

/** One group of moves, with a ring round each piece that may move. `roll` is `null` in a game without a die. */
export function movesMarkup(
  moves: readonly MoveModel[],
  roll: number | null,
  isEngine: boolean,
  columns: number,
): Html {
  const movers = [...new Set(moves.flatMap(({ from }) => from ?? []))];
  const items = isEngine ? moves.map((move) => engineLink(move, columns)) : playerLinks(moves, columns);
  return html`
    ${movers.map((cell) => html`<i class="${spot(cell, columns)} mover"></i>`)}
    <ul data-moves${roll && html`="${roll}"`}>${items}</ul>`;
}
