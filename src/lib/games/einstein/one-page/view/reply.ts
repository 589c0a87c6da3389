/**
 * The computer's reply. Its turn has no checkboxes: the ply after it runs the network on the roll, and plays the
 * advice. So everything that reads the game sees the true position. `reply.css` says when.
 */
import { add, divide, equals, floor, input, mod, multiply, sign, wire } from '../../../../circuit/expression.ts';
import { compute, type Rules } from '../../../../markup/style-rules.ts';
import { DIRECTIONS } from '../../rules.ts';
import { STEPS } from '../encoding.ts';
import { mover, step } from '../referee/move.ts';
import { advice } from '../review/circuit.ts';
import type { SheetSetup } from '../setup.ts';

/** 1 once the computer's turn has come and its die is cast. */
const isReplied = input('is-replied');

export function replyRules({ engine }: SheetSetup): Rules {
  if (engine === null) return [];
  const place = add(multiply(isReplied, advice), DIRECTIONS.length - 1);
  const chosen = wire(mover.name, floor(divide(place, DIRECTIONS.length)));
  const steps = DIRECTIONS.map((way, index) => multiply(STEPS[way], equals(mod(place, DIRECTIONS.length), index)));
  return compute('.opponent>.turn>.ply', [chosen, wire(step.name, multiply(sign(chosen), add(...steps)))]);
}
