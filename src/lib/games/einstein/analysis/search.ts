import { range } from '../../../core/lists.ts';
import { type StoneMove, winner } from '../rules.ts';
import { boardOf, codeAt, emptyBoard, type FastBoard, MOVER, play, stepsFrom, survivor } from './fast-board.ts';

/** The chance that the side to move wins, before it rolls. */
export type Judge = (board: FastBoard) => number;

/** A judge that looks one roll and one move further than `judge`: a ply of expectimax. */
export function deepened(judge: Judge): Judge {
  const next = emptyBoard();
  const bestByStone = new Float64Array(6);
  const bestWith = (stone: number): number => (stone < 0 ? 0 : (bestByStone[stone] ?? 0));
  return (board) => {
    for (let stone = 0; stone < 6; stone++) {
      let best = 0;
      for (const step of stepsFrom(codeAt(board, stone))) {
        best = Math.max(best, play(board, stone, step, next) ? 1 : 1 - judge(next));
      }
      bestByStone[stone] = best;
    }
    let total = 0;
    for (let face = 0; face < 6; face++) {
      total += Math.max(bestWith(survivor(board, MOVER, face, -1)), bestWith(survivor(board, MOVER, face, 1)));
    }
    return total / 6;
  };
}

export const lookingAhead = (judge: Judge, plies: number): Judge => range(plies).reduce(deepened, judge);

/** The mover's chance of winning after a move. */
export const chanceAfter = (judge: Judge, { next }: Pick<StoneMove, 'next'>): number =>
  winner(next) === null ? 1 - judge(boardOf(next)) : 1;
