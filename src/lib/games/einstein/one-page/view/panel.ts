/** What the panel says: who plays, the moves so far, whose turn it is, what the roll allows, and who has won. */

import { otherSide, SIDES, type Side, sideColour } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { counterStyle, type Rules, when } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import type { Words } from '../../../../text/words.ts';
import { ENDINGS } from '../referee/move.ts';
import { higherStone, lowerStone, result, roll, standIns } from '../referee/turn.ts';
import { type PageSetup, REFEREE, type SheetSetup, sideAt } from '../setup.ts';
import { lastRoll } from './dice.ts';
import { levelName } from './settings.ts';
import { aim, namingMove, OWN_NAME, reading, says, sideName } from './wording.ts';

function playerName(setup: PageSetup, side: Side): string {
  const { words, engine, level } = setup;
  if (engine === null) return setup.playerName?.(side) ?? sideName(words, side);
  return side === engine ? words.say('onePage.computer', { level: levelName(words, level) }) : words.say('onePage.you');
}

/** The two names. Each turn draws the lost stones and the clocks over them. */
export const players = (setup: PageSetup): Html =>
  html`<div class="players">${SIDES.map((side) => html`<p class="seat ${sideClass(side)}">${playerName(setup, side)}</p>`)}</div>`;

/** A move is always written as its roll, on this small die, and then its name. */
export const SMALL_DIE = html`<i class="sp-pips small-die"></i>`;

/** The move that led to a turn, in the move list: once as a sentence, and once for the eye. */
export const listedMove = (toMove: Side): Html => html`
  <p class="entry ${sideClass(otherSide(toMove))}" aria-live="off">
    <span class="spoken"></span><b aria-hidden="true">${SMALL_DIE}</b>
  </p>`;

/** The first ply may be passed, so either of the first two may have no move before it. */
const mayOpen = (ply: number): boolean => ply < 2;

export function lastMove(setup: PageSetup, ply: number): Content {
  const side = sideAt(setup, ply);
  return [
    mayOpen(ply) && aim(setup, side),
    html`<p class="recap last-move ${sideClass(otherSide(side))}">${SMALL_DIE}</p>`,
  ];
}

export function prompts(setup: PageSetup, ply: number): Html {
  const { words, engine } = setup;
  const side = sideAt(setup, ply);
  const isPlayer = engine === otherSide(side);
  const slots = { side: sideName(words, side) };
  return html`
    <p class="status to-roll">${isPlayer ? words.say('play.yourTurn') : words.say('onePage.toRoll', slots)}</p>
    ${mayOpen(ply) && html`<p class="note goal">${words.say('einstein.goal')}</p>`}
    <p class="status to-enter">${isPlayer ? words.say('onePage.enterYours') : words.say('onePage.enter', slots)}</p>
    <p class="status rolled${isPlayer && ' yours'}"></p>
    ${side !== engine && html`<p class="note allowed"><small class="tip" aria-live="off"></small></p>`}`;
}

function headline({ words, engine }: PageSetup, winner: Side): string {
  if (engine === null) return words.say('status.win', { side: sideName(words, winner) });
  return words.say(winner === engine ? 'play.youLose' : 'play.youWin');
}

/** Shown if the game is over when it would be the loser's turn. */
export function outcome(setup: PageSetup, loser: Side, actions: Content): Html {
  const winner = otherSide(loser);
  return html`
    <div class="ended ${sideClass(winner)}">
      <p class="status" data-winner="${sideColour(winner).charAt(0)}">${setup.headline?.(winner) ?? headline(setup, winner)}</p>
      <p class="recap"></p>
      <div class="actions">${actions}${setup.afterWin(winner)}</div>
    </div>`;
}

function reasonRules(words: Words, winner: Side): Rules {
  const loser = { side: sideName(words, otherSide(winner)) };
  const reasons: string[] = [];
  reasons[ENDINGS.none] = '';
  reasons[ENDINGS.corner] = words.say('einstein.result.corner', { side: sideName(words, winner) });
  reasons[ENDINGS.lastStone] = words.say('einstein.result.lastStone', loser);
  reasons[ENDINGS.time] = words.say('onePage.outOfTime', loser);
  const style = `${sideColour(winner)}-wins`;
  return [counterStyle(style, reasons), says(`.ended.${sideClass(winner)}>.recap::after`, reading(result, style))];
}

export function statusRules({ words }: SheetSetup): Rules {
  const [lower, higher] = [reading(lowerStone), reading(higherStone)];
  const slots = { side: OWN_NAME, roll: reading(roll), stone: lower, lower, higher };
  const explanations = ['einstein.roll.stone', 'einstein.roll.standIn', 'einstein.roll.standIns'] as const;
  return [
    namingMove(words, (move) =>
      [
        says('.last-move::after', words.parts('play.played', { side: OWN_NAME, move })),
        says('.entry b::after', move),
        says('.entry span::after', words.parts('onePage.entry', { side: OWN_NAME, roll: reading(lastRoll), move })),
      ].join(''),
    ),
    says('.rolled::after', words.parts('play.rolled', slots)),
    says('.yours::after', words.parts('play.youRolled', slots)),
    ...explanations.map((id, count) =>
      when(standIns, count, says('.allowed::before', words.parts(id, slots)), REFEREE),
    ),
    says('.tip::before', words.say('play.tap')),
    says('.playing:has(.entered:checked) .tip::after', [' ', words.say('onePage.wrongRoll')]),
    ...SIDES.flatMap((winner) => reasonRules(words, winner)),
  ];
}
