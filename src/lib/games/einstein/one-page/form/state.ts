/** What each turn knows of the game so far, besides the stones. `plies.ts` works it out, and the view reads the last. */
import { type Expression, input, known, local } from '../../../../circuit/expression.ts';
import { not, subtract } from '../../../../circuit/operators.ts';
import { RED } from '../../rules.ts';
import { isRed } from '../referee/geometry.ts';
import { ending } from '../referee/turn.ts';
import type { SheetSetup } from '../setup.ts';

/** Both sides are placed, or a position was given. */
export const isStarted = input('is-started');

/** The game has reached this turn, and is not over. */
export const isOpen = input('is-open');

/** Set on a ply by an animation in `waits.css`, for a moment after its move: the network waits, and so the computer. */
export const isDeferring = local(input('is-deferring'));

/** On a ply: it has a move, as opposed to a pass or nothing yet. */
export const isMoved = input('is-moved');

/** One of `ENDINGS`, after the last move. */
export const lastEnding = known(ending);

/** The turns before this one, and how many of those were passed: at most the first. */
export const [turnCount, passCount] = [input('turn-count'), input('pass-count')];
export const moveCount: Expression = subtract(turnCount, passCount);

/** The turns that are still to be passed over, because the start gives the move to the other side. */
export const skips = input('skips');

/** A roll that was settled before its turn: by an address, or as the computer's by the press before. */
export const dueRoll = input('due-roll');

/** As the parcel of `parcels.ts`. */
export const lastMove = input('last-move');

/** From here on the moves are those of Try again. */
export const isRetrying = input('is-retrying');

/** The moves are in the boxes that share one form: in another try, in a single file, and after Edit or replay. */
export const isOneForm = input('is-one-form');

/** How many turns a player has ended, and whether Undo can take one back. */
export const [ownTurns, mayUndo] = [input('own-turns'), input('may-undo')];

/** The computer has its roll, and has yet to move. */
export const isPausing = input('is-pausing');

/** Whether the side to move is the computer. */
export function isOpponentsTurn({ engine }: SheetSetup): Expression {
  if (engine === null) return 0;
  return engine === RED ? isRed : not(isRed);
}
