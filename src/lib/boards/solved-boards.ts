import { type Engine, enumerate, type Graph, perfectEngine } from '../core/enumerate.ts';
import { createSolver, SOLVER_LIMIT, type Solver } from '../core/solver.ts';
import type { Game, Side } from '../core/types.ts';

export interface BoardsRequest<State = unknown> {
  readonly game: Game<State>;
  readonly starts: readonly State[];
  /** The side that the perfect engine plays, an engine of another kind, or `null` for two players. */
  readonly engine: Side | Engine<State> | null;
  /** By the engine's side: the boards that it keeps to among equal moves. */
  readonly plannedBoards?: readonly ReadonlySet<string>[] | undefined;
  readonly maxPages?: number | undefined;
  /** The solver's limit. By default it is the usual one, or `maxPages` if that is higher. */
  readonly maxPositions?: number;
}

/** All that follows from some starts, enumerated and solved. */
export interface Boards<State = unknown> {
  readonly game: Game<State>;
  readonly starts: readonly State[];
  readonly engineSide: Side | null;
  /** Whether the engine may miss a best move. */
  readonly isFallible: boolean;
  readonly solver: Solver<State>;
  readonly graph: Graph<State>;
}

export function findBoards<State>(request: BoardsRequest<State>): Boards<State> {
  const { game, starts, engine, maxPages, maxPositions, plannedBoards } = request;
  const solver = createSolver(game, maxPositions ?? Math.max(SOLVER_LIMIT, maxPages ?? 0));
  const player = typeof engine === 'number' ? perfectEngine(game, solver, engine, plannedBoards?.[engine]) : engine;
  const graph = enumerate({ game, starts, engine: player ?? undefined, maxPages });
  // Hints need every value. Solving now means that any refusal comes before a page is written.
  for (const start of starts) solver.solve(start);
  return {
    game,
    starts,
    engineSide: player?.side ?? null,
    isFallible: engine !== null && typeof engine !== 'number',
    solver,
    graph,
  };
}
