import { compare, formatPercent, HALF } from '../core/fraction.ts';
import { chanceFor, type Solver } from '../core/solver.ts';
import type { AnyMove, Side } from '../core/types.ts';

/**
 * What each move is worth with best play, in the order given. The style sheet colours a hint by its first word.
 * "Win in 1" is a move that wins; "Loss in 1" lets the other side win at once.
 */
export function hintsFor<State>(
  solver: Solver<State>,
  side: Side,
  moves: readonly AnyMove<State>[],
  hasDie: boolean,
): string[] {
  const best = solver.bestMoves(side, moves);
  return moves.map((move) => {
    const outcome = solver.solve(move.next);
    const chance = chanceFor(side, outcome);
    if (hasDie || outcome.plies === null) return `${best.includes(move) ? 'Best' : 'Wins'} ${formatPercent(chance)}`;
    const lead = compare(chance, HALF);
    if (lead === 0) return 'Draw';
    return lead > 0
      ? `Win in ${Math.floor(outcome.plies / 2) + 1}`
      : `Loss in ${Math.max(1, Math.ceil(outcome.plies / 2))}`;
  });
}
