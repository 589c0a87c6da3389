import type { Choice, RatedMove } from './odds.ts';

/** By how much the best move must lead for a reader to be asked to find it. */
const CLEAR_LEAD = { exact: 0.01, estimate: 0.03 };

/** An estimate cannot tell moves this close apart, so none of them is called wrong. */
const DOUBT = 0.01;

export interface PuzzleAnswer<State = unknown> {
  /** The moves that count as right: at least one. */
  readonly right: readonly RatedMove<State>[];
  /** How far the best move is ahead of the second, or `null` if it is the only move. */
  readonly lead: number | null;
  /** Whether there is a choice, and one move is clearly best. */
  readonly isClear: boolean;
}

export function puzzleAnswer<State>({ moves }: Choice<State>, isExact: boolean): PuzzleAnswer<State> {
  const lead = moves[1]?.cost ?? null;
  return {
    right: moves.filter(({ cost }) => cost <= (isExact ? 0 : DOUBT)),
    lead,
    isClear: lead !== null && lead >= CLEAR_LEAD[isExact ? 'exact' : 'estimate'],
  };
}
