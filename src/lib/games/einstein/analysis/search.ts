import { at, range } from '../../../core/lists.ts';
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

/** A forced move, or an immediate win: nothing to learn, and nothing to get wrong. */
export const isObvious = (moves: readonly StoneMove[]): boolean =>
  moves.length === 1 || moves.some(({ next }) => winner(next) !== null);

/** Chances closer than this differ only by rounding. */
const TIE = 1e-12;

/** All of the moves that `judge` likes best. */
export function bestMoves(judge: Judge, moves: readonly StoneMove[]): StoneMove[] {
  const chances = moves.map((move) => chanceAfter(judge, move));
  const best = Math.max(...chances);
  return moves.filter((_, index) => at(chances, index) > best - TIE);
}
