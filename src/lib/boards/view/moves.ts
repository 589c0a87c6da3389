import { groupBy } from '../../core/lists.ts';
import type { Board } from '../../core/types.ts';
import { type Content, classes, type Html, html } from '../../markup/html.ts';
import type { Speech } from '../../text/speech.ts';
import { ghostAttributes, ghostMarkup, ringMarkup } from '../drawing/overlay.ts';
import { solid } from '../reuse.ts';
import { linkMarkup } from './links.ts';
import type { Choice, MoveView } from './view-model.ts';

const hintMarkup = ({ hint }: MoveView): Content =>
  hint && html`<small class="${hint.kind}${hint.isStarred && ' best'}" data-hint="${hint.text}"></small>`;

const buttonItem = (move: MoveView, look?: string | false): Html =>
  html`<li${classes('button', look)}>${linkMarkup(move.route, move.name)}${hintMarkup(move)}</li>`;

/** A cell has room for one move, or for two that come from different cells. */
const fitsCell = ([first, second, third]: readonly MoveView[]): boolean =>
  !second || (!third && first?.from !== undefined && second.from !== undefined && first.from !== second.from);

/** The player's moves lie on the board where they can, and are otherwise buttons. */
function playersItems<State>(speech: Speech<State>, board: Board, moves: readonly MoveView[]): Html[] {
  const byCell = groupBy(moves, ({ to }) => to);
  return moves.map((move) => {
    const { from, to } = move;
    const sharers = byCell.get(to) ?? [];
    if (to === undefined || !fitsCell(sharers)) return buttonItem(move);
    const rival = sharers.find((other) => other !== move);
    const half = rival && ((from ?? 0) < (rival.from ?? 0) ? 'upper' : 'lower');
    // A tap on a ringed piece may be meant to choose it, and must not take it.
    const isAside = moves.some((other) => other.from === to && other.to !== to);
    const caption = move.isLabelled && html`<b aria-hidden="true" data-text="${move.name}"></b>`;
    const ghost = ghostAttributes(speech, board, { from, to }, { half, isAside });
    return html`<li${ghost}>${linkMarkup(move.route, move.name)}${hintMarkup(move)}${caption}</li>`;
  });
}

/** The parts of a group of moves, which several faces may share. */
export interface ChoiceMarkup {
  /** What is only looked at: rings, and the engine's move. */
  readonly marks: Html;
  readonly items: Html;
}

export function choiceMarkup<State>(speech: Speech<State>, board: Board, choice: Choice): ChoiceMarkup {
  const { moves, announcement } = choice;
  const rings = [...new Set(moves.map(({ from }) => from))].map(
    (cell) => cell !== undefined && ringMarkup(board, cell),
  );
  if (announcement === null) return { marks: solid(rings), items: solid(playersItems(speech, board, moves)) };
  const ghosts = moves.map(({ from, to }) => to !== undefined && ghostMarkup(speech, board, { from, to }));
  const items = moves.map((move) => buttonItem(move, move.rollsForOther ? 'engines rolls' : 'engines'));
  return { marks: solid([rings, ghosts]), items: solid(items) };
}

/** `roll` is `null` in a game without a die. */
export const movesMarkup = ({ marks, items }: ChoiceMarkup, roll: number | null): Html =>
  html`${marks}<ul data-moves${roll && html`="${roll}"`}>${items}</ul>`;

/** A text browser has the engine's move as a link already, so the sentence is left for CSS to write. */
export const noteMarkup = (note: string, choice?: Choice): Html =>
  choice?.announcement ? html`<p data-text="${choice.announcement}"></p>` : html`<p>${note}</p>`;
