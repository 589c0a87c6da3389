export { stillplay as default } from './astro/integration.ts';
export type { PositionsOptions, StillplayOptions } from './astro/options.ts';
export { checkGame } from './core/check.ts';
export { StillplayError } from './core/errors.ts';
export type { Board, Game, Move, Piece, Side, Turn } from './core/types.ts';
export { otherSide } from './core/types.ts';
export type { EditionId } from './games/index.ts';
