/** A game's ups and downs, told apart into what the die did and what the players did. */
import { at, sumOf } from '../core/lists.ts';
import type { Game, Move, Side } from '../core/types.ts';
import { type GameRecord, type Ply, statesOf } from '../records/record.ts';
import { type Analysis, type Analyst, chanceOf, createAnalyser, type ValuedMove } from './odds.ts';

/** A smaller cost is counted, but not pointed out: an estimate could be that far off. */
const MISTAKE_COST = 0.02;

/** A mistake of this size gets two question marks. */
export const BLUNDER_COST = 0.15;

/** A roll that changes the chance by this much counts as lucky or unlucky. */
export const NOTABLE_LUCK = 0.1;

export interface ReviewedPly<State = unknown> {
  /** The first side's chance before the roll: the mean, over all faces, of the chance after the best move. */
  readonly before: number;
  /** `before` of the next ply. Where luck and cost do not lead here, the rest is an estimate's error. */
  readonly after: number;
  /** What the roll added to the mover's chance beside the mean of all faces, or `null` if there was no die or the roll is unknown. */
  readonly luck: number | null;
  /** What the move took from the mover's chance. If the roll is unknown, the least that it can have taken. */
  readonly cost: number;
  /** The move that should have been played. Only a mistake has one. */
  readonly better?: Move<State>;
  readonly isExact: boolean;
}

export interface Account {
  /** The sum of the costs of the side's moves. */
  readonly lost: number;
  /** How many of them were mistakes. */
  readonly mistakes: number;
  /** The sum of the luck of its known rolls, or `null` if it has none. */
  readonly luck: number | null;
  /** How many of those rolls were notably good, and how many notably bad. */
  readonly luckyRolls: number;
  readonly unluckyRolls: number;
  /** Its rolls that the record does not give. */
  readonly unknownRolls: number;
}

export interface Review<State = unknown> {
  /** The first side's chance at the start and after each ply. */
  readonly values: readonly number[];
  readonly plies: readonly ReviewedPly<State>[];
  readonly sides: readonly [Account, Account];
  /** Whether no figure is an estimate. */
  readonly isExact: boolean;
}

/** Told before each position is analysed: that of each ply, and then the last. */
export type ReviewProgress = (done: number, total: number) => void;

/** The moves that were open to the player whichever of the possible rolls it was, best first. */
function surelyOpen<State>(game: Game<State>, { choices }: Analysis<State>, ply: Ply<State>): ValuedMove<State>[] {
  const allows = (moves: readonly ValuedMove<State>[], state: State) =>
    moves.some(({ move }) => game.name(move.next) === game.name(state));
  const possible = choices.filter(({ roll, moves }) => (ply.roll ?? roll) === roll && allows(moves, ply.state));
  return at(possible, 0).moves.filter(({ move }) => possible.every(({ moves }) => allows(moves, move.next)));
}

/** Taken face by face, so that it is exactly 0 where all faces are alike. */
const luckOf = ({ choices }: Analysis, side: Side, best: ValuedMove): number =>
  sumOf(choices.map(({ value }) => chanceOf(side, best.value) - chanceOf(side, value))) / choices.length;

function reviewPly<State>(
  game: Game<State>,
  analysis: Analysis<State>,
  ply: Ply<State>,
  after: number,
): ReviewedPly<State> {
  const open = surelyOpen(game, analysis, ply);
  const best = at(open, 0);
  const played = open.find(({ move }) => game.name(move.next) === game.name(ply.state)) ?? best;
  const cost = played.cost - best.cost;
  return {
    before: analysis.value,
    after,
    luck: ply.roll === null ? null : luckOf(analysis, ply.side, best),
    cost,
    ...(cost >= MISTAKE_COST && { better: best.move }),
    isExact: analysis.isExact,
  };
}

export function reviewWith<State>(
  analyst: Analyst<State>,
  record: GameRecord<State>,
  onProgress?: ReviewProgress,
): Review<State> {
  const { game } = analyst;
  const states = statesOf(record);
  const analyse = createAnalyser(analyst);
  const analyses = states.map((state, index) => {
    onProgress?.(index, record.plies.length);
    return analyse(state);
  });
  const values = analyses.map(({ value }) => value);
  const plies = record.plies.map((ply, index) => reviewPly(game, at(analyses, index), ply, at(values, index + 1)));

  function accountOf(side: Side): Account {
    const own = plies.filter((_, index) => at(record.plies, index).side === side);
    const lucks = own.flatMap(({ luck }) => luck ?? []);
    const unknown = record.plies.filter(
      (ply, index) => ply.side === side && ply.roll === null && game.turn(at(states, index)).kind === 'roll',
    );
    return {
      lost: sumOf(own.map(({ cost }) => cost)),
      mistakes: own.filter(({ better }) => better).length,
      luck: lucks.length > 0 ? sumOf(lucks) : null,
      luckyRolls: lucks.filter((luck) => luck >= NOTABLE_LUCK).length,
      unluckyRolls: lucks.filter((luck) => -luck >= NOTABLE_LUCK).length,
      unknownRolls: unknown.length,
    };
  }

  return {
    values,
    plies,
    sides: [accountOf(0), accountOf(1)],
    isExact: analyses.every(({ isExact }) => isExact),
  };
}

/** The index of the costliest mistake, or of the first among equals. -1 if there is none. */
export function worstMistake({ plies }: Review): number {
  const most = Math.max(...plies.map(({ cost }) => cost));
  return plies.findIndex(({ cost, better }) => better && cost === most);
}

/** Gives each mistake its better move as a side line, unless the author has one that begins with it. */
export function withBetterLines<State>(record: GameRecord<State>, review: Review<State>): GameRecord<State> {
  const name = (state: State) => record.game.name(state);
  const states = statesOf(record);
  const plies = record.plies.map((ply, index) => {
    const { side, roll, lines = [] } = ply;
    const move = review.plies[index]?.better;
    if (!move || lines.some((line) => name(at(line.plies, 0).state) === name(move.next))) return ply;
    return { ...ply, lines: [...lines, { start: at(states, index), plies: [{ side, roll, move, state: move.next }] }] };
  });
  return { ...record, plies };
}
