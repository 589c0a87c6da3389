/** How the ways to set up six stones compare. `npm run layouts` measures it. */
import { at } from '../../core/lists.ts';
import type { Side } from '../../core/types.ts';
import { LAYOUT_CHANCES } from './layout-chances.ts';
import { HOME_CELLS } from './opening.ts';
import { BLUE, NUMBERS, type Position, RED } from './rules.ts';

export { LAYOUT_GAMES, LAYOUT_MARGIN } from './layout-chances.ts';

/** The stones on a side's `HOME_CELLS` in turn: the corner, its two neighbours, and the front row, as in `'612345'`. */
export type Layout = string;

export interface RankedLayout {
  readonly layout: Layout;
  /** Against a random layout, moving first in half of the games. */
  readonly chance: number;
}

/** Best first. Each stands for its mirror image too. */
export const RANKED_LAYOUTS: readonly RankedLayout[] = LAYOUT_CHANCES.map(([layout, chance]) => ({ layout, chance }));

/** Reflected in the long diagonal, which changes no chance. */
export const mirroredLayout = (layout: Layout): Layout => [0, 2, 1, 5, 4, 3].map((cell) => layout[cell]).join('');

const cellsOf = (layout: Layout, side: Side): number[] =>
  NUMBERS.map((stone) => at(HOME_CELLS[side], layout.indexOf(String(stone))));

export const openingWith = (red: Layout, blue: Layout, toMove: Side): Position => ({
  size: 5,
  stones: [cellsOf(red, RED), cellsOf(blue, BLUE)],
  toMove,
});
