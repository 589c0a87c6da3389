import { type Random, shuffled } from '../../core/random.ts';
import type { Side } from '../../core/types.ts';
import type { Position } from './rules.ts';

/** The six cells of each side's corner on the full board, starting in the corner itself. */
export const HOME_CELLS = [
  [0, 1, 5, 2, 6, 10],
  [24, 23, 19, 22, 18, 14],
] as const;

/** The full game's start, with each side's stones in a random order. */
export const randomOpening = (random: Random, toMove: Side): Position => ({
  size: 5,
  stones: [shuffled(random, HOME_CELLS[0]), shuffled(random, HOME_CELLS[1])],
  toMove,
});
