import { toNumber } from '../core/fraction.ts';
import { createSolver } from '../core/solver.ts';
import type { Game } from '../core/types.ts';

export interface Values<State> {
  /** The first side's chance of winning from `state`, a draw counting as half. */
  of(state: State): number;
}

/** What can put a number on a game's states. Its effort is set by counts, never by the clock, so answers repeat. */
export interface Analyst<State> {
  readonly game: Game<State>;
  /** Exact values for all that can follow from `state`. */
  solve(state: State): Values<State>;
  /** Without one, every state is solved, and one that is too large is an error. */
  readonly estimator?: {
    /** Roughly how many states can follow, erring upwards. It answers at once. */
    sizeOf(state: State): number;
    /** Values for the states one move after `state`. */
    estimate(state: State): Values<State>;
  };
}

/** Serves any game that is small enough for the solver. */
export const solverAnalyst = <State>(game: Game<State>): Analyst<State> => ({
  game,
  solve() {
    const solver = createSolver(game);
    return { of: (state) => toNumber(solver.solve(state).value) };
  },
});
