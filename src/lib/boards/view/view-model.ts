import type { Verdict } from '../../analysis/puzzle.ts';
import type { Board, Move, Side } from '../../core/types.ts';
import type { Route } from '../routes.ts';
import type { Hint } from '../solved-boards.ts';

/** All that a playable board's markup needs. It is handed words and addresses, and knows no rules. */
export interface BoardView {
  readonly board: Board;
  /** The side to move, or the winner. */
  readonly side: Side | null;
  readonly status: string;
  readonly note: string;
  /** The ids of the fragments that say nothing of how the player came. */
  readonly anchors: readonly string[];
  readonly entrances: readonly Entrance[];
  readonly play: Play;
  /** The names of the boards that can come next. */
  readonly next: readonly string[];
  /** What the hints have to explain. */
  readonly legend: 'result' | 'fallible' | 'chance';
  /** Whether no control lies where the one that led here did, so that a second tap can do no harm. */
  readonly isCalm: boolean;
}

export interface Button {
  readonly label: string;
  readonly route: Route;
}

/** What a board tells a player who came a certain way. */
export interface Entrance {
  /** The ids of the fragments that show it. Without any, it always shows. */
  readonly anchors: readonly string[];
  readonly text: string;
  readonly lastMove?: Pick<Move<unknown>, 'from' | 'to'> | undefined;
  readonly verdict?: Verdict;
  /** On an ending that puzzles share: which of their titles goes with this way in, from 1. */
  readonly owner?: number;
  readonly buttons?: readonly Button[];
}

export type Play =
  | { readonly kind: 'over'; readonly buttons: readonly Button[] }
  | { readonly kind: 'choose'; readonly choice: MoveOffer }
  | ({ readonly kind: 'roll' } & DieView);

export interface DieView {
  readonly controls: DieControls;
  readonly faces: readonly FaceView[];
}

/** All of a die that does not depend on the position. A folder's pages share one such object for each side. */
export interface DieControls {
  /** The Roll control's words. */
  readonly label: string;
  /** What to do with a real die, and the ids that ask for one. */
  readonly instruction: string;
  readonly waitingAnchors: readonly string[];
  /** The side's name, or `null` for "you". */
  readonly roller: string | null;
  /** For each roll: the ids that show it, and the route there for a real die. */
  readonly rolls: readonly { readonly anchors: readonly string[]; readonly route: Route }[];
  /** Takes back a roll that the address gave. */
  readonly unroll: Route;
}

export interface FaceView {
  /** Whether the game begins with this roll, which is then not the player's to change. */
  readonly isFixed: boolean;
  readonly explanation: string;
  /** Faces that allow the same moves share one object. */
  readonly choice: MoveOffer;
}

export interface MoveOffer {
  readonly moves: readonly MoveView[];
  /** For the engine, whose one move is not chosen but announced. */
  readonly announcement: string | null;
}

export interface MoveView {
  readonly route: Route;
  /** The spoken name. */
  readonly name: string;
  /** Whether the game gave that name, which the cells then do not tell. */
  readonly isLabelled: boolean;
  readonly from: number | undefined;
  readonly to: number | undefined;
  readonly hint: Hint | null;
  /** Whether the next board rolls the other side's die on arrival. */
  readonly rollsForOther: boolean;
}
