import { positionError } from '../../core/errors.ts';
import { squareRows, tidy } from '../../core/grid-text.ts';
import { at, range } from '../../core/lists.ts';
import { SIDES, type Side } from '../../core/types.ts';
import { BLUE, GONE, hasWon, type Position, RED, SIDE_NAMES } from './rules.ts';

const LETTERS = ['123456', 'abcdef'] as const;
const SIZES = [3, 4, 5];
export const SIDE_SUFFIX = /[-/\s](r|b|red|blue)$/;

/** For each size, the character codes of an empty board and its final hyphen. */
const EMPTY_BOARDS = range(6).map((size) => [...`${'0'.repeat(size)}-`.repeat(size)].map((char) => char.charCodeAt(0)));

/** The canonical spelling. Built from character codes because the solver calls it for every move. */
export function makePosition({ size, stones, toMove }: Position): string {
  const codes = at(EMPTY_BOARDS, size).slice();
  for (const side of SIDES) {
    stones[side].forEach((cell, index) => {
      if (cell !== GONE) codes[cell + Math.floor(cell / size)] = LETTERS[side].charCodeAt(index);
    });
  }
  return String.fromCharCode(...codes, 'rb'.charCodeAt(toMove));
}

function findStones(cells: string, side: Side): number[] {
  return [...LETTERS[side]].map((letter, index) => {
    if (cells.indexOf(letter) !== cells.lastIndexOf(letter)) {
      throw positionError(
        `Duplicate stone: ${SIDE_NAMES[side]} ${index + 1} ("${letter}") is on the board more than once. Remove all but one.`,
      );
    }
    return cells.includes(letter) ? cells.indexOf(letter) : GONE;
  });
}

/** Reads a position as people type it, and refuses one that no game could hold. */
export function parsePosition(text: string): Position {
  const tidied = tidy(text);
  const suffix = SIDE_SUFFIX.exec(tidied);
  // A final "b" that completes the square is Blue's stone 2, not the side.
  const isBareBoard = suffix?.[1] === 'b' && SIZES.includes(Math.sqrt(tidied.replace(/[-/\s]/g, '').length));
  if (!suffix || isBareBoard) {
    throw positionError('The side to move is missing. End the position with -r for Red or -b for Blue.');
  }

  const rows = squareRows(tidied.slice(0, suffix.index));
  const size = rows.length;
  if (!SIZES.includes(size)) throw positionError(`The board is ${size} by ${size}. Use 3, 4 or 5 cells a side.`);

  const cells = rows.join('');
  const stranger = /[^0-6a-f._]/u.exec(cells);
  if (stranger) {
    throw positionError(
      `${JSON.stringify(stranger[0])} is not an Einstein cell. Use 1-6 for Red, a-f for Blue, and 0 for an empty cell.`,
    );
  }
  if (!/[1-6a-f]/.test(cells)) throw positionError('The board has no stones. Add 1-6 for Red and a-f for Blue.');

  const toMove = suffix[1]?.startsWith('r') ? RED : BLUE;
  const position: Position = { size, stones: [findStones(cells, RED), findStones(cells, BLUE)], toMove };
  if (hasWon(position, RED) && hasWon(position, BLUE)) {
    throw positionError('There are two winners: both Red and Blue have won. Move a stone off its goal corner.');
  }
  if (hasWon(position, toMove)) {
    throw positionError(
      `${SIDE_NAMES[toMove]} has already won, so cannot be next to move. End the position with -${toMove === RED ? 'b' : 'r'}.`,
    );
  }
  return position;
}
