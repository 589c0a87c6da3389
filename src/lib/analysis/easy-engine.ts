/** An engine for any game that looks sensible, and can be beaten. */
import { type Engine, enumerate, type GraphRequest } from '../core/enumerate.ts';
import { toNumber } from '../core/fraction.ts';
import { at } from '../core/lists.ts';
import type { Solver } from '../core/solver.ts';
import { type Game, type Move, moveGroups, otherSide, type Side } from '../core/types.ts';
import { rankMoves } from './odds.ts';

/**
 * It takes a win in one move and, if it is watchful, prevents a loss in one. Otherwise it makes the smallest mistake
 * that there is, since one that merely looked no further ahead might never make any.
 */
function slippingEngine<State>(
  game: Game<State>,
  solver: Solver<State>,
  side: Side,
  isWatchful: boolean,
): Engine<State> {
  function winsFor(winner: Side, { next }: Move<State>): boolean {
    const turn = game.turn(next);
    return turn.kind === 'over' && turn.winner === winner;
  }

  function losesAtOnce(move: Move<State>): boolean {
    const [turn, rival] = [game.turn(move.next), otherSide(side)];
    if (turn.kind === 'over') return turn.winner === rival;
    return turn.side === rival && moveGroups(turn).every((replies) => replies.some((reply) => winsFor(rival, reply)));
  }

  function choose(moves: readonly Move<State>[]): Move<State> {
    const win = moves.find((move) => winsFor(side, move));
    if (win) return win;
    const safe = moves.filter((move) => !isWatchful || !losesAtOnce(move));
    const worths = (safe.length > 0 ? safe : moves).map((move) => {
      const { value, plies, winnersMoves } = solver.solve(move.next);
      return { move, value: toNumber(value), winnersMoves: plies === null ? null : winnersMoves };
    });
    const ranked = rankMoves(side, worths);
    return (ranked.find(({ cost }) => cost > 0) ?? ranked.find(({ isBest }) => !isBest) ?? at(ranked, 0)).move;
  }

  return { side, choose };
}

/** In a game as small as Hexapawn, to prevent each loss in one is already perfect play. */
export function easyEngine<State>(
  request: Omit<GraphRequest<State>, 'engine'>,
  solver: Solver<State>,
  side: Side,
): Engine<State> {
  const { game } = request;
  const watchful = slippingEngine(game, solver, side, true);
  const turns = [...enumerate({ ...request, engine: watchful }).boards.values()].map((state) => game.turn(state));
  const canLose = turns.some((turn) => turn.kind === 'over' && turn.winner === otherSide(side));
  return canLose ? watchful : slippingEngine(game, solver, side, false);
}
