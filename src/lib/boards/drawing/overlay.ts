/** What is laid over a drawn board's cells. It goes anywhere inside a positioned box that begins with the board. */
import type { Board, Move } from '../../core/types.ts';
import { attribute, type Content, classes, type Html, html } from '../../markup/html.ts';
import type { Speech } from '../../text/speech.ts';
import { visibleLength } from './grid.ts';

/** A move as it is drawn, whatever it leads to. */
export interface Step {
  readonly from?: number | undefined;
  readonly to: number;
}

type Cells = Pick<Move<unknown>, 'from' | 'to'>;

const spot = (cell: number, columns: number): string =>
  `sp-spot sp-x${cell % columns} sp-y${Math.floor(cell / columns)}`;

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
  { from, to }: Step,
  { half, isAside }: GhostPlace = {},
): Content {
  const { columns, cells } = board;
  const isStep = from !== undefined && from !== to;
  return [
    classes(
      'sp-ghost',
      spot(to, columns),
      isStep && arrow(from, to, columns),
      !!cells[to] && 'sp-takes',
      half,
      isAside && 'sp-aside',
    ),
    attribute('data-mark', isStep && markOf(speech, board, from, half !== undefined)),
  ];
}

/** A ghost that is only looked at. */
export const ghostMarkup = <State>(speech: Speech<State>, board: Board, step: Step): Html =>
  html`<i${ghostAttributes(speech, board, step)}></i>`;

/** A ring round a piece that may move. */
export const ringMarkup = ({ columns }: Board, cell: number): Html =>
  html`<i class="sp-ring ${spot(cell, columns)}"></i>`;

/** Tints the cells that a move came from and went to. */
export const lastMoveMarkup = ({ columns }: Board, { from, to }: Cells): Content =>
  [from === to ? undefined : from, to].map(
    (cell) => cell !== undefined && html`<i class="sp-last ${spot(cell, columns)}"></i>`,
  );
