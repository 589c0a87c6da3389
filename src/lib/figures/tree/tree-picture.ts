/** A game tree as one picture, from the top down, with every branch open. */
import { stepOf } from '../../boards/drawing/board.ts';
import { sumOf } from '../../core/lists.ts';
import { type Content, html } from '../../markup/html.ts';
import type { ColourName, Paint } from '../../styles/palette.ts';
import { boardSvg } from '../picture/layers.ts';
import { type Picture, titled } from '../picture/picture.ts';
import { dieShape, placed, rounded, STAR, textShape, wrapped } from '../picture/shapes.ts';
import { type Branch, type Fork, type GameNode, nodesIn } from './game-tree.ts';
import { leadsFork, type TreeWords } from './tree-words.ts';

const BOARD = { root: 200, branch: 124 };
const GAP = { across: 26, down: 44, stacked: 16, edge: 24 };
const LETTER = 14;
/** With more ends than this, those of each fork are stacked, or the picture would be all width. */
const MOST_SIDE_BY_SIDE = 10;

/** Shapes that hang from the middle of their top edge. */
interface Block {
  readonly width: number;
  readonly height: number;
  readonly shapes: Content;
  readonly isOnLine?: boolean;
}

function column(blocks: readonly Block[]): Block {
  const topOf = (index: number) => sumOf(blocks.slice(0, index).map(({ height }) => height));
  const shapes = blocks.map((block, index) => placed([0, topOf(index)], block.shapes));
  return { width: Math.max(0, ...blocks.map(({ width }) => width)), height: topOf(blocks.length), shapes };
}

function drawTree(said: TreeWords, paint: Paint, title?: string, isFlipped?: boolean) {
  const { tree, speech, valueText } = said;
  const isCrowded = nodesIn(tree).filter(({ forks }) => forks.length === 0).length > MOST_SIDE_BY_SIDE;

  const text = (words: string | undefined, width: number, colour: ColourName = 'ink', size = LETTER): Block[] =>
    wrapped(words ?? '', width / size).map((line) => ({
      width,
      height: size * 1.35,
      shapes: placed([0, size * 0.8], textShape(line, { size, room: width, colour: paint(colour) })),
    }));

  /** The best line comes last, to lie over the others. */
  const edges = (paths: readonly { path: string; isOnLine?: boolean | undefined }[]): Content =>
    paths
      .toSorted((a, b) => Number(!!a.isOnLine) - Number(!!b.isOnLine))
      .map(
        ({ path, isOnLine }) =>
          html`<path d="${path}" stroke="${paint(isOnLine ? 'arrow' : 'muted')}" stroke-width="${isOnLine ? 5 : 1.5}"/>`,
      );

  function sideBySide(blocks: readonly Block[]): Block {
    const leftOf = (index: number) => sumOf(blocks.slice(0, index).map(({ width }) => width + GAP.across));
    const width = leftOf(blocks.length) - GAP.across;
    const spots = blocks.map((block, index) => ({ ...block, x: rounded(leftOf(index) + (block.width - width) / 2) }));
    const paths = spots.map(({ x, isOnLine }) => ({ path: `M0 6V${GAP.down / 2}H${x}V${GAP.down - 4}`, isOnLine }));
    const height = GAP.down + Math.max(...blocks.map((block) => block.height));
    return { width, height, shapes: [edges(paths), spots.map(({ x, shapes }) => placed([x, GAP.down], shapes))] };
  }

  function stacked(blocks: readonly Block[]): Block {
    const rail = -BOARD.branch / 2 - 12;
    const topOf = (index: number) => GAP.down + sumOf(blocks.slice(0, index).map(({ height }) => height + GAP.stacked));
    const paths = blocks.map(({ isOnLine }, index) => ({
      path: `M0 6V${GAP.down / 2}H${rail}V${rounded(topOf(index) + 30)}h12`,
      isOnLine,
    }));
    const shapes = [edges(paths), blocks.map((block, index) => placed([0, topOf(index)], block.shapes))];
    return { width: -2 * rail, height: topOf(blocks.length) - GAP.stacked, shapes };
  }

  function boardBlock(state: unknown, branch?: Branch): Block {
    const drawn = boardSvg(branch ? { ...speech, hasCoordinates: false } : speech, speech.game.board(state), {
      paint,
      isFlipped,
    });
    const width = branch ? BOARD.branch : BOARD.root;
    const star = html`<circle r="13" fill="${paint('paper')}" stroke="${paint('arrow')}" stroke-width="2"/><path d="${STAR}" fill="${paint('arrow')}"/>`;
    const shapes = [
      placed([-width / 2, 0], drawn.whole({ lastMove: branch && stepOf(branch.move) }), width / drawn.width),
      branch?.isBest && placed([width / 2 - 2, 0], star),
    ];
    return { width, height: (drawn.height * width) / drawn.width + 4, shapes };
  }

  function branchBlock(parent: GameNode, fork: Fork, branch: Branch, isOnLine: boolean): Block {
    const notes = said.branchNotes(parent, branch).flatMap((note) => text(note, BOARD.branch, 'muted', 12));
    const value = text(said.worthText(fork, branch), BOARD.branch, branch.isBest ? 'arrow' : 'ink', 17);
    const name = text(said.moveName(parent, branch.move), BOARD.branch);
    return {
      ...column([boardBlock(branch.state, branch), ...name, ...value, ...notes, ...below(branch, isOnLine)]),
      isOnLine,
    };
  }

  function forkBlock(parent: GameNode, fork: Fork, isOnLine: boolean): Block {
    const { rolls, branches, value } = fork;
    const dice = rolls.map((roll, index) =>
      placed([34 * (index - (rolls.length - 1) / 2), 16], dieShape(roll, paint), 0.4),
    );
    const head =
      rolls.length > 0
        ? [{ width: 34 * rolls.length, height: 34, shapes: dice }, ...text(valueText(value), BOARD.branch, 'ink', 17)]
        : [];
    const blocks = branches.map((branch) => branchBlock(parent, fork, branch, isOnLine && leadsFork(fork, branch)));
    const isStacked =
      isCrowded && branches.every(({ forks }) => forks.length === 0) && (parent !== tree || tree.forks.length > 1);
    const rest = blocks.length > 0 ? [(isStacked ? stacked : sideBySide)(blocks)] : [];
    return {
      ...column([...head, ...text(said.forkNote(parent, fork), BOARD.branch, 'muted', 12), ...rest]),
      isOnLine: isOnLine && !fork.unshownBest,
    };
  }

  function below(node: GameNode, isOnLine: boolean): Block[] {
    const forks = node.forks.map((fork) => forkBlock(node, fork, isOnLine));
    if (!node.forks[0]?.rolls.length) return forks;
    const all = sideBySide(forks);
    return [...text(said.average(node), Math.min(all.width, 900), 'muted'), all];
  }

  const body = column([
    boardBlock(tree.state),
    ...text(speech.game.board(tree.state).status, BOARD.root),
    ...text(speech.statusOf(tree.state), BOARD.root),
    ...text(valueText(tree.value), BOARD.root, 'ink', 20),
    ...below(tree, true),
  ]);
  const room = Math.max(body.width, 360);
  const gap = { width: 0, height: 12, shapes: null };
  const whole = column([...text(title, room, 'ink', 22), ...text(said.legend, room, 'muted'), gap, body]);
  const [width, height] = [Math.ceil(whole.width + 2 * GAP.edge), Math.ceil(whole.height + 2 * GAP.edge)];
  const ground = html`<rect width="${width}" height="${height}" rx="12" fill="${paint('paper')}"/>`;
  return { width, height, shapes: [ground, placed([width / 2, GAP.edge], whole.shapes)] };
}

export const treePicture = (said: TreeWords, title?: string, isFlipped?: boolean): Picture => ({
  description: titled(said.speech.words, title, said.summary),
  draw: (paint) => drawTree(said, paint, title, isFlipped),
});
