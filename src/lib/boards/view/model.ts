import type { Piece, Side } from '../../core/types.ts';

/** All that a board's markup needs. It is handed words and addresses, and knows no rules. */
export interface BoardModel {
  readonly columns: number;
  readonly cells: readonly CellModel[];
  readonly hasCoordinates: boolean;
  /** The side to move, or the winner. */
  readonly side: Side | null;
  readonly status: string;
  readonly note: string;
  readonly replies: readonly ReplyModel[];
  readonly play: PlayModel;
}

export interface CellModel {
  readonly piece: (Piece & { readonly sideName: string }) | null;
  readonly goalOf: Side | null;
  readonly isDecisive: boolean;
}

/** A reply of the engine that leads to this board. Where several do, the address's fragment picks one. */
export interface ReplyModel {
  readonly anchor: string | null;
  readonly cell: number;
  readonly text: string;
}

export type PlayModel =
  | { readonly kind: 'over'; readonly restartHref: string }
  | { readonly kind: 'choose'; readonly isEngine: boolean; readonly moves: readonly MoveModel[] }
  | ({ readonly kind: 'roll' } & RollModel);

export interface RollModel {
  readonly isEngine: boolean;
  /** The Roll control's id and words. */
  readonly control: { readonly id: string; readonly label: string };
  /** "You" or a side's name. */
  readonly roller: string;
  readonly faces: readonly FaceModel[];
}

export interface FaceModel {
  readonly roll: number;
  readonly anchor: string;
  readonly explanation: string;
  readonly moves: readonly MoveModel[];
}

export interface MoveModel {
  readonly href: string;
  /** The spoken name. */
  readonly name: string;
  readonly from: number | undefined;
  readonly to: number;
  /** Drawn on the target cell. */
  readonly mark: string;
  readonly isCapture: boolean;
  readonly hint: string | null;
}
