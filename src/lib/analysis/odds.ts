/** The odds of every move in one position. Hints, trees, puzzles, replays and commands all take value and rank from here. */

import { StillplayError } from '../core/errors.ts';
import { toNumber } from '../core/fraction.ts';
import { at, sumOf } from '../core/lists.ts';
import { createSolver, type Outcome, type Solver } from '../core/solver.ts';
import { type Game, LONGEST_GAME, type Move, moveGroups, type Side } from '../core/types.ts';

/** What a position is worth with best play, and so the move that leads there. */
export interface Worth {
  /** The first side's chance of winning, a draw counting as half. */
  readonly value: number;
  /** How many more moves of its own the winner needs, where no die has a say in that. */
  readonly winnersMoves: number | null;
}

export interface Values<State> {
  of(state: State): Worth['value'];
  winnersMovesFrom?(state: State): Worth['winnersMoves'];
}

/** All that is slow to find about one position, as plain data. */
export interface Findings {
  readonly isExact: boolean;
  /** By the name of each position that a move leads to. */
  readonly worths: Readonly<Record<string, Worth>>;
}

/** Gives what it has kept under `key`, or else keeps what `find` gives. */
export type Memory = (key: string, find: () => Findings) => Findings;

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
  readonly memory?: Memory;
}

export const worthOf = ({ value, plies, winnersMoves }: Outcome): Worth => ({
  value: toNumber(value),
  winnersMoves: plies === null ? null : winnersMoves,
});

/** Serves any game that is small enough for the solver. */
export const solverAnalyst = <State>(game: Game<State>, filled?: Solver<State>): Analyst<State> => ({
  game,
  solve() {
    const { solve } = filled ?? createSolver(game);
    return {
      of: (state) => toNumber(solve(state).value),
      winnersMovesFrom: (state) => worthOf(solve(state)).winnersMoves,
    };
  },
});

/** Chances closer than this differ only by rounding. */
export const TIE = 1e-12;

/** Positions from games are overrated up to three times, so this takes in those that 15 million can follow from. */
export const EXACT_LIMIT = 45_000_000;

export interface Rank {
  /** How much of its chance the mover gives up, beside the best move for the same roll. */
  readonly cost: number;
  /** It costs nothing, and no other move wins sooner or loses later. */
  readonly isBest: boolean;
}

export interface ValuedMove<State = unknown> extends Worth, Rank {
  readonly move: Move<State>;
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

const finalValue = (winner: Side | null): number => (winner === null ? 0.5 : chanceOf(winner, 1));

/** The choice after `roll`, which is ignored in a turn without a die. */
export const choiceFor = <State>({ choices }: Analysis<State>, roll: number | null): Choice<State> | undefined =>
  choices.find((choice) => choice.roll === null || choice.roll === roll);

/** Tells moves of equal value apart: lower for a quicker win, and for a slower loss. */
const delayOf = (chance: number, winnersMoves: number | null): number =>
  winnersMoves === null ? 0 : Math.sign(chance - 0.5) * (winnersMoves - LONGEST_GAME);

/** The one order of the moves that `side` can choose among, best first. Moves that tie keep their order. */
export function rankMoves<Rated extends Worth>(side: Side, moves: readonly Rated[]): (Rated & Rank)[] {
  const most = Math.max(...moves.map(({ value }) => chanceOf(side, value)));
  const costOf = ({ value }: Worth) => (most - chanceOf(side, value) < TIE ? 0 : most - chanceOf(side, value));
  const delay = ({ value, winnersMoves }: Worth) => delayOf(chanceOf(side, value), winnersMoves);
  const order = (a: Worth, b: Worth) => costOf(a) - costOf(b) || delay(a) - delay(b);
  const sorted = moves.toSorted(order);
  return sorted.map((move) => ({ ...move, cost: costOf(move), isBest: order(move, at(sorted, 0)) === 0 }));
}

/** Gives the moves of any position that `worthOf` knows their values and ranks. */
export function analysisOf<State>(
  game: Game<State>,
  state: State,
  worthOf: (next: State) => Worth,
  isExact = true,
): Analysis<State> {
  const turn = game.turn(state);
  if (turn.kind === 'over') return { value: finalValue(turn.winner), isExact: true, side: null, choices: [] };
  const choices = moveGroups(turn).map((offered, face) => {
    const rated = offered.map((move) => ({ move, ...worthOf(move.next) }));
    const moves = rankMoves(turn.side, rated);
    return { roll: turn.kind === 'roll' ? face + 1 : null, value: at(moves, 0).value, moves };
  });
  return { value: sumOf(choices.map(({ value }) => value)) / choices.length, isExact, side: turn.side, choices };
}

export const isSolverLimit = (error: unknown): boolean =>
  error instanceof StillplayError && error.code === 'solver-limit';

/**
 * Analyses positions of which each can follow from those before, so that one exact solution serves all the rest.
 * That only saves time: a position gets the same answer whatever was asked before it.
 */
export function createAnalyser<State>(
  { game, solve, estimator, memory = (_, find) => find() }: Analyst<State>,
  exactLimit = EXACT_LIMIT,
  onSolve?: AnalysisOptions['onSolve'],
): (state: State) => Analysis<State> {
  let exact: Values<State> | undefined;

  function findingsBy(values: Values<State>, state: State): Findings {
    const worths = moveGroups(game.turn(state))
      .flat()
      .map(({ next }) => {
        const winnersMoves = values.winnersMovesFrom?.(next) ?? (game.turn(next).kind === 'over' ? 0 : null);
        return [game.name(next), { value: values.of(next), winnersMoves }];
      });
    return { isExact: values === exact, worths: Object.fromEntries(worths) };
  }

  function find(state: State): Findings {
    if (estimator && !exact) {
      const size = estimator.sizeOf(state);
      if (size >= exactLimit) return findingsBy(estimator.estimate(state), state);
      onSolve?.(size);
    }
    try {
      exact ??= solve(state);
      return findingsBy(exact, state);
    } catch (error) {
      if (!estimator || !isSolverLimit(error)) throw error;
      exact = undefined;
      return findingsBy(estimator.estimate(state), state);
    }
  }

  return (state) => {
    const isOver = game.turn(state).kind === 'over';
    const found = isOver ? undefined : memory(`${game.name(state)} ${exactLimit}`, () => find(state));
    return analysisOf(game, state, (next) => found?.worths[game.name(next)] as Worth, found?.isExact);
  };
}

export const analyseWith = <State>(analyst: Analyst<State>, state: State, options?: AnalysisOptions): Analysis<State> =>
  createAnalyser(analyst, options?.estimate ? 0 : EXACT_LIMIT, options?.onSolve)(state);

/** Whether values are better read as a win, a draw or a loss: each is one of these, and no die is in sight. */
export function areOutcomes(game: Game<unknown>, states: readonly unknown[], values: readonly number[]): boolean {
  const turns = states.map((state) => game.turn(state));
  const later = turns.flatMap((turn) => moveGroups(turn).flat()).map(({ next }) => game.turn(next));
  return (
    values.every((value) => Number.isInteger(2 * value)) && ![...turns, ...later].some(({ kind }) => kind === 'roll')
  );
}
