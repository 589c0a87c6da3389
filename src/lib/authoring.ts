/** The part of `stillplay` that a game or a messages file imports. It loads neither Astro nor Node's modules. */
export { checkGame } from './core/check.ts';
export { StillplayError } from './core/errors.ts';
export type { Board, CellMove, Game, Move, OffBoardMove, Piece, Side, Turn } from './core/types.ts';
export { otherSide } from './core/types.ts';
export type { CustomMessages } from './text/languages.ts';
export type { MessageId, Messages } from './text/words.ts';
