import { type Board, type Game, otherSide, type Piece, SIDES } from '../../core/types.ts';
import { makePosition, parsePosition } from './notation.ts';
import { BLUE, GONE, goalOf, hasArrived, movableStones, type Position, RED, SIDE_NAMES, turn } from './rules.ts';

function board(position: Position): Board {
  const { size, stones } = position;
  const cells = new Array<Piece | null>(size * size).fill(null);
  for (const side of SIDES) {
    stones[side].forEach((cell, index) => {
      if (cell !== GONE) cells[cell] = { side, label: String(index + 1), id: side * 6 + index + 1 };
    });
  }
  const goals = [goalOf(RED, size), goalOf(BLUE, size)] as const;
  return { columns: size, cells, goals, decisive: goals.filter((goal, side) => cells[goal]?.side === side) };
}

function explainRoll(position: Position, roll: number): string {
  const stones = movableStones(position, roll);
  return stones[0] === roll ? `Move stone ${roll}.` : `No ${roll} left: move stone ${stones.join(' or ')}.`;
}

function explainResult(position: Position): string {
  const winner = otherSide(position.toMove);
  return hasArrived(position, winner)
    ? `${SIDE_NAMES[winner]} reached the far corner.`
    : `${SIDE_NAMES[position.toMove]} has no stones left.`;
}

/** EinStein würfelt nicht!, by Ingo Althöfer. */
export const einstein: Game<Position> = {
  id: 'einstein',
  title: 'Einstein',
  sides: SIDE_NAMES,
  name: makePosition,
  parse: parsePosition,
  turn,
  board,
  explainRoll,
  explainResult,
};
