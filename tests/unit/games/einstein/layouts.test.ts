import { expect, it } from 'vitest';
import { ALL_LAYOUTS, familyOf, standingOf } from '../../../../scripts/layout-tournament.ts';
import {
  LAYOUT_GAMES,
  LAYOUT_MARGIN,
  mirroredLayout,
  openingWith,
  RANKED_LAYOUTS,
} from '../../../../src/lib/games/einstein/layouts.ts';
import { makePosition } from '../../../../src/lib/games/einstein/notation.ts';
import { RED } from '../../../../src/lib/games/einstein/rules.ts';

it('mirrors a layout in the long diagonal', () => {
  expect(makePosition(openingWith('123456', '123456', RED))).toBe('12400-35000-6000f-000ec-00dba-r');
  expect(makePosition(openingWith(mirroredLayout('123456'), '123456', RED))).toBe('13600-25000-4000f-000ec-00dba-r');
});

it('ranks each of the 720 layouts once, itself or as its mirror image, from best to worst', () => {
  const ranked = RANKED_LAYOUTS.flatMap(({ layout }) => [layout, mirroredLayout(layout)]);
  expect(new Set(ALL_LAYOUTS).size).toBe(720);
  expect(ranked.toSorted()).toEqual(ALL_LAYOUTS);
  const chances = RANKED_LAYOUTS.map(({ chance }) => chance);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  // Every game that one layout wins, another loses.
  expect(chances.reduce((sum, chance) => sum + chance) / chances.length).toBeCloseTo(0.5, 3);
});

it.each([0, -1])('gives the row at %i again when its games are replayed', (row) => {
  const { layout, chance } = RANKED_LAYOUTS.at(row);
  const standing = standingOf(layout);
  expect(standing).toMatchObject({ chance, games: LAYOUT_GAMES });
  expect(standing.margin).toBeLessThanOrEqual(LAYOUT_MARGIN);
  const relatives = RANKED_LAYOUTS.filter((ranked) => familyOf(layout).includes(ranked.layout));
  expect(relatives.map((ranked) => ranked.chance)).toEqual([chance, chance]);
});
