/** The opponent's circuit on the page: it chooses the computer's reply, and gives the hint. */
import { add, computedWires, input, wire } from '../../../../circuit/expression.ts';
import { printDeclarations, printRegistration } from '../../../../circuit/print.ts';
import { type Rules, register, when } from '../../../../markup/style-rules.ts';
import { judgeMoves } from '../opponent/index.ts';
import { mine, theirs } from '../referee/move.ts';
import { roll } from '../referee/turn.ts';
import { level } from '../view/settings.ts';

/** Set in written CSS. The circuit is far too costly to run for any turn but the one on show. */
const isThinking = input('is-thinking');

/** The chosen move's place in `MOVE_OPTIONS`, counted from 1. It is 0 while nobody thinks. */
export const advice = input('advice');

export function circuitRules(): Rules {
  const choice = judgeMoves({ own: mine, other: theirs, roll }).choiceAt(level);
  const thoughts = printDeclarations(computedWires([wire(advice.name, add(choice, 1))]));
  return [
    ...register([advice]),
    ...computedWires([choice]).map((thought) => printRegistration(thought)),
    // The width says that the die has come to rest: see `dice.css`.
    when(isThinking, 1, `@container (max-width:65px){.referee{${thoughts}}}`),
  ];
}
