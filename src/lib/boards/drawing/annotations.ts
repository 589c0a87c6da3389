/** What a writer draws on a board, and where each part goes. A table and a picture each bring their own pen. */
import { sumOf } from '../../core/lists.ts';
import type { Board } from '../../core/types.ts';
import type { Content } from '../../markup/html.ts';
import { colourVariable } from '../../styles/palette.ts';
import type { CellStep } from './board.ts';

/** The colours that a writer may paint a cell, and the theme's for each. */
export const TINTS = { red: 'red', blue: 'blue', green: 'arrow', yellow: 'accent', grey: 'muted' } as const;

export const TINT_RULES = Object.entries(TINTS)
  .map(([tint, colour]) => `.sp-tint-${tint}{background:var(${colourVariable(colour)})}`)
  .join('');

export type Tint = keyof typeof TINTS;

/** What is drawn on a board besides its pieces. */
export interface Overlay {
  readonly lastMove?: CellStep | undefined;
  /** The moves that are open, in ink. */
  readonly options?: readonly CellStep[];
  /** The moves that are pointed out, in colour. */
  readonly arrows?: readonly CellStep[];
  readonly marks?: readonly number[];
  /** Each runs through its cells in turn. */
  readonly lines?: readonly (readonly number[])[];
  readonly labels?: ReadonlyMap<number, string>;
  readonly tints?: ReadonlyMap<number, Tint>;
}

export type Point = readonly [x: number, y: number];

export interface Pen {
  /** Where a cell lies as it is seen, in any unit. */
  centreOf(cell: number): Point;
  tint(cell: number, tint: Tint): Content;
  lastMove(step: CellStep): Content;
  ring(cell: number): Content;
  line(cells: readonly number[]): Content;
  arrow(step: CellStep, isPointedOut: boolean): Content;
  /** In the middle of its cell, or on a tag in the corner that lies in that direction. */
  label(cell: number, text: string, corner: Point | null): Content;
}

/** In the order that a tag prefers them. */
const CORNERS: readonly Point[] = [
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
];

/** Where a piece or an arrow takes the middle of its cell, a label moves to the freest corner. */
function cornerOf({ cells }: Board, cell: number, steps: readonly CellStep[], { centreOf }: Pen): Point | null {
  const [x, y] = centreOf(cell);
  // An arrow to a piece that is placed comes from the top left.
  const farEnds = steps.flatMap(({ from, to }): Point[] => {
    if (to === cell) return [from === undefined ? [x - 1, y - 1] : centreOf(from)];
    return from === cell ? [centreOf(to)] : [];
  });
  if (!cells[cell] && farEnds.length === 0) return null;
  const crowding = ([right, down]: Point) =>
    sumOf(farEnds.map(([farX, farY]) => ((farY - y) * down > 0 ? 2 + Math.sign((farX - x) * right) : 0)));
  return CORNERS.reduce((best, corner) => (crowding(corner) < crowding(best) ? corner : best));
}

/** What lies on the cells, the lines that run past the pieces, and what lies over everything. */
export function drawOverlay(board: Board, overlay: Overlay, pen: Pen): Record<'under' | 'lines' | 'over', Content> {
  const { lastMove, options = [], arrows = [], marks = [], lines = [], labels = [], tints = [] } = overlay;
  const placings = arrows.flatMap(({ from, to }) => (from === undefined ? to : []));
  const steps = [...options, ...arrows];
  return {
    under: [
      [...tints].map(([cell, tint]) => pen.tint(cell, tint)),
      lastMove && pen.lastMove(lastMove),
      [...marks, ...placings].map(pen.ring),
    ],
    lines: lines.map(pen.line),
    over: [
      steps.map((step) => pen.arrow(step, arrows.includes(step))),
      [...labels].map(([cell, text]) => pen.label(cell, text, cornerOf(board, cell, steps, pen))),
    ],
  };
}
