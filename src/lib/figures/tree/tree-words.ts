/** What a tree says, in its figure, its picture and the terminal alike. */
import { areOutcomes, chanceOf } from '../../analysis/odds.ts';
import { resultHint } from '../../boards/solved-boards.ts';
import { at, sumOf } from '../../core/lists.ts';
import type { Move } from '../../core/types.ts';
import { speechOf } from '../../text/speech.ts';
import { percentIn, type Words } from '../../text/words.ts';
import { type Branch, type Fork, type GameNode, type GameTree, nodesIn } from './game-tree.ts';

export type TreeWords = ReturnType<typeof treeWords>;

export function treeWords(tree: GameTree, words: Words) {
  const { game, isExact } = tree;
  const speech = speechOf(game, words);
  const nodes = nodesIn(tree);
  const isOutcomes = areOutcomes(
    game,
    nodes.map(({ state }) => state),
    nodes.map(({ value }) => value),
  );
  /** Every chance in the tree is this side's, so that a number means the same on each level. */
  const side = tree.forks[0]?.side ?? 0;
  const list = (items: readonly (string | number)[]) => items.join(words.say('list.separator'));
  const moveName = ({ state }: GameNode, move: Move<unknown>) => speech.moveName(game.board(state), move);
  const winnerAt = (value: number) => (value === 0.5 ? null : value === 1 ? 0 : 1);
  const valueText = (value: number) =>
    isOutcomes ? speech.resultName(winnerAt(value)) : percentIn(words, chanceOf(side, value));

  /** How the six rolls make up a position's chance, where they are all shown. */
  function average({ forks, value }: GameNode): string | undefined {
    if (forks.flatMap(({ rolls }) => rolls).length < 6) return undefined;
    const terms = forks.map(
      ({ rolls, value }) => (rolls.length > 1 ? `${rolls.length}\u00a0×\u00a0` : '') + valueText(value),
    );
    const mean = valueText(sumOf(forks.map((fork) => fork.value * fork.rolls.length)) / 6);
    const sum = `(${terms.join(' + ')})\u00a0÷\u00a06 =\u00a0${mean}`;
    // An estimated move keeps its one value, though its replies are searched a move further.
    return words.say(mean === valueText(value) ? 'tree.average' : 'tree.deeperAverage', { sum });
  }

  const legend = isOutcomes
    ? words.say('tree.outcomes')
    : words.say(isExact ? 'tree.odds' : 'tree.estimatedOdds', { side: speech.sides[side] });
  const bestMoves = tree.forks.flatMap(({ rolls, branches, unshownBest }) => {
    const moves = unshownBest ? [unshownBest] : branches.filter(({ isBest }) => isBest).map(({ move }) => move);
    const named = { moves: moves.map((move) => moveName(tree, move)).join(' / ') };
    return rolls.length > 0
      ? words.say('tree.bestAfter', { ...named, rolls: list(rolls) })
      : words.say('tree.bestMoves', named);
  });

  return {
    tree,
    speech,
    side,
    isOutcomes,
    legend,
    valueText,
    /** Where results are sure, a move's is the mover's, and says how soon it comes, as in the hints. */
    worthText: ({ side }: Fork, { value, winnersMoves }: Branch): string =>
      isOutcomes && winnersMoves !== null
        ? resultHint(words, chanceOf(side, value), winnersMoves).text
        : valueText(value),
    average,
    moveName,
    /** The position, its value and its best moves, for where the tree itself cannot be seen. */
    summary: [
      words.say('tree.summary', { position: speech.describe(tree.state), value: valueText(tree.value), legend }),
      ...bestMoves,
    ].join(' '),
    forkName: ({ side, rolls }: Fork): string =>
      rolls.length > 0
        ? words.say('tree.rolls', { side: speech.sides[side], rolls: list(rolls) })
        : words.say('status.toMove', { side: speech.sides[side] }),
    forkNote: (parent: GameNode, { unshownBest }: Fork): string | undefined =>
      unshownBest && words.say('tree.unshownBest', { move: moveName(parent, unshownBest) }),
    branchNotes: (parent: GameNode, { state, mirrors }: Branch): string[] =>
      [
        game.board(state).status,
        game.turn(state).kind === 'over' && words.say('tree.over'),
        mirrors.length > 0 &&
          words.say('tree.mirrors', { moves: mirrors.map((move) => moveName(parent, move)).join(' / ') }),
      ].filter((note): note is string => !!note),
  };
}

/** Whether a branch carries on the best line: of moves that tie, the first does. */
export const leadsFork = ({ branches }: Fork, branch: Branch): boolean => branch.isBest && at(branches, 0) === branch;

/** The tree as indented lines of text. */
export function treeOutline(node: GameNode, said: TreeWords): string[] {
  const indented = (lines: readonly string[]) => lines.map((line) => `  ${line}`);
  const forks = node.forks.flatMap((fork) => [
    [`${said.forkName(fork)}: ${said.valueText(fork.value)}`, said.forkNote(node, fork) ?? []].flat().join('  '),
    ...fork.branches.flatMap((branch) => [
      [
        `${branch.isBest ? '*' : ' '} ${said.moveName(node, branch.move)}`,
        said.worthText(fork, branch),
        ...said.branchNotes(node, branch),
      ].join('  '),
      ...indented(indented(treeOutline(branch, said))),
    ]),
  ]);
  return [said.average(node) ?? [], forks].flat();
}
