import { assertNoCycle } from './cycles.ts';
import { StillplayError } from './errors.ts';
import { type AnyMove, type Board, type Game, moveGroups, type Turn } from './types.ts';

/** The style sheet has a class for each row and column up to this. */
const LARGEST_BOARD = 9;

const FILE_NAME = /^[a-z0-9][a-z0-9-]{0,99}$/;
const DEFAULT_LIMIT = 50_000;

/** The same text for equal states, whatever the order of their keys. */
const fingerprint = (state: unknown): string =>
  JSON.stringify(state, (_key, value) => {
    if (typeof value === 'bigint') return `${value}n`;
    if (value instanceof Map || value instanceof Set) return [...value].map(fingerprint).sort();
    const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });

function boardFault({ columns, cells }: Board): string | undefined {
  const sides = [columns, cells.length / columns];
  if (sides.every((side) => Number.isInteger(side) && side >= 1 && side <= LARGEST_BOARD)) return undefined;
  return `draws ${cells.length} cells in ${columns} columns. Use a full rectangle, up to ${LARGEST_BOARD} cells a side.`;
}

function turnFault<State>(turn: Turn<State>, board: Board): string | undefined {
  if (turn.kind === 'roll' && turn.faces.length !== 6) return `has a die with ${turn.faces.length} faces. Give it six.`;
  const groups = moveGroups(turn);
  if (groups.some((moves) => moves.length === 0)) return 'offers no move. End the game there, or give it a move.';
  const isOnBoard = ({ from, to }: AnyMove<State>) =>
    [from ?? to, to].every((cell) => cell !== undefined && cell in board.cells);
  if (!groups.flat().every(isOnBoard)) return 'has a move off the board. Number the cells from 0, row by row.';
  return undefined;
}

/** Throws unless `game` has every part of a game. */
export function assertShape(game: Partial<Game<unknown>> | undefined): void {
  const missing = [
    ...(['name', 'parse', 'turn', 'board'] as const).filter((key) => typeof game?.[key] !== 'function'),
    ...(FILE_NAME.test(game?.id ?? '') ? [] : ['id']),
    ...(game?.title ? [] : ['title']),
    ...(game?.sides?.length === 2 ? [] : ['sides']),
  ];
  if (missing.length > 0) {
    throw new StillplayError('game', `The game lacks a valid ${missing.join(', ')}. Compare it with the Game type.`);
  }
}

/**
 * Checks that a game keeps the promises of its interface, in up to `limit` states that follow from `starts`.
 * Throws at the first fault, and otherwise returns how many states it checked.
 */
export function checkGame<State>(game: Game<State>, starts: readonly State[], limit = DEFAULT_LIMIT): number {
  assertShape(game);
  const seen = new Map<string, string>();
  const line: string[] = [];
  const fault = (message: string) => new StillplayError('game', `${game.title} ${message}`);

  function checkState(state: State, name: string, contents: string): Turn<State> {
    if (!FILE_NAME.test(name) || name === 'index') {
      throw fault(`names a state "${name}". A name is a file name: use a-z, 0-9 and "-", and not "index".`);
    }
    const parsed = fingerprint(game.parse(name));
    if (parsed !== contents) throw twoStates(name, contents, parsed);
    const turn = game.turn(state);
    const board = game.board(state);
    if (fingerprint(state) !== contents) throw fault(`changes the state ${name}. Copy a state before changing it.`);
    const problem = boardFault(board) ?? turnFault(turn, board);
    if (problem) throw fault(`in ${name} ${problem}`);
    return turn;
  }

  function twoStates(name: string, one: string, other: string): StillplayError {
    return fault(
      `has two states under one name, "${name}": ${one} and ${other}. Put all that tells them apart in the name, and read it back in parse.`,
    );
  }

  function visit(state: State): void {
    const name = game.name(state);
    const contents = fingerprint(state);
    const namesake = seen.get(name);
    if (namesake !== undefined && namesake !== contents) throw twoStates(name, namesake, contents);
    assertNoCycle(game, line, name);
    if (namesake !== undefined || seen.size >= limit) return;
    seen.set(name, contents);
    line.push(name);
    for (const move of new Set(moveGroups(checkState(state, name, contents)).flat())) visit(move.next);
    line.pop();
  }

  starts.forEach(visit);
  return seen.size;
}
