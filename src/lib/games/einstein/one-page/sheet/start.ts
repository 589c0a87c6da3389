/** The position before the first ply: given, or placed by the players in the markup of `site/full-game/setup.ts`. */

import { input, type Wire } from '../../../../circuit/expression.ts';
import { at } from '../../../../core/lists.ts';
import { otherSide, SIDES, type Side } from '../../../../core/types.ts';
import { sideColour } from '../../../../markup/side-colour.ts';
import { HOME_CELLS } from '../../opening.ts';
import { NUMBERS, type Position } from '../../rules.ts';
import { codeOf } from '../encoding.ts';
import { code } from '../referee/geometry.ts';
import { mine, theirs } from '../referee/position.ts';
import { copies } from './plies.ts';
import { assign, type Rules, register } from './sheet.ts';

/** For stones 1 to 6, an index into `HOME_CELLS`. The 1 and the 6, which gain most from captures, stay at the back. */
const READY_LAYOUT = [0, 3, 4, 5, 2, 1];

export const readyCells = (side: Side): number[] => READY_LAYOUT.map((home) => at(HOME_CELLS[side], home));

const startWires = (side: Side): Wire[] => NUMBERS.map((stone) => input(`${sideColour(side)}-${stone}`));

const codesOn = (side: Side, cells: readonly number[]) =>
  copies(
    startWires(side),
    cells.map((cell) => codeOf(side, cell)),
  );

export const startRules = (stones: Position['stones']): Rules =>
  SIDES.flatMap((side) => [
    ...register(startWires(side)),
    assign('.table', ...codesOn(side, stones[side])),
    // The first ply, like every other, begins by swapping the sides, so it is handed them the other way round.
    assign(
      `.table>.${sideColour(side)}`,
      ...copies(theirs, startWires(side)),
      ...copies(mine, startWires(otherSide(side))),
    ),
  ]);

function placingRules(side: Side): Rules {
  const placing = `.placing.${sideColour(side)}`;
  return [
    ...HOME_CELLS[side].flatMap((cell, home) => [
      assign(`.home-${home}`, [code, codeOf(side, cell)]),
      `.slot:has(.home-${home}>.placed:checked)~.slot .home-${home}{display:none}`,
      ...startWires(side).map((stone, index) =>
        assign(`${placing}:has(.slot-${index + 1} .home-${home}>.placed:checked)~*`, [stone, codeOf(side, cell)]),
      ),
    ]),
    // As specific as the rules above, and later, so it overrides a layout that was begun by hand.
    assign(`${placing}:has(.button.ready>.done:checked)~*`, ...codesOn(side, readyCells(side))),
  ];
}

export const setupRules = (sides: readonly Side[]): Rules => sides.flatMap(placingRules);
