/** A position as a picture: its board, a band that shows whose turn it is, and the words for all of it. */

import type { Overlay } from '../../boards/drawing/annotations.ts';
import { type Board, rowCount } from '../../core/types.ts';
import { type Content, type Html, html } from '../../markup/html.ts';
import { LIGHT_PAINT, PAGE_PAINT, type Paint } from '../../styles/palette.ts';
import type { Speech } from '../../text/speech.ts';
import type { Words } from '../../text/words.ts';
import { describeOverlay } from '../annotations.ts';
import { type BoardSvg, boardSvg, FRAME, svgElement } from './layers.ts';
import { dieShape, placed, rounded, textShape, wrapped } from './shapes.ts';

export interface Scene extends Overlay {
  readonly speech: Speech;
  readonly state: unknown;
  /** Drawn in place of the state's board. A pattern has no side to move, and so no band. */
  readonly pattern?: Board | undefined;
  /** `false` leaves out the band. */
  readonly hasBand?: boolean | undefined;
  /** Spoken before the position. */
  readonly title?: string | undefined;
  /** What the side to move has rolled. */
  readonly roll?: number | undefined;
  readonly isFlipped?: boolean | undefined;
}

export const titled = (words: Words, title: string | undefined, description: string): string =>
  title ? words.say('picture.titled', { title, description }) : description;

/** All that the picture shows, in words. */
export function altText(scene: Scene): string {
  const { speech, state, pattern, title, roll, isFlipped } = scene;
  const { game, words } = speech;
  const board = pattern ?? game.board(state);
  const shape = { title: speech.title, columns: board.columns, rows: rowCount(board) };
  const description = [
    pattern ? words.say('picture.pattern', { ...shape, pieces: speech.describePieces(board) }) : speech.describe(state),
    !pattern && game.turn(state).kind === 'over' && speech.explainResult(state),
    roll && words.say('picture.roll', { roll }),
    ...describeOverlay(speech, board, scene),
    isFlipped && words.say('picture.flipped'),
  ]
    .filter(Boolean)
    .join(' ');
  return titled(words, title, description);
}

/** The band is laid out this wide, and scaled to the board. */
const BAND = { width: 500, line: 62, statusLine: 40 };
const SIGNS = {
  toMove: 'M-8-10L9 0L-8 10Z',
  hasWon: 'M-12 9V-8L-6-1L0-11L6-1L12-8V9Z',
  draw: 'M-11-8H11V-4H-11ZM-11 4H11V8H-11Z',
};

/** The side to move behind a "play" sign, or the winner behind a crown, then the die. Only its words need a font. */
function band({ speech, state, roll }: Scene, drawing: BoardSvg, paint: Paint, hasWords: boolean) {
  const turn = speech.game.turn(state);
  const { status } = speech.game.board(state);
  const side = turn.kind === 'over' ? turn.winner : turn.side;
  const sign = turn.kind !== 'over' ? SIGNS.toMove : side === null ? SIGNS.draw : SIGNS.hasWon;
  const height = BAND.line + (status ? BAND.statusLine : 0);
  const lettering = { size: 27, colour: paint('ink'), anchor: 'start' } as const;
  const middle = BAND.line / 2;
  const shapes = html`
    <rect width="${BAND.width}" height="${height}" fill="${paint('paper')}"/>
    ${placed([28, middle], html`<path d="${sign}" fill="${paint('ink')}" stroke="${paint('ink')}" stroke-width="2"/>`)}
    ${side !== null && placed([72, middle], drawing.piece({ side, label: '' }), 0.56)}
    ${hasWords && placed([side === null ? 56 : 106, middle], textShape(speech.statusOf(state), { ...lettering, room: 325 }))}
    ${roll !== undefined && placed([hasWords ? 466 : 130, middle], dieShape(roll, paint), 0.62)}
    ${status && placed([18, BAND.line + 14], textShape(status, { ...lettering, size: 23, room: 464 }))}`;
  const scale = (drawing.width - 2 * FRAME) / BAND.width;
  return { shapes: placed([FRAME, drawing.height], shapes, scale), height: Math.round(height * scale) + FRAME };
}

function compose(scene: Scene, paint: Paint, hasWords: boolean): { width: number; height: number; shapes: Html } {
  const { speech, state, pattern, isFlipped, hasBand = true } = scene;
  const drawing = boardSvg(speech, pattern ?? speech.game.board(state), { paint, isFlipped });
  const below = hasBand && !pattern ? band(scene, drawing, paint, hasWords) : { height: 0, shapes: null };
  const shapes = html`${drawing.whole(scene, below.height)}${below.shapes}`;
  return { width: drawing.width, height: drawing.height + below.height, shapes };
}

/** How high a picture is in a page that has no styles for it. */
const PLAIN_HEIGHT = { usual: 360, small: 150 };

/** For HTML. It takes its colours from the page's CSS variables, and its width from its column. A small one has no words. */
export function pagePicture(scene: Scene, isSmall = false): Html {
  const { width, height, shapes } = compose(scene, PAGE_PAINT, !isSmall);
  const most = PLAIN_HEIGHT[isSmall ? 'small' : 'usual'];
  const plainHeight = Math.min(most, rounded((1.5 * most * height) / width, 0));
  const attributes = html`class="stillplay-picture" width="100%" height="${plainHeight}" role="img"`;
  return svgElement(width, height, attributes, shapes, { title: altText(scene) });
}

const fileAttributes = (width: number, height: number): Content =>
  html`xmlns="http://www.w3.org/2000/svg" width="${rounded(width, 0)}" height="${rounded(height, 0)}" role="img"`;

/** Anything that can be an SVG file. */
export interface Picture {
  readonly description: string;
  /** The file's size, as a share of the shapes' own. */
  readonly scale?: number;
  draw(paint: Paint): { readonly width: number; readonly height: number; readonly shapes: Content };
}

const ROW = { gap: 32, captionSize: 26, captionLine: 34 };

/** Scenes side by side, each over its caption. */
export function rowPicture(scenes: readonly Scene[], captions: readonly string[] = []): Picture {
  function draw(paint: Paint) {
    let [width, height] = [-ROW.gap, 0];
    const shapes = scenes.map((scene, index) => {
      const board = compose(scene, paint, false);
      const lines = wrapped(captions[index] ?? '', board.width / ROW.captionSize);
      const lettering = { size: ROW.captionSize, room: board.width, colour: paint('ink') };
      const caption = lines.map((line, row) =>
        placed([board.width / 2, board.height + (row + 0.8) * ROW.captionLine], textShape(line, lettering)),
      );
      const left = width + ROW.gap;
      width = left + board.width;
      height = Math.max(height, board.height + (lines.length && Math.round((lines.length + 0.5) * ROW.captionLine)));
      return [left === 0 ? [board.shapes, caption] : placed([left, 0], [board.shapes, caption])];
    });
    // Captions need a ground of their own, since the page behind them may be of any colour.
    const ground =
      captions.length > 0 &&
      html`<rect width="${width}" height="${height}" rx="${FRAME + 2}" fill="${paint('paper')}"/>`;
    return { width, height, shapes: [ground, shapes] };
  }
  const described = scenes.map((scene, index) => [altText(scene), captions[index] ?? []].flat().join(' '));
  return { description: described.join('\n'), draw };
}

/** An SVG file. With `darkPaint`, it holds a second picture for readers who prefer the dark. */
export function pictureFile({ description, scale = 1, draw }: Picture, paint: Paint, darkPaint?: Paint): Html {
  const { width, height, shapes } = draw(paint);
  const dark =
    darkPaint &&
    html`
      <style>@media (prefers-color-scheme:dark){.stillplay-dark-picture{display:inline}}</style>
      <g class="stillplay-dark-picture" display="none">${draw(darkPaint).shapes}</g>`;
  return svgElement(width, height, fileAttributes(width * scale, height * scale), [shapes, dark], {
    title: description,
  });
}

/** The board alone, in the light theme, as part of a larger SVG. */
export function barePicture(speech: Speech, state: unknown): { width: number; height: number; markup: Html } {
  const { width, height, whole } = boardSvg(speech, speech.game.board(state), { paint: LIGHT_PAINT });
  return { width, height, markup: svgElement(width, height, fileAttributes(width, height), whole()) };
}
