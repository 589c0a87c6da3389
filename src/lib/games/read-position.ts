/** What a writer types, read as whichever game it is of: positions, the records that start from them, and sides. */

import { optionError, positionError } from '../core/errors.ts';
import { guardGame } from '../core/guard.ts';
import { at } from '../core/lists.ts';
import { type AnyGame, type GamePosition, otherSide, SIDES, type Side } from '../core/types.ts';
import { exactlyNamed, positionIn, positionsIn, tieError } from '../reading/find-positions.ts';
import { isProse } from '../reading/pasted-text.ts';
import { isSurelyAddress, plainText, withoutWrapping } from '../reading/plain-text.ts';
import { spellingsOf, vocabularyOf } from '../reading/spelling.ts';
import { rolledMoves } from '../records/move-words.ts';
import { type RecordOptions, recordIn } from '../records/plain.ts';
import type { GameRecord } from '../records/record.ts';
import { KITS, kitOf } from './index.ts';
import { replaceAddresses, spellOut, spellOutRecord } from './read-puzzle.ts';
import type { BookSource } from './teaching.ts';

/** Which game a text is of. Without `game`, the text tells. */
export interface GameChoice {
  /** A writer's own game, or the id of any. */
  readonly game?: AnyGame | string | undefined;
  /** The writer's own games, which are found by their ids or by how they spell a position. */
  readonly ownGames?: readonly AnyGame[] | undefined;
}

export function chosenGame({ game: id, ownGames = [] }: GameChoice): AnyGame | undefined {
  if (typeof id !== 'string') return id;
  const game = [...ownGames, ...BUILT_IN].find((each) => each.id === id);
  if (game) return game;
  const known = [...new Set(ownGames.map((each) => `"${each.id}"`))].join(', ');
  throw optionError(
    `No game has the id "${id}". ${known ? `Choose ${known}, or load` : 'Load'} it through Stillplay's options.`,
  );
}

const BUILT_IN = KITS.map(({ game }) => game);

/** Built-in games are told apart by the text, so that one which is named wrongly gets an error that says so. */
function readAs<Read extends { game: AnyGame }>(named: AnyGame | undefined, read: (games: AnyGame[]) => Read): Read {
  const found = read(named && !kitOf(named) ? [guardGame(named)] : BUILT_IN);
  if (!named || found.game.id === named.id) return found;
  throw optionError(`The position is of ${found.game.title}, but "game" says "${named.id}". Leave "game" out.`);
}

/** The one of a host's games that spells a position just so, where no built-in game does. */
function hostGameOf(text: string, hostGames: readonly AnyGame[]): AnyGame | undefined {
  const name = text.trim();
  const spells = (game: AnyGame) => exactlyNamed(game, name);
  const [game, rival] = [...new Map(hostGames.map((each) => [each.id, each])).values()].filter(spells);
  if (!game || BUILT_IN.some(spells)) return undefined;
  if (rival) throw tieError(name);
  return game;
}

/** An own game may spell a position in any way, so no word of its text is taken for an address of the book. */
const withBook = (text: string, game: AnyGame | undefined) =>
  game && !kitOf(game) ? { text, named: [] } : spellOut(text);

export interface ReadPosition extends GamePosition {
  /** The book's puzzle, if the text is its address and the roll is its own. */
  readonly fromBook?: BookSource | undefined;
}

/**
 * The one way from text to a position. A `roll` that is given comes before that of a pasted address.
 * Go on with the game that it returns: an own game comes back guarded, so that its errors name it and the state.
 */
export function readPosition(
  text: string,
  given: GameChoice & { readonly roll?: number | undefined } = {},
): ReadPosition {
  const named = chosenGame(given) ?? hostGameOf(text, given.ownGames ?? []);
  const book = withBook(text, named);
  const { game, state, roll: shown } = readAs(named, (games) => positionIn(book.text, games));
  const roll = given.roll ?? shown;
  const fromBook = book.named.find((puzzle) => puzzle.roll === roll);
  const position = { game, state, ...(roll !== undefined && { roll }), ...(fromBook && { fromBook }) };
  rolledMoves(position);
  return position;
}

/** Reads all the positions in some texts. They are to share a folder, so must belong to one game. Repeats count once. */
export const readPositions = (texts: readonly string[], ownGame?: AnyGame): { game: AnyGame; states: unknown[] } =>
  readAs(ownGame, (games) => {
    const positions = texts.flatMap((text) => positionsIn(withBook(text, ownGame).text, games));
    const { game } = at(positions, 0);
    const other = positions.find((position) => position.game !== game)?.game;
    if (other)
      throw positionError(`The positions mix ${game.title} and ${other.title}. Give each game its own folder.`);
    return { game, states: [...new Map(positions.map(({ name, state }) => [name, state])).values()] };
  });

/** Whether a line has words that are no part of a position. A name of any game is none. */
export const holdsProse = (line: string): boolean =>
  isProse(
    replaceAddresses(line, () => ''),
    spellingsOf(BUILT_IN),
  );

/** Whether a line has words that are only joined like a name, as in `win-win-game`, and that a built-in game passes over. */
export function holdsJoinedProse(line: string): boolean {
  const { isName, isSide, hasWords } = vocabularyOf(spellingsOf(BUILT_IN));
  const isWord = (letters: string) => hasWords(letters) && !isSide(letters);
  const words = withoutWrapping(plainText(replaceAddresses(line, () => '')))
    .toLowerCase()
    .split(/\s+/);
  return words.some(
    (word) =>
      /[-/]/.test(word) &&
      !isSurelyAddress(word) &&
      ![word, ...word.split(/[/\\#.,;:]/)].some(isName) &&
      word.match(/\p{L}{3,}/gu)?.some(isWord),
  );
}

/** Reads a record of a built-in game, or of the writer's own. */
export const readRecord = (text: string, given: GameChoice & RecordOptions = {}): GameRecord =>
  readAs(chosenGame(given), (games) =>
    recordIn(
      games.some(kitOf) ? spellOutRecord(text) : text,
      games,
      games.flatMap((game) => kitOf(game)?.recordForm ?? []),
      given,
    ),
  );

/** Reads a side's name, or `none`. Without one, the engine takes the side that is not to move. */
export function readEngineSide(game: AnyGame, states: readonly unknown[], text: string | undefined): Side | null {
  const names = game.sides.map((side) => side.toLowerCase());
  const refusal = (cause: string) => optionError(`${cause} ${names.join(', ')} or none.`);
  if (text === undefined) {
    const turns = states.map((state) => game.turn(state));
    const [side, rival] = new Set(turns.flatMap((turn) => (turn.kind === 'over' ? [] : [turn.side])));
    if (rival === undefined) return side === undefined ? null : otherSide(side);
    throw refusal('The positions have different sides to move, so say which the engine plays:');
  }
  const side = text.toLowerCase() === 'none' ? null : SIDES.find((each) => names[each] === text.toLowerCase());
  if (side !== undefined) return side;
  throw refusal(`The engine cannot play ${JSON.stringify(text)} in ${game.title}. Choose`);
}
