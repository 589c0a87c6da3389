/** A position and what can follow, with values: the one model behind the tree's figure, its picture and its JSON. */
import { type Analysis, chanceOf, createAnalyser, delayOf, EXACT_LIMIT, TIE } from '../../analysis/odds.ts';
import { StillplayError } from '../../core/errors.ts';
import { at, groupBy } from '../../core/lists.ts';
import { areMirrorImages } from '../../core/mirrors.ts';
import { type AnyGame, type AnyMove, moveGroups, type Side } from '../../core/types.ts';
import { analystOf } from '../../games/analyse.ts';
import type { GamePosition } from '../../games/read-position.ts';
import { movesCalled, offeredMoves, wordFor } from '../../records/recorder.ts';
import { rolledMoves } from '../figure-parts.ts';

type Move = AnyMove<unknown>;

/** Branches that close can hold more than a picture, which shows them all. */
export const MOST_BOARDS = { page: 600, picture: 200 };
const DEEPEST = 12;
/** Each takes a search of its own. */
const MOST_ESTIMATES = 20;

export interface TreeOptions {
  readonly depth?: number | undefined;
  readonly best?: boolean | undefined;
  /** Lines of moves, as records write them, with `/` between the moves of a line. */
  readonly moves?: readonly string[] | undefined;
  readonly fold?: boolean | undefined;
}

export interface TreeNode {
  readonly state: unknown;
  /** The first side's chance. */
  readonly value: number;
  /** None where the tree or the game ends. */
  readonly forks: readonly Fork[];
}

export interface Branch extends TreeNode {
  readonly move: Move;
  /** Moves that were folded into this one. */
  readonly mirrors: readonly Move[];
  readonly isBest: boolean;
}

/** One choice among moves. Faces of the die that allow the same moves share a fork. */
export interface Fork {
  readonly side: Side;
  /** Empty in a turn without a die. */
  readonly rolls: readonly number[];
  /** The first side's chance after the best move, whether or not it is shown. */
  readonly value: number;
  /** Best first. */
  readonly branches: readonly Branch[];
  /** The best move, if the writer has left it out. */
  readonly unshownBest: Move | undefined;
}

export interface GameTree extends TreeNode {
  readonly game: AnyGame;
  readonly isExact: boolean;
}

/** A move that the writer has named, with the rest of its line. */
interface Named {
  readonly next: string;
  readonly roll: number | null;
  readonly rest: readonly string[];
}

const refusal = (message: string) => new StillplayError('option', message);

const SMALLER = 'Lower the depth, give a roll, fold mirror images, or keep only the best or some named moves.';

function namedIn({ game, state, roll: fixed }: GamePosition, [text = '', ...rest]: readonly string[]): Named {
  const [, face, word = ''] = /^(?:([1-6]):)?(.*?)[!?]*$/s.exec(text.toLowerCase()) ?? [];
  const roll = face ? Number(face) : (fixed ?? null);
  const [move, rival] = roll === (fixed ?? roll) ? movesCalled(game, state, roll, word) : [];
  if (move && !rival) return { next: game.name(move.next), roll, rest };
  const shownRoll = fixed ?? (game.turn(state).kind === 'roll' ? roll : null);
  const legal = offeredMoves(game, state, shownRoll).map((each) => wordFor(game, state, shownRoll, each));
  const remedy = legal.length > 0 ? `Choose from ${[...new Set(legal)].join(', ')}` : 'The game is over there';
  throw refusal(
    `"${text}" ${rival ? 'may mean several moves' : 'is no move'} in ${game.name(state)}. ${remedy}. A "/" leads from a move to its reply.`,
  );
}

/** What puts values on a tree. */
interface Judge {
  readonly isExact: boolean;
  analyse(state: unknown): Analysis;
}

function judgeOf({ game, state: root }: GamePosition): Judge {
  const analyst = analystOf(game);
  const fromRoot = createAnalyser(analyst, EXACT_LIMIT);
  const first = fromRoot(root);
  // If the root is estimated then so is all of the tree, or each branch might take a solution of its own.
  const later = first.isExact ? fromRoot : createAnalyser(analyst, 0);
  const known = new Map([[game.name(root), first]]);
  return {
    isExact: first.isExact,
    analyse(state) {
      const analysis = known.get(game.name(state)) ?? later(state);
      known.set(game.name(state), analysis);
      return analysis;
    },
  };
}

interface Limits {
  readonly boards: number;
  readonly estimates?: number;
}

/** Without a judge it only measures the tree, in no time: all moves then tie, and `best` keeps the first. */
function grow(root: GamePosition, options: TreeOptions, limits: Limits, judge?: Judge): TreeNode {
  const { game } = root;
  const { depth = 1, best: isBestOnly, fold } = options;
  const nameOf = ({ next }: Move) => game.name(next);
  const opened = new Set<string>();
  let boards = 1;

  function nodeAt(position: GamePosition, level: number, lines: readonly (readonly string[])[], value = 0): TreeNode {
    const { state, roll } = position;
    const named = lines.filter((line) => line.length > 0).map((line) => namedIn(position, line));
    const turn = game.turn(state);
    if (turn.kind === 'over') return { state, value: turn.winner === null ? 0.5 : chanceOf(turn.winner, 1), forks: [] };
    if (level >= depth && named.length === 0) return { state, value, forks: [] };
    if (opened.add(game.name(state)).size > (limits.estimates ?? Infinity)) {
      throw refusal(
        `This position is too early to solve, and a tree may estimate the moves of ${MOST_ESTIMATES} positions at most. ${SMALLER}`,
      );
    }
    const { side } = turn;
    const rated = judge?.analyse(state).choices.flatMap(({ moves }) => moves) ?? [];
    const ratings = new Map(rated.map((rating) => [nameOf(rating.move), rating]));
    const ratingOf = (move: Move) => ratings.get(nameOf(move))?.value ?? 0;

    /** Of moves with the same value, the quickest win and the slowest loss are best. */
    function bestOf(moves: readonly Move[], worth: (move: Move) => number): readonly Move[] {
      const top = Math.max(...moves.map((move) => chanceOf(side, worth(move))));
      const tied = moves.filter((move) => top - chanceOf(side, worth(move)) < TIE);
      const delay = (move: Move) => delayOf(top, ratings.get(nameOf(move))?.winnersMoves ?? null);
      return judge ? tied.filter((move) => delay(move) === Math.min(...tied.map(delay))) : tied.slice(0, 1);
    }

    function forkOf(moves: readonly Move[], rolls: readonly number[]): Fork {
      const namings = (move: Move) =>
        named.filter(({ next, roll }) => next === nameOf(move) && (roll === null || rolls.includes(roll)));
      const wanted = isBestOnly ? bestOf(moves, ratingOf) : named.length > 0 ? [] : moves;
      const kept = moves.filter((move) => namings(move).length > 0 || wanted.includes(move));
      const areAlike = (a: Move, b: Move) =>
        (!judge?.isExact || Math.abs(ratingOf(a) - ratingOf(b)) < TIE) && areMirrorImages(game, a.next, b.next);
      // A move that the writer has named is never folded away.
      const heads = kept.toSorted((a, b) => namings(b).length - namings(a).length);
      const headOf = (move: Move) =>
        (fold && namings(move).length === 0 && heads.find((head) => head === move || areAlike(head, move))) || move;
      const grown = [...groupBy(kept, headOf)].map(([move, alike]) => {
        if (++boards > limits.boards)
          throw refusal(`That tree has more than ${limits.boards} boards, which is too many to read. ${SMALLER}`);
        const rests = namings(move).map(({ rest }) => rest);
        const mirrors = alike.filter((each) => each !== move);
        return { ...nodeAt({ game, state: move.next }, level + 1, rests, ratingOf(move)), move, mirrors };
      });
      // A branch that goes on has a better estimate than its parent gave it, and the sums must add up as shown.
      const branchOf = (move: Move) => grown.find((branch) => branch.move === move || branch.mirrors.includes(move));
      const worth = (move: Move) => branchOf(move)?.value ?? ratingOf(move);
      const best = bestOf(isBestOnly ? kept : moves, worth);
      const branches = grown.map((branch) => ({ ...branch, isBest: best.includes(branch.move) }));
      branches.sort(
        (a, b) =>
          Number(b.isBest) - Number(a.isBest) || (a.isBest ? 0 : chanceOf(side, b.value) - chanceOf(side, a.value)),
      );
      return {
        side,
        rolls,
        value: worth(at(best, 0)),
        branches,
        unshownBest: branches[0]?.isBest ? undefined : best[0],
      };
    }

    const faces = moveGroups(turn).map((moves, face) => ({ moves, rolls: turn.kind === 'roll' ? [face + 1] : [] }));
    const possible = faces.filter(({ rolls }) => roll === undefined || rolls.includes(roll));
    const forks = [...groupBy(possible, ({ moves }) => moves.map(nameOf).sort().join()).values()].map((same) =>
      forkOf(
        at(same, 0).moves,
        same.flatMap(({ rolls }) => rolls),
      ),
    );
    const sum = forks.reduce((total, fork) => total + fork.value * (fork.rolls.length || 1), 0);
    return { state, value: forks.length > 1 ? sum / possible.length : at(forks, 0).value, forks };
  }

  return nodeAt(root, 0, options.moves?.map((line) => line.split('/').filter(Boolean)) ?? []);
}

/** Refuses a tree that is too large before it does any slow work. */
export function growTree(position: GamePosition, options: TreeOptions, boards = MOST_BOARDS.page): GameTree {
  rolledMoves(position);
  const longest = Math.max(options.depth ?? 1, ...(options.moves ?? []).map((line) => line.split('/').length));
  if (longest > DEEPEST)
    throw refusal(
      `A tree is ${DEEPEST} moves deep at most, or it is too large to read. Show a longer line as a replay.`,
    );
  // Which moves are best, and so how large their tree is, is known only once there are values.
  if (!options.best) grow(position, options, { boards });
  const judge = judgeOf(position);
  if (!judge.isExact) grow(position, options, { boards, estimates: MOST_ESTIMATES });
  return { ...grow(position, options, { boards }, judge), game: position.game, isExact: judge.isExact };
}

/** Every node, parents first. */
export const nodesIn = (node: TreeNode): TreeNode[] => [
  node,
  ...node.forks.flatMap(({ branches }) => branches.flatMap(nodesIn)),
];

/** What `stillplay tree --json` prints. A move that several rolls allow is one child. */
export function treeReport(game: AnyGame, { state, value, forks }: TreeNode): object {
  const hasDie = forks.some(({ rolls }) => rolls.length > 0);
  const all = forks.flatMap(({ rolls, branches }) => branches.map((branch) => ({ branch, rolls })));
  const children = [...groupBy(all, ({ branch }) => game.name(branch.state)).values()].map((places) => {
    const { branch, rolls } = at(places, 0);
    const word = (move: Move) => wordFor(game, state, rolls[0] ?? null, move);
    const rollsOf = (some: typeof places) => some.flatMap((place) => place.rolls).sort();
    const bestIn = places.filter((place) => place.branch.isBest);
    return {
      move: word(branch.move),
      isBest: bestIn.length > 0,
      ...(hasDie && { rolls: rollsOf(places), bestFor: rollsOf(bestIn) }),
      ...(branch.mirrors.length > 0 && { mirrors: branch.mirrors.map(word) }),
      ...treeReport(game, branch),
    };
  });
  const faces = forks.flatMap((fork) => fork.rolls.map((roll) => ({ roll, value: fork.value })));
  return {
    position: game.name(state),
    value,
    ...(hasDie && { faces: faces.sort((a, b) => a.roll - b.roll) }),
    children,
  };
}
