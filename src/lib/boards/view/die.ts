import { type Html, html } from '../../markup/html.ts';
import type { FaceModel, RollModel } from './model.ts';
import { movesMarkup } from './moves.ts';

/** A fragment's target that is never drawn, so that going there scrolls nothing, not even an article around it. */
export const anchorMarkup = (id: string): Html => html`<i id="${id}"></i>`;

/**
 * All six outcomes are in the page, and `die.css` shows one. The form stops Back and reload from restoring a roll,
 * and its disabled button stops Enter from submitting it.
 */
export function dieMarkup({ control, roller, faces, isEngine }: RollModel, columns: number): Html {
  const faceMarkup = ({ roll, anchor, explanation, moves }: FaceModel) => html`
    ${anchorMarkup(anchor)}
    <div class="face face-${roll}">
      <span class="pips"></span>
      <h2 data-roller="${roller}"><span>If you roll</span> ${roll}</h2>
      <p>${explanation}</p>
      ${movesMarkup(moves, roll, isEngine, columns)}
    </div>`;
  const ownDie = faces.map(
    ({ roll, anchor }) =>
      html`<a href="#${anchor}" class="pips face-${roll}"><span class="spoken">Rolled ${roll}</span></a> `,
  );
  return html`
    <form class="die" autocomplete="off">
      <input type="radio" name="roll" id="${control.id}" class="button" data-roll>
      <label for="${control.id}">${control.label}</label>
      <div class="clock" aria-live="polite">
        <div class="faces">
          <details><summary>Real die</summary><p>${ownDie}</p></details>
          ${faces.map(faceMarkup)}
        </div>
      </div>
      <button type="submit" hidden disabled></button>
    </form>`;
}
