import { formatCount, gameError, StillplayError } from './errors.ts';
import { compare, complement, type Fraction, HALF, mean, ONE, ZERO } from './fraction.ts';
import { assertNoCycle } from './guard.ts';
import { at } from './lists.ts';
import { type Game, LONGEST_GAME, type Move, moveGroups, type Side } from './types.ts';

export const SOLVER_LIMIT = 525_000;

/** What best play by both sides leads to. */
export interface Outcome {
  /** The first side's chance of winning, a draw counting as half. */
  readonly value: Fraction;
  /** Moves left when the winner hurries and the loser stalls, or `null` where dice decide. */
  readonly plies: number | null;
  /** Where `plies` is known and a side wins: how many moves of its own that takes. Turns need not alternate. */
  readonly winnersMoves: number;
}

export interface Solver<State> {
  solve(state: State): Outcome;
  /** All of the moves that are equally best for `side`. A win comes as soon, and a loss as late, as it can. */
  bestMoves<M extends Move<State>>(side: Side, moves: readonly M[]): M[];
  /** How many positions have been solved: all that follow from those asked about. */
  readonly size: number;
}

export const chanceFor = (side: Side, { value }: Outcome): Fraction => (side === 0 ? value : complement(value));

/** Positive when `side` prefers `a`. */
function preference(side: Side, a: Outcome, b: Outcome): number {
  const sign = side === 0 ? 1 : -1;
  const byValue = sign * compare(a.value, b.value);
  if (byValue !== 0 || a.plies === b.plies) return byValue;
  const isAhead = sign * compare(a.value, HALF);
  return isAhead * ((b.plies ?? LONGEST_GAME) - (a.plies ?? LONGEST_GAME));
}

const finished = (winner: Side | null): Outcome => ({
  value: winner === null ? HALF : winner === 0 ? ONE : ZERO,
  plies: 0,
  winnersMoves: 0,
});

/** The winner takes its shortest way, and the loser forces the longest. */
function countWinnersMoves(side: Side, best: Outcome, all: readonly Outcome[]): number {
  const equals = all.filter(({ value, plies }) => plies !== null && compare(value, best.value) === 0);
  const counts = equals.map(({ winnersMoves }) => winnersMoves);
  return compare(chanceFor(side, best), HALF) > 0 ? 1 + Math.min(...counts) : Math.max(...counts);
}

/** Minimax, and expectimax where there is a die, remembering every position. */
export function createSolver<State>(game: Game<State>, limit = SOLVER_LIMIT): Solver<State> {
  const solved = new Map<string, Outcome>();
  const line: string[] = [];

  function guard(name: string): void {
    assertNoCycle(game, line, name);
    if (solved.size >= limit) {
      throw new StillplayError(
        'solver-limit',
        `More than ${formatCount(limit)} positions can follow, which is the solver's limit. Start later in the game, or with fewer pieces.`,
      );
    }
  }

  function evaluate(state: State): Outcome {
    const turn = game.turn(state);
    if (turn.kind === 'over') return finished(turn.winner);

    // Faces often share moves. There are so few that a list finds them sooner than a map would.
    const seen: Move<State>[] = [];
    const outcomes: Outcome[] = [];
    const bestOfEach = moveGroups(turn).map((moves) => {
      let best: Outcome | undefined;
      for (const move of moves) {
        let index = seen.indexOf(move);
        if (index < 0) {
          index = seen.push(move) - 1;
          outcomes.push(solve(move.next));
        }
        const outcome = at(outcomes, index);
        if (!best || preference(turn.side, outcome, best) > 0) best = outcome;
      }
      if (best) return best;
      throw gameError(
        `${game.title} offers no move in ${game.name(state)}. End the game there, or give every roll a move.`,
      );
    });
    const value = mean(bestOfEach.map((outcome) => outcome.value));
    const best = at(bestOfEach, 0);
    if (turn.kind === 'roll' || best.plies === null) return { value, plies: null, winnersMoves: 0 };
    return { value, plies: best.plies + 1, winnersMoves: countWinnersMoves(turn.side, best, outcomes) };
  }

  function solve(state: State): Outcome {
    const name = game.name(state);
    const known = solved.get(name);
    if (known) return known;
    guard(name);
    line.push(name);
    try {
      const outcome = evaluate(state);
      solved.set(name, outcome);
      return outcome;
    } finally {
      line.pop();
    }
  }

  return {
    solve,
    bestMoves(side, moves) {
      const rated = moves.map((move) => ({ move, outcome: solve(move.next) }));
      const best = rated.reduce((a, b) => (preference(side, b.outcome, a.outcome) > 0 ? b : a));
      return rated.filter(({ outcome }) => preference(side, outcome, best.outcome) === 0).map(({ move }) => move);
    },
    get size() {
      return solved.size;
    },
  };
}
