/** A position as a picture: its board, a band that shows whose turn it is, and the words for all of it. */
import { type Content, type Html, html } from '../../markup/html.ts';
import { LIGHT_PAINT, PAGE_PAINT, type Paint } from '../../styles/palette.ts';
import type { Speech } from '../../text/speech.ts';
import { type BoardSvg, boardSvg, type CellStep, FRAME, type Overlay, svgElement } from './layers.ts';
import { dieShape, placed, rounded, textShape } from './shapes.ts';

export interface Scene extends Overlay {
  readonly speech: Speech;
  readonly state: unknown;
  /** Spoken before the position. */
  readonly title?: string | undefined;
  /** What the side to move has rolled. */
  readonly roll?: number | undefined;
  readonly isFlipped?: boolean | undefined;
}

/** All that the picture shows, in words. */
export function altText({ speech, state, title, roll, isFlipped, lastMove, options, arrows, marks }: Scene): string {
  const { game, words } = speech;
  const [board, turn] = [game.board(state), game.turn(state)];
  const cell = (index: number) => speech.cellName(board, index);
  const step = ({ from, to }: CellStep) =>
    from === undefined ? cell(to) : words.say('picture.step', { from: cell(from), to: cell(to) });
  const list = (items: readonly string[]) => items.join(words.say('list.separator'));
  const steps = [...(options ?? []), ...(arrows ?? [])];
  const description = [
    speech.describe(state),
    turn.kind === 'over' && speech.explainResult(state),
    roll && words.say('picture.roll', { roll }),
    lastMove && words.say('picture.lastMove', { move: step(lastMove) }),
    steps.length > 0 && words.say('picture.arrows', { moves: list(steps.map(step)) }),
    marks?.length && words.say('picture.marks', { squares: list(marks.map(cell)) }),
    isFlipped && words.say('picture.flipped'),
  ]
    .filter(Boolean)
    .join(' ');
  return title ? words.say('picture.titled', { title, description }) : description;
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
  const { speech, state, isFlipped } = scene;
  const drawing = boardSvg(speech, speech.game.board(state), { paint, isFlipped });
  const below = band(scene, drawing, paint, hasWords);
  const shapes = html`${drawing.whole(scene, below.height)}${below.shapes}`;
  return { width: drawing.width, height: drawing.height + below.height, shapes };
}

/** How high a picture is in a page that has no styles for it. */
const PLAIN_HEIGHT = 360;

/** For HTML. It takes its colours from the page's CSS variables, and its width from its column. */
export function pagePicture(
  scene: Scene,
  className = 'stillplay-picture',
): { markup: Html; width: number; height: number } {
  const { width, height, shapes } = compose(scene, PAGE_PAINT, true);
  const plainHeight = Math.min(PLAIN_HEIGHT, rounded((1.5 * PLAIN_HEIGHT * height) / width, 0));
  const attributes = html`class="${className}" width="100%" height="${plainHeight}" role="img"`;
  return { markup: svgElement(width, height, attributes, shapes, { title: altText(scene) }), width, height };
}

const fileAttributes = (width: number, height: number): Content =>
  html`xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" role="img"`;

/** An SVG file. With `darkPaint`, it holds a second picture for readers who prefer the dark. */
export function pictureFile(scene: Scene, paint: Paint, darkPaint?: Paint): Html {
  const { width, height, shapes } = compose(scene, paint, false);
  const dark =
    darkPaint &&
    html`
      <style>@media (prefers-color-scheme:dark){.stillplay-dark-picture{display:inline}}</style>
      <g class="stillplay-dark-picture" display="none">${compose(scene, darkPaint, false).shapes}</g>`;
  return svgElement(width, height, fileAttributes(width, height), [shapes, dark], { title: altText(scene) });
}

/** The board alone, in the light theme, as part of a larger SVG. */
export function barePicture(speech: Speech, state: unknown): Html {
  const { width, height, whole } = boardSvg(speech, speech.game.board(state), { paint: LIGHT_PAINT });
  return svgElement(width, height, fileAttributes(width, height), whole());
}
