/** What the page says under the board: the last move, whose turn it is, what the roll allows, and who has won. */

import { otherSide, SIDES, type Side } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { sideColour } from '../../../../markup/side-colour.ts';
import { counterStyle, type Rules, when } from '../../../../markup/style-rules.ts';
import type { Words } from '../../../../text/words.ts';
import { goalOf } from '../../rules.ts';
import { BOARD_SIZE } from '../encoding.ts';
import { ENDINGS } from '../referee/move.ts';
import { higherStone, lowerStone, result, roll, standIns } from '../referee/turn.ts';
import { type PageSetup, REFEREE, type SheetSetup, sideAt } from '../setup.ts';
import { cellName, namingMove, OWN_NAME, reading, says, sideName } from './wording.ts';

/** Where a side is heading. Against the opponent it is always the player's side. */
export function aim({ words, engine }: PageSetup, toMove: Side): Html {
  const side = engine === null ? toMove : otherSide(engine);
  const slots = { side: sideName(words, side), square: cellName(goalOf(side, BOARD_SIZE)) };
  return html`<p class="recap aim">${words.say(engine === null ? 'onePage.aim' : 'play.aim', slots)}</p>`;
}

/** The first ply may be passed, so either of the first two may have no move before it. */
const mayOpen = (ply: number): boolean => ply < 2;

export function lastMove(setup: PageSetup, ply: number): Content {
  const side = sideAt(setup, ply);
  return [mayOpen(ply) && aim(setup, side), html`<p class="recap last-move ${sideColour(otherSide(side))}"></p>`];
}

export function prompts(setup: PageSetup, ply: number): Html {
  const { words, engine } = setup;
  const side = sideAt(setup, ply);
  const isPlayer = engine === otherSide(side);
  return html`
    <p class="status to-roll">${isPlayer ? words.say('play.yourTurn') : words.say('onePage.toRoll', { side: sideName(words, side) })}</p>
    ${mayOpen(ply) && html`<p class="note goal">${words.say('einstein.goal')}</p>`}
    <p class="status rolled${isPlayer && ' yours'}"></p>
    <p class="note allowed"><small class="tip" aria-live="off"></small></p>`;
}

function headline(setup: PageSetup, winner: Side): string {
  const { words, engine } = setup;
  if (engine !== null) return words.say(winner === engine ? 'play.youLose' : 'play.youWin');
  return setup.headline?.(winner) ?? words.say('status.win', { side: sideName(words, winner) });
}

/** Shown if the game is over when it would be the loser's turn. */
export function outcome(setup: PageSetup, loser: Side, actions: Content): Html {
  const winner = otherSide(loser);
  return html`
    <div class="ended ${sideColour(winner)}">
      <p class="status" data-winner="${sideColour(winner).charAt(0)}">${headline(setup, winner)}</p>
      <p class="note"></p>
      ${actions}${setup.afterWin(winner)}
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
  return [counterStyle(style, reasons), says(`.ended.${sideColour(winner)}>.note::after`, reading(result, style))];
}

export function statusRules({ words }: SheetSetup): Rules {
  const [lower, higher] = [reading(lowerStone), reading(higherStone)];
  const slots = { side: OWN_NAME, roll: reading(roll), stone: lower, lower, higher };
  const explanations = ['einstein.roll.stone', 'einstein.roll.standIn', 'einstein.roll.standIns'] as const;
  return [
    namingMove(words, (move) => says('.last-move::after', words.parts('play.played', { side: OWN_NAME, move }))),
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
