/** How moves are written. A game's board says all that is needed. */
import { optionError } from '../core/errors.ts';
import { type Game, type GamePosition, type Move, moveGroups, rowCount, squareName } from '../core/types.ts';

/** "Take 2 from heap 1" becomes take-2-from-heap-1. */
const hyphenated = (label: string): string =>
  (
    label
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join('-');

/** The moves that a roll allows or, without one, that any roll does. */
export function offeredMoves<State>(game: Game<State>, state: State, roll: number | null): Move<State>[] {
  const groups = moveGroups(game.turn(state));
  return [...new Set(roll === null ? groups.flat() : groups[roll - 1])];
}

/** The moves that a position's roll allows: none without one. Refuses a roll where no die is rolled. */
export function rolledMoves<State>({ game, state, roll }: GamePosition<State>): readonly Move<State>[] {
  if (roll === undefined) return [];
  const turn = game.turn(state);
  if (turn.kind === 'roll') {
    const moves = Number.isInteger(roll) && turn.faces[roll - 1];
    if (moves) return moves;
    throw optionError(`A roll is a whole number from 1 to 6, not ${JSON.stringify(roll)}.`);
  }
  const cause = turn.kind === 'over' ? 'the game is over' : `no die is rolled in this position of ${game.title}`;
  throw optionError(`There can be no roll of ${roll}, since ${cause}. Leave the roll out.`);
}

/** Every word for a move, the usual one first. The last is the name of the state that it leads to. */
function wordsFor<State>(game: Game<State>, state: State, move: Move<State>): string[] {
  const board = game.board(state);
  const words = [hyphenated(move.label ?? '')];
  if (move.to !== undefined) {
    const square = (cell: number) => squareName(cell, board.columns, rowCount(board));
    const to = square(move.to);
    if (move.from === undefined) {
      const turn = game.turn(state);
      const mark = turn.kind === 'over' ? '' : hyphenated(game.sides[turn.side]);
      // A board whose cells have names of their own shows no coordinates, so its cells are counted.
      words.push(...(game.cellName ? [`${move.to + 1}`, `${mark}${move.to + 1}`] : []), to);
    } else {
      const origins = [hyphenated(`${board.cells[move.from]?.label ?? ''}`), square(move.from)].filter(Boolean);
      words.push(...origins.flatMap((origin) => ['', '-', 'x'].map((joint) => origin + joint + to)), to);
    }
  }
  return [...words.filter(Boolean), game.name(move.next)];
}

/** The offered moves that a word may mean, each outcome once. */
export function movesCalled<State>(game: Game<State>, state: State, roll: number | null, word: string): Move<State>[] {
  const moves = offeredMoves(game, state, roll);
  const byName = moves.filter(({ next }) => game.name(next) === word);
  const called = byName.length > 0 ? byName : moves.filter((move) => wordsFor(game, state, move).includes(word));
  return called.filter(
    ({ next }, index) => called.findIndex((each) => game.name(each.next) === game.name(next)) === index,
  );
}

/** The most usual word that can mean nothing but this move. */
export function wordFor<State>(game: Game<State>, state: State, roll: number | null, move: Move<State>): string {
  const name = game.name(move.next);
  const isSure = (word: string) => {
    const [only, other] = movesCalled(game, state, roll, word);
    return only && !other && game.name(only.next) === name;
  };
  return wordsFor(game, state, move).find(isSure) ?? name;
}
