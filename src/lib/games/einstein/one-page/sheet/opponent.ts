/** On the opponent's turn, the only move on offer is the one that its circuit chooses. */
import { and, computedWires, equals, input, wire } from '../../../../circuit/expression.ts';
import { printDeclarations, printRegistration } from '../../../../circuit/print.ts';
import { LEVELS, opponentChoice } from '../opponent/index.ts';
import { mine, theirs } from '../referee/position.ts';
import { isToMove, MOVE_OPTIONS, roll } from '../referee/turn.ts';
import { assign, type Rules, register, when } from './sheet.ts';

/** Set by `styles/full-game/flow.css`. The circuit is far too costly to run for any turn but the one on show. */
const isLive = input('is-live');

export function opponentRules(): Rules {
  const level = input('level');
  const choice = opponentChoice({ own: mine, other: theirs, roll, level });
  const offers = MOVE_OPTIONS.map(({ isLegal }, index) =>
    wire(isLegal.name, and(input(isToMove.name), equals(choice, index))),
  );
  return [
    ...register([level]),
    assign('.table', [level, LEVELS.length - 1]),
    ...LEVELS.map(({ id }, index) => assign(`.table:has(~.options .level[value=${id}]:checked)`, [level, index])),
    ...LEVELS.map(({ id }) => `main:has(.level[value=${id}]:not(:checked)) [data-level=${id}]{display:none}`),
    ...computedWires([choice]).map((thought) => printRegistration(thought)),
    when(isLive, 1, `.opponent>.turn>.stage>.referee{${printDeclarations(computedWires(offers))}}`),
  ];
}
