/** What a writer types, read as whichever game it is of: positions, the records that start from them, and sides. */

import { positionError, StillplayError } from '../core/errors.ts';
import { guardGame } from '../core/guard.ts';
import { at } from '../core/lists.ts';
import { type AnyGame, otherSide, type Side } from '../core/types.ts';
import {
  exactlyNamed,
  type Found,
  findOwnPositions,
  findPositions,
  onlyPosition,
  tieError,
} from '../reading/find-positions.ts';
import { isProse } from '../reading/pasted-text.ts';
import { type RecordOptions, type RecordReader, readRecordWith } from '../records/plain.ts';
import type { GameRecord, Line } from '../records/record.ts';
import { KITS, kitOf } from './index.ts';

export interface GamePosition {
  readonly game: AnyGame;
  readonly state: unknown;
  /** The roll that a pasted address shows, as in `#roll-4`. */
  readonly roll?: number | undefined;
}

function positionsIn(text: string, ownGame: AnyGame | undefined): (Found & { readonly game: AnyGame })[] {
  if (ownGame && !kitOf(ownGame)) {
    const game = guardGame(ownGame);
    return findOwnPositions(text, game).map((found) => ({ ...found, game }));
  }
  const kits = KITS.filter(({ game }) => game === (ownGame ?? game));
  const spellings = kits.map(({ spelling }) => spelling);
  return findPositions(text, spellings).map((found) => ({
    ...found,
    game: at(kits, spellings.indexOf(found.spelling)).game,
  }));
}

/** The one of a host's games that spells a position just so, where no built-in game does. */
export function hostGameOf(text: string, hostGames: readonly AnyGame[]): AnyGame | undefined {
  const name = text.trim();
  const spells = (game: AnyGame) => exactlyNamed(game, name);
  const [game, rival] = [...new Map(hostGames.map((each) => [each.id, each])).values()].filter(spells);
  if (!game || KITS.some((kit) => spells(kit.game))) return undefined;
  if (rival) throw tieError(name);
  return game;
}

/**
 * Reads one position of a built-in game, or of the writer's own.
 * Go on with the game that it returns: an own game comes back guarded, so that its errors name it and the state.
 */
export function readPosition(text: string, ownGame?: AnyGame): GamePosition {
  const { game, state, roll } = onlyPosition(positionsIn(text, ownGame));
  return roll === undefined ? { game, state } : { game, state, roll };
}

/** Reads all the positions in some texts. They are to share a folder, so must belong to one game. Repeats count once. */
export function readPositions(texts: readonly string[], ownGame?: AnyGame): { game: AnyGame; states: unknown[] } {
  const positions = texts.flatMap((text) => positionsIn(text, ownGame));
  const { game } = at(positions, 0);
  const other = positions.find((position) => position.game !== game);
  if (other) {
    throw positionError(`The positions mix ${game.title} and ${other.game.title}. Give each game its own folder.`);
  }
  return { game, states: [...new Map(positions.map(({ name, state }) => [name, state])).values()] };
}

/** Whether a line has words that are no part of a position. */
export const holdsProse = (line: string): boolean =>
  isProse(
    line,
    KITS.map(({ spelling }) => spelling),
  );

/** Reads a record of a built-in game, or of the writer's own. */
export function readRecord(input: string, ownGame?: AnyGame, options?: RecordOptions): GameRecord {
  const reader: RecordReader<unknown> = {
    games: ownGame ? [ownGame] : KITS.map(({ game }) => game),
    readPosition: (text, game = ownGame) => readPosition(text, game),
    readingOf: (game) => kitOf(game)?.records,
    isProse: holdsProse,
  };
  return readRecordWith(reader, input, options);
}

/** Reads moves that follow from a position, as in a plain record. */
export function readLine({ game, state, roll }: GamePosition, text: string): Line {
  return readRecord(`${game.name(state)}${roll ? `.html#roll-${roll}` : ''} ${text}`, game);
}

function sideNotToMove(game: AnyGame, states: readonly unknown[]): Side | null {
  const turns = states.map((state) => game.turn(state));
  const [side, rival] = new Set(turns.flatMap((turn) => (turn.kind === 'over' ? [] : [turn.side])));
  if (rival === undefined) return side === undefined ? null : otherSide(side);
  throw new StillplayError(
    'option',
    `The positions have different sides to move, so say which the engine plays: ${sideWords(game).join(', ')} or none.`,
  );
}

const sideWords = (game: AnyGame): string[] => game.sides.map((side) => side.toLowerCase());

/** Reads a side's name, or `none`. Without one, the engine takes the side that is not to move. */
export function readEngineSide(game: AnyGame, states: readonly unknown[], text: string | undefined): Side | null {
  if (text === undefined) return sideNotToMove(game, states);
  const names = sideWords(game);
  const wanted = text.toLowerCase();
  if (wanted === 'none') return null;
  if (wanted === names[0]) return 0;
  if (wanted === names[1]) return 1;
  throw new StillplayError(
    'option',
    `The engine cannot play ${JSON.stringify(text)} in ${game.title}. Choose ${names.join(', ')} or none.`,
  );
}
