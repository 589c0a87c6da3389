import { type Board, otherSide, type Piece, SIDES, type Side } from '../../core/types.ts';
import type { MultilingualGame, Wording } from '../../text/speech.ts';
import { ENGLISH, type Words } from '../../text/words.ts';
import { einsteinSpelling, makePosition, parsePosition } from './notation.ts';
import { BLUE, GONE, goalOf, hasArrived, movableStones, type Position, RED, turn } from './rules.ts';

type Stone = Piece & { readonly side: Side };

function board(position: Position): Board<Stone> {
  const { size, stones } = position;
  const cells = new Array<Stone | null>(size * size).fill(null);
  for (const side of SIDES) {
    stones[side].forEach((cell, index) => {
      if (cell !== GONE) cells[cell] = { side, label: String(index + 1), id: side * 6 + index + 1 };
    });
  }
  const goals = [goalOf(RED, size), goalOf(BLUE, size)] as const;
  return { columns: size, cells, goals, decisive: goals.filter((goal, side) => cells[goal]?.side === side) };
}

function wordingIn({ say }: Words): Wording<Position> {
  const sides = [say('einstein.red'), say('einstein.blue')] as const;
  return {
    title: say('einstein.title'),
    sides,
    goal: say('einstein.goal'),
    explainRoll(position, roll) {
      const [lower = roll, higher] = movableStones(position, roll);
      if (higher) return say('einstein.roll.standIns', { roll, lower, higher });
      return lower === roll
        ? say('einstein.roll.stone', { roll })
        : say('einstein.roll.standIn', { roll, stone: lower });
    },
    remarkOnRoll: (position, roll) =>
      movableStones(position, roll).includes(roll) ? '' : say('einstein.roll.gone', { roll }),
    explainResult(position) {
      const winner = otherSide(position.toMove);
      return hasArrived(position, winner)
        ? say('einstein.result.corner', { side: sides[winner] })
        : say('einstein.result.lastStone', { side: sides[position.toMove] });
    },
  };
}

/** Every move is a stone's, and every stone has a side. */
export interface Einstein extends MultilingualGame<Position> {
  turn: typeof turn;
  board: typeof board;
  spelling: typeof einsteinSpelling;
}

/** EinStein würfelt nicht!, by Ingo Althöfer. */
export const einstein: Einstein = {
  id: 'einstein',
  ...wordingIn(ENGLISH),
  wordingIn,
  name: makePosition,
  parse: parsePosition,
  spelling: einsteinSpelling,
  turn,
  board,
};
