import { LONGEST_GAME } from '../core/cycles.ts';
import type { StillplayError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { AnyMove, Game, Side } from '../core/types.ts';
import { offeredMoves, wordFor } from './move-words.ts';
import type { GameRecord, Ply, RecordDetails } from './record.ts';
import { recordError } from './record-text.ts';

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
