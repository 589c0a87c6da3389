/** The things on a board. Each is drawn around the origin, for a cell of 100 by 100. */
import type { Point } from '../../boards/drawing/annotations.ts';
import { at } from '../../core/lists.ts';
import { type Content, type Html, html } from '../../markup/html.ts';
import { RIM, type SideLook } from '../../styles/look.ts';
import type { ColourName, Paint } from '../../styles/palette.ts';

export const CELL = 100;

export type { Point };

export const rounded = (number: number, places = 1): number => Number(number.toFixed(places));

export const placed = ([x, y]: Point, shape: Content, scale = 1): Html =>
  html`<g transform="translate(${rounded(x)} ${rounded(y)})${scale !== 1 && ` scale(${rounded(scale, 3)})`}">${shape}</g>`;

/** Named one by one, since the maker of PNGs does not know what a system means by `sans-serif`. */
const FONTS = 'system-ui,Segoe UI,Helvetica Neue,Noto Sans,DejaVu Sans,Liberation Sans,Arial,sans-serif';

/** Roughly, in ems: ideographs and emoji are square. */
export const textWidth = (text: string): number =>
  [...text].reduce((width, char) => width + (char >= '\u2e80' ? 1 : 0.62), 0);

/** Breaks text into lines of about `ems`: at spaces, and between ideographs. */
export function wrapped(text: string, ems: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(/\s*(?:[\u2e80-\uffff]\p{P}*|(?:\u00a0|[^\s\u2e80-\uffff])+)/gu) ?? []) {
    const line = lines.at(-1);
    if (line !== undefined && textWidth(line + word) <= ems) lines[lines.length - 1] = line + word;
    else lines.push(word.trim());
  }
  return lines;
}

interface Lettering {
  readonly size: number;
  /** The text shrinks to fit this width. */
  readonly room: number;
  readonly colour: string;
  readonly anchor?: 'start' | 'middle';
}

/** One line of text in a font, centred on the x axis. */
export function textShape(text: string, { size, room, colour, anchor = 'middle' }: Lettering): Html {
  const fitted = Math.min(size, room / textWidth(text));
  return html`<text y="${rounded(fitted * 0.36)}" font-size="${rounded(fitted)}" font-family="${FONTS}" font-weight="600" text-anchor="${anchor}" fill="${colour}">${text}</text>`;
}

/** Stroked paths on a 10 by 16 box, so that the built-in games and all coordinates need no font. */
const GLYPHS: Readonly<Record<string, string>> = {
  1: 'M2 4L6 1V15',
  2: 'M1 4.5C1.5 0 9 0 9 4.8C9 8 3.5 11.5 1 15H9.5',
  3: 'M1.2 3C3 0 8.6 .3 8.6 4.2C8.6 6.6 6.4 7.6 4.4 7.6C7 7.6 9.2 8.8 9.2 11.4C9.2 15.8 2.6 16 .8 12.8',
  4: 'M7.5 15V1L.5 11H10',
  5: 'M8.6 1H2.2L1.5 7.4C4.5 5 9.2 6.2 9.2 10.6C9.2 15.6 2.8 16.2 .9 13',
  6: 'M8.2 1.8C4.5 -.6 .9 2.5 .9 9.5C.9 17 9.2 16.4 9.2 10.7C9.2 5.4 1.5 5 .9 10.2',
  7: 'M1 1H9.2C6 5 4.2 9.5 3.8 15',
  8: 'M5 7.4C.3 7.2 .3 1 5 1S9.7 7.2 5 7.4C-.6 7.6 -.6 15 5 15S10.6 7.6 5 7.4',
  9: 'M1.8 14.2C5.5 16.6 9.1 13.5 9.1 6.5C9.1 -1 .8 -.4 .8 5.3C.8 10.6 8.5 11 9.1 5.8',
  a: 'M9 6V15M9 10.5A4.2 4.5 0 1 0 9 10.6',
  b: 'M1 1V15M1 10.5A4.2 4.5 0 1 1 1 10.6',
  c: 'M8.5 7.4A4.4 4.5 0 1 0 8.5 13.6',
  d: 'M9 1V15M9 10.5A4.2 4.5 0 1 0 9 10.6',
  e: 'M1 10.3H9.4A4.3 4.5 0 1 0 8.3 13.6',
  f: 'M8.5 1.2C5.5 .4 4.2 2 4.2 4.5V15M1.2 6.5H8',
  g: 'M9 5V13.5C9 18 3.5 18.2 1.6 16.2M9 9.2A4.2 4.2 0 1 0 9 9.3',
  h: 'M1.2 1V15M1.2 10C1.2 4.8 8.8 4.6 8.8 9.6V15',
  i: 'M5 6.5V15M5 2V2.1',
};

/** A digit or a file's letter, 16 units high. */
export const glyphShape = (char: string, colour: string): Html =>
  html`<path d="${GLYPHS[char]}" transform="translate(-5 -8)" stroke="${colour}" stroke-width="2.4"/>`;

function labelShape(label: string, colour: string): Content {
  if (/^[1-9]$/.test(label)) return placed([0, 0], glyphShape(label, colour), 2.1);
  return label && textShape(label, { size: 42, room: 56, colour });
}

/** A rim sets it off from a board of its own shade. */
function markShape({ shape, colour, onStone }: SideLook, paint: Paint): Html {
  const path = shape === 'x' ? 'M-24-24L24 24M24-24L-24 24' : 'M0-27A27 27 0 1 0 .1-27Z';
  return html`
    <path d="${path}" stroke="${paint(onStone)}" stroke-width="15" opacity=".55"/>
    <path d="${path}" stroke="${paint(colour)}" stroke-width="12"/>`;
}

/** A piece without a side's look is neutral, and drawn as a coin. */
export function pieceShape(look: SideLook | null, label: string, paint: Paint): Html {
  if (look?.isMark) return markShape(look, paint);
  const outline = (fill: string, drop: number, hasRim = false) =>
    html`<rect x="-37" y="${drop - 37}" width="74" height="74" rx="${look?.shape === 'square' ? 16 : 37}" fill="${fill}"${hasRim && html` stroke="${RIM}" stroke-width="2"`}/>`;
  const face = look
    ? outline(paint(look.colour), 0, look.needsRim)
    : html`${outline(paint('neutral'), 0)}<circle r="36" stroke="#0005" stroke-width="2"/><circle r="31" stroke="#0005" stroke-width="2"/>`;
  return html`${outline('#0004', 3)}${face}${labelShape(label, paint(look?.onStone ?? 'pip'))}`;
}

const [CENTRE, DIAGONAL, CORNERS, SIDES] = [
  'M0 0h.1',
  'M-19 19h.1M19-19h.1',
  'M-19-19h.1M19 19h.1',
  'M-19 0h.1M19 0h.1',
];
const PIPS = [
  CENTRE,
  DIAGONAL,
  DIAGONAL + CENTRE,
  DIAGONAL + CORNERS,
  DIAGONAL + CORNERS + CENTRE,
  DIAGONAL + CORNERS + SIDES,
];

const DIE_FACE = 'M-21 0v-21h42v42h-42v-21h42';

/** Strokes alone, since Dark Reader darkens a large fill and would leave the pips as dark. */
export const dieShape = (roll: number, paint: Paint): Html => html`
  <path d="${DIE_FACE}" fill="none" stroke="#0005" stroke-width="34" stroke-linejoin="round"/>
  <path d="${DIE_FACE}" fill="none" stroke="${paint('die')}" stroke-width="30" stroke-linejoin="round"/>
  <path d="${at(PIPS, roll - 1)}" stroke="${paint('pip')}" stroke-width="14" stroke-linecap="round"/>`;

/** 20 units across. */
export const STAR = 'M0-10L2.9-3.6L9.5-2.9L4.6 1.7L5.9 8.3L0 5L-5.9 8.3L-4.6 1.7L-9.5-2.9L-2.9-3.6Z';

export const squareShape = (fill: string, opacity = 1): Html =>
  html`<path d="M-50-50H50V50H-50Z" fill="${fill}" opacity="${opacity}" shape-rendering="crispEdges"/>`;

export const ringShape = (colour: string): Html =>
  html`<rect x="-45" y="-45" width="90" height="90" rx="14" stroke="${colour}" stroke-width="7"/>`;

export const lineShape = (points: readonly Point[], paint: Paint): Html =>
  html`<path d="M${points.map((point) => point.join(' ')).join('L')}" stroke="${paint('arrow')}" stroke-width="11" opacity=".9"/>`;

/** A writer's label: in the middle of a cell, or on a tag in one of its corners. */
export function cellLabelShape(label: string, corner: Point | null, paint: Paint): Html {
  const size = corner ? 23 : 36;
  const text = textShape(label, { size, room: 84, colour: paint('ink') });
  if (!corner) return html`<g stroke="${paint('cell')}" stroke-width="5" paint-order="stroke">${text}</g>`;
  const width = rounded(Math.max(26, Math.min(84, size * textWidth(label)) + 10));
  const tag = html`<rect x="${-width / 2}" y="-13" width="${width}" height="26" rx="9" fill="${paint('paper')}" stroke="${paint('frame')}" stroke-width="1.5"/>`;
  const [x, y] = corner;
  return placed([x * (49 - width / 2), y * 36], [tag, text]);
}

/** The transform that lays the x axis from one point towards another, and how far that is. */
export function bearing([x, y]: Point, [toX, toY]: Point): { turn: number; length: number } {
  return {
    turn: rounded((Math.atan2(toY - y, toX - x) * 180) / Math.PI),
    length: rounded(Math.hypot(toX - x, toY - y)),
  };
}

/** Starts and stops short of the cells' centres, so that no piece's label is covered. Its rim shows on any piece. */
export function arrowShape(from: Point, to: Point, isCapture: boolean, colour: ColourName, paint: Paint): Html {
  const { turn, length } = bearing(from, to);
  const neck = rounded(length - (isCapture ? 44 : 22));
  // A mistake's colour is as dark as a dark board.
  const rim = paint(colour === 'bad' ? 'on-stone' : 'cell');
  return html`<path d="M27-6H${neck}v-11l26 17l-26 17v-11H27z" transform="translate(${from.join(' ')}) rotate(${turn})" fill="${paint(colour)}" stroke="${rim}" stroke-width="4" paint-order="stroke"/>`;
}
