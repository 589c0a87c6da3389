import { toNumber } from '../core/fraction.ts';
import { createSolver } from '../core/solver.ts';
import type { Game } from '../core/types.ts';

/** The first side's chance of winning from a state, a draw counting as half. */
export type Values<State> = (state: State) => number;

/** What can put a number on a game's states. Its effort is set by counts, never by the clock, so answers repeat. */
export interface Analyst<State> {
  readonly game: Game<State>;
  /** Exact values for all that can follow from `state`. */
  solve(state: State): Values<State>;
  /** Without one, every state is solved, and one that is too large is an error. */
  readonly estimator?: {
    /** Whether `state` is too large to solve. It answers at once. */
    isNeeded(state: State): boolean;
    /** Values for the states one move after `state`. */
    estimate(state: State): Values<State>;
  };
}

/** Serves any game that is small enough for the solver. */
export const solverAnalyst = <State>(game: Game<State>): Analyst<State> => ({
  game,
  solve() {
    const solver = createSolver(game);
    return (state) => toNumber(solver.solve(state).value);
  },
});
