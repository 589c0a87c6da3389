/** Every board that follows from some starts, and what their values say: the hints, and when the engine may tease. */
import { easyEngine } from '../analysis/easy-engine.ts';
import { rankMoves, worthOf } from '../analysis/odds.ts';
import { type Engine, enumerate, type Graph, type GraphRequest, perfectEngine } from '../core/enumerate.ts';
import { optionError } from '../core/errors.ts';
import { compare, type Fraction, toNumber, ZERO } from '../core/fraction.ts';
import { at, remembered } from '../core/lists.ts';
import { chanceFor, createSolver, SOLVER_LIMIT, type Solver } from '../core/solver.ts';
import type { Game, Move, Side } from '../core/types.ts';
import { percentIn, type Words } from '../text/words.ts';

/** The levels of an engine that is prerendered. The default is the second. */
export const BOARD_LEVELS = ['easy', 'strong'] as const;

export interface BoardsRequest<State = unknown> extends Omit<GraphRequest<State>, 'engine'> {
  /** The side that the perfect engine plays, an engine of another kind, or `null` for two players. */
  readonly engine: Side | Engine<State> | null;
  /** `easy` gives a side to an engine that can be beaten. */
  readonly level?: string | undefined;
  /** By the engine's side: the boards that it keeps to among equal moves. */
  readonly plannedBoards?: readonly ReadonlySet<string>[] | undefined;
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

/** A game for two players has no `levels`. */
export function assertLevel(level: string | undefined, levels: readonly string[]): void {
  if (level === undefined || levels.includes(level)) return;
  const remedy = levels.length > 0 ? `Choose ${levels.join(', ')}.` : 'No engine plays, so leave it out.';
  throw optionError(`There is no level "${level}" here. ${remedy}`);
}

export function findBoards<State>(request: BoardsRequest<State>): Boards<State> {
  const { game, starts, engine, level, maxPages, maxPositions, plannedBoards } = request;
  assertLevel(level, engine === null ? [] : BOARD_LEVELS);
  const solver = createSolver(game, maxPositions ?? Math.max(SOLVER_LIMIT, maxPages ?? 0));
  const walk = { game, starts, maxPages };
  const engineFor = (side: Side) =>
    level === 'easy' ? easyEngine(walk, solver, side) : perfectEngine(game, solver, side, plannedBoards?.[side]);
  const player = typeof engine === 'number' ? engineFor(engine) : engine;
  const graph = enumerate({ ...walk, engine: player ?? undefined });
  // Hints need every value. Solving now means that any refusal comes before a page is written.
  for (const start of starts) solver.solve(start);
  return {
    game,
    starts,
    engineSide: player?.side ?? null,
    isFallible: level === 'easy' || (engine !== null && typeof engine !== 'number'),
    solver,
    graph,
  };
}

/** What a move is worth with best play by both sides. */
export interface Hint {
  /** Also the class that colours it. */
  readonly kind: 'good' | 'even' | 'bad';
  readonly text: string;
  /** The mover's chance of winning, where dice decide. */
  readonly chance: Fraction | null;
  /** Whether no other move ranks higher. Never so for a certain loss. */
  readonly isStarred: boolean;
}

function chanceHint(words: Words, chance: Fraction, isBest: boolean): Hint {
  const isLost = compare(chance, ZERO) === 0;
  const isStarred = !isLost && isBest;
  return { kind: isLost ? 'bad' : isStarred ? 'good' : 'even', text: percentIn(words, chance), chance, isStarred };
}

/** "Win in 1" is a move that wins; "Loss in 1" lets the other side win with its next move, if not sooner. */
export function resultHint({ say }: Words, result: number, winnersMoves: number): Hint {
  const hint = (kind: Hint['kind'], text: string) => ({ kind, text, chance: null, isStarred: false });
  if (result === 0.5) return hint('even', say('hint.draw'));
  if (result === 1) return hint('good', say('hint.win', { moves: winnersMoves + 1 }));
  return hint('bad', say('hint.loss', { moves: Math.max(1, winnersMoves) }));
}

/** A hint for each of the moves that `side` can choose among, in the order given. */
export function hintsIn<State>(
  words: Words,
  solver: Solver<State>,
  side: Side,
  moves: readonly Move<State>[],
  hasDie: boolean,
): Hint[] {
  const outcomes = moves.map(({ next }) => solver.solve(next));
  if (!hasDie && outcomes.every(({ plies }) => plies !== null)) {
    return outcomes.map((outcome) => resultHint(words, toNumber(chanceFor(side, outcome)), outcome.winnersMoves));
  }
  const worths = outcomes.map((outcome) => ({ outcome, ...worthOf(outcome) }));
  const best = rankMoves(side, worths).flatMap(({ outcome, isBest }) => (isBest ? outcome : []));
  return outcomes.map((outcome) => chanceHint(words, chanceFor(side, outcome), best.includes(outcome)));
}

const TEASES = ['tease.1', 'tease.2', 'tease.3', 'tease.4', 'tease.5', 'tease.6'] as const;

/** For a board's name, the engine's remark to a player who is certain to lose. The name picks it, so builds repeat. */
export function teaser<State>(
  { game, graph, starts, engineSide }: Boards<State>,
  words: Words,
): (name: string) => string | null {
  if (engineSide === null || game.teasing === false) return () => null;
  const doomed = new Map<string, boolean>();

  /** Judged by the pages that exist, not by best play, since an easy engine may let a lost player off. */
  const isDoomed = (name: string): boolean =>
    remembered(doomed, name, () => {
      const state = graph.boards.get(name) as State;
      const turn = game.turn(state);
      if (turn.kind === 'over') return turn.winner === engineSide;
      return turn.kind !== 'roll' && at(graph.linksFrom(state), 0).every(({ target }) => isDoomed(target));
    });

  // A player who never had a chance has not earned it.
  if (starts.every((start) => isDoomed(game.name(start)))) return () => null;

  return (name) => {
    if (!isDoomed(name)) return null;
    const seed = [...name].reduce((sum, char, index) => sum + char.charCodeAt(0) * (index + 1), 0);
    return words.say(at(TEASES, seed % TEASES.length));
  };
}
