/** Reads positions of a writer's own game, whose `parse` need know nothing but its own names. */

import { positionError } from '../core/errors.ts';
import { FILE_NAME } from '../core/faults.ts';
import type { Game } from '../core/types.ts';
import { isSurelyAddress, readAddress } from './address-text.ts';
import { assertReadable, type Found } from './find-positions.ts';
import { plainText, quoted, withoutWrapping } from './plain-text.ts';

function parsed<State>(game: Game<State>, text: string): Found<State> {
  const state = game.parse(text);
  const name = game.name(state);
  if (FILE_NAME.test(name)) return { state, name };
  throw positionError(
    `${game.title} reads ${quoted(text)} as a state named ${quoted(name)}. A name is a file name: use a-z, 0-9 and "-".`,
  );
}

function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A `parse` that checks little makes a state of any text. A name that comes back as it went in is sure. */
export function exactlyNamed<State>(game: Game<State>, name: string): Found<State> | undefined {
  const found = attempt(() => parsed(game, name));
  return found?.name === name ? found : undefined;
}

function fromAddress<State>(game: Game<State>, word: string): Found<State> | undefined {
  if (!/[/\\#.]/.test(word)) return undefined;
  const { names, roll } = readAddress(word);
  const found = exactlyNamed(game, names[0] ?? '');
  if (found) return { ...found, roll };
  if (!isSurelyAddress(word)) return undefined;
  throw positionError(`That address names no board of ${game.title}. Copy the address of one of its board pages.`);
}

export function findOwnPositions<State>(text: string, game: Game<State>): Found<State>[] {
  assertReadable(text);
  const tidied = withoutWrapping(plainText(text)).trim();
  const lines = tidied.split(/\s*\n\s*/);
  const addresses = tidied.split(/\s+/).filter(isSurelyAddress);
  if (addresses.length > 0) {
    return tidied.split(/\s+/).flatMap((word) => fromAddress(game, word) ?? exactlyNamed(game, word) ?? []);
  }
  const named = lines.flatMap((line) => exactlyNamed(game, line) ?? []);
  if (named.length === lines.length || named.length > 1) {
    return lines.map((line) => exactlyNamed(game, line) ?? parsed(game, line));
  }
  const found =
    attempt(() => parsed(game, text.trim())) ??
    fromAddress(game, tidied) ??
    attempt(() => parsed(game, tidied.toLowerCase())) ??
    named[0];
  return [found ?? parsed(game, text.trim())];
}
