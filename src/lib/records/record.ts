import type { AnyMove, Game, Side } from '../core/types.ts';
import type { RecordPassage } from './record-text.ts';

/** One side's move, as it was played. */
export interface Ply<State = unknown> {
  readonly side: Side;
  /** What the die showed: `null` if there was no die, or the record does not say. */
  readonly roll: number | null;
  readonly move: AnyMove<State>;
  /** The state after the move. */
  readonly state: State;
  readonly comment?: string;
}

/** What a record says about its game. All of it is the author's own text. */
export interface RecordDetails {
  /** By side, whichever of them moved first. */
  readonly players?: readonly [string, string];
  readonly event?: string;
  /** The time and place. */
  readonly occasion?: string;
  /** The side that is said to have won, which counts when the moves stop before the end. */
  readonly winner?: Side;
}

/** A game written down. Every move in it is legal, and it may stop before the game ends. */
export interface GameRecord<State = unknown> extends RecordDetails {
  readonly game: Game<State>;
  readonly start: State;
  /** A comment before the first move. */
  readonly comment?: string;
  readonly plies: readonly Ply<State>[];
}

/** The start, and the state after each ply. */
export const statesOf = <State>({ start, plies }: GameRecord<State>): State[] => [
  start,
  ...plies.map(({ state }) => state),
];

/** What a built-in game adds to the reader of records. */
export interface RecordReading<State = unknown> {
  /** A sentence on why a move, as the plain form spells it, cannot be played. */
  whyIllegal?(state: State, word: string, roll: number | null): string | undefined;
  /** Reads a record in a form of the game's own, or returns nothing if it is not in that form. */
  readOwnForm?(passages: readonly RecordPassage[]): GameRecord<State> | undefined;
}
