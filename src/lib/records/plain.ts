/** The plain form of a record: a position, then moves, with white space between them and side lines in brackets. */
import { orPositionError, StillplayError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { Game, Move, Side } from '../core/types.ts';
import { quoted } from '../reading/plain-text.ts';
import { movesCalled, offeredMoves, wordFor } from './move-words.ts';
import {
  findStart,
  looksLikePosition,
  noStartError,
  type RecordEntry,
  recordEntries,
  recordWords,
} from './plain-words.ts';
import { type GameRecord, type Line, type RecordReading, type Remarks, statesOf, type WrittenGame } from './record.ts';
import { hasLoneBrace, inParagraphs, passagesOf, type RecordPassage, recordError } from './record-text.ts';
import { Recorder } from './recorder.ts';
import { isResult, makeTags, readTags, winnerIn } from './tags.ts';

interface Start<State> {
  readonly game: Game<State>;
  readonly state: State;
  readonly roll?: number | undefined;
}

export interface RecordReader<State> {
  /** The games that may be written in a form of their own. */
  readonly games: readonly Game<State>[];
  /** Reads a start if `game` is absent, and otherwise a later position of that game. */
  readPosition(text: string, game?: Game<State>): Start<State>;
  readingOf(game: Game<State>): RecordReading<State> | undefined;
  /** Whether a line has words that are no part of a position. */
  isProse(line: string): boolean;
}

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

function findMove<State>(
  recorder: Recorder<State>,
  reader: RecordReader<State>,
  { line, text, roll: given }: RecordEntry & { kind: 'move' },
  side: Side,
  roll: number | null,
): Move<State> {
  const { game, state } = recorder;
  const remedy = given === undefined && roll ? ' A move with another roll gives it, or ?: if it is unknown.' : '';
  const fail = (reason: string) => recorder.error(line, `${reason} ${recorder.choices(side, roll)}${remedy}`);
  if (!text) throw fail('The move is missing.');
  const [move, rival] = movesCalled(game, state, roll, text.toLowerCase());
  if (rival) throw fail(`${quoted(text)} may mean several moves.`);
  if (move) return move;

  const reason = reader.readingOf(game)?.whyIllegal?.(state, text.toLowerCase(), roll);
  if (reason) throw fail(reason);
  const written = orPositionError(() => reader.readPosition(text, game));
  if (written instanceof StillplayError) {
    if (looksLikePosition(text))
      throw fail(`${quoted(text)} is neither a legal move nor a position. ${written.message}`);
    throw fail(`${quoted(text)} is not a legal move.${/\d/.test(text) ? '' : ' A comment belongs in {braces}.'}`);
  }
  const name = game.name(written.state);
  const [leading] = movesCalled(game, state, roll, name);
  if (leading) return leading;
  throw fail(
    nearMiss(recorder, written.state, roll) ?? `No move leads to ${name}. Put a blank line before a new game.`,
  );
}

/** Reads up to `most` games, and stops at the first that has a fault. */
function plainGames<State>(
  passages: readonly RecordPassage[],
  reader: RecordReader<State>,
  most: number,
): WrittenGame<State>[] {
  const words = recordWords(passages);
  const readStart = (text: string) => reader.readPosition(text);
  const first = findStart(words, 0, readStart);
  if (!first) throw noStartError(words, readStart, !reader.games.some(reader.readingOf));
  const entries = recordEntries(words, first.end);
  /** The entry that is read next. */
  let cursor = 0;

  const nextStep = () => {
    let index = cursor;
    while (entries[index]?.kind === 'comment' || entries[index]?.kind === 'header') index++;
    return entries[index];
  };

  /** Gives what plays one line's entries in turn. `firstRoll` stands in if its first move has no roll. */
  function linePlayer(recorder: Recorder<State>, firstRoll: number | null | undefined, isInNumbered = false) {
    let previous: number | undefined;

    /** Where a cell's number is a move, a first "9." may be one with a full stop. Its place in the game tells. */
    function isCell(entry: RecordEntry): boolean {
      const { game, state, ply, last } = recorder;
      if (previous !== undefined || isInNumbered || !(isMoveNow(recorder, entry) || (last && game.cellName)))
        return false;
      const plies = [ply, game.board(state).cells.filter(Boolean).length + 1];
      if (!plies.some((count) => [count, Math.ceil(count / 2)].includes(Number(entry.text)))) return true;
      if (!last || !isMoveNow(recorder, entry)) return false;
      throw recorder.error(
        entry.line,
        `"${entry.text}." may be a move or a move's number. Leave out the full stop, or number the moves from the first.`,
      );
    }

    /** Numbers may count plies or whole moves, and "3..." may repeat one, but each has a move and none is skipped. */
    function checkNumber(number: number, line: number): void {
      if (![number, number - 1].includes(previous ?? number)) {
        throw recorder.error(line, `A move is missing or out of order: number ${number} follows ${previous}.`);
      }
      if (nextStep()?.kind !== 'move') throw recorder.error(line, `Move ${number} is missing after its number.`);
      previous = number;
    }

    return (written: RecordEntry): void => {
      const entry: RecordEntry =
        written.kind === 'number' && isCell(written) ? { ...written, kind: 'move', roll: undefined } : written;
      const { line, text } = entry;
      if (entry.kind === 'comment') recorder.comment(entry);
      if (entry.kind === 'sign') recorder.sign(line, text);
      if (entry.kind === 'number') checkNumber(Number(text), line);
      if (entry.kind === '(') playSideLine(recorder, line, isInNumbered || previous !== undefined);
      if (entry.kind === ')') throw recordError(entry, 'A ) closes no side line. Open the line with (.');
      if (entry.kind !== 'move' || isClosingResult(recorder, entry)) return;
      const roll = entry.roll === undefined && !recorder.last ? firstRoll : entry.roll;
      const side = recorder.sideToMove(line, roll ?? null);
      recorder.play(side, roll ?? null, findMove(recorder, reader, entry, side, roll ?? null));
    };
  }

  const isClosingResult = (recorder: Recorder<State>, entry: RecordEntry) =>
    entry.kind === 'move' && isResult(entry.text) && !isMoveNow(recorder, entry);

  const isMoveNow = ({ game, state }: Recorder<State>, { text }: RecordEntry) =>
    movesCalled(game, state, null, text.toLowerCase()).length > 0;

  function playSideLine(outer: Recorder<State>, line: number, isInNumbered: boolean): void {
    let end = cursor;
    for (let depth = 1; depth > 0; end++) {
      const kind = entries[end]?.kind;
      if (!kind) throw recordError({ line }, 'A side line opens here and never closes. End it with ).');
      depth += Number(kind === '(') - Number(kind === ')');
    }
    outer.branch(line, (recorder, { roll }) => {
      const play = linePlayer(recorder, roll, isInNumbered);
      while (cursor < end - 1) play(at(entries, cursor++));
    });
    cursor = end;
  }

  /** The start of another game, if that is why an entry cannot be played. A slip in a position must not pass for one. */
  function startAt(index: number, recorder: Recorder<State>, isClosed: boolean) {
    const { place, line, text } = at(entries, index);
    const gap = line - at(words, place - 1).line;
    const start = gap > 0 || looksLikePosition(text) ? findStart(words, place, readStart) : undefined;
    const { game, state } = recorder;
    if (!start || isClosed || start.game !== game || game.turn(state).kind === 'over') return start;
    if (nearMiss(recorder, start.state, null)) return undefined;
    const after = words[start.end + 1];
    const isFirstAgain = first?.game === game && game.name(first.state) === game.name(start.state);
    return gap > 1 || isFirstAgain || (after && !looksLikePosition(after.text)) ? start : undefined;
  }

  function readGame(start: Start<State> & { end: number; lines: string[] }): {
    record: GameRecord<State>;
    next: typeof start | undefined;
  } {
    const recorder = new Recorder(start.game, start.state);
    // The address of the start may show its roll.
    const play = linePlayer(recorder, start.roll);
    for (const title of start.lines.slice(0, -1).filter(reader.isProse)) recorder.title(title);
    const headers: RecordPassage[] = [];
    let result: string | undefined;
    let next: typeof start | undefined;

    /** Gives the next game's start instead, if that is why the entry cannot be played. */
    function take(entry: RecordEntry): typeof next {
      const index = cursor++;
      if (entry.kind === 'header') headers.push({ ...entry, kind: 'header' });
      if (entry.place <= start.end && entry.kind !== 'comment') return undefined;
      try {
        if (result && entry.kind === 'move') {
          throw recorder.error(entry.line, `A move follows the result, ${result}. Remove one of them.`);
        }
        if (isClosingResult(recorder, entry)) result = entry.text;
        play(entry);
        return undefined;
      } catch (fault) {
        const found = entry.kind === '(' ? undefined : startAt(index, recorder, !!result);
        if (!found) throw fault;
        cursor = index;
        return found;
      }
    }

    while (cursor < entries.length && !next) {
      const entry = at(entries, cursor);
      const step = entry.kind === 'header' && recorder.last && nextStep();
      // Tags after the moves belong to the next game, if one follows them.
      next =
        (step && step.place > start.end && !isMoveNow(recorder, step) && findStart(words, step.place, readStart)) ||
        take(entry);
    }
    const [{ roll = null } = {}] = recorder.finish({}).plies;
    if (start.roll && roll && roll !== start.roll) {
      const reason = `The start has a roll of ${start.roll}, but the first move has a ${roll}. Keep one.`;
      throw recordError(at(words, start.end), reason);
    }
    const details = readTags(recorder, headers, reader.readingOf(start.game)?.sideWords);
    const winner = winnerIn(result);
    return { record: recorder.finish({ ...details, ...(winner !== undefined && { winner }) }), next };
  }

  const games: WrittenGame<State>[] = [];
  for (let start: typeof first | undefined = first; start && games.length < most; ) {
    const line = games.length === 0 ? at(words, 0).line : at(entries, cursor).line;
    try {
      const { record, next } = readGame(start);
      games.push({ line, read: () => record });
      start = next;
    } catch (fault) {
      const read = () => {
        throw fault;
      };
      return [...games, { line, read }];
    }
  }
  return games;
}

/** Reads a record in whichever form it is. */
export function readRecordWith<State>(
  reader: RecordReader<State>,
  input: string,
  { gameNumber }: RecordOptions = {},
): GameRecord<State> {
  const passages = passagesOf(input);
  const own = reader.games.flatMap((game) => reader.readingOf(game)?.gamesInOwnForm?.(passages) ?? []);
  const games = own.length > 0 ? own : plainGames(passages, reader, gameNumber ?? MOST_COUNTED);
  const [, second] = games;
  if (second && gameNumber === undefined) {
    throw recordError(
      second,
      `A second game begins here: there are ${games.length < MOST_COUNTED ? games.length : 'many'} games. Give one game only, or choose one with --game-number (in a figure, gameNumber).`,
    );
  }
  const chosen = games[(gameNumber ?? 1) - 1];
  if (chosen) return chosen.read();
  // A fault in the last may hide others.
  games.at(-1)?.read();
  throw new StillplayError(
    'record',
    `There is no game ${gameNumber}: the record holds ${second ? `games 1 to ${games.length}` : 'only one'}.`,
  );
}

/** A comment's braces must pair up, or it would end early. */
function makeRemarks({ comment = '', arrows, marks, clock }: Remarks & { clock?: string }): string[] {
  const drawn = [arrows?.length && `[%arrow ${arrows.join(' ')}]`, marks?.length && `[%mark ${marks.join(' ')}]`];
  const text = inParagraphs([comment, ...drawn, clock && `[%clk ${clock}]`].filter(Boolean).join(' '));
  return text ? [`{${hasLoneBrace(text) ? text.replace(/[{｛]/g, '(').replace(/[}｝]/g, ')') : text}}`] : [];
}

/** Each ply with its remarks and its side lines. `replacedRoll` is what a first move without a roll would be given. */
function makePlies<State>(game: Game<State>, line: Line<State>, replacedRoll: number | null = null): string[] {
  const states = statesOf(line);
  return line.plies.map((ply, index) => {
    const face = ply.roll ?? (index === 0 && replacedRoll ? '?' : null);
    const move = `${face ? `${face}:` : ''}${wordFor(game, at(states, index), ply.roll, ply.move)}`;
    const signs = ply.signs?.replace(/^(?![!?])/, ' ') ?? '';
    const lines = (ply.lines ?? []).flatMap((side) => [
      `(${[...makeRemarks(side), ...makePlies(game, side, ply.roll)].join(' ')})`,
      ...makeRemarks({ comment: side.afterword ?? '' }),
    ]);
    return [move + signs, ...makeRemarks(ply), ...lines].join(' ');
  });
}

/** A record in the plain form, with a line of text for each ply of the game. */
export function makeRecord<State>(record: GameRecord<State>): string {
  const { game, start } = record;
  const opening = [game.name(start), ...makeRemarks(record)].join(' ');
  return [...makeTags(game, record), opening, ...makePlies(game, record), ''].join('\n');
}
