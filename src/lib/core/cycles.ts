import { StillplayError } from './errors.ts';
import type { Game } from './types.ts';

/** Well inside the call stack, and far beyond any game whose boards could be prerendered. */
export const LONGEST_GAME = 500;

export const tooLongError = <State>({ title }: Game<State>): StillplayError =>
  new StillplayError('game', `${title} can run past ${LONGEST_GAME} moves. Add a rule that ends it.`);

/** Throws if playing on from `line`, the names of the states so far, to `name` means that the game may never end. */
export function assertNoCycle<State>(game: Game<State>, line: readonly string[], name: string): void {
  if (line.includes(name)) {
    const cycle = [...line.slice(line.indexOf(name)), name].join(' → ');
    throw new StillplayError(
      'game',
      `${game.title} has a cycle: ${cycle}. Every game must end: forbid repetition, or count moves in the state.`,
    );
  }
  if (line.length > LONGEST_GAME) throw tooLongError(game);
}
