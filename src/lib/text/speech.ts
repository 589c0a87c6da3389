import { type Board, type Game, type Move, type Piece, rowCount, SIDES, type Side, squareName } from '../core/types.ts';
import type { Words } from './words.ts';

/** The parts of a game that are words. */
export interface Wording<State>
  extends Pick<Game<State>, 'title' | 'sides' | 'cellName' | 'explainRoll' | 'explainResult'> {
  /** How to win, in one short sentence. */
  readonly goal?: string;
  /** What has to be said before the engine's move, if its roll does not explain that move. */
  remarkOnRoll?(state: State, roll: number): string;
}

/** A game whose words are in the catalogue. Any other game speaks the language that it was written in. */
export interface MultilingualGame<State> extends Game<State> {
  wordingIn(words: Words): Wording<State>;
}

/** A game put into one language. Whatever shows a game to a reader takes its words from here. */
export interface Speech<State = unknown> {
  readonly game: Game<State>;
  readonly words: Words;
  readonly title: string;
  readonly sides: readonly [string, string];
  /** How to win, or nothing if the game does not say. */
  readonly goal: string;
  /** Whether cells are named as in chess, so that the board should show coordinates. */
  readonly hasCoordinates: boolean;
  cellName(board: Board, cell: number): string;
  pieceName(piece: Piece): string;
  /** "3 to c3, takes Blue 5", "centre" for a piece that is placed, or the move's own label. */
  moveName(board: Board, move: Move<State>): string;
  /** For a list of moves: "3c3", or "3×c3" if it takes a piece. */
  shortMoveName(board: Board, move: Move<State>): string;
  resultName(winner: Side | null): string;
  /** Whose turn it is, or who has won. */
  statusOf(state: State): string;
  /** Where each side's pieces stand. */
  describePieces(board: Board): string;
  /** The whole state, for use as alternative text. */
  describe(state: State): string;
  /** A sentence, or nothing if the game has none. */
  explainRoll(state: State, roll: number): string;
  remarkOnRoll(state: State, roll: number): string;
  explainResult(state: State): string;
}

const isMultilingual = <State>(game: Game<State>): game is MultilingualGame<State> => 'wordingIn' in game;

export function speechOf<State>(game: Game<State>, words: Words): Speech<State> {
  const wording: Wording<State> = isMultilingual(game) ? game.wordingIn(words) : game;
  const { title, sides } = wording;

  const cellName = (board: Board, cell: number) =>
    wording.cellName?.(cell) ?? squareName(cell, board.columns, rowCount(board));

  function pieceName({ side, label }: Piece): string {
    if (side === null) return label || words.say('piece.neutral');
    return label ? words.say('piece.labelled', { side: sides[side], label }) : sides[side];
  }

  function moveName(board: Board, move: Move<State>): string {
    if (move.to === undefined) return move.label;
    if (move.label) return move.label;
    const square = cellName(board, move.to);
    if (move.from === undefined) return square;
    const piece = board.cells[move.from]?.label || cellName(board, move.from);
    const victim = board.cells[move.to];
    return victim
      ? words.say('move.capture', { piece, square, victim: pieceName(victim) })
      : words.say('move.step', { piece, square });
  }

  function shortMoveName(board: Board, move: Move<State>): string {
    if (move.label || move.from === undefined) return moveName(board, move);
    const piece = board.cells[move.from]?.label || cellName(board, move.from);
    return `${piece}${board.cells[move.to] ? '×' : ''}${cellName(board, move.to)}`;
  }

  const resultName = (winner: Side | null) =>
    winner === null ? words.say('status.draw') : words.say('status.win', { side: sides[winner] });

  function statusOf(state: State): string {
    const turn = game.turn(state);
    return turn.kind === 'over' ? resultName(turn.winner) : words.say('status.toMove', { side: sides[turn.side] });
  }

  function describeOwned(board: Board, owner: Side | null): string {
    const places = board.cells.flatMap((piece, cell) => {
      if (piece?.side !== owner) return [];
      const square = cellName(board, cell);
      return piece.label ? words.say('position.labelled', { label: piece.label, square }) : square;
    });
    return words.say('position.side', {
      side: owner === null ? words.say('position.neutrals') : sides[owner],
      pieces: places.join(words.say('list.separator')) || words.say('position.none'),
    });
  }

  function describePieces(board: Board): string {
    const has = (owner: Side | null) => board.cells.some((piece) => piece?.side === owner);
    const owners = has(null) ? [...SIDES.filter(has), null] : SIDES;
    return [...owners.map((owner) => describeOwned(board, owner)), board.status ?? []].flat().join(' ');
  }

  function describe(state: State): string {
    const board = game.board(state);
    const size = { columns: board.columns, rows: rowCount(board) };
    return words.say('position.whole', { title, ...size, pieces: describePieces(board), status: statusOf(state) });
  }

  return {
    game,
    words,
    title,
    sides,
    goal: wording.goal ?? '',
    hasCoordinates: !wording.cellName,
    cellName,
    pieceName,
    moveName,
    shortMoveName,
    resultName,
    statusOf,
    describePieces,
    describe,
    explainRoll: (state, roll) => wording.explainRoll?.(state, roll) ?? '',
    remarkOnRoll: (state, roll) => wording.remarkOnRoll?.(state, roll) ?? '',
    explainResult: (state) => wording.explainResult?.(state) ?? '',
  };
}
