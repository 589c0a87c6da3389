/** The plain form of a record: a position, then moves, with white space between them. */
import { orPositionError, StillplayError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import type { AnyMove, Game, Side } from '../core/types.ts';
import { quoted } from '../reading/plain-text.ts';
import { type Entry, looksLikePosition, splitPlain } from './plain-words.ts';
import { type GameRecord, type RecordReading, statesOf } from './record.ts';
import { authorsText, type RecordPassage } from './record-text.ts';
import { movesCalled, offeredMoves, Recorder, wordFor } from './recorder.ts';
import { isResult, makeTags, readTags, winnerIn } from './tags.ts';

export interface PlainReader<State> {
  /** Reads the start if `game` is absent, and otherwise a later position of that game. */
  readPosition(text: string, game?: Game<State>): { game: Game<State>; state: State; roll?: number | undefined };
  readingOf(game: Game<State>): RecordReading<State> | undefined;
}

type Written = Extract<Entry, { kind: 'move' }>;

function whyNotNext<State>({ game, state }: Recorder<State>, written: State, roll: number | null): string {
  const name = game.name(written);
  if (name === game.name(state)) return `${name} repeats the position before it.`;
  const leadsThere = (from: State) => movesCalled(game, from, null, name).length > 0;
  if (roll !== null && leadsThere(state)) return `A ${roll} allows no move that leads to ${name}.`;
  const isTwoAway = offeredMoves(game, state, null).some(({ next }) => leadsThere(next));
  return isTwoAway ? `A move is missing: it takes two to reach ${name}.` : `No move leads to ${name}.`;
}

function findMove<State>(
  recorder: Recorder<State>,
  reader: PlainReader<State>,
  side: Side,
  { line, word, roll }: Written,
): AnyMove<State> {
  const { game, state } = recorder;
  const fail = (reason: string) => recorder.error(line, `${reason} ${recorder.choices(side, roll)}`);
  if (!word) throw fail('The move is missing.');
  const [move, rival] = movesCalled(game, state, roll, word.toLowerCase());
  if (rival) throw fail(`${quoted(word)} may mean several moves.`);
  if (move) return move;

  const reason = reader.readingOf(game)?.whyIllegal?.(state, word.toLowerCase(), roll);
  if (reason) throw fail(reason);
  const written = orPositionError(() => reader.readPosition(word, game));
  if (written instanceof StillplayError) {
    if (looksLikePosition(word))
      throw fail(`${quoted(word)} is neither a legal move nor a position. ${written.message}`);
    throw fail(`${quoted(word)} is not a legal move.${/\d/.test(word) ? '' : ' A comment belongs in {braces}.'}`);
  }
  const [leading] = movesCalled(game, state, roll, game.name(written.state));
  if (!leading) throw fail(whyNotNext(recorder, written.state, roll));
  return leading;
}

/** Numbers may count plies or whole moves, and "3..." may repeat one, but each has a move and none is skipped. */
function numberingFaults(entries: readonly Entry[]): Map<Entry, string> {
  const steps = entries.filter(({ kind }) => kind !== 'comment');
  const faults = new Map<Entry, string>();
  let previous: number | undefined;
  for (const [index, entry] of steps.entries()) {
    if (entry.kind !== 'number') continue;
    const { number } = entry;
    if (steps[index + 1]?.kind !== 'move') faults.set(entry, `Move ${number} is missing after its number.`);
    if (![number, number - 1].includes(previous ?? number)) {
      faults.set(entry, `A move is missing or out of order: number ${number} follows ${previous}.`);
    }
    previous = number;
  }
  return faults;
}

export function readPlain<State>(passages: readonly RecordPassage[], reader: PlainReader<State>): GameRecord<State> {
  const { start, entries } = splitPlain(passages, (text) => reader.readPosition(text));
  const { game } = start;
  const recorder = new Recorder(game, start.state);
  const details = readTags(
    game,
    passages.filter(({ kind }) => kind === 'header'),
  );
  const faults = numberingFaults(entries);
  const last = entries.findLast(({ kind }) => kind === 'move');
  let { winner } = details;

  function play(written: Written): void {
    // The address of the start may show its roll.
    const roll = written.roll ?? (recorder.ply === 1 ? start.roll : null) ?? null;
    const side = recorder.sideToMove(written.line, roll);
    recorder.play(side, roll, findMove(recorder, reader, side, { ...written, roll }));
  }
  const isClosingResult = (written: Written) =>
    written === last && isResult(written.word) && movesCalled(game, recorder.state, null, written.word).length === 0;

  for (const entry of entries) {
    const fault = faults.get(entry);
    if (fault) throw recorder.error(entry.line, fault);
    if (entry.kind === 'comment') recorder.comment(entry.text);
    if (entry.kind !== 'move') continue;
    if (isClosingResult(entry)) winner = winnerIn(entry.word);
    else play(entry);
  }
  return recorder.finish({ ...details, ...(winner !== undefined && { winner }) });
}

/** A comment's braces must pair up, or it would end early. */
function braced(comment: string): string {
  const text = authorsText(comment);
  const unpaired = (rest: string): string => {
    const inner = rest.replace(/[{｛][^{}｛｝]*[}｝]/g, '');
    return inner === rest ? rest : unpaired(inner);
  };
  return `{${/[{}｛｝]/.test(unpaired(text)) ? text.replace(/[{｛]/g, '(').replace(/[}｝]/g, ')') : text}}`;
}

/** A record in the plain form, with a line for each ply. */
export function makeRecord<State>(record: GameRecord<State>): string {
  const { game } = record;
  const states = statesOf(record);
  const withComment = (text: string, comment: string | undefined) => (comment ? `${text} ${braced(comment)}` : text);
  const plies = record.plies.map(({ roll, move, comment }, index) =>
    withComment(`${roll === null ? '' : `${roll}:`}${wordFor(game, at(states, index), roll, move)}`, comment),
  );
  return [...makeTags(game, record), withComment(game.name(record.start), record.comment), ...plies, ''].join('\n');
}
