/** Taking back a move, a round, or a real die's face. */

import { type Content, type Html, html } from '../../../../markup/html.ts';
import type { Rules } from '../../../../markup/style-rules.ts';
import { GAME_FORM, type PageSetup, type SheetSetup, sideAt } from '../setup.ts';
import { says } from './wording.ts';

/**
 * The browser restores nothing in a form without autocomplete: a restored die would have lost its face. A disabled
 * default button stops Enter from submitting the form, which would lose the game.
 */
export const form = (id: string, attributes: Content, controls: Content): Html =>
  html`<form id="${id}" autocomplete="off"${attributes}>${controls}<button type="submit" disabled hidden></button></form>`;

/** The form that holds what was chosen at a ply: a player's move, or the face entered for the computer. */
export const formOf = ({ isEmbedded }: PageSetup, ply: number): string => (isEmbedded ? GAME_FORM : `m${ply}`);

/** What takes back the presses that led to a turn: Undo for the player's last move, and a way to mend a wrong face. */
export function waysBack(setup: PageSetup, ply: number): Content {
  const { words, engine, isEmbedded, isMatch } = setup;
  if (isEmbedded || ply === 0) return null;
  const followsReply = sideAt(setup, ply - 1) === engine;
  const moved = ply - (followsReply ? 2 : 1);
  const resets = (earlier: number) => html`type="reset" form="${formOf(setup, earlier)}" aria-live="off"`;
  return [
    followsReply &&
      html`<button class="back mend" ${resets(ply - 1)} aria-label="${words.say('play.changeRoll')}"></button>`,
    !isMatch &&
      moved >= 0 &&
      html`<button class="aside back undo${moved === 0 && ' first'}" ${resets(moved)}>${words.say('onePage.undo')}</button>`,
  ];
}

export const undoRules = ({ words }: SheetSetup): Rules => [
  says('.table', words.say('onePage.undone'), '--layout-undone'),
  says('.table', words.say('onePage.wayBack'), '--layout-way-back'),
  says('.moves', [words.say('onePage.undo'), ' '], '--layout-uncheck'),
  says('.slot', [words.say('onePage.takeBack'), ' '], '--layout-uncheck'),
];
