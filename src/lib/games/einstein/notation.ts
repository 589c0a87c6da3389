import { positionError } from '../../core/errors.ts';
import { at, range } from '../../core/lists.ts';
import { otherSide, SIDES, type Side, squareName } from '../../core/types.ts';
import { findPositions, onlyPosition } from '../../reading/find-positions.ts';
import type { Spelling } from '../../reading/spelling.ts';
import { parseAddress } from './address.ts';
import { BLUE, GONE, hasWon, legalMoves, movableStones, type Position, RED, SIDE_NAMES } from './rules.ts';

const LETTERS = ['123456', 'abcdef'] as const;
const SIZES = [3, 4, 5];
const LONG_CELL = /(?<!\w)([rb])([1-6])(?!\w)/g;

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

function fromRows(rows: readonly string[], toMove: Side | undefined): Position {
  const size = rows.length;
  if (!SIZES.includes(size)) throw positionError(`The board is ${size} by ${size}. Use 3, 4 or 5 cells a side.`);

  const cells = rows.join('');
  const stranger = /[^0-6a-f.]/u.exec(cells);
  if (stranger) {
    throw positionError(
      `${JSON.stringify(stranger[0])} is not an Einstein cell. Use 1-6 for Red, a-f for Blue, and 0 for an empty cell.`,
    );
  }
  if (!/[1-6a-f]/.test(cells)) throw positionError('The board has no stones. Add 1-6 for Red and a-f for Blue.');

  if (toMove === undefined) {
    throw positionError('The side to move is missing. End the position with -r for Red or -b for Blue.');
  }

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

/** Reads `R1 B3 ..`, where each cell takes two characters. Without a red stone, "b3" may be two cells. */
function shortenCells(text: string): string {
  const sides = [...text.matchAll(LONG_CELL)].map(([, side]) => side);
  const hasShortCells = /[1-6]/.test(text.replace(LONG_CELL, ''));
  if (sides.length === 0 || (hasShortCells && !sides.includes('r'))) return text;
  return text
    .replace(LONG_CELL, (_, side, stone) => LETTERS[side === 'r' ? RED : BLUE].charAt(stone - 1))
    .replace(/(?<![^\s|/])(\.\.|__|00)(?![^\s|/])|(?<![^\s/])--(?![^\s/])/g, '.');
}

export const einsteinSpelling: Spelling<Position> = {
  symbols: `0${LETTERS.join('')}`,
  sideWords: [
    ['r', 'red', 'rot', '红方', '红'],
    ['b', 'blue', 'blau', '蓝方', '蓝'],
  ],
  simplify: shortenCells,
  fromRows,
  make: makePosition,
  whyIllegal: whyNoStoneMove,
  readAddress(address) {
    const found = parseAddress(address);
    return found && { name: makePosition(found.position), roll: found.roll };
  },
};

/** Reads a position as people type, draw or paste it, and refuses one that no game could hold. */
export const parsePosition = (text: string): Position => onlyPosition(findPositions(text, [einsteinSpelling])).state;

/** Why a move that is written like `5c3` cannot be played, or nothing if it is written in some other way. */
export function whyNoStoneMove(position: Position, word: string, roll: number | null): string | undefined {
  const [, digit, square] = /^(\d)([a-z]\d)$/.exec(word) ?? [];
  if (!square) return undefined;
  const { size, stones, toMove } = position;
  const stone = Number(digit);
  const from = stones[toMove][stone - 1];
  if (from === undefined) return `There is no stone ${stone}: they are numbered 1 to 6.`;
  const to = range(size * size).find((cell) => squareName(cell, size, size) === square);
  if (to === undefined) return `${square} is not on the board.`;

  const name = `${SIDE_NAMES[toMove]} ${stone}`;
  const isStep = (state: Position) => legalMoves(state, stone).some((move) => move.stone === stone && move.to === to);
  if (roll !== null && isStep(position)) {
    return `A roll of ${roll} moves stone ${movableStones(position, roll).join(' or ')}, not ${stone}.`;
  }
  const reason =
    from === GONE
      ? `${name} is no longer on the board.`
      : `${name} cannot go from ${squareName(from, size, size)} to ${square}.`;
  const rival = otherSide(toMove);
  return isStep({ ...position, toMove: rival })
    ? `${reason} ${SIDE_NAMES[rival]} could play this, so a move by ${SIDE_NAMES[toMove]} may be missing.`
    : reason;
}
