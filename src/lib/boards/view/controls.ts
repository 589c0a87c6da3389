/** What a player presses on a board: links with their twins, the moves, and the die. */

import type { Board } from '../../core/types.ts';
import { attribute, type Content, classes, flatMarkup, type Html, html, perObject } from '../../markup/html.ts';
import type { Speech } from '../../text/speech.ts';
import type { Words } from '../../text/words.ts';
import { ghostAttributes, ghostMarkup, ghostPlace, ringMarkup } from '../drawing/overlay.ts';
import type { Route } from '../routes.ts';
import type { Button, DieControls, DieView, FaceView, MoveOffer, MoveView } from './view-model.ts';

/** Targets for fragments. They are never drawn, so going there scrolls nothing, not even an article around it. */
export const anchorsMarkup = (ids: readonly string[]): Content => ids.map((id) => html`<i id="${id}"></i>`);

/** It has no text, so that a text browser shows each link once. */
const twin = (href: string | undefined, look: string, name: Html): Content =>
  href && html`<a href="${href}" class="${look}" aria-label="${name}" hidden></a>`;

/** A link and its twins, of which the style sheet shows one: see `routes.ts`. */
export function linkMarkup({ href, withHints, waiting }: Route, text: string): Html {
  const name = html`${text}`;
  const waits = waiting && [twin(waiting.href, 'waits', name), twin(waiting.withHints, 'waits hinted', name)];
  return html`<a href="${href}">${name}</a>${twin(withHints, 'hinted', name)}${waits}`;
}

export const buttonsMarkup = (buttons: readonly Button[]): Html =>
  html`<p class="buttons">${buttons.map(({ label, route }) => html`<span class="button">${linkMarkup(route, label)}</span> `)}</p>`;

const hintMarkup = ({ hint }: MoveView): Content =>
  hint && html`<small class="${hint.kind}${hint.isStarred && ' best'}" data-hint="${hint.text}"></small>`;

const buttonItem = (move: MoveView, look?: string | false): Html =>
  html`<li${classes('button', look)}>${linkMarkup(move.route, move.name)}${hintMarkup(move)}</li>`;

/** The player's moves lie on the board where they can, and are otherwise buttons. */
function playersItems<State>(speech: Speech<State>, board: Board, moves: readonly MoveView[]): Html[] {
  return moves.map((move) => {
    const { from, to } = move;
    const place = ghostPlace(board, move, moves);
    if (to === undefined || !place) return buttonItem(move);
    const caption = move.isLabelled && html`<b aria-hidden="true" data-text="${move.name}"></b>`;
    const ghost = ghostAttributes(speech, board, { from, to }, place);
    return html`<li${ghost}>${linkMarkup(move.route, move.name)}${hintMarkup(move)}${caption}</li>`;
  });
}

/** The parts of a group of moves, which several faces may share. */
interface OfferMarkup {
  /** What is only looked at: rings, and the engine's move. */
  readonly marks: Html;
  readonly items: Html;
}

export function offerMarkup<State>(speech: Speech<State>, board: Board, choice: MoveOffer): OfferMarkup {
  const { moves, announcement } = choice;
  const rings = [...new Set(moves.map(({ from }) => from))].map(
    (cell) => cell !== undefined && ringMarkup(board, cell),
  );
  if (announcement === null) return { marks: flatMarkup(rings), items: flatMarkup(playersItems(speech, board, moves)) };
  const ghosts = moves.map(({ from, to }) => to !== undefined && ghostMarkup(speech, board, { from, to }));
  const items = moves.map((move) => buttonItem(move, move.rollsForOther ? 'engines rolls' : 'engines'));
  return { marks: flatMarkup([rings, ghosts]), items: flatMarkup(items) };
}

/** `roll` is `null` in a game without a die. */
export const movesMarkup = ({ marks, items }: OfferMarkup, roll: number | null): Html =>
  html`${marks}<ul data-moves${roll && html`="${roll}"`}>${items}</ul>`;

/** A text browser has the engine's move as a link already, so the sentence is left for CSS to write. */
export const noteMarkup = (note: string, choice?: MoveOffer): Html =>
  choice?.announcement ? html`<p data-text="${note && `${note} `}${choice.announcement}"></p>` : html`<p>${note}</p>`;

/** Stands for the roll in a message, so that the words before and after it can be told apart. */
const GAP = '\0';

/** A text browser reads "If you roll 4" above each face. CSS keeps the number, and writes "You rolled" around it. */
function headings({ say }: Words, roller: string | null): (roll: number) => Html {
  const rolled =
    roller === null ? say('play.youRolled', { roll: GAP }) : say('play.rolled', { side: roller, roll: GAP });
  const [lead, tail] = rolled.split(GAP);
  const [before, after] = say('board.ifRoll', { roll: GAP })
    .split(GAP)
    .map((text) => text && html`<span>${text}</span>`);
  const shown = html`${attribute('data-text', lead)}${attribute('data-tail', tail)}`;
  return (roll) => html`<h2${shown}>${before}${roll}${after}</h2>`;
}

/** A fragment that points into the closed `details` opens it, so a real die stays in use from board to board. */
function realDie({ say }: Words, { rolls, instruction, waitingAnchors }: DieControls): Html {
  const choices = rolls.map(
    ({ route }, face) =>
      html`<span class="sp-pips sp-face-${face + 1}">${linkMarkup(route, say('play.face', { roll: face + 1 }))}</span> `,
  );
  return html`
    <details class="real sp-guard">
      <summary>${say('play.realDie')}</summary>
      <p data-text="${instruction}">${anchorsMarkup(waitingAnchors)}${choices}</p>
    </details>`;
}

/** Roll is a `summary`: it takes Enter as well as Space, and neither Back nor a reload restores a press. */
const controlsMarkup = perObject((words: Words) =>
  perObject((controls: DieControls) => {
    const { label, roller, rolls, unroll } = controls;
    const heading = headings(words, roller);
    return {
      before: flatMarkup(html`
        <details class="roll"><summary class="button" data-roll>${label}</summary></details>
        ${realDie(words, controls)}`),
      heads: rolls.map(({ anchors }, face) =>
        flatMarkup(html`${anchorsMarkup(anchors)}<span class="sp-pips"></span>${heading(face + 1)}`),
      ),
      after: flatMarkup(html`<p class="unroll">${linkMarkup(unroll, words.say('play.changeRoll'))}</p>`),
    };
  }),
);

/** All six outcomes are in the page, and the style sheet shows one. */
export function dieMarkup<State>(speech: Speech<State>, board: Board, { controls, faces }: DieView): Html {
  const { before, heads, after } = controlsMarkup(speech.words)(controls);
  const drawn = new Map<MoveOffer, OfferMarkup>();
  function faceMarkup({ isFixed, explanation, choice }: FaceView, face: number): Html {
    const moves = drawn.get(choice) ?? offerMarkup(speech, board, choice);
    drawn.set(choice, moves);
    return html`
      <div class="face sp-guard sp-face-${face + 1}${isFixed && ' fixed'}">
        ${heads[face]}${noteMarkup(explanation, choice)}${movesMarkup(moves, face + 1)}
      </div>`;
  }
  return html`
    <div class="die">
      ${before}<div class="faces" aria-live="polite">${faces.map(faceMarkup)}</div>${after}
    </div>`;
}
