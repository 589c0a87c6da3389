/** How moves are written in a plain record. A game's board says all that is needed. */

import type { StillplayError } from '../core/errors.ts';
import { LONGEST_GAME } from '../core/faults.ts';
import { at } from '../core/lists.ts';
import { type AnyMove, type Game, moveGroups, rowCount, type Side, squareName } from '../core/types.ts';
import type { GameRecord, Ply, RecordDetails } from './record.ts';
import { recordError } from './record-text.ts';

/** "Take 2 from heap 1" becomes take-2-from-heap-1. */
const hyphenated = (label: string): string =>
  (
    label
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join('-');

/** The moves that a roll allows or, without one, that any roll does. */
export function offeredMoves<State>(game: Game<State>, state: State, roll: number | null): AnyMove<State>[] {
  const groups = moveGroups(game.turn(state));
  return [...new Set(roll === null ? groups.flat() : groups[roll - 1])];
}

/** Every word for a move, the usual one first. The last is the name of the state that it leads to. */
function wordsFor<State>(game: Game<State>, state: State, move: AnyMove<State>): string[] {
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
export function movesCalled<State>(
  game: Game<State>,
  state: State,
  roll: number | null,
  word: string,
): AnyMove<State>[] {
  const moves = offeredMoves(game, state, roll);
  const byName = moves.filter(({ next }) => game.name(next) === word);
  const called = byName.length > 0 ? byName : moves.filter((move) => wordsFor(game, state, move).includes(word));
  return called.filter(
    ({ next }, index) => called.findIndex((each) => game.name(each.next) === game.name(next)) === index,
  );
}

/** The most usual word that can mean nothing but this move. */
export function wordFor<State>(game: Game<State>, state: State, roll: number | null, move: AnyMove<State>): string {
  const name = game.name(move.next);
  const isSure = (word: string) => {
    const [only, other] = movesCalled(game, state, roll, word);
    return only && !other && game.name(only.next) === name;
  };
  return wordsFor(game, state, move).find(isSure) ?? name;
}

const MOST_LISTED = 9;

/** Plays a record through as it is read, whatever its form. */
export class Recorder<State> {
  readonly game: Game<State>;
  readonly #start: State;
  readonly #plies: Ply<State>[] = [];
  #opening: string | undefined;

  constructor(game: Game<State>, start: State) {
    this.game = game;
    this.#start = start;
  }

  get state(): State {
    const last = this.#plies.at(-1);
    return last ? last.state : this.#start;
  }

  /** The number of the ply that comes next. */
  get ply(): number {
    return this.#plies.length + 1;
  }

  error(line: number, reason: string): StillplayError {
    return recordError({ line, ply: this.ply }, reason);
  }

  /** The side that moves next. Throws if no move can follow, or not with this roll. */
  sideToMove(line: number, roll: number | null): Side {
    const turn = this.game.turn(this.state);
    if (turn.kind === 'over') {
      const result = turn.winner === null ? 'it is a draw' : `${this.game.sides[turn.winner]} has won`;
      throw this.error(line, `The game is over: ${result}. Remove what follows, or make it a {comment}.`);
    }
    if (this.ply > LONGEST_GAME) throw this.error(line, `A record holds at most ${LONGEST_GAME} plies.`);
    if (roll !== null && turn.kind !== 'roll')
      throw this.error(line, 'No die is rolled for this move. Leave the roll out.');
    if (roll !== null && (roll < 1 || roll > 6)) throw this.error(line, `A die shows 1 to 6, not ${roll}.`);
    return turn.side;
  }

  /** A sentence that lists what could have been played. */
  choices(side: Side, roll: number | null): string {
    const { game, state } = this;
    const moves = offeredMoves(game, state, roll);
    const words = new Set(moves.slice(0, MOST_LISTED).map((move) => wordFor(game, state, roll, move)));
    const list = [...words, ...(moves.length > MOST_LISTED ? ['…'] : [])].join(', ');
    return `In ${game.name(state)}${roll === null ? '' : ` with a ${roll}`}, ${game.sides[side]} can play ${list}.`;
  }

  play(side: Side, roll: number | null, move: AnyMove<State>): void {
    this.#plies.push({ side, roll, move, state: move.next });
  }

  /** Adds to the comment on the last move, or on the start. */
  comment(text: string): void {
    const last = this.#plies.length - 1;
    const joined = (before: string | undefined) => (before ? `${before} ${text}` : text);
    if (last < 0) this.#opening = joined(this.#opening);
    else this.#plies[last] = { ...at(this.#plies, last), comment: joined(at(this.#plies, last).comment) };
  }

  /** If the moves reach the end, they say who won, whatever the header claims. */
  finish({ winner: claimed, ...details }: RecordDetails): GameRecord<State> {
    const turn = this.game.turn(this.state);
    const winner = turn.kind === 'over' ? (turn.winner ?? undefined) : claimed;
    return {
      game: this.game,
      start: this.#start,
      plies: this.#plies,
      ...details,
      ...(winner !== undefined && { winner }),
      ...(this.#opening && { comment: this.#opening }),
    };
  }
}
