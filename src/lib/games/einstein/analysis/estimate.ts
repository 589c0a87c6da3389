/** Estimates: expectimax over the teacher network, as deep as a fixed amount of work allows. */
import { chanceOf, type Values } from '../../../analysis/odds.ts';
import { range, remembered } from '../../../core/lists.ts';
import { CAPTURED, HOME_CORNER } from '../one-page/encoding.ts';
import { type Position, winner } from '../rules.ts';
import { boardOf, codeAt, type FastBoard, MOVER, WAITER } from './fast-board.ts';
import { deepened, type Judge } from './search.ts';
import { createTeacher, unpackWeights } from './teacher-network.ts';
import TEACHER_WEIGHTS from './teacher-weights.json' with { type: 'json' };

/** Boards to visit, in searches of all depths together. */
const BUDGET = 250_000;

let teacher: Judge | undefined;

/** Unpacked on first use, which most commands never make. */
export const trainedTeacher = (): Judge => (teacher ??= createTeacher(unpackWeights(TEACHER_WEIGHTS)).judge);

/** A side's six codes in 32 bits. A captured stone counts as 0, which is free until the game is over. */
function keyOf(board: FastBoard, side: number): number {
  let key = 0;
  for (let stone = 0; stone < 6; stone++) key = key * (HOME_CORNER + 1) + (codeAt(board, side + stone) % CAPTURED);
  return key | 0;
}

/** Moves in another order often lead to the same board, which `judge` is then spared. */
function remembering(judge: Judge, onNewBoard: () => void): Judge {
  const byWaiter = new Map<number, Map<number, number>>();
  return (board) => {
    const byMover = remembered(byWaiter, keyOf(board, WAITER), () => new Map<number, number>());
    const mover = keyOf(board, MOVER);
    let chance = byMover.get(mover);
    if (chance === undefined) {
      onNewBoard();
      chance = judge(board);
      byMover.set(mover, chance);
    }
    return chance;
  };
}

/** Searches `plies` deep from `start`. Gives a judge for the boards one move on, and how many boards it visited. */
function searchFrom(start: Position, plies: number): { judge: Judge; boards: number } {
  let boards = 1;
  const remember = (judge: Judge) => remembering(judge, () => boards++);
  const judge = range(plies - 1).reduce((inner) => remember(deepened(inner)), remember(trainedTeacher()));
  deepened(judge)(boardOf(start));
  return { judge, boards };
}

/** Whether to search a ply deeper, given how many boards each search so far has visited. */
function canDeepen(visits: readonly number[]): boolean {
  const [last = 1, second = 1, third = 1] = visits.toReversed();
  // Nothing new was found, so every line has reached the end of the game.
  if (last === second) return false;
  // The sides may have very different numbers of moves, so the guide is the same side's last ply.
  const expected = (last * second) / third;
  return visits.reduce((sum, boards) => sum + boards, expected) <= BUDGET;
}

/** Red's chance in each position one move after `start`. */
export function estimateAfter(start: Position): Values<Position> {
  let search = searchFrom(start, 1);
  const visits = [search.boards];
  while (canDeepen(visits)) {
    search = searchFrom(start, visits.length + 1);
    visits.push(search.boards);
  }
  return {
    of(position) {
      const won = winner(position);
      return won === null ? chanceOf(position.toMove, search.judge(boardOf(position))) : chanceOf(won, 1);
    },
  };
}
