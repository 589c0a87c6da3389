import { at } from './lists.ts';
import type { Solver } from './solver.ts';
import type { AnyMove, Game, Side } from './types.ts';

export interface Engine<State> {
  readonly side: Side;
  /** Picks one of `moves`. `isBuilt` tells whether a state has a page already, and so costs nothing more. */
  choose(moves: readonly AnyMove<State>[], isBuilt: (state: State) => boolean): AnyMove<State>;
}

/**
 * Always plays a best move. Among equals it keeps to `plannedBoards`, a set of names known to need few pages,
 * then to boards that are built already, then to the move listed last. Published addresses depend on this order.
 */
export function perfectEngine<State>(
  game: Game<State>,
  solver: Solver<State>,
  side: Side,
  plannedBoards?: ReadonlySet<string>,
): Engine<State> {
  return {
    side,
    choose(moves, isBuilt) {
      const best = solver.bestMoves(side, moves).reverse();
      return (
        best.find(({ next }) => plannedBoards?.has(game.name(next))) ??
        best.find(({ next }) => isBuilt(next)) ??
        at(best, 0)
      );
    },
  };
}
