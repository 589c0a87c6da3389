/** The odds of every move in one position. */

import { StillplayError } from '../core/errors.ts';
import { LONGEST_GAME } from '../core/faults.ts';
import { toNumber } from '../core/fraction.ts';
import { sumOf } from '../core/lists.ts';
import { createSolver, type Solver } from '../core/solver.ts';
import { type Game, type Move, moveGroups, type Side } from '../core/types.ts';

export interface Values<State> {
  /** The first side's chance of winning from `state`, a draw counting as half. */
  of(state: State): number;
  /** How many moves of its own the winner needs from `state`, or `null` where dice decide. */
  winnersMovesFrom?(state: State): number | null;
}

/** What can put a number on a game's states. Its effort is set by counts, never by the clock, so answers repeat. */
export interface Analyst<State> {
  readonly game: Game<State>;
  /** Exact values for all that can follow from `state`. Past its budget, asking for one throws a `solver-limit`. */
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
export const solverAnalyst = <State>(game: Game<State>, filled?: Solver<State>): Analyst<State> => ({
  game,
  solve() {
    const { solve } = filled ?? createSolver(game);
    return {
      of: (state) => toNumber(solve(state).value),
      winnersMovesFrom: (state) => (solve(state).plies === null ? null : solve(state).winnersMoves),
    };
  },
});

/** Chances closer than this differ only by rounding. */
export const TIE = 1e-12;

/** Positions from games are overrated up to three times, so this takes in those that 15 million can follow from. */
export const EXACT_LIMIT = 45_000_000;

export interface ValuedMove<State = unknown> {
  readonly move: Move<State>;
  /** The first side's chance after the move. */
  readonly value: number;
  /** How much of its chance the mover gives up, beside the best move for the same roll. 0 for every best move. */
  readonly cost: number;
  /** How many more moves of its own the winner needs, where no die has a say in that. */
  readonly winnersMoves: number | null;
}

/** The moves that one roll allows. */
export interface Choice<State = unknown> {
  /** `null` in a turn without a die. */
  readonly roll: number | null;
  /** The first side's chance after the best of the moves. */
  readonly value: number;
  /** Best first: of equal results, the quickest win and the slowest loss. */
  readonly moves: readonly ValuedMove<State>[];
}

export interface Analysis<State = unknown> {
  /** The first side's chance before any roll, a draw counting as half. */
  readonly value: number;
  readonly isExact: boolean;
  /** The side to move, or `null` when the game is over. */
  readonly side: Side | null;
  /** One for each face of the die, one in all without a die, none when the game is over. */
  readonly choices: readonly Choice<State>[];
}

export interface AnalysisOptions {
  /** Skip the exact solver, if the game has another way. */
  readonly estimate?: boolean | undefined;
  /** Told roughly how many positions are about to be solved, if that is known. */
  readonly onSolve?: (size: number) => void;
}

/** Turns the first side's chance into that of `side`. */
export const chanceOf = (side: Side, value: number): number => (side === 0 ? value : 1 - value);

export const finalValue = (winner: Side | null): number => (winner === null ? 0.5 : chanceOf(winner, 1));

/** The choice after `roll`, which is ignored in a turn without a die. */
export const choiceFor = <State>({ choices }: Analysis<State>, roll: number | null): Choice<State> | undefined =>
  choices.find((choice) => choice.roll === null || choice.roll === roll);

/** Tells moves of equal value apart: lower for a quicker win, and for a slower loss. */
export const delayOf = (chance: number, winnersMoves: number | null): number =>
  winnersMoves === null ? 0 : Math.sign(chance - 0.5) * (winnersMoves - LONGEST_GAME);

function rateMoves<State>(game: Game<State>, side: Side, offered: readonly Move<State>[], values: Values<State>) {
  const rated = offered.map((move) => ({
    move,
    value: values.of(move.next),
    winnersMoves: values.winnersMovesFrom?.(move.next) ?? (game.turn(move.next).kind === 'over' ? 0 : null),
  }));
  const best = (side === 0 ? Math.max : Math.min)(...rated.map(({ value }) => value));
  const costOf = (value: number) => (Math.abs(best - value) < TIE ? 0 : Math.abs(best - value));
  const delay = ({ value, winnersMoves }: ValuedMove<State>) => delayOf(chanceOf(side, value), winnersMoves);
  const moves = rated
    .map((each) => ({ ...each, cost: costOf(each.value) }))
    .sort((a, b) => a.cost - b.cost || delay(a) - delay(b));
  return { value: best, moves };
}

/**
 * Analyses the states of one game in the order played, estimating until one is smaller than `exactLimit`.
 * That one's solution covers all the rest, unless it outgrows the solver's budget: then estimates go on for a while.
 */
export function createAnalyser<State>(
  { game, solve, estimator }: Analyst<State>,
  exactLimit: number,
  onSolve?: AnalysisOptions['onSolve'],
): (state: State) => Analysis<State> {
  let exact: Values<State> | undefined;
  let limit = exactLimit;
  let size = 0;

  function valuesAfter(state: State): Values<State> {
    if (exact) return exact;
    if (estimator) {
      size = estimator.sizeOf(state);
      if (size >= limit) return estimator.estimate(state);
      onSolve?.(size);
    }
    exact = solve(state);
    return exact;
  }

  function analysisAt(state: State): Analysis<State> {
    const turn = game.turn(state);
    if (turn.kind === 'over') {
      return { value: finalValue(turn.winner), isExact: true, side: null, choices: [] };
    }
    const values = valuesAfter(state);
    const choices = moveGroups(turn).map((offered, face) => ({
      roll: turn.kind === 'roll' ? face + 1 : null,
      ...rateMoves(game, turn.side, offered, values),
    }));
    const value = sumOf(choices.map((choice) => choice.value)) / choices.length;
    return { value, isExact: values === exact, side: turn.side, choices };
  }

  return (state) => {
    try {
      return analysisAt(state);
    } catch (error) {
      if (!estimator || !(error instanceof StillplayError && error.code === 'solver-limit')) throw error;
      exact = undefined;
      limit = Math.min(size / 4, estimator.sizeOf(state));
      return analysisAt(state);
    }
  };
}

export const analyseWith = <State>(analyst: Analyst<State>, state: State, options?: AnalysisOptions): Analysis<State> =>
  createAnalyser(analyst, options?.estimate ? 0 : EXACT_LIMIT, options?.onSolve)(state);
