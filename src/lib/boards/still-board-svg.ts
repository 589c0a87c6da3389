import { columnLetter, rowCount } from '../core/squares.ts';
import { type AnyPiece, type Board, SIDES } from '../core/types.ts';
import { GLYPHS } from '../figures/picture/glyphs.ts';
import { type Content, type Html, html } from '../markup/html.ts';
import { sideColour } from '../markup/side-colour.ts';
import type { Speech } from '../text/speech.ts';

/** The light theme of `theme.css`, for pictures that stand alone. */
const PALETTE = {
  paper: '#faf6ee',
  ink: '#2a2420',
  frame: '#4b392b',
  cell: '#f4e7cb',
  'cell-alt': '#e9d7b1',
  red: '#c2362b',
  blue: '#1f5cb0',
  'on-stone': '#fff',
  accent: '#e9a70c',
} as const;

type Paint = (colour: keyof typeof PALETTE) => string;

export interface DiagramOptions {
  /** Spoken before the position. */
  readonly title?: string | undefined;
  /** For SVG inside HTML: takes its colours from the page's CSS variables, and its width from its column. */
  readonly isInline?: boolean;
  /** Hides the picture from screen readers, and leaves out its coordinates. */
  readonly isDecoration?: boolean;
  /** Moves to draw as arrows, each from one cell to another. */
  readonly arrows?: readonly (readonly [number, number])[];
}

const CELL = 100;
const FRAME = 8;

const centreOf = (cell: number, { columns }: Board) =>
  [((cell % columns) + 0.5) * CELL, (Math.floor(cell / columns) + 0.5) * CELL] as const;

const glyph = (char: string, x: number, y: number, scale: number, colour: string): Content =>
  GLYPHS[char] &&
  html`<path d="${GLYPHS[char]}" transform="translate(${x - 5 * scale} ${y - 8 * scale}) scale(${scale})" stroke="${colour}" stroke-width="2.4"/>`;

function pieceShape({ side, label }: AnyPiece, paint: Paint): Html {
  const colour = paint(side === null ? 'frame' : sideColour(side));
  if (!label) {
    const mark = side === 0 ? 'M-24-24L24 24M24-24L-24 24' : 'M0-27A27 27 0 1 0 .1-27Z';
    return html`<path d="${mark}" stroke="${colour}" stroke-width="12"/>`;
  }
  const stone = (y: number, fill: string) =>
    html`<rect x="-37" y="${y}" width="74" height="74" rx="${side === 0 ? 37 : 16}" fill="${fill}"/>`;
  return html`${stone(-34, '#0004')}${stone(-37, colour)}${glyph(label, 0, 0, 2.1, paint('on-stone'))}`;
}

function cellShape(board: Board, cell: number, hasCoordinates: boolean, paint: Paint): Html {
  const [column, row] = [cell % board.columns, Math.floor(cell / board.columns)];
  const square = (fill: string, opacity = 1) =>
    html`<path d="M-50-50H50V50H-50Z" fill="${fill}" opacity="${opacity}" shape-rendering="crispEdges"/>`;
  const goal = SIDES.find((side) => board.goals?.[side] === cell);
  const piece = board.cells[cell];
  return html`
    <g transform="translate(${centreOf(cell, board).join(' ')})">
      ${square(paint((column + row) % 2 === 0 ? 'cell' : 'cell-alt'))}
      ${goal !== undefined && [square(paint('paper')), square(paint(sideColour(goal)), 0.26)]}
      ${board.decisive?.includes(cell) && square(paint('accent'), 0.55)}
      ${hasCoordinates && column === 0 && glyph(String(rowCount(board) - row), -42, -39, 0.75, paint('ink'))}
      ${hasCoordinates && row === rowCount(board) - 1 && glyph(columnLetter(column), 42, 40, 0.75, paint('ink'))}
      ${piece && pieceShape(piece, paint)}
    </g>`;
}

function arrowShape(board: Board, [from, to]: readonly [number, number], paint: Paint): Html {
  const [[x, y], [toX, toY]] = [centreOf(from, board), centreOf(to, board)];
  const tip = Math.round(Math.hypot(toX - x, toY - y)) - (board.cells[to] ? 30 : 4);
  const angle = Math.round((Math.atan2(toY - y, toX - x) * 180) / Math.PI);
  return html`<path d="M44 0H${tip}m-14-13l14 13l-14 13" transform="translate(${x} ${y}) rotate(${angle})" stroke="${paint('ink')}" stroke-width="7"/>`;
}

const altText = <State>(speech: Speech<State>, state: State, title?: string): string =>
  (title ? `${title}: ` : '') + speech.describe(state);

/** A position as an SVG picture that needs no font. */
export function diagramMarkup<State>(speech: Speech<State>, state: State, options: DiagramOptions = {}): Html {
  const board = speech.game.board(state);
  const paint: Paint = (name) => (options.isInline ? `var(--stillplay-${name},${PALETTE[name]})` : PALETTE[name]);
  const [width, height] = [board.columns * CELL + 2 * FRAME, rowCount(board) * CELL + 2 * FRAME];
  // In a page it fits its column, even where the page has no styles for it.
  const size = options.isInline ? html`width="100%" height="320"` : html`width="${width}" height="${height}"`;
  const role = options.isDecoration ? html`aria-hidden="true"` : html`role="img"`;
  return html`
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ${size} ${role}>
      ${!options.isDecoration && html`<title>${altText(speech, state, options.title)}</title>`}
      <rect width="${width}" height="${height}" rx="${FRAME + 2}" fill="${paint('frame')}"/>
      <g transform="translate(${FRAME} ${FRAME})" fill="none" stroke-linecap="round" stroke-linejoin="round">
        ${board.cells.map((_, cell) => cellShape(board, cell, speech.hasCoordinates && !options.isDecoration, paint))}
        ${options.arrows?.map((arrow) => arrowShape(board, arrow, paint))}
      </g>
    </svg>`;
}
