/** Whether two states differ only by a turn or a reflection of the board. A game need not declare its symmetries. */
import { type Board, type Game, moveGroups, rowCount } from './types.ts';

type Symmetry = (cell: number) => number;

/** How many plies ahead the moves must mirror each other too. A pawn, say, does not move alike upside down. */
const PLIES_COMPARED = 2;

function symmetriesOf(board: Board): Symmetry[] {
  const [columns, rows] = [board.columns, rowCount(board)];
  const flips = [0, 1, 2, 3].map((flip) => (cell: number) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    return (flip & 1 ? columns - 1 - x : x) + columns * (flip & 2 ? rows - 1 - y : y);
  });
  const transposed = (cell: number) => (cell % columns) * columns + Math.floor(cell / columns);
  return columns === rows ? [...flips, ...flips.map((flip) => (cell: number) => flip(transposed(cell)))] : flips;
}

/** All that can be seen of a state through a symmetry, and of those that follow it. */
function outlook<State>(game: Game<State>, state: State, symmetry: Symmetry, plies: number): string {
  const [{ cells, goals, status }, turn] = [game.board(state), game.turn(state)];
  const pieces = cells.flatMap((piece, cell) => (piece ? `${symmetry(cell)} ${piece.side} ${piece.label}` : []));
  const later = (plies > 0 ? moveGroups(turn) : []).map((moves) =>
    moves.map(({ next }) => outlook(game, next, symmetry, plies - 1)).sort(),
  );
  const side = turn.kind === 'over' ? turn.winner : turn.side;
  return `(${[pieces.sort(), goals?.map(symmetry), status, turn.kind, side, later.join(';')].join('|')})`;
}

export const areMirrorImages = <State>(game: Game<State>, a: State, b: State): boolean =>
  symmetriesOf(game.board(a)).some((symmetry) =>
    [0, PLIES_COMPARED].every((plies) => outlook(game, a, symmetry, plies) === outlook(game, b, (cell) => cell, plies)),
  );
