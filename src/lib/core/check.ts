import { gameError, type StillplayError } from './errors.ts';
import { assertNoCycle, FILE_NAME, fingerprint, guardGame, tooLongError } from './guard.ts';
import { type Board, type Game, LONGEST_GAME, type Move, moveGroups, type Turn } from './types.ts';

const DEFAULT_LIMIT = 50_000;

/** Faults in the moves that are offered together: a player must be able to tap each, and to hear which is which. */
function choiceFault<State>(game: Game<State>, moves: readonly Move<State>[], board: Board): string | undefined {
  const outcomes = new Map<string, string>();
  for (const { from, to, label, next } of moves) {
    if (
      to !== undefined &&
      ![to, from ?? to].every((cell) => Number.isInteger(cell) && cell >= 0 && cell < board.cells.length)
    ) {
      return 'has a move off the board. Number the cells from 0, row by row.';
    }
    const name = game.name(next);
    const look = label
      ? `labelled ${JSON.stringify(label)}`
      : from === undefined
        ? `on cell ${to}`
        : `from cell ${from} to cell ${to}`;
    const other = outcomes.get(look) ?? name;
    if (other !== name) {
      return `has two moves ${look}, to ${other} and to ${name}, which a player cannot tell apart. Give each a label of its own.`;
    }
    outcomes.set(look, name);
  }
  return undefined;
}

/**
 * Checks that a game keeps the promises of its interface, in up to `limit` states that follow from `starts`.
 * Throws at the first fault, and otherwise returns how many states it checked.
 */
export function checkGame<State>(candidate: Game<State>, starts: readonly State[], limit = DEFAULT_LIMIT): number {
  const game = guardGame(candidate);
  const seen = new Map<string, string>();
  const movesLeft = new Map<string, number>();
  const line: string[] = [];
  const fault = (message: string) => gameError(`${game.title} ${message}`);

  /** The guard checks what comes back. */
  function askForWords(state: State, turn: Turn<State>): void {
    if (turn.kind === 'over') game.explainResult?.(state);
    if (turn.kind === 'roll') for (const face of turn.faces.keys()) game.explainRoll?.(state, face + 1);
    for (const { to } of moveGroups(turn).flat()) if (to !== undefined) game.cellName?.(to);
  }

  function checkState(state: State, name: string, contents: string): Turn<State> {
    if (!FILE_NAME.test(name) || name === 'index') {
      throw fault(`names a state "${name}". A name is a file name: use a-z, 0-9 and "-", and not "index".`);
    }
    const parsed = fingerprint(game.parse(name));
    if (parsed !== contents) throw twoStates(name, contents, parsed);
    const turn = game.turn(state);
    const board = game.board(state);
    if (fingerprint(state) !== contents) throw fault(`changes the state ${name}. Copy a state before changing it.`);
    const problem = moveGroups(turn)
      .map((moves) => choiceFault(game, moves, board))
      .find(Boolean);
    if (problem) throw fault(`in ${name} ${problem}`);
    askForWords(state, turn);
    return turn;
  }

  function twoStates(name: string, one: string, other: string): StillplayError {
    return fault(
      `has two states under one name, "${name}": ${one} and ${other}. Put all that tells them apart in the name, and read it back in parse.`,
    );
  }

  /** Returns the most moves that can follow. */
  function visit(state: State): number {
    const name = game.name(state);
    const contents = fingerprint(state);
    const namesake = seen.get(name);
    if (namesake !== undefined && namesake !== contents) throw twoStates(name, namesake, contents);
    assertNoCycle(game, line, name);
    if (namesake !== undefined || seen.size >= limit) return movesLeft.get(name) ?? 0;
    seen.set(name, contents);
    line.push(name);
    const moves = new Set(moveGroups(checkState(state, name, contents)).flat());
    const longest = Math.max(0, ...[...moves].map(({ next }) => 1 + visit(next)));
    if (longest > LONGEST_GAME) throw tooLongError(game);
    line.pop();
    movesLeft.set(name, longest);
    return longest;
  }

  for (const start of starts) visit(start);
  return seen.size;
}
