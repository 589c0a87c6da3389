import { at } from '../core/lists.ts';
import type { Board, Game, Move, Piece, Side } from '../core/types.ts';

export const rowCount = (board: Board): number => board.cells.length / board.columns;

export const columnLetter = (column: number): string => String.fromCharCode(97 + column);

/** As in chess: the bottom left cell is a1. */
export const squareName = (cell: number, columns: number, rows: number): string =>
  `${columnLetter(cell % columns)}${rows - Math.floor(cell / columns)}`;

export const cellName = <State>(game: Game<State>, board: Board, cell: number): string =>
  game.cellName?.(cell) ?? squareName(cell, board.columns, rowCount(board));

const pieceName = <State>(game: Game<State>, { side, label }: Piece): string =>
  label ? `${game.sides[side]} ${label}` : game.sides[side];

/** "3 to c3, takes Blue 5", or "centre" for a piece that is placed. */
export function moveName<State>(game: Game<State>, board: Board, move: Move<State>): string {
  const target = cellName(game, board, move.to);
  if (move.from === undefined) return target;
  const mover = board.cells[move.from]?.label || cellName(game, board, move.from);
  const victim = board.cells[move.to];
  return `${mover} to ${target}${victim ? `, takes ${pieceName(game, victim)}` : ''}`;
}

export const resultName = <State>(game: Game<State>, winner: Side | null): string =>
  winner === null ? 'A draw' : `${game.sides[winner]} wins`;

/** The whole state in words, for use as alternative text. */
export function describeState<State>(game: Game<State>, state: State): string {
  const board = game.board(state);
  const turn = game.turn(state);
  const sides = game.sides.map((sideName, side) => {
    const pieces = board.cells.flatMap((piece, cell) =>
      piece?.side === side ? [`${piece.label && `${piece.label} on `}${cellName(game, board, cell)}`] : [],
    );
    return `${sideName}: ${pieces.join(', ') || 'none'}.`;
  });
  const status = turn.kind === 'over' ? resultName(game, turn.winner) : `${at(game.sides, turn.side)} to move`;
  return `${game.title}, ${board.columns} by ${rowCount(board)}. ${sides.join(' ')} ${status}.`;
}
