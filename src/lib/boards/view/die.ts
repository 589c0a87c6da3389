import type { Board } from '../../core/types.ts';
import { attribute, type Html, html } from '../../markup/html.ts';
import type { Speech } from '../../text/speech.ts';
import type { Words } from '../../text/words.ts';
import { perObject, solid } from '../reuse.ts';
import { anchorsMarkup, linkMarkup } from './links.ts';
import { type ChoiceMarkup, choiceMarkup, movesMarkup, noteMarkup } from './moves.ts';
import type { Choice, DieControls, DieView, FaceView } from './view-model.ts';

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

function realDie({ say }: Words, { rolls }: DieControls): Html {
  const choices = rolls.map(
    ({ route }, face) =>
      html`<span class="pips face-${face + 1}">${linkMarkup(route, say('play.face', { roll: face + 1 }))}</span> `,
  );
  return html`<details><summary>${say('play.realDie')}</summary><p>${choices}</p></details>`;
}

/** The form stops Back and reload from restoring a press, and its disabled button stops Enter from submitting it. */
const controlsMarkup = perObject((words: Words) =>
  perObject((controls: DieControls) => {
    const { id, label, roller, rolls, unroll } = controls;
    const heading = headings(words, roller);
    return {
      before: solid(html`
        <input type="checkbox" id="${id}" class="button" data-roll>
        <label for="${id}">${label}</label>
        ${realDie(words, controls)}`),
      heads: rolls.map(({ anchors }, face) =>
        solid(html`${anchorsMarkup(anchors)}<span class="pips"></span>${heading(face + 1)}`),
      ),
      after: solid(html`
        <p class="unroll">${linkMarkup(unroll, words.say('play.changeRoll'))}</p>
        <button type="submit" hidden disabled></button>`),
    };
  }),
);

/** All six outcomes are in the page, and the style sheet shows one. */
export function dieMarkup<State>(speech: Speech<State>, board: Board, { controls, faces }: DieView): Html {
  const { before, heads, after } = controlsMarkup(speech.words)(controls);
  const drawn = new Map<Choice, ChoiceMarkup>();
  function faceMarkup({ isFixed, explanation, choice }: FaceView, face: number): Html {
    const moves = drawn.get(choice) ?? choiceMarkup(speech, board, choice);
    drawn.set(choice, moves);
    return html`
      <div class="face face-${face + 1}${isFixed && ' fixed'}">
        ${heads[face]}${noteMarkup(explanation, choice)}${movesMarkup(moves, face + 1)}
      </div>`;
  }
  return html`
    <form class="die" autocomplete="off">
      ${before}<div class="faces" aria-live="polite">${faces.map(faceMarkup)}</div>${after}
    </form>`;
}
