/** What the side to move may do now. */

import {
  and,
  choose,
  type Expression,
  equals,
  input,
  isGreater,
  not,
  or,
  sign,
  type Wire,
  wire,
} from '../../../../circuit/expression.ts';
import { at } from '../../../../core/lists.ts';
import { DIRECTIONS, type Direction, NUMBERS } from '../../rules.ts';
import { columnsToGo, NONE_ABOVE, nearestSurvivors, ROW } from '../encoding.ts';
import { mine, survives } from './move.ts';

/** From 1 to 6, or 0 while there is no roll. */
export const roll = input('roll');

/** 1 while the game is on, and the side to move has a roll to play. */
export const isToMove = input('is-to-move');

const [below, above] = nearestSurvivors(NUMBERS.map(survives), roll);
const atOrBelow = wire('at-or-below', below);
const atOrAbove = wire('at-or-above', above);

// The nearest survivors on either side of the roll. They are one stone unless the player has a choice.
export const lowerStone = wire('lower-stone', choose(sign(atOrBelow), atOrBelow, atOrAbove));
export const higherStone = wire('higher-stone', choose(equals(atOrAbove, NONE_ABOVE), atOrBelow, atOrAbove));

/** How many stones stand in for the one that was rolled: 0, 1 or 2. */
export const standIns = wire('stand-ins', choose(equals(lowerStone, higherStone), not(equals(lowerStone, roll)), 2));

export const mayMove = NUMBERS.map((stone) =>
  wire(`may-move-${stone}`, and(isToMove, or(equals(lowerStone, stone), equals(higherStone, stone)))),
);

function staysOnBoard(code: Expression, direction: Direction): Expression {
  const hasColumnsLeft = sign(columnsToGo(code));
  const hasRowsLeft = isGreater(code, ROW - 1);
  return { h: hasColumnsLeft, v: hasRowsLeft, d: and(hasColumnsLeft, hasRowsLeft) }[direction];
}

export interface MoveOption {
  /** As in the page's `data-move`: "3d". */
  readonly name: string;
  readonly stone: number;
  readonly direction: Direction;
  readonly isLegal: Wire;
}

export const MOVE_OPTIONS: readonly MoveOption[] = NUMBERS.flatMap((stone) =>
  DIRECTIONS.map((direction) => {
    const name = `${stone}${direction}`;
    const isLegal = and(at(mayMove, stone - 1), staysOnBoard(at(mine, stone - 1), direction));
    return { name, stone, direction, isLegal: wire(`is-legal-${name}`, isLegal) };
  }),
);
