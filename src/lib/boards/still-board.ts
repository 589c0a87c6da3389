/** Boards to look at, on the site's written pages. They are tables, so they show without SVG and in a text browser. */

import { type Board, type Move, moveGroups, type Side } from '../core/types.ts';
import { type Content, classes, type Html, html } from '../markup/html.ts';
import { sideClass } from '../styles/kit.ts';
import type { Speech } from '../text/speech.ts';
import { gridMarkup, sizeClasses } from './drawing/grid.ts';
import { ghostMarkup, ringMarkup } from './drawing/overlay.ts';

export interface StillOptions {
  /** Marks the moves that this roll allows, as a game does. */
  readonly roll?: number | undefined;
  /** Hides the board from screen readers, and leaves out its coordinates. */
  readonly isDecoration?: boolean;
  /** Laid over the cells. */
  readonly drawn?: Content;
}

function moveMarks<State>(speech: Speech<State>, board: Board, moves: readonly Move<State>[]): Content {
  const movers = new Set(moves.flatMap(({ from }) => from ?? []));
  const names = moves.map((move) => html`<li>${speech.moveName(board, move)}</li>`);
  return [
    [...movers].map((cell) => ringMarkup(board, cell)),
    moves.map((move) => move.to !== undefined && ghostMarkup(speech, board, move)),
    html`<ul class="spoken">${names}</ul>`,
  ];
}

/** Any board, even one that belongs to no state. */
export function boardInBox<State>(
  speech: Speech<State>,
  board: Board,
  drawn: Content,
  side?: Side,
  isDecoration?: boolean,
): Html {
  const look = classes('sp-still', sizeClasses(board), side !== undefined && sideClass(side));
  return html`
    <div${look}${isDecoration && html` aria-hidden="true"`}>
      <div data-game="${speech.game.id}">
        ${gridMarkup(isDecoration ? { ...speech, hasCoordinates: false } : speech, board)}
        ${drawn}
      </div>
    </div>`;
}

export function stillBoard<State>(
  speech: Speech<State>,
  state: State,
  { roll, isDecoration, drawn }: StillOptions = {},
): Html {
  const [board, turn] = [speech.game.board(state), speech.game.turn(state)];
  const moves = roll ? moveGroups(turn)[roll - 1] : undefined;
  const side = turn.kind === 'over' ? undefined : turn.side;
  return boardInBox(speech, board, [drawn, moves && moveMarks(speech, board, moves)], side, isDecoration);
}

/** A still board of a position, given by name, over its caption. */
export const captionedBoard = (speech: Speech, position: string, caption: string, roll?: number): Html => html`
  <figure>${stillBoard(speech, speech.game.parse(position), { roll })}<figcaption>${caption}</figcaption></figure>`;
