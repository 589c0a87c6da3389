/**
 * Every turn that a game can have. Nesting is time: each ply lies inside the one before it, and inherits that
 * position. A property cannot read its own inherited value, so a ply takes two elements: `.ply` plays the previous
 * move, and `.turn` copies the result back to the names that the next move reads.
 */

import { range } from '../../../../core/lists.ts';
import { type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { sideColour } from '../../../../markup/side-colour.ts';
import { assign, compute, copies, type Rules } from '../../../../markup/style-rules.ts';
import { DIRECTIONS, NUMBERS } from '../../rules.ts';
import { STEPS } from '../encoding.ts';
import { ending, mover, nextMine, nextTheirs, step, victim } from '../referee/move.ts';
import { mine, theirs } from '../referee/position.ts';
import { type Slots, sideAt, type Table } from '../table.ts';
import { timers } from './clocks.ts';
import { dice } from './dice.ts';
import { capturedStones, stones, trail } from './drawing.ts';
import { entry } from './move-list.ts';
import { lastMove, prompts, verdict } from './panel.ts';
import { targets } from './targets.ts';
import { undoButton } from './undo.ts';

/** `.stage` is the die, `.referee` computes what the roll allows, and `.view` is drawn while the turn is live. */
function turn(table: Table, ply: number): Html {
  const side = sideAt(table, ply);
  const kind = classes('playing', side === table.engine && 'plan');
  const play = html`<div${kind}>${prompts(table, ply)}${dice(table, side)}</div>${targets(table, ply)}`;
  return html`
    ${entry(side)}
    <div class="stage">
      <div class="referee">
        <div class="view">
          ${timers(table, side)}
          ${trail(side)}${stones(side)}${capturedStones(side)}
          ${lastMove(table, ply)}
          ${ply < table.plies && play}
          ${verdict(table, side)}
        </div>
        ${undoButton(table, ply)}
      </div>
    </div>`;
}

/** One turn more than there are moves, to show how the longest game ends. */
export const plies = (table: Table, slots: Slots): Content =>
  range(table.plies + 1).reduceRight<Content>((later, ply) => {
    const side = sideAt(table, ply);
    return html`
      <div${classes('ply', sideColour(side), side === table.engine && 'opponent')}>
        <div class="turn"${slots.turnAttributes?.(ply)}>${turn(table, ply)}${later}</div>
      </div>`;
  }, slots.innermost);

/** A move's control, and the ply that follows once it is checked. */
const offeredOrPlayed = (control: string): string => `${control},.stage:has(${control}>.played:checked)+.ply`;

/** The same wires play a move on `.ply`, describe one on offer, and look ahead at the opponent's `.plan`. */
export const plyRules = (): Rules => [
  assign('.ply', [mover, 0], [step, 0]),
  ...NUMBERS.map((stone) => assign(offeredOrPlayed(`[data-move^="${stone}"]`), [mover, stone])),
  ...DIRECTIONS.map((direction) => assign(offeredOrPlayed(`[data-move$=${direction}]`), [step, STEPS[direction]])),
  ...compute('.ply,.plan,[data-move]', [victim]),
  ...compute('.ply,.plan', [...nextMine, ...nextTheirs, ending], [victim]),
  assign('.turn', ...copies(mine, nextMine), ...copies(theirs, nextTheirs)),
];
