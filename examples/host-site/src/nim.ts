import type { Game, Move, Side } from 'stillplay';

interface State {
  readonly heaps: readonly number[];
  readonly side: Side;
}

/** A heap is a row of the board, and holds at most this many counters. */
const COLUMNS = 5;

const countUpTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Tapping a counter takes it and all to its right. */
function movesOf({ heaps, side }: State): Move<State>[] {
  return heaps.flatMap((size, heap) =>
    countUpTo(size).map((left) => ({
      to: heap * COLUMNS + left,
      label: `Take ${size - left} from heap ${heap + 1}`,
      next: { heaps: heaps.with(heap, left), side: side === 0 ? 1 : 0 },
    })),
  );
}

const nim: Game<State> = {
  id: 'nim',
  title: 'Nim',
  sides: ['Red', 'Blue'],
  rules: [
    'Each row is a heap. Take as many counters as you like from one heap: pick a counter, and it goes with all those to its right.',
    'Whoever takes the last counter wins.',
  ],
  teasing: false,

  name: ({ heaps, side }) => `${heaps.join('-')}-${'rb'[side]}`,

  parse(text) {
    if (!/^([0-5]-){2,5}[rb]$/.test(text)) throw new Error('Write 2 to 5 heaps of up to 5, then the side: 3-4-5-r.');
    return { heaps: text.split('-').slice(0, -1).map(Number), side: text.endsWith('r') ? 0 : 1 };
  },

  turn(state) {
    const moves = movesOf(state);
    if (moves.length === 0) return { kind: 'over', winner: state.side === 0 ? 1 : 0 };
    return { kind: 'choose', side: state.side, moves };
  },

  board: ({ heaps }) => ({
    columns: COLUMNS,
    cells: heaps.flatMap((size) =>
      countUpTo(COLUMNS).map((place) => (place < size ? { side: null, label: '' } : null)),
    ),
    status: `Heaps: ${heaps.join(', ')}.`,
  }),

  cellName: (cell) => `heap ${Math.floor(cell / COLUMNS) + 1} place ${(cell % COLUMNS) + 1}`,
  explainResult: ({ side }) => `${side === 0 ? 'Blue' : 'Red'} took the last counter.`,
};

export default nim;
