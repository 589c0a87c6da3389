import type { Game, Move, Side } from '../core/types.ts';
import type { RecordPassage } from './record-text.ts';

/** What an author says about a position, in `{braces}`. */
export interface Remarks {
  /** Its paragraphs are parted by `\n\n`. */
  readonly comment?: string;
  /** To draw on the board, spelt as for a diagram: `c3d2`. */
  readonly arrows?: readonly string[];
  readonly marks?: readonly string[];
}

/** One side's move, as it was played. */
export interface Ply<State = unknown> extends Remarks {
  readonly side: Side;
  /** What the die showed: `null` if there was no die, or the record does not say. */
  readonly roll: number | null;
  readonly move: Move<State>;
  /** The state after the move. */
  readonly state: State;
  /** The annotator's signs, to stand right after the move: `!`, `??`, `!? ±`. */
  readonly signs?: string;
  /** The mover's time left, as written: `0:03:00`. */
  readonly clock?: string;
  /** What could have been played in its place. */
  readonly lines?: readonly Line<State>[];
}

/** The game as it went, or a side line. Its remarks come before its first move. */
export interface Line<State = unknown> extends Remarks {
  readonly start: State;
  readonly plies: readonly Ply<State>[];
  /** The comment that follows a side line, outside its brackets. */
  readonly afterword?: string;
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
export interface GameRecord<State = unknown> extends Line<State>, RecordDetails {
  readonly game: Game<State>;
  /** What was read, but may not be what the author meant. Each names its line. */
  readonly warnings?: readonly string[];
}

/** The start, and the state after each ply. */
export const statesOf = <State>({ start, plies }: Line<State>): State[] => [start, ...plies.map(({ state }) => state)];

/** One of the games in a text. A fault in it shows only when it is read. */
export interface WrittenGame<State = unknown> {
  readonly line: number;
  read(): GameRecord<State>;
}

/** A form of a game's own. It finds no games in a text that is in another. */
export type RecordForm<State = unknown> = (passages: readonly RecordPassage[]) => WrittenGame<State>[];
