/** An engine for any game that looks sensible, and can be beaten. */
import { type Engine, enumerate, type GraphRequest } from '../core/enumerate.ts';
import { at } from '../core/lists.ts';
import type { Solver } from '../core/solver.ts';
import { type Move, moveGroups, otherSide, type Side } from '../core/types.ts';
import { rankMoves, worthOf } from './odds.ts';

/**
 * It takes a win in one move, and prevents a loss in one. Otherwise it makes the smallest mistake that there is, since
 * one that merely looked no further ahead might never make any.
 */
export function easyEngine<State>(request: GraphRequest<State>, solver: Solver<State>, side: Side): Engine<State> {
  const [{ game }, rival] = [request, otherSide(side)];

  function hasWon(winner: Side, state: State): boolean {
    const turn = game.turn(state);
    return turn.kind === 'over' && turn.winner === winner;
  }

  function losesAtOnce({ next }: Move<State>): boolean {
    const turn = game.turn(next);
    if (turn.kind === 'over') return turn.winner === rival;
    return turn.side === rival && moveGroups(turn).every((replies) => replies.some(({ next }) => hasWon(rival, next)));
  }

  function slip(moves: readonly Move<State>[]): Move<State> {
    const worths = moves.map((move) => ({ move, ...worthOf(solver.solve(move.next)) }));
    const ranked = rankMoves(side, worths);
    const win = ranked.find(({ move }) => hasWon(side, move.next));
    return (win ?? ranked.find(({ cost }) => cost > 0) ?? ranked.find(({ isBest }) => !isBest) ?? at(ranked, 0)).move;
  }

  function slipSafely(moves: readonly Move<State>[]): Move<State> {
    const safe = moves.filter((move) => !losesAtOnce(move));
    return slip(safe.length > 0 ? safe : moves);
  }

  // In a game as small as Hexapawn, to prevent each loss in one is already perfect play.
  const { boards } = enumerate({ ...request, engine: { side, choose: slipSafely } });
  return { side, choose: [...boards.values()].some((state) => hasWon(rival, state)) ? slipSafely : slip };
}
