import { range } from '../../core/lists.ts';
import { squareName } from '../../core/squares.ts';
import { otherSide } from '../../core/types.ts';
import { GONE, legalMoves, movableStones, type Position, SIDE_NAMES } from './rules.ts';

/** Why a move that is written like `5c3` cannot be played, or nothing if it is written in some other way. */
export function whyIllegal(position: Position, word: string, roll: number | null): string | undefined {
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
