import { type Board, CORNER } from '../../src/lib/games/einstein/analysis/fast-board.ts';

/** One board in sixteen, picked by a hash. Neither network is ever fitted to these, so they make a fair exam. */
export const isHeldOut = (board: Board): boolean =>
  board.subarray(0, CORNER).reduce((hash, code) => Math.imul(hash ^ code, 0x9e3779b1), 1) >>> 28 === 0;
