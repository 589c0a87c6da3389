/** Guards a writer's own game. Each fault in what it returns is the end of a sentence that begins "Nim in 3-4-5-a". */
import { attempt, gameError, positionError, type StillplayError } from './errors.ts';
import {
  type AnyGame,
  type Board,
  type Game,
  LONGEST_GAME,
  type Move,
  moveGroups,
  type Piece,
  SIDE_COLOURS,
  SIDE_SHAPES,
  SIDES,
  type Turn,
} from './types.ts';

/** The style sheet has a class for each row and column up to this. */
const LARGEST_BOARD = 9;

export const FILE_NAME = /^[a-z0-9][a-z0-9-]{0,99}$/;

const isSide = (side: unknown): boolean => SIDES.some((each) => each === side);
const isText = (text: unknown): text is string => typeof text === 'string' && text.trim() !== '';
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isBetween = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

/** A wrong value as an error shows it. */
const shown = (value: unknown): string =>
  typeof value === 'string' ? JSON.stringify(value) : isObject(value) ? 'an object' : String(value);

/** The parts of a game that are missing or of the wrong kind. */
function invalidParts(game: Partial<Game<unknown>>): string[] {
  const { id, title, sides, rules, teasing, colours, shapes, plainBoard } = game;
  const isPairOf = (pair: unknown, names: readonly string[]) =>
    pair === undefined || (Array.isArray(pair) && pair.length === 2 && pair.every((name) => names.includes(name)));
  const isFunction = (key: keyof Game<unknown>) => typeof game[key] === 'function';
  const validity = {
    name: isFunction('name'),
    parse: isFunction('parse'),
    turn: isFunction('turn'),
    board: isFunction('board'),
    id: isText(id) && FILE_NAME.test(id),
    title: isText(title),
    sides: Array.isArray(sides) && sides.length === 2 && sides.every(isText) && sides[0] !== sides[1],
    [`colours (two of ${SIDE_COLOURS.join(', ')})`]: isPairOf(colours, SIDE_COLOURS),
    [`shapes (two of ${SIDE_SHAPES.join(', ')})`]: isPairOf(shapes, SIDE_SHAPES),
    'look (the sides must differ in colour or shape)':
      !colours || !shapes || colours[0] !== colours[1] || shapes[0] !== shapes[1],
    'plainBoard (true or false)': plainBoard === undefined || typeof plainBoard === 'boolean',
    'rules (a list of paragraphs)': rules === undefined || (Array.isArray(rules) && rules.every(isText)),
    'teasing (true or false)': teasing === undefined || typeof teasing === 'boolean',
    cellName: !game.cellName || isFunction('cellName'),
    explainRoll: !game.explainRoll || isFunction('explainRoll'),
    explainResult: !game.explainResult || isFunction('explainResult'),
  };
  return Object.entries(validity).flatMap(([part, isValid]) => (isValid ? [] : [part]));
}

function pieceFault(piece: Piece): string | undefined {
  if (!isObject(piece)) return `has ${shown(piece)} in a cell. Give each cell a piece, or null.`;
  const { side, label } = piece;
  if (side !== null && !isSide(side))
    return `has a piece whose side is ${shown(side)}. Use 0, 1, or null if it is neutral.`;
  return isObject(label) ? 'has a piece whose label is an object. Use text, which may be empty.' : undefined;
}

function boardFault(board: Board): string | undefined {
  if (!Array.isArray(board?.cells)) return 'has no board. Return { columns, cells } from board.';
  const { columns, cells, status } = board;
  if (![columns, cells.length / columns].every((side) => isBetween(side, 1, LARGEST_BOARD))) {
    return `draws ${cells.length} cells in ${columns} columns. Use a full rectangle, up to ${LARGEST_BOARD} cells a side.`;
  }
  if (status !== undefined && typeof status !== 'string')
    return `has ${shown(status)} as its status. Use a line of text.`;
  return cells.map((piece) => piece && pieceFault(piece)).find(Boolean) ?? undefined;
}

function moveFault(move: Move<unknown>): string | undefined {
  if (!isObject(move) || move.next === undefined) return 'has a move without next. Give it the state that it leads to.';
  if (move.label && !isText(move.label)) return `has a move labelled ${shown(move.label)}. Give it words.`;
  if (move.to !== undefined) return undefined;
  if (move.from !== undefined) return 'has a move with from but without to. Give it the cell that the player taps.';
  return move.label ? undefined : 'has a move with neither a cell nor a label. Give it to, or a label for its button.';
}

function turnFault(turn: Turn<unknown>): string | undefined {
  if (turn?.kind === 'over') {
    if (turn.winner === null || isSide(turn.winner)) return undefined;
    return `has ${shown(turn.winner)} as its winner. Use 0, 1, or null for a draw.`;
  }
  if (turn?.kind !== 'choose' && turn?.kind !== 'roll') {
    return `has a turn whose kind is ${shown((turn as { kind?: unknown })?.kind)}. Use "over", "choose" or "roll".`;
  }
  if (!isSide(turn.side)) return `has ${shown(turn.side)} as the side to move. Use 0 or 1.`;
  const groups = moveGroups(turn);
  if (!Array.isArray(groups) || !groups.every(Array.isArray)) {
    return turn.kind === 'roll' ? 'has a roll without faces. Give it six lists of moves.' : 'has no list of moves.';
  }
  if (turn.kind === 'roll' && groups.length !== 6) return `has a die with ${groups.length} faces. Give it six.`;
  if (groups.some((moves) => moves.length === 0)) return 'offers no move. End the game there, or give it a move.';
  return groups.flat().map(moveFault).find(Boolean);
}

export const tooLongError = <State>({ title }: Game<State>): StillplayError =>
  gameError(`${title} can run past ${LONGEST_GAME} moves. Add a rule that ends it.`);

/** Throws if playing on from `line`, the names of the states so far, to `name` means that the game may never end. */
export function assertNoCycle<State>(game: Game<State>, line: readonly string[], name: string): void {
  if (line.includes(name)) {
    const cycle = [...line.slice(line.indexOf(name)), name].join(' → ');
    throw gameError(
      `${game.title} has a cycle: ${cycle}. Every game must end: forbid repetition, or count moves in the state.`,
    );
  }
  if (line.length > LONGEST_GAME) throw tooLongError(game);
}

/** The same text for equal states, whatever the order of their keys. */
export const fingerprint = (state: unknown): string =>
  JSON.stringify(state, (_key, value) => {
    if (typeof value === 'bigint') return `${value}n`;
    if (value instanceof Map || value instanceof Set) return [...value].map(fingerprint).sort();
    const isRecord = isObject(value) && !Array.isArray(value);
    return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The first place in a stack trace, which is in the game's own file. */
function placeOf(error: unknown): string {
  const place = error instanceof Error && /([^\s/\\(]+?)(?:\?\S*)?(:\d+):\d+\)?$/m.exec(error.stack ?? '');
  return place ? ` (${place[1]}${place[2]})` : '';
}

function guardOf<State>(game: Game<State>): Game<State> {
  const { id, title, sides, colours, shapes, plainBoard, rules, teasing, cellName, explainRoll, explainResult } = game;

  /** A state's name, or its contents if naming it is what fails. */
  function identify(state: State): string {
    const name = attempt(() => game.name(state));
    return typeof name === 'string' ? name : (attempt(() => fingerprint(state)) ?? shown(state));
  }

  /** One of the game's functions, whose first argument is a state or else a cell. */
  const guarded =
    <Args extends unknown[], Result>(
      part: keyof AnyGame,
      call: (...args: Args) => Result,
      faultOf: (result: Result) => string | undefined = (text) =>
        typeof text === 'string' ? undefined : `returns ${shown(text)} from ${part}. Return text.`,
    ) =>
    (...args: Args): Result => {
      const where = () => (part === 'cellName' ? `cell ${args[0]}` : identify(args[0] as State));
      let result: Result;
      try {
        result = call.apply(game, args);
      } catch (error) {
        const message = `${title} threw in ${part}, for ${where()}: ${messageOf(error)}${placeOf(error)}`;
        throw Object.assign(gameError(message), { cause: error });
      }
      const fault = faultOf(result);
      if (fault) throw gameError(`${title} in ${where()} ${fault}`);
      return result;
    };

  function parse(text: string): State {
    try {
      const state = game.parse(text);
      if (state === undefined) throw new Error('Its parse returns nothing.');
      return state;
    } catch (error) {
      throw positionError(`${title} cannot read ${JSON.stringify(text.slice(0, 100))}: ${messageOf(error)}`);
    }
  }

  return {
    id,
    title,
    sides,
    ...(colours && { colours }),
    ...(shapes && { shapes }),
    ...(plainBoard && { plainBoard }),
    ...(rules && { rules }),
    ...(teasing !== undefined && { teasing }),
    parse,
    name: guarded('name', game.name),
    turn: guarded('turn', game.turn, turnFault),
    board: guarded('board', game.board, boardFault),
    ...(cellName && { cellName: guarded('cellName', cellName) }),
    ...(explainRoll && {
      explainRoll: guarded('explainRoll', (state: State, roll: number) => game.explainRoll?.(state, roll) ?? ''),
    }),
    ...(explainResult && {
      explainResult: guarded('explainResult', (state: State) => game.explainResult?.(state) ?? ''),
    }),
  };
}

const guards = new WeakMap<AnyGame, AnyGame>();

/** The same game, but whatever it throws or wrongly returns becomes an error that names it and the state. */
export function guardGame<State>(game: Game<State>): Game<State> {
  const known = guards.get(game);
  if (known) return known as Game<State>;
  const invalid = invalidParts(game ?? {});
  const title = invalid.includes('title') ? 'The game' : game.title;
  if (invalid[0]) throw gameError(`${title} lacks a valid ${invalid.join(', ')}. Compare it with the Game type.`);
  const guard = guardOf(game);
  guards.set(game, guard).set(guard, guard);
  return guard;
}
