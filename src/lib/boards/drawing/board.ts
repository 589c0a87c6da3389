/** A board, its pieces and the marks of moves. It needs neither rules nor a solver, so any position can be drawn. */
import { perObject, range, remembered } from '../../core/lists.ts';
import { type Board, columnLetter, type Move, type Piece, rowCount, SIDES } from '../../core/types.ts';
import { attribute, type Content, classes, flatMarkup, type Html, html } from '../../markup/html.ts';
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

const cachedMarkup = (made: Map<string, Html>, key: string, make: () => Content): Html =>
  remembered(made, key, () => flatMarkup(make()));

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

// What is laid over the cells goes anywhere inside a positioned box that begins with the board.

/** The cells of a move, whatever it leads to. One that places a piece has no `from`. */
export interface CellStep {
  readonly from?: number | undefined;
  readonly to: number;
}

/** A move that is off the board has none. */
export const stepOf = ({ from, to }: Move<unknown>): CellStep | undefined =>
  to === undefined ? undefined : { from: from === to ? undefined : from, to };

type Cells = Pick<Move, 'from' | 'to'>;

export const placeClasses = (cell: number, columns: number): string =>
  `sp-x${cell % columns} sp-y${Math.floor(cell / columns)}`;

/** A mark on one cell, which is only looked at. */
export const spotMarkup = ({ columns }: Board, cell: number, look: string, content?: Content): Html =>
  html`<i class="sp-spot ${look} ${placeClasses(cell, columns)}">${content}</i>`;

/** The class that draws an arrow into the target: eighths of a turn, clockwise from pointing right. */
function arrow(from: number, to: number, columns: number): string {
  const angle = Math.atan2(Math.floor(to / columns) - Math.floor(from / columns), (to % columns) - (from % columns));
  return `sp-a${(Math.round((4 * angle) / Math.PI) + 8) % 8}`;
}

/** A piece's own label if that is short enough. Else a dot, unless two movers have to be told apart. */
function markOf<State>(speech: Speech<State>, board: Board, from: number, isShared: boolean): string {
  const label = board.cells[from]?.label;
  if (label && visibleLength(label) <= 2) return label;
  return isShared && speech.hasCoordinates ? speech.cellName(board, from) : '•';
}

export interface GhostPlace {
  /** Which half of the cell it has, where another move goes there too. */
  readonly half?: 'sp-upper' | 'sp-lower' | undefined;
  /** Whether only its badge may be tapped. */
  readonly isAside?: boolean;
}

/**
 * Where a move lies among those that are offered with it, or `null` if it has no place on the board. A cell has room for
 * one move, or for two that come from different cells. Each then gets the badge that is nearer to its piece.
 */
export function ghostPlace({ columns }: Board, move: Cells, moves: readonly Cells[]): GhostPlace | null {
  const { from, to } = move;
  const [rival, third] = moves.filter((other) => other !== move && other.to === to);
  if (to === undefined || third) return null;
  // A tap on a ringed piece may be meant to choose it, and must not take it.
  const isAside = moves.some((other) => other.from === to && other.to !== to);
  if (!rival) return { isAside };
  if (from === undefined || rival.from === undefined || from === rival.from) return null;
  const upAndRight = (cell: number) => (cell % columns) - Math.floor(cell / columns);
  const lead = upAndRight(from) - upAndRight(rival.from) || rival.from - from;
  return { half: lead > 0 ? 'sp-upper' : 'sp-lower', isAside };
}

/** Makes an element the ghost of a move. */
export function ghostAttributes<State>(
  speech: Speech<State>,
  board: Board,
  { from, to }: CellStep,
  { half, isAside }: GhostPlace = {},
): Content {
  const { columns, cells } = board;
  const isStep = from !== undefined && from !== to;
  return [
    classes(
      'sp-spot sp-ghost',
      placeClasses(to, columns),
      isStep && arrow(from, to, columns),
      !!cells[to] && 'sp-takes',
      half,
      isAside && 'sp-aside',
    ),
    attribute('data-mark', isStep && markOf(speech, board, from, half !== undefined)),
  ];
}

/** The ghost of one of some moves, if it has a place on the board. */
export function ghostAmong(speech: Speech, board: Board, move: Cells, all: readonly Cells[], tap?: Html): Content {
  const [{ from, to }, place] = [move, ghostPlace(board, move, all)];
  return place && to !== undefined && html`<i${ghostAttributes(speech, board, { from, to }, place)}>${tap}</i>`;
}

/** A ring round each piece that makes one of the moves. */
export const ringsMarkup = (board: Board, moves: readonly Cells[]): Content =>
  [...new Set(moves.flatMap(({ from }) => from ?? []))].map((cell) => spotMarkup(board, cell, 'sp-ring'));

/** Moves that are only looked at: the ghosts of those that are `shown`, and rings for all that are `open`. */
export const moveMarks = (speech: Speech, board: Board, shown: readonly Cells[], open = shown): Content => [
  ringsMarkup(board, open),
  shown.map((move) => ghostAmong(speech, board, move, shown)),
];

/** Tints the cells that a move came from and went to. */
export const lastMoveMarkup = (board: Board, { from, to }: Cells): Content =>
  [...new Set([from, to])].map((cell) => cell !== undefined && spotMarkup(board, cell, 'sp-last'));
