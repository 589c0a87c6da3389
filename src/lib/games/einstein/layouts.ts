/** The ways to set up six stones, and how they compare. `npm run layouts` measures that. */
import { at } from '../../core/lists.ts';
import { type Random, shuffled } from '../../core/random.ts';
import type { Side } from '../../core/types.ts';
import CHANCES from './layout-chances.json' with { type: 'json' };
import { BLUE, NUMBERS, type Position, RED } from './rules.ts';

/** How many games each layout's chance rests on, and the widest 95% margin of any. */
export const { games: LAYOUT_GAMES, margin: LAYOUT_MARGIN } = CHANCES;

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

/** The stones on a side's `HOME_CELLS` in turn: the corner, its two neighbours, and the front row, as in `'612345'`. */
export type Layout = string;

export interface RankedLayout {
  readonly layout: Layout;
  /** Against a random layout, moving first in half of the games. */
  readonly chance: number;
}

/** Best first. Each stands for its mirror image too. */
export const RANKED_LAYOUTS: readonly RankedLayout[] = CHANCES.ranked;

/** Reflected in the long diagonal, which changes no chance. */
export const mirroredLayout = (layout: Layout): Layout => [0, 2, 1, 5, 4, 3].map((cell) => layout[cell]).join('');

const cellsOf = (layout: Layout, side: Side): number[] =>
  NUMBERS.map((stone) => at(HOME_CELLS[side], layout.indexOf(String(stone))));

export const openingWith = (red: Layout, blue: Layout, toMove: Side): Position => ({
  size: 5,
  stones: [cellsOf(red, RED), cellsOf(blue, BLUE)],
  toMove,
});
