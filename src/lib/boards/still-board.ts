/** Boards to look at, on the site's written pages. They are tables, so they show without SVG and in a text browser. */
import { at } from '../core/lists.ts';
import { type Board, moveGroups } from '../core/types.ts';
import { type Content, classes, type Html, html } from '../markup/html.ts';
import { sideClass } from '../styles/kit.ts';
import type { Speech } from '../text/speech.ts';
import { drawOverlay, type Overlay } from './drawing/annotations.ts';
import { gridMarkup, lastMoveMarkup, moveMarks, placeClasses, sizeClasses, spotMarkup } from './drawing/board.ts';

interface StillOptions {
  /** Marks the moves that this roll allows, as a game does. */
  readonly roll?: number | undefined;
  /** Hides the board from screen readers, and leaves out its coordinates. */
  readonly isDecoration?: boolean;
  /** Drawn in place of the state's board. */
  readonly pattern?: Board | undefined;
  /** Laid over the cells. */
  readonly drawn?: Content;
}

export function overlayMarkup(board: Board, overlay: Overlay): Html {
  const { columns } = board;
  const stroke = (from: number, to: number, look: string) =>
    spotMarkup(board, from, `sp-stroke ${look}`, html`<i class="${placeClasses(to, columns)}"></i>`);
  const { under, lines, over } = drawOverlay(board, overlay, {
    centreOf: (cell) => [cell % columns, Math.floor(cell / columns)],
    tint: (cell, colour) => spotMarkup(board, cell, `sp-tint sp-tint-${colour}`),
    lastMove: (step) => lastMoveMarkup(board, step),
    ring: (cell, colour) => spotMarkup(board, cell, `sp-ringed sp-tint-${colour}`),
    line: (cells) => cells.slice(1).map((to, index) => stroke(at(cells, index), to, 'sp-through')),
    arrow: ({ from, to }, colour) => from !== undefined && stroke(from, to, `sp-pointing sp-tint-${colour}`),
    label(cell, text, corner) {
      const look = corner && classes('sp-tag', corner[0] < 0 && 'sp-left', corner[1] > 0 && 'sp-low');
      return spotMarkup(board, cell, 'sp-label', html`<i${look} data-label="${text}"></i>`);
    },
  });
  return html`<span aria-hidden="true">${under}${lines}${over}</span>`;
}

export function stillBoard<State>(speech: Speech<State>, state: State, options: StillOptions = {}): Html {
  const { roll, isDecoration, pattern, drawn } = options;
  const board = pattern ?? speech.game.board(state);
  const turn = pattern ? undefined : speech.game.turn(state);
  const moves = turn && roll ? moveGroups(turn)[roll - 1] : undefined;
  const names = moves?.map((move) => html`<li>${speech.moveName(board, move)}</li>`);
  const look = classes('sp-still', sizeClasses(board), turn && turn.kind !== 'over' && sideClass(turn.side));
  return html`
    <div${look}${isDecoration && html` aria-hidden="true"`}>
      <div data-game="${speech.game.id}">
        ${gridMarkup(isDecoration ? { ...speech, hasCoordinates: false } : speech, board)}
        ${drawn}
        ${moves && [moveMarks(speech, board, moves), html`<ul class="spoken">${names}</ul>`]}
      </div>
    </div>`;
}

/** A still board of a position, given by name, over its caption. */
export const captionedBoard = (speech: Speech, position: string, caption: string, roll?: number): Html => html`
  <figure>${stillBoard(speech, speech.game.parse(position), { roll })}<figcaption>${caption}</figcaption></figure>`;
