/** Taking back a move, a round, or a stone that was placed. */

import { type Content, type Html, html } from '../../../../markup/html.ts';
import type { Rules } from '../../../../markup/style-rules.ts';
import { GAME_FORM, type PageSetup, type SheetSetup, sideAt } from '../setup.ts';
import { takeBackLayout } from './placing.ts';
import { says } from './wording.ts';

/** The form that holds a ply's move. The opponent's reply shares the player's, so that one reset takes back both. */
export function formOf(setup: PageSetup, ply: number): string {
  if (setup.undo !== 'reset') return GAME_FORM;
  return `m${sideAt(setup, ply) === setup.engine ? ply - 1 : ply}`;
}

/**
 * The browser restores nothing in a form without autocomplete: a restored die would have lost its face. A disabled
 * default button stops Enter from submitting the form, which would lose the game.
 */
export const form = ({ words }: PageSetup, id: string, attributes: Content, controls: Content): Html => html`
  <form id="${id}" autocomplete="off"${attributes}>
    ${controls}<button type="submit" disabled hidden>${words.say('onePage.submit')}</button>
  </form>`;

/** Takes back what led to a turn. For the first turn that is the last layout. */
export function undoButton(setup: PageSetup, ply: number): Content {
  const { words, placers } = setup;
  if (ply === 0) return placers.slice(-1).map((side) => takeBackLayout(words, side));
  return (
    setup.undo === 'reset' &&
    html`<button type="reset" class="aside back" form="${formOf(setup, ply - 1)}" aria-live="off">${words.say('onePage.undo')}</button>`
  );
}

export const undoRules = ({ words }: SheetSetup): Rules => [
  says('.table', words.say('onePage.undone'), '--undone'),
  says('.moves', [words.say('onePage.undo'), ' '], '--uncheck'),
  says('.slot', [words.say('onePage.takeBack'), ' '], '--uncheck'),
];
