import { moveGroups } from '../core/types.ts';
import { type Html, html } from '../markup/html.ts';
import type { Speech } from '../text/speech.ts';
import { diagramMarkup } from './still-board-svg.ts';

export interface StillOptions {
  /** Draws an arrow for each move that this roll allows. */
  readonly roll?: number | undefined;
  /** Hides the board from screen readers, and leaves out its coordinates. */
  readonly isDecoration?: boolean;
}

/** A board to look at, on a page that has the articles' style sheet. */
export function stillBoard<State>(speech: Speech<State>, state: State, { roll, ...rest }: StillOptions = {}): Html {
  const moves = roll ? (moveGroups(speech.game.turn(state))[roll - 1] ?? []) : [];
  const arrows = moves.flatMap(({ from, to }) => (from === undefined ? [] : [[from, to] as const]));
  return diagramMarkup(speech, state, { ...rest, isInline: true, arrows });
}

/** A still board of a position, given by name, over its caption. */
export const captionedBoard = (speech: Speech, position: string, caption: string, roll?: number): Html => html`
  <figure>${stillBoard(speech, speech.game.parse(position), { roll })}<figcaption>${caption}</figcaption></figure>`;
