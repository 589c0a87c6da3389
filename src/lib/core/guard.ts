import { positionError, StillplayError } from './errors.ts';
import { boardFault, invalidParts, shown, turnFault } from './faults.ts';
import type { AnyGame, Game } from './types.ts';

const guards = new WeakMap<AnyGame, AnyGame>();

/** The same text for equal states, whatever the order of their keys. */
export const fingerprint = (state: unknown): string =>
  JSON.stringify(state, (_key, value) => {
    if (typeof value === 'bigint') return `${value}n`;
    if (value instanceof Map || value instanceof Set) return [...value].map(fingerprint).sort();
    const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });

/** Throws unless `game` has every part of a game. */
function assertShape(game: Partial<AnyGame> | undefined): void {
  const invalid = invalidParts(game ?? {});
  if (invalid.length === 0) return;
  const title = invalid.includes('title') ? 'The game' : game?.title;
  throw new StillplayError('game', `${title} lacks a valid ${invalid.join(', ')}. Compare it with the Game type.`);
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The first place in a stack trace, which is in the game's own file. */
function placeOf(error: unknown): string {
  const place = error instanceof Error && /([^\s/\\(]+?)(?:\?\S*)?(:\d+):\d+\)?$/m.exec(error.stack ?? '');
  return place ? ` (${place[1]}${place[2]})` : '';
}

function guardOf<State>(game: Game<State>): Game<State> {
  const { id, title, sides, rules, teasing, cellName, explainRoll, explainResult } = game;

  /** A state's name, or its contents if naming it is what fails. */
  function identify(state: State): string {
    for (const describe of [() => game.name(state), () => fingerprint(state)]) {
      try {
        const text = describe();
        if (typeof text === 'string') return text;
      } catch {}
    }
    return shown(state);
  }

  function run<Result>(
    part: string,
    where: () => string,
    call: () => Result,
    faultOf: (result: Result) => string | undefined,
  ): Result {
    let result: Result;
    try {
      result = call();
    } catch (error) {
      const message = `${title} threw in ${part}, for ${where()}: ${messageOf(error)}${placeOf(error)}`;
      throw Object.assign(new StillplayError('game', message), { cause: error });
    }
    const fault = faultOf(result);
    if (fault) throw new StillplayError('game', `${title} in ${where()} ${fault}`);
    return result;
  }

  const say = (part: string, where: () => string, call: () => string) =>
    run(part, where, call, (text) =>
      typeof text === 'string' ? undefined : `returns ${shown(text)} from ${part}. Return text.`,
    );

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
    ...(rules && { rules }),
    ...(teasing !== undefined && { teasing }),
    parse,
    name: (state) =>
      say(
        'name',
        () => identify(state),
        () => game.name(state),
      ),
    turn: (state) =>
      run(
        'turn',
        () => identify(state),
        () => game.turn(state),
        turnFault,
      ),
    board: (state) =>
      run(
        'board',
        () => identify(state),
        () => game.board(state),
        boardFault,
      ),
    ...(cellName && {
      cellName: (cell) =>
        say(
          'cellName',
          () => `cell ${cell}`,
          () => cellName.call(game, cell),
        ),
    }),
    ...(explainRoll && {
      explainRoll: (state, roll) =>
        say(
          'explainRoll',
          () => identify(state),
          () => explainRoll.call(game, state, roll) ?? '',
        ),
    }),
    ...(explainResult && {
      explainResult: (state) =>
        say(
          'explainResult',
          () => identify(state),
          () => explainResult.call(game, state) ?? '',
        ),
    }),
  };
}

/** The same game, but whatever it throws or wrongly returns becomes an error that names it and the state. */
export function guardGame<State>(game: Game<State>): Game<State> {
  const known = guards.get(game);
  if (known) return known as Game<State>;
  assertShape(game);
  const guard = guardOf(game);
  guards.set(game, guard).set(guard, guard);
  return guard;
}
