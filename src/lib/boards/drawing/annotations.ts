/** What a writer draws on a board, and where each part goes. A table and a picture each bring their own pen. */
import { sumOf } from '../../core/lists.ts';
import type { Board, Move } from '../../core/types.ts';
import type { Content } from '../../markup/html.ts';
import { type ColourName, colourVariable } from '../../styles/palette.ts';
import { type CellStep, stepOf } from './board.ts';

/** The colours that a writer may give a cell or an arrow, and the theme's for each. */
export const TINTS = { red: 'red', blue: 'blue', green: 'arrow', yellow: 'accent', grey: 'muted' } as const;

export const TINT_RULES = Object.values(TINTS)
  .map((colour) => `.sp-tint-${colour}{--sp-tint:var(${colourVariable(colour)})}`)
  .join('');

export type Tint = keyof typeof TINTS;

/** What is drawn on a board besides its pieces. */
export interface Overlay {
  readonly lastMove?: CellStep | undefined;
  /** The moves that are open, in ink. */
  readonly options?: readonly CellStep[];
  /** The moves that are pointed out: in green, unless they have a colour. */
  readonly arrows?: readonly (CellStep & { readonly tint?: Tint })[];
  /** A game's next move. It is a mistake if there is a better one. */
  readonly played?: Move | undefined;
  readonly better?: Move | undefined;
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
  tint(cell: number, colour: ColourName): Content;
  lastMove(step: CellStep): Content;
  ring(cell: number, colour: ColourName): Content;
  line(cells: readonly number[]): Content;
  arrow(step: CellStep, colour: ColourName): Content;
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

type Arrow = CellStep & { readonly colour: ColourName };

function arrowsIn({ options = [], arrows = [], played, better }: Overlay): Arrow[] {
  const inColour = (step: CellStep | undefined, colour: ColourName) => (step ? [{ ...step, colour }] : []);
  return [
    ...options.flatMap((step) => inColour(step, 'ink')),
    ...inColour(played && stepOf(played), better ? 'bad' : 'ink'),
    ...inColour(better && stepOf(better), 'arrow'),
    ...arrows.flatMap((step) => inColour(step, TINTS[step.tint ?? 'green'])),
  ];
}

/** What lies on the cells, the lines that run past the pieces, and what lies over everything. */
export function drawOverlay(board: Board, overlay: Overlay, pen: Pen): Record<'under' | 'lines' | 'over', Content> {
  const { lastMove, marks = [], lines = [], labels = [], tints = [] } = overlay;
  const steps = arrowsIn(overlay);
  return {
    under: [
      [...tints].map(([cell, tint]) => pen.tint(cell, TINTS[tint])),
      lastMove && pen.lastMove(lastMove),
      marks.map((cell) => pen.ring(cell, 'arrow')),
      steps.map(({ from, to, colour }) => from === undefined && pen.ring(to, colour)),
    ],
    lines: lines.map(pen.line),
    over: [
      steps.map((step) => pen.arrow(step, step.colour)),
      [...labels].map(([cell, text]) => pen.label(cell, text, cornerOf(board, cell, steps, pen))),
    ],
  };
}
