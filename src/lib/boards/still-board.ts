/** Boards to look at, on the site's written pages. They are tables, so they show without SVG and in a text browser. */
import { type AnyMove, type Board, moveGroups } from '../core/types.ts';
import { type Content, classes, type Html, html } from '../markup/html.ts';
import { sideColour } from '../markup/side-colour.ts';
import type { Speech } from '../text/speech.ts';
import { gridMarkup, sizeClasses } from './drawing/grid.ts';
import { ghostMarkup, ringMarkup } from './drawing/overlay.ts';

export interface StillOptions {
  /** Marks the moves that this roll allows, as a game does. */
  readonly roll?: number | undefined;
  /** Hides the board from screen readers, and leaves out its coordinates. */
  readonly isDecoration?: boolean;
}

function moveMarks<State>(speech: Speech<State>, board: Board, moves: readonly AnyMove<State>[]): Content {
  const movers = new Set(moves.flatMap(({ from }) => from ?? []));
  const names = moves.map((move) => html`<li>${speech.moveName(board, move)}</li>`);
  return [
    [...movers].map((cell) => ringMarkup(board, cell)),
    moves.map((move) => move.to !== undefined && ghostMarkup(speech, board, move)),
    html`<ul class="spoken">${names}</ul>`,
  ];
}

export function stillBoard<State>(
  speech: Speech<State>,
  state: State,
  { roll, isDecoration }: StillOptions = {},
): Html {
  const { game } = speech;
  const board = game.board(state);
  const turn = game.turn(state);
  const moves = roll ? moveGroups(turn)[roll - 1] : undefined;
  const look = classes('still', sizeClasses(board), turn.kind !== 'over' && sideColour(turn.side));
  return html`
    <div${look}${isDecoration && html` aria-hidden="true"`}>
      <div class="${game.id}">
        ${gridMarkup(isDecoration ? { ...speech, hasCoordinates: false } : speech, board)}
        ${moves && moveMarks(speech, board, moves)}
      </div>
    </div>`;
}

/** A still board of a position, given by name, over its caption. */
export const captionedBoard = (speech: Speech, position: string, caption: string, roll?: number): Html => html`
  <figure>${stillBoard(speech, speech.game.parse(position), { roll })}<figcaption>${caption}</figcaption></figure>`;
