/**
 * Every turn that a game can have. Nesting is time: each ply lies inside the one before it, and inherits that
 * position. A property cannot read its own inherited value, so a ply takes two elements: `.ply` plays the previous
 * move, and `.turn` copies the result back to the names that the next move reads.
 */

import { input, multiply, type Wire, wire } from '../../../../circuit/expression.ts';
import { range } from '../../../../core/lists.ts';
import { type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, copies, type Rules, register } from '../../../../markup/style-rules.ts';
import { sideClass } from '../../../../styles/kit.ts';
import { DIRECTIONS, NUMBERS } from '../../rules.ts';
import { STEPS } from '../encoding.ts';
import { ending, mine, mover, nextMine, nextTheirs, step, theirs, victim } from '../referee/move.ts';
import { type PageSetup, type Slots, sideAt } from '../setup.ts';
import { timers } from './clocks.ts';
import { dice } from './dice.ts';
import { capturedStones, stones, trail } from './drawing.ts';
import { lastMove, listedMove, outcome, prompts } from './panel.ts';
import { reopenLayout } from './placing.ts';
import { targets } from './targets.ts';
import { waysBack } from './undo.ts';

/** `.stage` is the die, `.referee` computes what the roll allows, and `.view` is drawn while the turn is live. */
function turn(setup: PageSetup, ply: number, slots: Slots): Html {
  const side = sideAt(setup, ply);
  const play = html`<div class="playing">${prompts(setup, ply)}${dice(setup, ply)}</div>${targets(setup, ply, slots.beforeMoves)}`;
  return html`
    ${listedMove(side)}
    <div class="stage">
      <div class="referee">
        <div class="view">
          ${timers(setup, side)}
          ${trail(side)}${stones(side)}${capturedStones(side)}
          ${lastMove(setup, ply)}
          ${ply < setup.plies && play}
          ${outcome(setup, side, slots.ending?.(ply))}
          ${slots.inView?.(ply)}
        </div>
        ${ply === 0 && reopenLayout(setup)}${waysBack(setup, ply)}
      </div>
    </div>`;
}

/** One turn more than there are moves, to show how the longest game ends. `data-after` numbers them for the add-ons. */
export const plies = (setup: PageSetup, slots: Slots): Content =>
  range(setup.plies + 1).reduceRight<Content>((later, ply) => {
    const side = sideAt(setup, ply);
    return html`
      <div${classes('ply', sideClass(side), side === setup.engine && 'opponent')}>
        <div class="turn"${ply > 0 && html` data-after="${ply}"`}>${turn(setup, ply, slots)}${later}</div>
      </div>`;
  }, slots.innermost);

/** Set in `plies.css`. After Try again, a ply whose move is still checked may be unreached. */
export const isReached = input('is-reached');

/** Set there too: whether a turn is the one on show. */
const isLive = input('is-live');

/** Sets part of a move on its control, and on the ply that follows once that is checked. */
const whereReached = (control: string, { name }: Wire, value: number): Rules =>
  compute(`${control},.stage:has(${control}>.played:checked)+.ply`, [wire(name, multiply(value, isReached))]);

/** The same wires play a move on `.ply`, and describe one on offer. */
export const plyRules = (): Rules => [
  ...register([isLive]),
  assign('.ply', [mover, 0], [step, 0]),
  ...NUMBERS.flatMap((stone) => whereReached(`[data-move^="${stone}"]`, mover, stone)),
  ...DIRECTIONS.flatMap((direction) => whereReached(`[data-move$=${direction}]`, step, STEPS[direction])),
  ...compute('.ply,[data-move]', [victim]),
  ...compute('.ply', [...nextMine, ...nextTheirs, ending], [victim]),
  assign('.turn', ...copies(mine, nextMine), ...copies(theirs, nextTheirs)),
];
