import { otherSide, type Side } from '../../../core/types.ts';
import type { Position } from '../rules.ts';
import { CAPTURED, codesOf, ROW } from './encoding.ts';

/** A side has won at the latest when every stone has gone to within one step of the goal, and one takes that step. */
const mostMoves = (position: Position, side: Side): number =>
  codesOf(position, side)
    .filter((code) => code !== CAPTURED)
    .reduce((moves, code) => moves + Math.floor(code / ROW) + (code % ROW) - 1, 1);

/** No game from this position lasts longer: 69 plies from the opening. */
export const mostPlies = (position: Position): number =>
  Math.min(2 * mostMoves(position, position.toMove) - 1, 2 * mostMoves(position, otherSide(position.toMove)));
