/** Taking back a move, a round, or a real die's face. */

import { type Content, type Html, html } from '../../../../markup/html.ts';
import type { Rules } from '../../../../markup/style-rules.ts';
import { GAME_FORM, type PageSetup, type SheetSetup, sideAt } from '../setup.ts';
import { says } from './wording.ts';

/**
 * The browser restores nothing in a form without autocomplete: a restored die would have lost its face. A disabled
 * default button stops Enter from submitting the form, which would lose the game.
 */
export const form = ({ words }: PageSetup, id: string, attributes: Content, controls: Content): Html => html`
  <form id="${id}" autocomplete="off"${attributes}>
    ${controls}<button type="submit" disabled hidden>${words.say('onePage.submit')}</button>
  </form>`;

/** The form that holds what was chosen at a ply: a player's move, or the face entered for the computer. */
export const formOf = ({ isEmbedded }: PageSetup, ply: number): string => (isEmbedded ? GAME_FORM : `m${ply}`);

/** Resets a ply's form. It comes before that turn's controls, so that Tab leads straight back to them. */
export function undoButton(setup: PageSetup, ply: number): Content {
  const { words, engine, isEmbedded, isMatch, plies } = setup;
  if (isEmbedded || ply === plies) return null;
  const reset = html`type="reset" form="${formOf(setup, ply)}" aria-live="off"`;
  if (sideAt(setup, ply) === engine) {
    return html`<button class="back mend" ${reset} aria-label="${words.say('play.changeRoll')}"></button>`;
  }
  return !isMatch && html`<button class="aside back undo" ${reset}>${words.say('onePage.undo')}</button>`;
}

export const undoRules = ({ words }: SheetSetup): Rules => [
  says('.table', words.say('onePage.undone'), '--undone'),
  says('.moves', [words.say('onePage.undo'), ' '], '--uncheck'),
  says('.slot', [words.say('onePage.takeBack'), ' '], '--uncheck'),
];
