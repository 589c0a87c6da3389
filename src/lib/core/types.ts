/** The first or the second side: an index into `Game.sides`. */
export type Side = 0 | 1;

export const SIDES = [0, 1] as const;

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

/** A move on the board. */
export interface CellMove<State> {
  /** The cell that the piece leaves. Absent when a new piece is placed. */
  readonly from?: number;
  /** The cell that the player taps. */
  readonly to: number;
  /** The state after the move. */
  readonly next: State;
  /** Its name, such as "Take 2 from heap 1". Without one, a move is named after its cells. */
  readonly label?: string;
}

/** A move that belongs to no cell, such as Pass or Hold. It is offered as a button. */
export interface OffBoardMove<State> {
  readonly from?: undefined;
  readonly to?: undefined;
  readonly next: State;
  readonly label: string;
}

export type Move<State = unknown> = CellMove<State> | OffBoardMove<State>;

/** What happens next in a state. */
export type Turn<State, Offered = Move<State>> =
  | { readonly kind: 'over'; readonly winner: Side | null }
  | { readonly kind: 'choose'; readonly side: Side; readonly moves: readonly Offered[] }
  /** A six-sided die is rolled first: `faces[0]` holds the moves that a 1 allows. */
  | { readonly kind: 'roll'; readonly side: Side; readonly faces: readonly (readonly Offered[])[] };

export interface Piece {
  /** `null` if it belongs to neither side, such as a counter in Nim. */
  readonly side: Side | null;
  /** Drawn on the piece and spoken after its side's name. May be empty. */
  readonly label: string;
  /** From 1 to 12 and unique on the board. A piece that keeps its id glides from one page to the next. */
  readonly id?: number;
}

/** A state as it is drawn. Cells are numbered from 0, row by row from the top left. */
export interface Board<Drawn = Piece> {
  readonly columns: number;
  readonly cells: readonly (Drawn | null)[];
  /** The cell that each side is heading for. */
  readonly goals?: readonly [number, number];
  /** The cells that decided a finished game. */
  readonly decisive?: readonly number[];
  /** One line that goes with the board, such as the score. */
  readonly status?: string;
}

/** Well inside the call stack, and far beyond any game whose boards could be prerendered. */
export const LONGEST_GAME = 500;

export const SIDE_COLOURS = ['red', 'blue', 'yellow', 'green', 'orange', 'purple', 'black', 'white'] as const;
export const SIDE_SHAPES = ['disc', 'square', 'x', 'o'] as const;

export type SideColour = (typeof SIDE_COLOURS)[number];
export type SideShape = (typeof SIDE_SHAPES)[number];

/** A game for two sides: pure functions over immutable states. No state may follow from itself. */
export interface Game<State> {
  /** Lower-case letters and hyphens. Also a class on the game's pages, for styling. */
  readonly id: string;
  readonly title: string;
  readonly sides: readonly [string, string];
  /** By default, the colours that the sides are named after, or else red and blue. */
  readonly colours?: readonly [SideColour, SideColour];
  /** By default a disc and a square, unless a side is named X or O. */
  readonly shapes?: readonly [SideShape, SideShape];
  /** `true` draws lines between the cells, in place of a chequer. */
  readonly plainBoard?: boolean;
  /** How to play, in paragraphs of plain text. */
  readonly rules?: readonly string[];
  /** `false` stops the engine from teasing a player who is lost. */
  readonly teasing?: boolean;
  /** The one spelling of a state, which is also its file name: lower-case letters, digits and hyphens. */
  name(state: State): string;
  /** The inverse of `name`. Throws an error that says what is wrong with the text. */
  parse(text: string): State;
  turn(state: State): Turn<State>;
  board(state: State): Board;
  /** A cell's spoken name. Without it, cells are named as in chess and the board shows coordinates. */
  cellName?(cell: number): string;
  /** A sentence on what a roll (1 to 6) allows. */
  explainRoll?(state: State, roll: number): string;
  /** A sentence on why the game is over. */
  explainResult?(state: State): string;
}

export type AnyGame = Game<unknown>;

/** A state with its game. */
export interface GamePosition<State = unknown> {
  readonly game: Game<State>;
  readonly state: State;
  /** What the die shows, if it has been rolled. */
  readonly roll?: number | undefined;
}

/** A turn's moves in groups, of which chance picks one. Without a die there is a single group. */
export function moveGroups<Offered>(turn: Turn<unknown, Offered>): readonly (readonly Offered[])[] {
  if (turn.kind === 'over') return [];
  return turn.kind === 'roll' ? turn.faces : [turn.moves];
}

export const rowCount = (board: Board): number => board.cells.length / board.columns;

export const columnLetter = (column: number): string => String.fromCharCode(97 + column);

/** As in chess: the bottom left cell is a1. */
export const squareName = (cell: number, columns: number, rows: number): string =>
  `${columnLetter(cell % columns)}${rows - Math.floor(cell / columns)}`;

/** A side's colour by default. It names the side's class, whatever colour a game gives that. */
export const sideColour = (side: Side): 'red' | 'blue' => (side === 0 ? 'red' : 'blue');
