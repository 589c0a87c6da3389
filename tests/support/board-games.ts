/** Games of one's own, each with something that the board pages must cope with. */
import { boardPages } from '../../src/lib/boards/board-pages.ts';
import { findBoards } from '../../src/lib/boards/solved-boards.ts';
import { siteOf } from '../../src/lib/site/plan.ts';

const counters = (count, columns) => ({
  columns,
  cells: Array.from({ length: columns }, (_, cell) => (cell < count ? { side: null, label: '' } : null)),
});

/** Take one to three counters, by buttons. Whoever takes the last one wins. */
export const takeAway = {
  id: 'take-away',
  title: 'Take away',
  sides: ['Ann', 'Bob'],
  rules: ['Take <one> to three.', 'The last one wins.'],
  name: ({ left, side }) => `${left}-${side}`,
  parse: (text) => ({ left: Number(text.split('-')[0]), side: Number(text.split('-')[1]) }),
  turn({ left, side }) {
    if (left === 0) return { kind: 'over', winner: 1 - side };
    const take = (count) => ({ label: `Take ${count}`, next: { left: left - count, side: 1 - side } });
    return { kind: 'choose', side, moves: [1, 2, 3].filter((count) => count <= left).map(take) };
  },
  board: ({ left }) => ({ ...counters(left, 9), status: `${left} left` }),
};

/** The sides move in the order that a state spells out, such as `aab`. Whoever moves last wins. */
export const relay = {
  id: 'relay',
  title: 'Relay',
  sides: ['Ann', 'Bob'],
  name: ({ order, last }) => `${order}-${last}`,
  parse: (text) => ({ order: text.split('-')[0], last: text.split('-')[1] }),
  turn({ order, last }) {
    if (!order) return { kind: 'over', winner: 'ab'.indexOf(last) };
    const step = { label: `Step ${order.length}`, next: { order: order.slice(1), last: order[0] } };
    return { kind: 'choose', side: 'ab'.indexOf(order[0]), moves: [step] };
  },
  board: ({ order }) => counters(order.length, 9),
};

/** One move, by which a pawn becomes one of three pieces on the same cell. */
export const promotion = {
  id: 'promotion',
  title: 'Promotion',
  sides: ['Ann', 'Bob'],
  name: (piece) => piece,
  parse: (text) => text,
  turn(piece) {
    if (piece !== 'pawn') return { kind: 'over', winner: 0 };
    const label = (next) => `Promote the pawn to a ${next}, which will then guard the whole back rank`;
    const moves = ['queen', 'rook', 'archbishop'].map((next) => ({ from: 0, to: 1, label: label(next), next }));
    return { kind: 'choose', side: 0, moves };
  },
  board: (label) => ({ columns: 2, cells: label === 'pawn' ? [{ side: 0, label }, null] : [null, { side: 0, label }] }),
};

export const solved = (game, start, engine) => findBoards({ game, starts: [game.parse(start)], engine });

/** The pages of a game, by the name of their board. */
export function pagesOf(game, start, engine): Map<string, string> {
  const hosting = { format: 'file', trailingSlash: true, root: '/' };
  const site = siteOf({ hosting, styles: {}, hasHome: false, editions: [], positions: [] });
  const pages = boardPages(site, {
    folder: '',
    title: game.title,
    description: '',
    boards: solved(game, start, engine),
  });
  return new Map(pages.map(({ path, render }) => [path, render()]));
}
