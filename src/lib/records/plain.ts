/** The plain form of a record: a position, then moves, with white space between them and side lines in brackets. */
import { orPositionError, StillplayError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { Game, GamePosition, Move } from '../core/types.ts';
import { positionIn } from '../reading/find-positions.ts';
import { quoted } from '../reading/plain-text.ts';
import { spellingOf } from '../reading/spelling.ts';
import { movesCalled, offeredMoves } from './move-words.ts';
import {
  findStart,
  looksLikePosition,
  noStartError,
  type RecordEntry,
  recordEntries,
  recordWords,
  type Start,
} from './plain-words.ts';
import type { GameRecord, RecordForm, WrittenGame } from './record.ts';
import { isResult, passagesOf, type RecordPassage, recordError } from './record-text.ts';
import { Recorder } from './recorder.ts';

export interface RecordOptions {
  /** Which game to read from a text that holds several, counted from 1. */
  readonly gameNumber?: number | undefined;
}

/** A plain game has to be played through to be counted. */
const MOST_COUNTED = 100;

/** Why a position is not the next, if it comes close. */
function nearMiss<State>({ game, state }: Recorder<State>, written: State, roll: number | null): string | undefined {
  const name = game.name(written);
  if (name === game.name(state)) return `${name} repeats the position before it.`;
  const leadsThere = (from: State) => movesCalled(game, from, null, name).length > 0;
  if (leadsThere(state)) return `A ${roll} allows no move that leads to ${name}.`;
  const isTwoAway = offeredMoves(game, state, null).some(({ next }) => leadsThere(next));
  return isTwoAway ? `A move is missing: it takes two to reach ${name}.` : undefined;
}

/** The move that a word means, or the reason why there is none. */
function findMove<State>(recorder: Recorder<State>, text: string, roll: number | null): Move<State> | string {
  const { game, state } = recorder;
  if (!text) return 'The move is missing.';
  const [move, rival] = movesCalled(game, state, roll, text.toLowerCase());
  if (rival) return `${quoted(text)} may mean several moves.`;
  const known = move ?? spellingOf(game)?.whyIllegal?.(state, text.toLowerCase(), roll);
  if (known) return known;
  const written = orPositionError(() => positionIn(text, [game]));
  if (written instanceof StillplayError) {
    return looksLikePosition(text)
      ? `${quoted(text)} is neither a legal move nor a position. ${written.message}`
      : `${quoted(text)} is not a legal move.${/\d/.test(text) ? '' : ' A comment belongs in {braces}.'}`;
  }
  const name = game.name(written.state);
  const [leading] = movesCalled(game, state, roll, name);
  return (
    leading ??
    nearMiss(recorder, written.state, roll) ??
    `No move leads to ${name}. Put a blank line before a new game.`
  );
}

const isMoveNow = <State>({ game, state }: Recorder<State>, { text }: RecordEntry): boolean =>
  movesCalled(game, state, null, text.toLowerCase()).length > 0;

function playMove<State>(recorder: Recorder<State>, entry: RecordEntry): void {
  const { line, text } = entry;
  const { details, isInSideLine } = recorder;
  if (recorder.isClosed && !isInSideLine) throw recorder.error(line, 'A move follows the result. Remove one of them.');
  if (isResult(text) && !isMoveNow(recorder, entry)) {
    if (!isInSideLine) details.set('result', text);
    recorder.isClosed ||= !isInSideLine;
    return;
  }
  const expected = recorder.last ? null : recorder.level.firstRoll;
  const { roll = expected } = entry;
  if (roll && expected && roll !== expected && !isInSideLine) {
    throw recorder.error(line, `The start has a roll of ${expected}, but the first move has a ${roll}. Keep one.`);
  }
  const side = recorder.sideToMove(line, roll);
  const move = findMove(recorder, text, roll);
  const remedy =
    isInSideLine && roll && !entry.roll ? ' A move with another roll gives it, or ?: if it is unknown.' : '';
  if (typeof move === 'string') throw recorder.error(line, `${move} ${recorder.choices(side, roll)}${remedy}`);
  recorder.play(side, roll, move);
}

/** Where a cell's number is a move, a first "9." may be one with a full stop. Its place in the game tells. */
function isCell<State>(recorder: Recorder<State>, entries: readonly RecordEntry[], index: number): boolean {
  const { game, state, ply, last, levels } = recorder;
  const entry = at(entries, index);
  const [number, isFree] = [Number(entry.text), isMoveNow(recorder, entry)];
  if (!number || levels.some((level) => level.number) || !(isFree || (last && game.cellName))) return false;
  if (stepAfter(entries, index)?.kind !== 'move') return true;
  const plies = [ply, game.board(state).cells.filter(Boolean).length + 1];
  const fits = plies.some((count) => [count, Math.ceil(count / 2)].includes(number));
  const countsOn = entries.find(({ kind }, later) => later > index && kind === 'number')?.text === `${number + 1}`;
  if (!isFree || (fits ? !last : !countsOn)) return !fits;
  throw recorder.error(
    entry.line,
    `"${number}." may be a move or a move's number. Leave out the full stop, or number the moves from 1.`,
  );
}

/** Numbers may count plies or whole moves, and "3..." may repeat one, but each has a move and none is skipped. */
function countMove<State>(recorder: Recorder<State>, { text, line }: RecordEntry, hasMoveAfter: boolean): void {
  const [number, previous] = [Number.parseInt(text, 10), recorder.level.number];
  if (![number, number - 1].includes(previous ?? number)) {
    throw recorder.error(line, `A move is missing or out of order: number ${number} follows ${previous}.`);
  }
  if (!hasMoveAfter) throw recorder.error(line, `Move ${number} is missing after its number.`);
  recorder.level.number = number;
}

/** The first entry after `index` that is no author's text. */
function stepAfter(entries: readonly RecordEntry[], index: number): RecordEntry | undefined {
  let next = index + 1;
  while (entries[next]?.kind === 'comment' || entries[next]?.kind === 'header') next++;
  return entries[next];
}

function play<State>(recorder: Recorder<State>, entries: readonly RecordEntry[], index: number): void {
  const entry = at(entries, index);
  const { kind, line, text } = entry;
  const hasMoveAfter = kind === 'number' && stepAfter(entries, index)?.kind === 'move';
  if (kind === 'header') recorder.tags(entry);
  else if (kind === 'comment') recorder.comment(entry);
  else if (kind === 'sign') recorder.sign(line, text);
  else if (kind === '(') recorder.openSideLine(line);
  else if (kind === ')') recorder.closeSideLine(line);
  else if (kind === 'move' || isCell(recorder, entries, index)) playMove(recorder, entry);
  else countMove(recorder, entry, hasMoveAfter);
}

/** Reads moves that follow from a position. */
export function readLine<State>(start: GamePosition<State>, text: string): GameRecord<State> {
  const recorder = new Recorder(start);
  const entries = recordEntries(recordWords(passagesOf(text)), -1);
  for (const index of entries.keys()) play(recorder, entries, index);
  return recorder.finish();
}

/** Reads up to `most` games. */
function plainGames<State>(
  passages: readonly RecordPassage[],
  games: readonly Game<State>[],
  most: number,
): WrittenGame<State>[] {
  const words = recordWords(passages);
  const first = findStart(words, 0, games);
  if (!first) throw noStartError(words, games);
  const firstName = first.game.name(first.state);
  const entries = recordEntries(words, first.end);

  /** The start of another game, if that is why an entry cannot be played. A slip in a position must not pass for one. */
  function startAt({ place, line, text }: RecordEntry, recorder: Recorder<State>): Start<State> | undefined {
    const gap = line - (words[place - 1]?.line ?? line);
    const start = gap > 0 || looksLikePosition(text) ? findStart(words, place, games) : undefined;
    const { game, state } = recorder;
    if (!start || recorder.isClosed || start.game !== game || game.turn(state).kind === 'over') return start;
    if (nearMiss(recorder, start.state, null)) return undefined;
    const after = words[start.end + 1];
    return gap > 1 || game.name(start.state) === firstName || (after && !looksLikePosition(after.text))
      ? start
      : undefined;
  }

  /** Plays an entry, or gives the start of the game that begins with it. */
  function take(recorder: Recorder<State>, { end }: Start<State>, index: number): Start<State> | undefined {
    const entry = at(entries, index);
    const isText = entry.kind === 'header' || entry.kind === 'comment';
    if (entry.place <= end && !isText) return undefined;
    // Tags after the moves belong to the next game, if one follows them.
    const step = entry.kind === 'header' && recorder.last && stepAfter(entries, index);
    const tagged = step && !isMoveNow(recorder, step) && findStart(words, step.place, games);
    if (tagged) return tagged;
    try {
      play(recorder, entries, index);
      return undefined;
    } catch (fault) {
      const next = isText || recorder.isInSideLine ? undefined : startAt(entry, recorder);
      if (next) return next;
      throw fault;
    }
  }

  const written: WrittenGame<State>[] = [];
  let index = 0;
  for (let start: Start<State> | undefined = first; start && written.length < most; ) {
    const { line } = index === 0 ? at(words, 0) : at(entries, index);
    const recorder = new Recorder(start);
    for (const title of start.titles) recorder.title(title);
    let next: Start<State> | undefined;
    while (index < entries.length && !next) {
      next = take(recorder, start, index);
      if (!next) index++;
    }
    written.push({ line, read: () => recorder.finish() });
    start = next;
  }
  return written;
}

/** Reads a record of one of `games`, in the plain form or one of `forms`. */
export function recordIn<State>(
  text: string,
  games: readonly Game<State>[],
  forms: readonly RecordForm<State>[],
  { gameNumber }: RecordOptions = {},
): GameRecord<State> {
  const passages = passagesOf(text);
  const own = forms.flatMap((form) => form(passages));
  const written = own.length > 0 ? own : plainGames(passages, games, gameNumber ?? MOST_COUNTED);
  const [, second] = written;
  if (second && gameNumber === undefined) {
    throw recordError(
      second,
      `A second game begins here: there are ${written.length < MOST_COUNTED ? written.length : 'many'} games. Give one game only, or choose one with --game-number (in a figure, gameNumber).`,
    );
  }
  const chosen = written[(gameNumber ?? 1) - 1];
  if (chosen) return chosen.read();
  const held = second ? `games 1 to ${written.length}` : 'only one';
  throw new StillplayError('record', `There is no game ${gameNumber}: the record holds ${held}.`);
}
