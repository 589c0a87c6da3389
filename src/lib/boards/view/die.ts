import type { Board } from '../../core/types.ts';
import { attribute, type Content, type Html, html } from '../../markup/html.ts';
import type { Speech } from '../../text/speech.ts';
import type { Words } from '../../text/words.ts';
import { anchorsMarkup, linkMarkup } from './links.ts';
import { type ChoiceMarkup, choiceMarkup, movesMarkup, noteMarkup } from './moves.ts';
import type { Choice, DieView, FaceView } from './view-model.ts';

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

function realDie({ say }: Words, faces: readonly FaceView[]): Content {
  const choices = faces.map(({ roll, route }) => {
    const name = say('play.face', { roll });
    return html`<span class="pips face-${roll}">${linkMarkup(route, name)}</span> `;
  });
  return html`<details><summary>${say('play.realDie')}</summary><p>${choices}</p></details>`;
}

/**
 * All six outcomes are in the page, and `die.css` shows one. The form stops Back and reload from restoring a press,
 * and its disabled button stops Enter from submitting it.
 */
export function dieMarkup<State>(
  speech: Speech<State>,
  board: Board,
  { control, roller, faces, unroll }: DieView,
): Html {
  const { words } = speech;
  const heading = headings(words, roller);
  const drawn = new Map<Choice, ChoiceMarkup>();
  function faceMarkup({ roll, anchors, isFixed, explanation, choice }: FaceView): Html {
    const moves = drawn.get(choice) ?? choiceMarkup(speech, board, choice);
    drawn.set(choice, moves);
    return html`
      <div class="face face-${roll}${isFixed && ' fixed'}">
        ${anchorsMarkup(anchors)}
        <span class="pips"></span>
        ${heading(roll)}
        ${noteMarkup(explanation, choice)}
        ${movesMarkup(moves, roll)}
      </div>`;
  }
  return html`
    <form class="die" autocomplete="off">
      <input type="checkbox" id="${control.id}" class="button" data-roll>
      <label for="${control.id}">${control.label}</label>
      ${realDie(words, faces)}
      <div class="faces" aria-live="polite">${faces.map(faceMarkup)}</div>
      <p class="unroll">${linkMarkup(unroll, words.say('play.changeRoll'))}</p>
      <button type="submit" hidden disabled></button>
    </form>`;
}
