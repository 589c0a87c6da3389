import { formatCount, StillplayError } from './errors.ts';
import { at, remembered } from './lists.ts';
import type { Solver } from './solver.ts';
import { type Game, type Move, moveGroups, type Side, type Turn } from './types.ts';

export interface Engine<State> {
  readonly side: Side;
  /** Picks one of `moves`. `isBuilt` tells whether a state has a page already, and so costs nothing more. */
  choose(moves: readonly Move<State>[], isBuilt: (state: State) => boolean): Move<State>;
}

/**
 * Always plays a best move. Among equals it keeps to `plannedBoards`, a set of names known to need few pages,
 * then to boards that are built already, then to the move listed last. Published addresses depend on this order.
 */
export function perfectEngine<State>(
  game: Game<State>,
  solver: Solver<State>,
  side: Side,
  plannedBoards?: ReadonlySet<string>,
): Engine<State> {
  return {
    side,
    choose(moves, isBuilt) {
      const best = solver.bestMoves(side, moves).reverse();
      return (
        best.find(({ next }) => plannedBoards?.has(game.name(next))) ??
        best.find(({ next }) => isBuilt(next)) ??
        at(best, 0)
      );
    },
  };
}

export const PAGE_LIMIT = 20_000;

/** A move of the engine's, with the state that it was made in. */
export interface EngineMove<State> {
  readonly before: State;
  readonly beforeName: string;
  readonly move: Move<State>;
}

export const isSameEngineMove = <State>(a: EngineMove<State>, b: EngineMove<State>): boolean =>
  a.beforeName === b.beforeName &&
  a.move.from === b.move.from &&
  a.move.to === b.move.to &&
  a.move.label === b.move.label;

/** How a board is come to. */
export interface WaysIn<State> {
  /** The different moves of the engine that end there. */
  readonly engineMoves: readonly EngineMove<State>[];
  /** Whether it is also a start, or follows a player's move. */
  readonly hasOthers: boolean;
}

export interface Link<State> {
  readonly move: Move<State>;
  /** The engine's answer, when it needs no die and so is folded into the same link. */
  readonly reply?: Move<State>;
  /** The link's last move, if that is the engine's. */
  readonly engineMove?: EngineMove<State> | undefined;
  /** The name of the board that the link leads to. */
  readonly target: string;
  /** In a game against an engine: the side that rolls the die on that board, if one does. */
  readonly roller: Side | null;
}

export interface Graph<State> {
  /** Every board to build, by name, each once however many ways lead to it. */
  readonly boards: ReadonlyMap<string, State>;
  /** A board's links: one group for each face of the die, one in all without a die, none when the game is over. */
  linksFrom(state: State, turn?: Turn<State>): Link<State>[][];
  waysInto(name: string): WaysIn<State>;
}

const rollerIn = <State>(turn: Turn<State>): Side | null => (turn.kind === 'roll' ? turn.side : null);

const NO_ENGINE_MOVE = { engineMoves: [], hasOthers: true };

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
  const waysIn = new Map<string, WaysIn<State>>();
  // Only the engine's choices are kept. Links are cheap to derive again, and would fill the memory.
  const choices = new Map<string, number[]>();
  // Spares asking for the turn of a board that was reached before, which would make all of its moves.
  const rollers = new Map<string, Side | null>();

  function engineChoice(player: Engine<State>, name: string, group: number, moves: readonly Move<State>[]) {
    const chosen = remembered(choices, name, (): number[] => []);
    chosen[group] ??= moves.indexOf(player.choose(moves, (state) => boards.has(game.name(state))));
    return at(moves, chosen[group]);
  }

  function linkFor(move: Move<State>, own?: EngineMove<State>): Link<State> {
    const name = game.name(move.next);
    const roller = engine ? rollers.get(name) : null;
    if (!engine || roller !== undefined) return { move, engineMove: own, target: name, roller: roller ?? null };
    const turn = game.turn(move.next);
    if (turn.kind !== 'choose' || turn.side !== engine.side) {
      rollers.set(name, rollerIn(turn));
      return linkFor(move, own);
    }
    const reply = engineChoice(engine, name, 0, turn.moves);
    const engineMove = { before: move.next, beforeName: name, move: reply };
    return { move, reply, engineMove, target: game.name(reply.next), roller: rollerIn(game.turn(reply.next)) };
  }

  /** `onLink` sees each link as it is made, so that the engine's next choice can reuse the board behind it. */
  function linksFrom(state: State, turn = game.turn(state), onLink?: (link: Link<State>) => void): Link<State>[][] {
    const mover = turn.kind !== 'over' && turn.side === engine?.side ? engine : undefined;
    const beforeName = mover ? game.name(state) : '';
    // Faces that share a move share its link.
    const links = new Map<Move<State>, Link<State>>();
    return moveGroups(turn).map((moves, group) => {
      const offered = mover ? [engineChoice(mover, beforeName, group, moves)] : moves;
      return offered.map((move) =>
        remembered(links, move, () => {
          const link = linkFor(move, mover && { before: state, beforeName, move });
          onLink?.(link);
          return link;
        }),
      );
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

  function addLink({ move, reply, engineMove, target }: Link<State>): void {
    const { engineMoves, hasOthers } = waysIn.get(target) ?? { engineMoves: [], hasOthers: boards.has(target) };
    addBoard(target, (reply ?? move).next);
    if (!engineMove) {
      if (engineMoves.length > 0) waysIn.set(target, { engineMoves, hasOthers: true });
    } else if (!engineMoves.some((known) => isSameEngineMove(known, engineMove))) {
      waysIn.set(target, { engineMoves: [...engineMoves, engineMove], hasOthers });
    }
  }

  for (const start of starts) addBoard(game.name(start), start);
  // A map's iterator also visits what is added on the way, which makes this a breadth-first walk.
  for (const state of boards.values()) linksFrom(state, game.turn(state), addLink);

  return { boards, linksFrom, waysInto: (name) => waysIn.get(name) ?? NO_ENGINE_MOVE };
}
