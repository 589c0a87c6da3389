/** Puts stones and marks on their cells, and tells the written styles which stones are free, moved or gone. */
import { at } from '../../../../core/lists.ts';
import { NUMBERS } from '../../rules.ts';
import { CAPTURED } from '../encoding.ts';
import { code, column, columnsBack, isRed, row, rowsBack } from '../referee/geometry.ts';
import { from, mover, to } from '../referee/move.ts';
import { mine, theirs } from '../referee/position.ts';
import { mayMove } from '../referee/turn.ts';
import { assign, compute, REFEREE, type Rules, when } from './sheet.ts';

export const drawingRules = (): Rules => [
  assign('.red', [isRed, 1]),
  assign('.blue', [isRed, 0]),
  ...compute('.spot', [row, column]),
  ...compute('[data-stone]', [rowsBack, columnsBack]),
  assign('.from', [code, from]),
  assign('.to,[data-move]', [code, to]),
  // A stone's class is the name of its wire. It is drawn on the board or in the tray, never both.
  ...[...mine, ...theirs].flatMap((stone) => [
    assign(`.${stone.name}`, [code, stone]),
    when(stone, CAPTURED, `.${stone.name}{--on-board:none;--in-tray:grid}`, REFEREE),
  ]),
  ...NUMBERS.flatMap((stone) => [
    when(at(mayMove, stone - 1), 1, `.${at(mine, stone - 1).name}{--ring:solid}`, REFEREE),
    when(mover, stone, `.${at(theirs, stone - 1).name}{--entrance:slide}`, REFEREE),
  ]),
];
