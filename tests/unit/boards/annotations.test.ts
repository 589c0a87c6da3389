import { expect, it } from 'vitest';
import { overlayMarkup } from '../../../src/lib/boards/still-board.ts';

const board = { columns: 3, cells: Array(9).fill(null) };

it.each([
  ['in the middle of a free cell', undefined, '<i data-label'],
  ['at the top right of an arrow from the left', 3, '<i class="sp-tag" data-label'],
  ['below an arrow from the top right', 2, '<i class="sp-tag sp-low" data-label'],
])("puts a still board's label %s", (_, from, expected) => {
  const arrows = from === undefined ? [] : [{ from, to: 4 }];
  expect(overlayMarkup(board, { arrows, labels: new Map([[4, 'A']]) }).source).toContain(expected);
});
