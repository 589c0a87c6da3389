/** Reads the positions in a text, for any games that say how they are spelt. */

import { attempt, orPositionError, positionError, StillplayError } from '../core/errors.ts';
import { FILE_NAME } from '../core/guard.ts';
import { at } from '../core/lists.ts';
import { type Game, type GamePosition, SIDES, type Side } from '../core/types.ts';
import { faultyRows } from './grid-text.ts';
import { type Drawing, drawingOf, drawingsOf, type Reading } from './pasted-text.ts';
import {
  isSurelyAddress,
  LONGEST_INPUT,
  noBoardError,
  plainText,
  quoted,
  readAddress,
  withoutWrapping,
} from './plain-text.ts';
import { type Spelling, sideNamed, spellingsOf, vocabularyOf } from './spelling.ts';

const LONGEST_LINE = 2000;

interface Found<State = unknown> {
  readonly state: State;
  /** The canonical spelling. */
  readonly name: string;
  /** The roll that its address shows. */
  readonly roll?: number | undefined;
}

interface FoundIn<State = unknown> extends Found<State> {
  readonly spelling: Spelling<State>;
}

/** Throws unless the text has something in it, and not too much. */
function assertReadable(text: string): void {
  if (text.length > LONGEST_INPUT || text.split(/[\r\n]/).some(({ length }) => length > LONGEST_LINE)) {
    throw positionError('That is too long to be a position. Give the board only.');
  }
  if (!plainText(text).trim()) throw positionError('The position is empty. Give one such as x23-4o6-789.');
}

function sideToMove(spelling: Spelling, words: readonly string[]): Side | undefined {
  const [first, second] = spelling.sideWords.map(([shortest]) => shortest);
  const [side, rival] = new Set(
    words.map((word) => {
      const named = sideNamed(spelling, word);
      if (named !== undefined) return named;
      throw positionError(`${quoted(word)} is no side to move on this board, whose sides are ${first} and ${second}.`);
    }),
  );
  if (rival === undefined) return side;
  throw positionError(`Both sides are said to be next to move: ${words.map(quoted).join(' and ')}. Keep one.`);
}

/** So that even a faulty position gets its own game's error message. */
function resemblance({ symbols, sideWords }: Spelling, { rows }: Reading, sides: readonly string[]): number {
  const known = [...rows.join('')].filter((cell) => symbols.includes(cell));
  // The games share their digits, so a letter says more.
  return (
    known.length +
    known.filter((cell) => /\D/.test(cell)).length +
    (sides.some((side) => sideWords.flat().includes(side)) ? 2 : 0)
  );
}

/** The games in which a text is a position's one spelling, whatever the shape of their boards. */
function speltExactly<State>(text: string, spellings: readonly Spelling<State>[]): FoundIn<State>[] {
  const parts = text.split('-');
  return spellings.flatMap((spelling) => {
    const toMove = SIDES.find((side) => spelling.sideWords[side][0] === parts.at(-1));
    const state = orPositionError(() => spelling.fromRows(toMove === undefined ? parts : parts.slice(0, -1), toMove));
    return state instanceof StillplayError || spelling.make(state) !== text ? [] : { spelling, state, name: text };
  });
}

export const tieError = (name: string): StillplayError =>
  positionError(`${name} is a position in more than one game. Say which game you mean, with "game".`);

function readDrawing<State>(drawing: Drawing, spellings: readonly Spelling<State>[]): FoundIn<State> {
  const { text, rest, suffix, roll } = drawing;
  const [exact, tie] = drawing.sides.length > 0 ? [] : speltExactly(text, spellings);
  if (tie) throw tieError(text);
  if (exact) return { ...exact, roll };

  const readings = drawing.readings.length > 0 ? drawing.readings : [{ rows: faultyRows([rest, text]), side: suffix }];
  const attempts = readings.flatMap((reading) => {
    const sides = [...drawing.sides, ...(reading.side ? [reading.side] : [])];
    return spellings.map((spelling) => ({ spelling, reading, sides, fit: resemblance(spelling, reading, sides) }));
  });
  const found: FoundIn<State>[] = [];
  const faults: StillplayError[] = [];
  // Coordinates make a board look larger than it is, so the smaller reading explains a fault best.
  attempts.sort((a, b) => a.reading.rows.length - b.reading.rows.length || b.fit - a.fit);
  for (const { spelling, reading, sides } of attempts) {
    const state = orPositionError(() => spelling.fromRows(reading.rows, sideToMove(spelling, sides)));
    if (state instanceof StillplayError) faults.push(state);
    else found.push({ spelling, state, name: spelling.make(state), roll });
  }
  const [position] = found;
  if (!position) throw at(faults, 0);
  const other = found.find(({ name, spelling }) => name !== position.name || spelling !== position.spelling);
  if (!other) return position;
  if (other.name === position.name) throw tieError(other.name);
  throw positionError(
    `That can be read in two ways, since some marks may be either cells or coordinates and rules. Write ${position.name} or ${other.name}, whichever you mean.`,
  );
}

function drawingsIn(plain: string, spellings: readonly Spelling[]): Drawing[] {
  const vocabulary = vocabularyOf(spellings);
  const whole = drawingOf(plain.toLowerCase().slice(0, LONGEST_LINE), vocabulary);
  const isBare =
    vocabulary.strangers(whole.rest) === 0 && whole.readings.some(({ rows }) => /^[\w.]+$/.test(rows.join('')));
  if ((isBare || speltExactly(whole.text, spellings).length > 0) && plain.length <= LONGEST_LINE) return [whole];
  const drawings = drawingsOf(plain, spellings, vocabulary);
  if (drawings.length > 0) return drawings;

  // Nothing looks like a board, but the text may be one with several faults.
  if (vocabulary.isMostlyCells(whole.text.trim())) return [whole];
  if (/^\S+\/\S*$/.test(plain.trim())) throw noBoardError();
  throw positionError(`${quoted(plain)} holds no position. Give one such as x23-4o6-789, or a board's address.`);
}

export function findPositions<State>(text: string, spellings: readonly Spelling<State>[]): FoundIn<State>[] {
  assertReadable(text);
  const drawings = drawingsIn(plainText(text), spellings);
  return drawings.map((drawing, index) => {
    const found = orPositionError(() => readDrawing(drawing, spellings));
    if (!(found instanceof StillplayError)) return found;
    const which = drawings.length > 1 ? `Board ${index + 1} of ${drawings.length}, ${quoted(drawing.text)}: ` : '';
    throw positionError(which + found.message);
  });
}

/** The one position among those found. A link may well name it twice. */
export function onlyPosition<Position extends Found>(found: readonly Position[]): Position {
  const position = found.find(({ roll }) => roll !== undefined) ?? at(found, 0);
  const other = found.find(({ name, roll = position.roll }) => name !== position.name || roll !== position.roll);
  if (!other) return position;
  const both =
    other.name === position.name ? `rolls ${position.roll} and ${other.roll}` : `${position.name} and ${other.name}`;
  throw positionError(`That holds more than one position: ${both}. Give one only.`);
}

function parsed<State>(game: Game<State>, text: string): Found<State> {
  const state = game.parse(text);
  const name = game.name(state);
  if (FILE_NAME.test(name)) return { state, name };
  throw positionError(
    `${game.title} reads ${quoted(text)} as a state named ${quoted(name)}. A name is a file name: use a-z, 0-9 and "-".`,
  );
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

function findOwnPositions<State>(text: string, game: Game<State>): Found<State>[] {
  assertReadable(text);
  const tidied = withoutWrapping(plainText(text)).trim();
  const lines = tidied.split(/\s*\n\s*/).map((line) => ({ line, found: namedIn(game, line) }));
  if (lines.every(({ found }) => found.length === 0)) return [spelt(game, text, tidied)];
  const isTitle = (line: string) => /\p{L}{3}/u.test(line) && !/\w-\w+-\w/.test(line);
  return lines.flatMap(({ line, found }) => (found.length > 0 || isTitle(line) ? found : spelt(game, line, line)));
}

/** The positions in a text, of built-in games or of a single other one. */
export function positionsIn<State>(
  text: string,
  games: readonly Game<State>[],
): (Found<State> & GamePosition<State>)[] {
  const spellings = spellingsOf(games);
  if (spellings.length === 0)
    return findOwnPositions(text, at(games, 0)).map((found) => ({ ...found, game: at(games, 0) }));
  return findPositions(text, spellings).map((found) => ({
    ...found,
    game: at(games, spellings.indexOf(found.spelling)),
  }));
}

export const positionIn = <State>(text: string, games: readonly Game<State>[]): GamePosition<State> =>
  onlyPosition(positionsIn(text, games));
