/** The entry point `stillplay/einstein`: the rules and the one-page opponent, with no need of Astro. */

export type { Side } from './core/types.ts';
export { einstein } from './games/einstein/game.ts';
export { makePosition, parsePosition } from './games/einstein/notation.ts';
export { LEVELS, type LevelId, opponentMove } from './games/einstein/one-page/opponent/index.ts';
export { randomOpening } from './games/einstein/opening.ts';
export {
  BLUE,
  type Direction,
  GONE,
  legalMoves,
  movableStones,
  type Position,
  RED,
  type StoneMove,
  winner,
} from './games/einstein/rules.ts';
