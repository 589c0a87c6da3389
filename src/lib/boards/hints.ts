import { compare, type Fraction, HALF, ONE, ZERO } from '../core/fraction.ts';
import { chanceFor, type Solver } from '../core/solver.ts';
import type { AnyMove, Side } from '../core/types.ts';
import { percentIn } from '../text/percent.ts';
import type { Words } from '../text/words.ts';

/** What a move is worth with best play by both sides. */
export interface Hint {
  /** Also the class that colours it. */
  readonly kind: 'good' | 'even' | 'bad';
  readonly text: string;
  /** The mover's chance of winning, where dice decide. */
  readonly chance: Fraction | null;
  /** Whether no other move has a better chance. Never so for a certain loss. */
  readonly isStarred: boolean;
}

function chanceHint(words: Words, chance: Fraction, best: Fraction): Hint {
  const isLost = compare(chance, ZERO) === 0;
  const isStarred = !isLost && compare(chance, best) === 0;
  return { kind: isLost ? 'bad' : isStarred ? 'good' : 'even', text: percentIn(words, chance), chance, isStarred };
}

/** "Win in 1" is a move that wins; "Loss in 1" lets the other side win with its next move, if not sooner. */
function resultHint({ say }: Words, result: Fraction, winnersMoves: number): Hint {
  const hint = (kind: Hint['kind'], text: string) => ({ kind, text, chance: null, isStarred: false });
  if (compare(result, HALF) === 0) return hint('even', say('hint.draw'));
  if (compare(result, ONE) === 0) return hint('good', say('hint.win', { moves: winnersMoves + 1 }));
  return hint('bad', say('hint.loss', { moves: Math.max(1, winnersMoves) }));
}

/** A hint for each of the moves that `side` can choose among, in the order given. */
export function hintsIn<State>(
  words: Words,
  solver: Solver<State>,
  side: Side,
  moves: readonly AnyMove<State>[],
  hasDie: boolean,
): Hint[] {
  const outcomes = moves.map(({ next }) => solver.solve(next));
  if (!hasDie && outcomes.every(({ plies }) => plies !== null)) {
    return outcomes.map((outcome) => resultHint(words, chanceFor(side, outcome), outcome.winnersMoves));
  }
  const chances = outcomes.map((outcome) => chanceFor(side, outcome));
  const best = chances.reduce((a, b) => (compare(b, a) > 0 ? b : a));
  return chances.map((chance) => chanceHint(words, chance, best));
}
