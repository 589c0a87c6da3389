/** Taking back a move, a round, or a stone that was placed. */

import { type Content, type Html, html } from '../../../../markup/html.ts';
import type { Rules } from '../../../../markup/style-rules.ts';
import { GAME_FORM, type Machine, sideAt, type Table } from '../table.ts';
import { takeBackLayout } from './placing.ts';
import { says } from './wording.ts';

/** The form that holds a ply's move. The opponent's reply shares the player's, so that one reset takes back both. */
export function formOf(table: Table, ply: number): string {
  if (table.undo !== 'reset') return GAME_FORM;
  return `m${sideAt(table, ply) === table.engine ? ply - 1 : ply}`;
}

/**
 * The browser restores nothing in a form without autocomplete: a restored die would have lost its face. A disabled
 * default button stops Enter from submitting the form, which would lose the game.
 */
export const form = ({ words }: Table, id: string, attributes: Content, controls: Content): Html => html`
  <form id="${id}" autocomplete="off"${attributes}>
    ${controls}<button type="submit" disabled hidden>${words.say('onePage.submit')}</button>
  </form>`;

/** Takes back what led to a turn. For the first turn that is the last layout. */
export function undoButton(table: Table, ply: number): Content {
  const { words, placers } = table;
  if (ply === 0) return placers.slice(-1).map((side) => takeBackLayout(words, side));
  return (
    table.undo === 'reset' &&
    html`<button type="reset" class="aside back" form="${formOf(table, ply - 1)}" aria-live="off">${words.say('onePage.undo')}</button>`
  );
}

export const undoRules = ({ words }: Machine): Rules => [
  says('.table', words.say('onePage.undone'), '--undone'),
  says('.moves', [words.say('onePage.undo'), ' '], '--uncheck'),
  says('.slot', [words.say('onePage.takeBack'), ' '], '--uncheck'),
];
