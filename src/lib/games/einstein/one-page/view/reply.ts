/**
 * The computer's reply. Its turn has no checkboxes: the ply after it runs the network on the roll, and plays the
 * advice. So everything that reads the game sees the true position. `reply.css` says when.
 */
import { input, multiply, subtract } from '../../../../circuit/expression.ts';
import { compute, type Rules } from '../../../../markup/style-rules.ts';
import { advice, moveNumbered } from '../review/circuit.ts';
import type { SheetSetup } from '../setup.ts';

/** 1 once the computer's turn has come and its die is cast. */
const isReplied = input('is-replied');

export const replyRules = ({ engine }: SheetSetup): Rules =>
  engine === null ? [] : compute('.opponent>.turn>.ply', moveNumbered(subtract(multiply(isReplied, advice), 1)));
