/** A position and what can follow, with values: the one model behind the tree's figure, its picture and its JSON. */

import {
  type Analysis,
  type Analyst,
  analysisOf,
  createAnalyser,
  TIE,
  type ValuedMove,
  type Worth,
} from '../../analysis/odds.ts';
import { optionError } from '../../core/errors.ts';
import { at, groupBy } from '../../core/lists.ts';
import { areMirrorImages } from '../../core/mirrors.ts';
import type { AnyGame, GamePosition, Move, Side } from '../../core/types.ts';
import { movesCalled, offeredMoves, wordFor } from '../../records/move-words.ts';
import { type Checked, COMMON_PROPERTIES, countFrom, FLAG, listLike, ROLL } from '../properties.ts';
import { SOURCE_PROPERTIES } from '../source.ts';

/** Branches that close can hold more than a picture, which shows them all. */
export const MOST_BOARDS = { page: 600, picture: 200 };
const DEEPEST = 12;
/** Each takes a search of its own. */
const MOST_ESTIMATES = 20;

export const TREE_PROPERTIES = {
  ...SOURCE_PROPERTIES,
  depth: countFrom(1).describe('how many moves to look ahead (default: 1)'),
  roll: ROLL.describe('the first roll (default: all six)'),
  best: FLAG.describe('keep only the best moves, and any that are named'),
  moves: listLike('5,1/5').meta({ each: 'moves', description: 'keep only these; "/" leads from a move to its reply' }),
  fold: FLAG.describe('show mirror images as one board'),
  open: FLAG.meta({ description: 'open every branch of a page (default: the best line)', without: 'open no branch' }),
  ...COMMON_PROPERTIES,
};

export type TreeProperties = Checked<typeof TREE_PROPERTIES>;

type TreeOptions = Pick<TreeProperties, 'depth' | 'best' | 'moves' | 'fold'>;

export interface GameNode {
  readonly state: unknown;
  /** The first side's chance. */
  readonly value: number;
  /** None where the tree or the game ends. */
  readonly forks: readonly Fork[];
}

export interface Branch extends GameNode, Worth {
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
  throw optionError(
    `"${text}" ${rival ? 'may mean several moves' : 'is no move'} in ${game.name(state)}. ${remedy}. A "/" leads from a move to its reply.`,
  );
}

/** Analyses a position, and gives the judge of those that follow from it. */
type Judge = (state: unknown) => { readonly analysis: Analysis; readonly next: Judge };

/** An exact solution serves all that follows. After an estimate, each branch is judged afresh. */
function judgeOf(analyst: Analyst<unknown>, analyse = createAnalyser(analyst)): Judge {
  return (state) => {
    const analysis = analyse(state);
    return { analysis, next: judgeOf(analyst, analysis.isExact ? analyse : undefined) };
  };
}

/** Measures a tree in no time, with values that mean nothing and never tie. */
const measurerOf =
  (game: AnyGame): Judge =>
  (state) => {
    let value = 0;
    const analysis = analysisOf(game, state, () => ({ value: value++, winnersMoves: null }), false);
    return { analysis, next: measurerOf(game) };
  };

/** A tree that is being grown. */
interface Growth extends TreeOptions {
  readonly game: AnyGame;
  readonly mostBoards: number;
  /** So far: its boards, and the names of the positions whose moves it shows. */
  boards: number;
  readonly opened: Set<string>;
}

/** A position whose moves are shown. */
interface Parent extends ReturnType<Judge> {
  readonly side: Side;
  readonly level: number;
  readonly named: readonly Named[];
}

function growFork(growth: Growth, parent: Parent, moves: readonly ValuedMove[], rolls: readonly number[]): Fork {
  const { game, best: isBestOnly, fold, mostBoards } = growth;
  const { side, level, named, analysis } = parent;
  const linesAfter = ({ move }: ValuedMove) =>
    named
      .filter(({ next, roll }) => next === game.name(move.next) && (roll === null || rolls.includes(roll)))
      .map(({ rest }) => rest);
  const isAsked = (move: ValuedMove) => linesAfter(move).length > 0;
  const kept = moves.filter((move) => isAsked(move) || (isBestOnly ? move.isBest : named.length === 0));

  const areAlike = (a: ValuedMove, b: ValuedMove) =>
    (!analysis.isExact || Math.abs(a.value - b.value) < TIE) && areMirrorImages(game, a.move.next, b.move.next);
  // A move that the writer has named is never folded away.
  const heads = [...kept.filter(isAsked), ...kept];
  const headOf = (move: ValuedMove) =>
    (fold && !isAsked(move) && heads.find((head) => head === move || areAlike(head, move))) || move;
  const folded = groupBy(kept, headOf);
  // Of the best moves, one that the writer has named comes first, and so carries the best line.
  const branches = [...new Set([...kept.filter((move) => move.isBest && isAsked(move)), ...kept])]
    .filter((head) => folded.has(head))
    .map((head) => {
      const { move, value, winnersMoves, isBest } = head;
      if (++growth.boards > mostBoards) {
        throw optionError(`That tree has more than ${mostBoards} boards, which is too many to read. ${SMALLER}`);
      }
      const forks = growForks(growth, parent.next, { state: move.next }, level + 1, linesAfter(head));
      const mirrors = folded.get(head)?.flatMap((each) => (each === head ? [] : each.move)) ?? [];
      return { state: move.next, value, winnersMoves, forks, move, mirrors, isBest };
    });
  const best = at(moves, 0);
  return { side, rolls, value: best.value, branches, unshownBest: branches[0]?.isBest ? undefined : best.move };
}

const rollsOf = (some: readonly { readonly rolls: readonly number[] }[]): number[] =>
  some.flatMap(({ rolls }) => rolls).sort();

const appearanceOf = (game: AnyGame, { value, unshownBest, branches }: Fork): string =>
  JSON.stringify([
    value,
    unshownBest && game.name(unshownBest.next),
    branches.map((branch) => [branch.isBest, branch.mirrors.length, treeReport(game, branch)]),
  ]);

/** `lines` are what is left of the writer's. */
function growForks(
  growth: Growth,
  judge: Judge,
  { state, roll }: Omit<GamePosition, 'game'>,
  level: number,
  lines: readonly (readonly string[])[],
): Fork[] {
  const { game, depth = 1 } = growth;
  const named = lines.filter((line) => line.length > 0).map((line) => namedIn({ game, state, roll }, line));
  const turn = game.turn(state);
  if (turn.kind === 'over' || (level >= depth && named.length === 0)) return [];

  growth.opened.add(game.name(state));
  const parent = { ...judge(state), side: turn.side, level, named };
  const faces = parent.analysis.choices
    .filter((choice) => roll === undefined || choice.roll === roll)
    .map((choice) => ({ moves: choice.moves, rolls: choice.roll === null ? [] : [choice.roll] }));
  const alike = groupBy(faces, ({ moves }) => String(moves.map(({ move }) => game.name(move.next)).sort()));
  const grown = [...alike.values()].map((same) => growFork(growth, parent, at(same, 0).moves, rollsOf(same)));
  // With moves left out, rolls that allow different ones may still show the same.
  const shown = groupBy(grown, (fork) => appearanceOf(game, fork));
  return [...shown.values()].map((same) => ({ ...at(same, 0), rolls: rollsOf(same) }));
}

/** Refuses a tree that is too large before it does any slow work. */
export function growTree(
  analyst: Analyst<unknown>,
  position: GamePosition,
  options: TreeOptions,
  mostBoards = MOST_BOARDS.page,
): GameTree {
  const { game, state, roll } = position;
  const lines = options.moves?.map((line) => line.split('/').filter(Boolean)) ?? [];
  if (Math.max(options.depth ?? 1, ...lines.map(({ length }) => length)) > DEEPEST) {
    throw optionError(
      `A tree is ${DEEPEST} moves deep at most, or it is too large to read. Show a longer line as a replay.`,
    );
  }

  function grow(judge: Judge) {
    const growth = { ...options, game, mostBoards, boards: 1, opened: new Set<string>() };
    return { forks: growForks(growth, judge, position, 0, lines), opened: growth.opened.size };
  }

  // Which moves are best, and so how large their tree is, is known only once there are values.
  if (!options.best) grow(measurerOf(game));
  const root = judgeOf(analyst)(state);
  const { isExact, value, choices } = root.analysis;
  if (!isExact && grow(measurerOf(game)).opened > MOST_ESTIMATES) {
    const limit = `a tree may estimate the moves of ${MOST_ESTIMATES} positions at most`;
    throw optionError(`This position is too early to solve, and ${limit}. ${SMALLER}`);
  }
  const { forks } = grow(() => root);
  return { game, state, isExact, forks, value: choices.find((choice) => choice.roll === roll)?.value ?? value };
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
