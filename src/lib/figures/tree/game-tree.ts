/** A position and what can follow, with values: the one model behind the tree's figure, its picture and its JSON. */

import { type Analysis, chanceOf, createAnalyser, delayOf, EXACT_LIMIT, finalValue, TIE } from '../../analysis/odds.ts';
import { StillplayError } from '../../core/errors.ts';
import { at, groupBy, sumOf } from '../../core/lists.ts';
import { areMirrorImages } from '../../core/mirrors.ts';
import { type AnyGame, type Move, moveGroups, type Side } from '../../core/types.ts';
import { analystOf } from '../../games/index.ts';
import type { GamePosition } from '../../games/read-position.ts';
import { movesCalled, offeredMoves, wordFor } from '../../records/move-words.ts';
import { rolledMoves } from '../properties.ts';

/** Branches that close can hold more than a picture, which shows them all. */
export const MOST_BOARDS = { page: 600, picture: 200 };
const DEEPEST = 12;
/** Each takes a search of its own. */
const MOST_ESTIMATES = 20;

interface TreeOptions {
  readonly depth?: number | undefined;
  readonly best?: boolean | undefined;
  /** Lines of moves, as records write them, with `/` between the moves of a line. */
  readonly moves?: readonly string[] | undefined;
  readonly fold?: boolean | undefined;
}

export interface GameNode {
  readonly state: unknown;
  /** The first side's chance. */
  readonly value: number;
  /** None where the tree or the game ends. */
  readonly forks: readonly Fork[];
}

export interface Branch extends GameNode {
  readonly move: Move;
  /** Moves that were folded into this one. */
  readonly mirrors: readonly Move[];
  readonly isBest: boolean;
}

/** One choice among moves. Faces of the die that show the same moves share a fork. */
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

export interface GameTree extends GameNode {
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
  const canRoll = game.turn(state).kind === 'roll' && roll === (fixed ?? roll);
  const [move, rival] = roll === null || canRoll ? movesCalled(game, state, roll, word) : [];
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

/** A tree that is being grown. Without a judge it is only measured, in no time: then the first move counts as best. */
interface Growth extends TreeOptions {
  readonly game: AnyGame;
  readonly judge?: Judge | undefined;
  /** These two throw when the tree gets too large. */
  countBoard(): void;
  countOpened(state: unknown): void;
}

/** The moves of one position, as its own analysis rates them. */
function ratingsIn({ game, judge }: Growth, state: unknown, side: Side) {
  const rated = judge?.analyse(state).choices.flatMap(({ moves }) => moves) ?? [];
  const byName = new Map(rated.map((rating) => [game.name(rating.move.next), rating]));
  const ratingOf = ({ next }: Move) => byName.get(game.name(next));
  const worthOf = (move: Move) => ratingOf(move)?.value ?? 0;

  /** Of moves with the same value, the quickest win and the slowest loss are best. */
  function bestOf(moves: readonly Move[], worth = worthOf): readonly Move[] {
    const top = Math.max(...moves.map((move) => chanceOf(side, worth(move))));
    const tied = moves.filter((move) => top - chanceOf(side, worth(move)) < TIE);
    const delay = (move: Move) => delayOf(top, ratingOf(move)?.winnersMoves ?? null);
    return judge ? tied.filter((move) => delay(move) === Math.min(...tied.map(delay))) : tied.slice(0, 1);
  }

  const areAlike = (a: Move, b: Move) =>
    (!judge?.isExact || Math.abs(worthOf(a) - worthOf(b)) < TIE) && areMirrorImages(game, a.next, b.next);

  return { side, worthOf, bestOf, areAlike };
}

interface Parent extends ReturnType<typeof ratingsIn> {
  readonly level: number;
  readonly named: readonly Named[];
}

function growFork(growth: Growth, parent: Parent, moves: readonly Move[], rolls: readonly number[]): Fork {
  const { game, best: isBestOnly, fold } = growth;
  const { side, level, named, worthOf, bestOf, areAlike } = parent;
  const linesAfter = (move: Move) =>
    named
      .filter(({ next, roll }) => next === game.name(move.next) && (roll === null || rolls.includes(roll)))
      .map(({ rest }) => rest);
  const asked = moves.filter((move) => linesAfter(move).length > 0);
  const unasked = isBestOnly ? bestOf(moves) : named.length > 0 ? [] : moves;
  const kept = [...new Set([...asked, ...unasked])];

  // A move that the writer has named is never folded away.
  const headOf = (move: Move) =>
    (fold && !asked.includes(move) && kept.find((head) => head === move || areAlike(head, move))) || move;
  const grown = [...groupBy(kept, headOf)].map(([move, alike]) => {
    growth.countBoard();
    const node = growNode(growth, { state: move.next, value: worthOf(move) }, level + 1, linesAfter(move));
    return { ...node, move, mirrors: alike.filter((each) => each !== move) };
  });

  // A branch that goes on has a better estimate than its parent gave it, and the sums must add up as shown.
  const worth = (move: Move) =>
    grown.find((branch) => [branch.move, ...branch.mirrors].includes(move))?.value ?? worthOf(move);
  const best = bestOf(isBestOnly ? kept : moves, worth);
  const rank = ({ isBest, value }: Branch) => (isBest ? 2 : chanceOf(side, value));
  const branches = grown
    .map((branch) => ({ ...branch, isBest: best.includes(branch.move) }))
    .sort((a, b) => rank(b) - rank(a));
  const unshownBest = branches[0]?.isBest ? undefined : best[0];
  return { side, rolls, value: worth(at(best, 0)), branches, unshownBest };
}

const rollsOf = (some: readonly { readonly rolls: readonly number[] }[]): number[] =>
  some.flatMap(({ rolls }) => rolls).sort();

const appearanceOf = (game: AnyGame, { value, unshownBest, branches }: Fork): string =>
  JSON.stringify([
    value,
    unshownBest && game.name(unshownBest.next),
    branches.map((branch) => [branch.isBest, branch.mirrors.length, treeReport(game, branch)]),
  ]);

/** `value` is kept if the tree ends here. `lines` are what is left of the writer's. */
function growNode(
  growth: Growth,
  { state, value, roll }: { state: unknown; value: number; roll?: number | undefined },
  level: number,
  lines: readonly (readonly string[])[],
): GameNode {
  const { game, depth = 1 } = growth;
  const named = lines.filter((line) => line.length > 0).map((line) => namedIn({ game, state, roll }, line));
  const turn = game.turn(state);
  if (turn.kind === 'over') return { state, value: finalValue(turn.winner), forks: [] };
  if (level >= depth && named.length === 0) return { state, value, forks: [] };

  growth.countOpened(state);
  const parent = { ...ratingsIn(growth, state, turn.side), level, named };
  const faces = moveGroups(turn).map((moves, face) => ({ moves, rolls: turn.kind === 'roll' ? [face + 1] : [] }));
  const possible = faces.filter(({ rolls }) => roll === undefined || rolls.includes(roll));
  const alike = groupBy(possible, ({ moves }) => String(moves.map(({ next }) => game.name(next)).sort()));
  const grown = [...alike.values()].map((same) => growFork(growth, parent, at(same, 0).moves, rollsOf(same)));
  // With moves left out, rolls that allow different ones may still show the same.
  const shown = groupBy(grown, (fork) => (growth.judge ? appearanceOf(game, fork) : fork));
  const forks = [...shown.values()].map((same) => ({ ...at(same, 0), rolls: rollsOf(same) }));
  const sum = sumOf(forks.map((fork) => fork.value * fork.rolls.length));
  return { state, value: forks.length > 1 ? sum / possible.length : at(forks, 0).value, forks };
}

/** Refuses a tree that is too large before it does any slow work. */
export function growTree(position: GamePosition, options: TreeOptions, mostBoards = MOST_BOARDS.page): GameTree {
  const { game } = position;
  rolledMoves(position);
  const lines = options.moves?.map((line) => line.split('/').filter(Boolean)) ?? [];
  if (Math.max(options.depth ?? 1, ...lines.map(({ length }) => length)) > DEEPEST) {
    throw refusal(
      `A tree is ${DEEPEST} moves deep at most, or it is too large to read. Show a longer line as a replay.`,
    );
  }

  function grow(judge?: Judge, mostOpened = Infinity): GameNode {
    let boards = 1;
    const opened = new Set<string>();
    function countBoard() {
      if (++boards <= mostBoards) return;
      throw refusal(`That tree has more than ${mostBoards} boards, which is too many to read. ${SMALLER}`);
    }
    function countOpened(state: unknown) {
      if (opened.add(game.name(state)).size <= mostOpened) return;
      throw refusal(
        `This position is too early to solve, and a tree may estimate the moves of ${mostOpened} positions at most. ${SMALLER}`,
      );
    }
    return growNode({ ...options, game, judge, countBoard, countOpened }, { ...position, value: 0 }, 0, lines);
  }

  // Which moves are best, and so how large their tree is, is known only once there are values.
  if (!options.best) grow();
  const judge = judgeOf(position);
  if (!judge.isExact) grow(undefined, MOST_ESTIMATES);
  return { ...grow(judge), game, isExact: judge.isExact };
}

/** Every node, parents first. */
export const nodesIn = (node: GameNode): GameNode[] => [
  node,
  ...node.forks.flatMap(({ branches }) => branches.flatMap(nodesIn)),
];

/** What `stillplay tree --json` prints. A move that several rolls allow is one child. */
export function treeReport(game: AnyGame, { state, value, forks }: GameNode): object {
  const hasDie = forks.some(({ rolls }) => rolls.length > 0);
  const all = forks.flatMap(({ rolls, branches }) => branches.map((branch) => ({ branch, rolls })));
  const children = [...groupBy(all, ({ branch }) => game.name(branch.state)).values()].map((places) => {
    const { branch, rolls } = at(places, 0);
    const word = (move: Move) => wordFor(game, state, rolls[0] ?? null, move);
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
