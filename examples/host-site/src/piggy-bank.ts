import type { Game, OffBoardMove, Piece, Side } from 'stillplay';

interface State {
  /** Each side's safe coins. */
  readonly banks: readonly number[];
  /** The coins that the side to move has won in this turn, and may still lose. */
  readonly stake: number;
  readonly side: Side;
}

const GOAL = 10;
const COLUMNS = 5;
const HIGHEST_GAIN = 4;

const bankOf = ({ banks }: State, side: Side): number => banks[side] ?? 0;
const rivalOf = ({ side }: State): Side => (side === 0 ? 1 : 0);

/** The turn ends with some coins for one side. A bust pays the rival, so that no state can come back. */
function pay(state: State, side: Side, coins: number): State {
  return { banks: state.banks.with(side, Math.min(GOAL, bankOf(state, side) + coins)), stake: 0, side: rivalOf(state) };
}

function movesAfter(state: State, roll: number): OffBoardMove<State>[] {
  if (roll > HIGHEST_GAIN) return [{ label: 'Bust', next: pay(state, rivalOf(state), 1) }];
  const stake = state.stake + roll;
  const hold = { label: `Hold ${stake}`, next: pay(state, state.side, stake) };
  return bankOf(state, state.side) + stake >= GOAL ? [hold] : [{ label: 'Roll on', next: { ...state, stake } }, hold];
}

/** A side's two rows: its safe coins in its own colour, then those at stake, which are nobody's yet. The last of each shows the count. */
function coinsOf(state: State, side: Side): (Piece | null)[] {
  const safe = bankOf(state, side);
  const won = safe + (side === state.side ? state.stake : 0);
  return Array.from({ length: GOAL }, (_, index) => {
    const coin = index + 1;
    if (coin <= safe) return { side, label: coin === safe ? `${safe}` : '' };
    return coin <= won ? { side: null, label: coin === won ? `+${state.stake}` : '' } : null;
  });
}

/** A small relative of the folk game Pig. */
const piggyBank: Game<State> = {
  id: 'piggy-bank',
  title: 'Piggy bank',
  sides: ['Red', 'Blue'],
  rules: [
    `Be the first to bank ${GOAL} coins. A roll of 1 to 4 puts that many coins at stake. Then hold, which banks them and ends your turn, or roll on for more.`,
    'A 5 or a 6 is a bust: you lose the coins at stake, and your rival banks one coin.',
  ],

  name: ({ banks, stake, side }) => `${banks.join('-')}-${stake}-${'rb'[side]}`,

  parse(text) {
    const [, red, blue, stake, side] = /^(\d|10)-(\d|10)-(\d)-([rb])$/.exec(text) ?? [];
    if (!side) throw new Error("Write Red's coins, Blue's coins, the stake and the side to move: 0-0-0-r.");
    const state: State = { banks: [Number(red), Number(blue)], stake: Number(stake), side: side === 'r' ? 0 : 1 };
    if (state.stake > 0 && bankOf(state, state.side) + state.stake >= GOAL)
      throw new Error('That stake would have won.');
    return state;
  },

  turn(state) {
    if (state.banks.includes(GOAL)) return { kind: 'over', winner: bankOf(state, 0) === GOAL ? 0 : 1 };
    return { kind: 'roll', side: state.side, faces: [1, 2, 3, 4, 5, 6].map((roll) => movesAfter(state, roll)) };
  },

  board: (state) => ({
    columns: COLUMNS,
    cells: [...coinsOf(state, 0), ...Array.from({ length: COLUMNS }, () => null), ...coinsOf(state, 1)],
    goals: [GOAL - 1, 2 * GOAL + COLUMNS - 1],
    status: `Red ${bankOf(state, 0)}, Blue ${bankOf(state, 1)}.`,
  }),

  cellName: (cell) => `coin ${(cell % (GOAL + COLUMNS)) + 1}`,
  explainRoll({ stake }, roll) {
    if (roll > HIGHEST_GAIN) return 'Bust! The rival gets a coin.';
    return stake > 0 ? `${stake} and ${roll} make ${stake + roll} at stake.` : `That puts ${roll} at stake.`;
  },
  explainResult: () => `That is ${GOAL} coins in the bank.`,
};

export default piggyBank;
