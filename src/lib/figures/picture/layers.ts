/** A board as SVG. It is handed what to draw, and knows no rules. */
import { drawOverlay, type Overlay, type Pen } from '../../boards/drawing/annotations.ts';
import type { CellStep } from '../../boards/drawing/board.ts';
import { range, remembered } from '../../core/lists.ts';
import { type Board, columnLetter, type Piece, rowCount, SIDES } from '../../core/types.ts';
import { attribute, type Content, Html, html } from '../../markup/html.ts';
import { sideLook } from '../../styles/look.ts';
import type { Paint } from '../../styles/palette.ts';
import type { Speech } from '../../text/speech.ts';
import {
  arrowShape,
  bearing,
  CELL,
  cellLabelShape,
  glyphShape,
  lineShape,
  type Point,
  pieceShape,
  placed,
  ringShape,
  rounded,
  squareShape,
} from './shapes.ts';

export const FRAME = 8;

interface BoardSvgOptions {
  readonly paint: Paint;
  /** Seen from the other side. */
  readonly isFlipped?: boolean | undefined;
  /** Stands in for a shape that many pictures of one figure have in common. */
  readonly share?: (shape: Html, at?: Point) => Html;
  /** The piece of the last move gets the class `stillplay-gliding`, for a style sheet to move it there. */
  readonly hasGlide?: boolean;
}

/** Lets the many boards of one figure draw each shape once. Put `definitions` first in one board, after the last `share`. */
export function sharedShapes(id: string) {
  const ids = new Map<string, string>();
  function share(shape: Html, at?: Point): Html {
    const name = remembered(ids, shape.source, () => `${id}-s${ids.size}`);
    return html`<use${at && html` x="${at[0]}" y="${at[1]}"`} href="#${name}"/>`;
  }
  const shapes = () => [...ids].map(([source, name]) => html`<g id="${name}">${new Html(source)}</g>`);
  // In `defs` a shape has no size, so Dark Reader would take the board for lettering, and make it as pale as that.
  return { share, definitions: () => html`<g opacity="0">${shapes()}</g>` };
}

export type BoardSvg = ReturnType<typeof boardSvg>;

/** Turns the x axis along the move and scales it, so that every move is a slide of one unit to the style sheet. */
function gliding(from: Point, to: Point, piece: Html): Html {
  const { turn, length } = bearing(from, to);
  return html`
    <g transform="rotate(${turn}) scale(${length})">
      <g class="stillplay-gliding"><g transform="scale(${rounded(1 / length, 6)}) rotate(${-turn})">${piece}</g></g>
    </g>`;
}

export function boardSvg(speech: Speech, board: Board, options: BoardSvgOptions) {
  const { paint, isFlipped, share = (shape, at) => (at ? placed(at, shape) : shape), hasGlide } = options;
  const { columns, cells } = board;
  const rows = rowCount(board);
  const [width, height] = [columns * CELL + 2 * FRAME, rows * CELL + 2 * FRAME];
  const looks = [sideLook(speech.game, 0), sideLook(speech.game, 1)] as const;

  function centreOf(cell: number): Point {
    const seen = isFlipped ? cells.length - 1 - cell : cell;
    return [FRAME + ((seen % columns) + 0.5) * CELL, FRAME + (Math.floor(seen / columns) + 0.5) * CELL];
  }

  const piece = ({ side, label }: Piece, at?: Point) =>
    share(pieceShape(side === null ? null : looks[side], label, paint), at);

  const lit = (cell: number | undefined, opacity: number) =>
    cell !== undefined && share(squareShape(paint('accent'), opacity), centreOf(cell));

  const pen: Pen = {
    centreOf,
    tint: (cell, colour) => placed(centreOf(cell), squareShape(paint(colour), 0.42)),
    lastMove: ({ from, to }) => [lit(from, 0.28), lit(to, 0.45)],
    ring: (cell, colour) => placed(centreOf(cell), ringShape(paint(colour))),
    line: (line) => lineShape(line.map(centreOf), paint),
    arrow({ from, to }, colour) {
      const [x, y] = centreOf(to);
      const start: Point = from === undefined ? [x - 62, y - 62] : centreOf(from);
      return arrowShape(start, [x, y], from !== undefined && !!cells[to], colour, paint);
    },
    label: (cell, text, corner) => placed(centreOf(cell), cellLabelShape(text, corner, paint)),
  };

  function ground(): Html {
    const isAlternate = (cell: number) => ((cell % columns) + Math.floor(cell / columns)) % 2 === 1;
    const square = (cell: number) =>
      `M${centreOf(cell)
        .map((place) => place - CELL / 2)
        .join(' ')}h100v100h-100z`;
    const lines = [
      ...range(columns - 1).map((column) => `M${FRAME + (column + 1) * CELL} ${FRAME}v${rows * CELL}`),
      ...range(rows - 1).map((row) => `M${FRAME} ${FRAME + (row + 1) * CELL}h${columns * CELL}`),
    ];
    const pattern = speech.game.plainBoard
      ? html`<path d="${lines.join('')}" stroke="${paint('frame')}" stroke-width="3"/>`
      : html`<path d="${range(cells.length).filter(isAlternate).map(square).join('')}" fill="${paint('cell-alt')}" shape-rendering="crispEdges"/>`;
    const goals = SIDES.map((side) => {
      const colour = paint(looks[side].colour);
      const corner = html`<path d="M50 50v-26l-26 26z" fill="${colour}"${attribute('transform', (side === 1) !== !!isFlipped && 'rotate(180)')}/>`;
      return (
        board.goals &&
        placed(centreOf(board.goals[side]), [squareShape(paint('paper')), squareShape(colour, 0.26), corner])
      );
    });
    return html`<path d="M${FRAME} ${FRAME}h${columns * CELL}v${rows * CELL}H${FRAME}z" fill="${paint('cell')}"/>${pattern}${goals}`;
  }

  function coordinates(): Html {
    const label = (char: string, point: Point) => placed(point, glyphShape(char, paint('ink')), 0.75);
    const ranks = range(rows).map((row) =>
      label(String(rows - row), [
        FRAME + 8,
        centreOf(row * columns)[1] + (board.goals && centreOf(row * columns)[1] < CELL ? -14 : -39),
      ]),
    );
    const files = range(columns).map((column) =>
      label(columnLetter(column), [centreOf(column)[0] - 42, height - FRAME - 10]),
    );
    return html`${ranks}${files}`;
  }

  function pieces(lastMove: CellStep | undefined): Content {
    const mover = hasGlide ? lastMove : undefined;
    // The piece that moves comes last, to pass over the others.
    const order = range(cells.length).sort((a, b) => Number(a === mover?.to) - Number(b === mover?.to));
    return order.map((cell) => {
      const drawn = cells[cell];
      if (!drawn) return null;
      const from = cell === mover?.to ? mover.from : undefined;
      const to = centreOf(cell);
      return from === undefined ? piece(drawn, to) : placed(to, gliding(centreOf(from), to, piece(drawn)));
    });
  }

  /** The frame, cells, pieces and overlay. `extraHeight` lengthens the frame below the cells. */
  function whole(overlay: Overlay = {}, extraHeight = 0): Html {
    const { under, lines, over } = drawOverlay(board, overlay, pen);
    return html`
      ${share(html`<rect width="${width}" height="${height + extraHeight}" rx="${FRAME + 2}" fill="${paint('frame')}"/>${ground()}`)}
      ${[...new Set(board.decisive)].map((cell) => lit(cell, 0.55))}
      ${under}
      ${speech.hasCoordinates && share(coordinates())}
      ${looks.some(({ isMark }) => isMark) ? [pieces(overlay.lastMove), lines] : [lines, pieces(overlay.lastMove)]}
      ${over}`;
  }

  return { width, height, piece, whole };
}

interface SvgOptions {
  readonly title?: string;
  /** By default it keeps to the top of its box, so that pictures in boxes of different heights still coincide. */
  readonly fit?: 'xMidYMin' | 'none';
}

/** An `svg` element for shapes that are stroked with round ends. `attributes` give its size and its role. */
export const svgElement = (
  width: number,
  height: number,
  attributes: Content,
  shapes: Content,
  { title, fit = 'xMidYMin' }: SvgOptions = {},
): Html =>
  html`
    <svg ${attributes} viewBox="0 0 ${width} ${height}" preserveAspectRatio="${fit}">
      ${title && html`<title>${title}</title>`}
      <g direction="ltr" fill="none" stroke-linecap="round" stroke-linejoin="round">${shapes}</g>
    </svg>`;
