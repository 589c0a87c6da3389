import type { Game, Move, Side } from 'stillplay';

/** Nine cells from the top left, each `r`, `b` or `0`. Red starts at the bottom and moves up. */
interface State {
  readonly cells: string;
  readonly side: Side;
}

const PAWNS = 'rb';

/** A pawn steps forward onto an empty cell, or takes diagonally. */
function movesOf({ cells, side }: State): Move<State>[] {
  const enemy = side === 0 ? 1 : 0;
  const moves: Move<State>[] = [];
  for (let from = 0; from < 9; from++) {
    if (cells[from] !== PAWNS[side]) continue;
    for (const sideways of [-1, 0, 1]) {
      const column = (from % 3) + sideways;
      const to = from + (side === 0 ? -3 : 3) + sideways;
      if (column < 0 || column > 2 || cells[to] !== (sideways === 0 ? '0' : PAWNS[enemy])) continue;
      const after = [...cells].with(from, '0').with(to, PAWNS.charAt(side));
      moves.push({ from, to, next: { cells: after.join(''), side: enemy } });
    }
  }
  return moves;
}

const hasCrossed = ({ cells }: State): boolean => cells.slice(0, 3).includes('r') || cells.slice(6).includes('b');

/** Martin Gardner's Hexapawn. The second side wins with best play, so let the engine play Red. */
const hexapawn: Game<State> = {
  id: 'hexapawn',
  title: 'Hexapawn',
  sides: ['Red', 'Blue'],
  rules: [
    'A pawn steps forward onto an empty square, or takes diagonally.',
    'Reach the far row, or leave the other side without a move.',
    'Red starts, but Blue can always win.',
  ],

  name: ({ cells, side }) => `${cells.replace(/.../g, '$&-')}${PAWNS[side]}`,

  parse(text) {
    if (!/^([rb0]{3}-){3}[rb]$/.test(text)) throw new Error(`"${text}" is not a position like bbb-000-rrr-r.`);
    return { cells: text.replaceAll('-', '').slice(0, 9), side: text.endsWith('r') ? 0 : 1 };
  },

  turn(state) {
    const moves = movesOf(state);
    if (hasCrossed(state) || moves.length === 0) return { kind: 'over', winner: state.side === 0 ? 1 : 0 };
    return { kind: 'choose', side: state.side, moves };
  },

  board: ({ cells }) => ({
    columns: 3,
    cells: [...cells].map((cell) => (cell === '0' ? null : { side: cell === 'r' ? 0 : 1, label: '' })),
  }),

  explainResult(state) {
    const [winner, loser] = state.side === 0 ? ['Blue', 'Red'] : ['Red', 'Blue'];
    return hasCrossed(state) ? `${winner} reached the far row.` : `${loser} has no move left.`;
  },
};

export default hexapawn;
