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
function exactlyNamed<State>(game: Game<State>, name: string): Found<State> | undefined {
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

/** The positions in a line of names and addresses. Only an address may have other words beside it. */
function namedIn<State>(game: Game<State>, line: string): Found<State>[] {
  const words = line.split(/[\s,;]+/).filter((word) => /\w/.test(word));
  const found = words.flatMap(
    (word) => exactlyNamed(game, word.replace(/[.!?]$/, '')) ?? fromAddress(game, word) ?? [],
  );
  return found.length === words.length || words.some(isSurelyAddress) ? found : [];
}

/** The game's `parse` may know further spellings, so it sees the text as it came before it sees it tidied. */
const spelt = <State>(game: Game<State>, text: string, tidied: string): Found<State> =>
  exactlyNamed(game, tidied.toLowerCase()) ??
  attempt(() => parsed(game, text.trim())) ??
  attempt(() => parsed(game, tidied.toLowerCase())) ??
  parsed(game, text.trim());

export function findOwnPositions<State>(text: string, game: Game<State>): Found<State>[] {
  assertReadable(text);
  const tidied = withoutWrapping(plainText(text)).trim();
  const lines = tidied.split(/\s*\n\s*/).map((line) => ({ line, found: namedIn(game, line) }));
  if (lines.every(({ found }) => found.length === 0)) return [spelt(game, text, tidied)];
  const isTitle = (line: string) => /\p{L}{3}/u.test(line) && !/\w-\w+-\w/.test(line);
  return lines.flatMap(({ line, found }) => (found.length > 0 || isTitle(line) ? found : spelt(game, line, line)));
}
