export { stillplay as default } from './astro/integration.ts';
export type { PositionsOptions, StillplayOptions } from './astro/options.ts';
export { checkGame } from './game/check.ts';
export { StillplayError } from './game/errors.ts';
export type { Board, Game, Move, Piece, Side, Turn } from './game/types.ts';
export { otherSide } from './game/types.ts';
export type { EditionId } from './site/editions.ts';
