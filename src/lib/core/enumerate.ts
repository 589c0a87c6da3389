import type { Engine } from './engine.ts';
import { formatCount, StillplayError } from './errors.ts';
import { at } from './lists.ts';
import { type AnyMove, type Game, moveGroups } from './types.ts';

export const PAGE_LIMIT = 20_000;

export interface Link<State> {
  readonly move: AnyMove<State>;
  /** The engine's answer, when it needs no die and so is folded into the same link. */
  readonly reply?: AnyMove<State>;
  /** The name of the board that the link leads to. */
  readonly target: string;
}

export interface Graph<State> {
  /** Every board to build, by name, each once however many ways lead to it. */
  readonly boards: ReadonlyMap<string, State>;
  /** A board's links: one group for each face of the die, one in all without a die, none when the game is over. */
  linksFrom(state: State): Link<State>[][];
  /** The different folded replies that lead to a board. */
  repliesInto(name: string): readonly AnyMove<State>[];
}

export interface GraphRequest<State> {
  readonly game: Game<State>;
  readonly starts: readonly State[];
  /** Without an engine, both sides get all their moves. */
  readonly engine?: Engine<State> | undefined;
  readonly maxPages?: number | undefined;
}

/** Finds every board that can follow from the starts. Addresses depend on the order of this walk: keep it. */
export function enumerate<State>({ game, starts, engine, maxPages = PAGE_LIMIT }: GraphRequest<State>): Graph<State> {
  const boards = new Map<string, State>();
  const replies = new Map<string, AnyMove<State>[]>();
  // Only the engine's choices are kept. Links are cheap to derive again, and would fill the memory.
  const choices = new Map<string, number>();

  function engineMove(player: Engine<State>, key: string, moves: readonly AnyMove<State>[]): AnyMove<State> {
    const index = choices.get(key) ?? moves.indexOf(player.choose(moves, (state) => boards.has(game.name(state))));
    choices.set(key, index);
    return at(moves, index);
  }

  function linkFor(move: AnyMove<State>): Link<State> {
    const name = game.name(move.next);
    const turn = engine && game.turn(move.next);
    if (!engine || turn?.kind !== 'choose' || turn.side !== engine.side) return { move, target: name };
    const reply = engineMove(engine, `${name}/0`, turn.moves);
    return { move, reply, target: game.name(reply.next) };
  }

  /** `onLink` sees each link as it is made, so that the engine's next choice can reuse the board behind it. */
  function linksFrom(state: State, onLink?: (link: Link<State>) => void): Link<State>[][] {
    const turn = game.turn(state);
    const isEnginesTurn = turn.kind !== 'over' && turn.side === engine?.side;
    return moveGroups(turn).map((moves, group) => {
      const offered = engine && isEnginesTurn ? [engineMove(engine, `${game.name(state)}/${group}`, moves)] : moves;
      return offered.map((move) => {
        const link = linkFor(move);
        onLink?.(link);
        return link;
      });
    });
  }

  function addBoard(name: string, state: State): void {
    if (boards.has(name)) return;
    if (boards.size >= maxPages) {
      throw new StillplayError(
        'page-limit',
        `This game needs more than ${formatCount(maxPages)} pages. Raise the page limit, or start later in the game.`,
      );
    }
    boards.set(name, state);
  }

  function addLink({ move, reply, target }: Link<State>): void {
    addBoard(target, (reply ?? move).next);
    if (!reply) return;
    const known = replies.get(target) ?? [];
    if (!known.some(({ from, to }) => from === reply.from && to === reply.to)) replies.set(target, [...known, reply]);
  }

  for (const start of starts) addBoard(game.name(start), start);
  // A map's iterator also visits what is added on the way, which makes this a breadth-first walk.
  for (const state of boards.values()) linksFrom(state, addLink);

  return { boards, linksFrom: (state) => linksFrom(state), repliesInto: (name) => replies.get(name) ?? [] };
}
