/** A game's ups and downs, told apart into what the die did and what the players did. */
import { at, sumOf } from '../core/lists.ts';
import type { Game, Move, Side } from '../core/types.ts';
import { type GameRecord, type Ply, statesOf } from '../records/record.ts';
import { type Analysis, type Analyst, chanceOf, createAnalyser, type ValuedMove } from './odds.ts';

/** A smaller cost is counted, but not pointed out: an estimate could be that far off. */
const MISTAKE_COST = 0.02;

/** A mistake of this size gets two question marks. */
export const BLUNDER_COST = 0.15;

export interface ReviewedPly<State = unknown> {
  /** The first side's chance before the roll, which is `after` of the ply before. */
  readonly before: number;
  /** The first side's chance after the move. */
  readonly after: number;
  /** What the roll added to the mover's chance, or `null` if there was no die or the roll is unknown. */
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

/** Told before each ply is analysed, and once more at the end. */
export type ReviewProgress = (done: number, total: number) => void;

/** The moves that were open to the player whichever of the possible rolls it was, best first. */
function surelyOpen<State>(game: Game<State>, { choices }: Analysis<State>, ply: Ply<State>): ValuedMove<State>[] {
  const allows = (moves: readonly ValuedMove<State>[], state: State) =>
    moves.some(({ move }) => game.name(move.next) === game.name(state));
  const possible = choices.filter(({ roll, moves }) => (ply.roll ?? roll) === roll && allows(moves, ply.state));
  return at(possible, 0).moves.filter(({ move }) => possible.every(({ moves }) => allows(moves, move.next)));
}

function reviewPly<State>(
  game: Game<State>,
  analysis: Analysis<State>,
  ply: Ply<State>,
  before: number,
): ReviewedPly<State> {
  const open = surelyOpen(game, analysis, ply);
  const best = at(open, 0);
  const played = open.find(({ move }) => game.name(move.next) === game.name(ply.state)) ?? best;
  const cost = played.cost - best.cost;
  return {
    before,
    after: played.value,
    luck: ply.roll === null ? null : chanceOf(ply.side, best.value) - chanceOf(ply.side, before),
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
  const stateBefore = (index: number) => record.plies[index - 1]?.state ?? record.start;
  const analyse = createAnalyser(analyst);
  const plies: ReviewedPly<State>[] = [];
  for (const [index, ply] of record.plies.entries()) {
    onProgress?.(index, record.plies.length);
    const analysis = analyse(stateBefore(index));
    plies.push(reviewPly(game, analysis, ply, plies.at(-1)?.after ?? analysis.value));
  }
  const [first] = plies;
  const start = first ? { value: first.before, isExact: first.isExact } : analyse(record.start);
  onProgress?.(plies.length, plies.length);

  function accountOf(side: Side): Account {
    const own = plies.filter((_, index) => at(record.plies, index).side === side);
    const lucks = own.flatMap(({ luck }) => luck ?? []);
    const unknown = record.plies.filter(
      (ply, index) => ply.side === side && ply.roll === null && game.turn(stateBefore(index)).kind === 'roll',
    );
    return {
      lost: sumOf(own.map(({ cost }) => cost)),
      mistakes: own.filter(({ better }) => better).length,
      luck: lucks.length > 0 ? sumOf(lucks) : null,
      unknownRolls: unknown.length,
    };
  }

  return {
    values: [start.value, ...plies.map(({ after }) => after)],
    plies,
    sides: [accountOf(0), accountOf(1)],
    isExact: [start, ...plies].every(({ isExact }) => isExact),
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
