/** Einstein's records. Most of this reads WTN, which programs at China's university computer games championship write. */

import { attempt } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { otherSide, SIDES, type Side } from '../../core/types.ts';
import { isProse } from '../../reading/pasted-text.ts';
import { quoted } from '../../reading/plain-text.ts';
import { sideNamed } from '../../reading/spelling.ts';
import { movesCalled } from '../../records/move-words.ts';
import { type RecordOptions, recordIn } from '../../records/plain.ts';
import type { GameRecord, WrittenGame } from '../../records/record.ts';
import { detailNamed, RESULTS, type RecordPassage, recordError, tagsIn } from '../../records/record-text.ts';
import { Recorder } from '../../records/recorder.ts';
import { einstein } from './game.ts';
import { HOME_CELLS } from './layouts.ts';
import { einsteinSpelling, whyNoStoneMove } from './notation.ts';
import { BLUE, GONE, hasWon, NUMBERS, type Position, RED, SIDE_NAMES } from './rules.ts';

const SIZE = 5;
const LAYOUT = /^([RB]):(?=[A-Z]\d|$)(.*)/;
const PLACEMENT = /^([A-E][1-5])-([1-6])$/;
/** What moves is named as a stone, `R5`, or by its square, `B4`. */
const MOVE = /^(\d+):(\d*|\?)[;,]?\(([A-Z]\d),([A-Z]\d)\)$/;
const MOVER = /(?<=\d:[\d?]?[;,]?\()[A-Z]\d(?=,[A-Z]\d)/g;
const PLAIN_START = /^\w{3,5}(-\w{3,5}){2,4}-[rb]\b/i;
const RESULT = /^(.+?)手?方?获?[胜勝]利?$/;
const STARTER = /^(?:(.+?)先[手行走]?|先[手行走]方?[:：] ?([红蓝]方?))$/;
const SIDE_MARK = /^(.*?)(?:^|[ _-]|(?<=[^ -~]))\(?([RB])\)?$/;

const sideOf = (letter: string | undefined): Side => (letter === 'R' ? RED : BLUE);

/** Spaces, quotes, case and a closing semicolon mean nothing. */
const compact = (text: string): string =>
  text
    .replace(/[\s"“”]/g, '')
    .replace(/(?<![;,])[;,]+$/, '')
    .toUpperCase();

const isLayout = ({ kind, text }: RecordPassage): boolean => kind === 'notation' && LAYOUT.test(compact(text));
const moversIn = ({ kind, text }: RecordPassage): string[] => (kind === 'notation' && compact(text).match(MOVER)) || [];
const isPlay = (passage: RecordPassage): boolean => isLayout(passage) || moversIn(passage).length > 0;

const sideCalled = (word = ''): Side | undefined => sideNamed(einsteinSpelling, word);

/** The ways in which programs differ. Each holds for a whole game. */
interface Dialect {
  readonly isFromTop: boolean;
  readonly namesSquares: boolean;
}

/** The square as we name it, in a record that may count its ranks from the top. */
const squareOf = (square: string, isFromTop: boolean): string =>
  square.charAt(0).toLowerCase() + (isFromTop ? SIZE + 1 - Number(square[1]) : square[1]);

const cellOf = (square: string): number => (SIZE - Number(square[1])) * SIZE + 'abcde'.indexOf(square.charAt(0));

/** Each stone's square, as it is written. */
function readLayout(side: Side, layouts: readonly RecordPassage[], line: number): Map<number, string> {
  const letter = 'RB'.charAt(side);
  const layout = layouts.find(({ text }) => compact(text).startsWith(letter));
  if (!layout)
    throw recordError(
      { line },
      `${SIDE_NAMES[side]}'s layout is missing. Put a line such as ${letter}:${side === RED ? 'A5-1;B5-2' : 'E1-1;D1-2'};… before the moves.`,
    );
  const squares = new Map<number, string>();
  for (const placement of compact(layout.text)
    .slice(2)
    .split(/[;,]+|(?<=-\d)(?=[A-Z])/)) {
    const [, square, stone] = PLACEMENT.exec(placement) ?? [];
    if (!square) throw recordError(layout, `${quoted(placement)} is not a square and a stone, such as A5-1.`);
    if (squares.has(Number(stone))) throw recordError(layout, `${SIDE_NAMES[side]} ${stone} is laid out twice.`);
    squares.set(Number(stone), square);
  }
  return squares;
}

/** `starter` gives the side that moves first, and is told which side has a stone on a square. */
function readStart(
  layouts: readonly RecordPassage[],
  line: number,
  starter: (ownerOf: (square: string) => Side | undefined) => Side,
): { start: Position; isFromTop: boolean } {
  const squares = SIDES.map((side) => readLayout(side, layouts, line));
  const toMove = starter((square) => SIDES.find((side) => [...at(squares, side).values()].includes(square)));
  const where = at(layouts, layouts.length - 1);
  const shared = squares
    .flatMap((each) => [...each.values()])
    .find((square, index, all) => all.indexOf(square) !== index);
  if (shared) throw recordError(where, `Two stones are laid out on ${shared}.`);

  const cellsOf = (side: Side, isFromTop: boolean) =>
    NUMBERS.map((stone) => at(squares, side).get(stone)).map((square) =>
      square ? cellOf(squareOf(square, isFromTop)) : GONE,
    );
  const isAtHome = (isFromTop: boolean) =>
    SIDES.every((side) => cellsOf(side, isFromTop).every((cell) => [GONE, ...HOME_CELLS[side]].includes(cell)));
  const isFromTop = isAtHome(true);
  const stones = [cellsOf(RED, isFromTop), cellsOf(BLUE, isFromTop)] as const;

  const short = SIDES.find((side) => stones[side].includes(GONE) && !stones[otherSide(side)].includes(GONE));
  if (short !== undefined && isAtHome(isFromTop)) {
    throw recordError(where, `${SIDE_NAMES[short]} ${stones[short].indexOf(GONE) + 1} is missing from the layout.`);
  }
  const start = { size: SIZE, stones, toMove };
  if (!hasWon(start, toMove)) return { start, isFromTop };
  throw recordError(where, 'The layout is of a game that is already won. Red starts around A5, and Blue around E1.');
}

function fieldsOf(headers: readonly RecordPassage[]): string[] {
  const fields = headers.flatMap(({ text }) => /[[［【](.*)[\]］】]/.exec(text)?.[1]?.split(/[\]］】] ?[[［【]/) ?? []);
  return fields.map((field) => field.trim()).filter((field) => field.normalize('NFKC').toUpperCase() !== 'WTN');
}

const starterIn = (field: string): Side | undefined => sideCalled(STARTER.exec(field)?.slice(1).join(''));

/**
 * A field may say what it is, as `红方:甲队` does. The others are in order the first player, the second, the result,
 * time and place, and the event. A name may end in its side.
 */
function readHeader(fields: readonly string[], firstToMove: Side, details: Map<Side | string, string>): void {
  const playerCalled = (word = '') =>
    /^先手?$/.test(word) ? firstToMove : /^[后後]手?$/.test(word) ? otherSide(firstToMove) : sideCalled(word);
  const labelled = new Map<Side | string, string>();
  const rest = fields.filter((field) => {
    if (starterIn(field) !== undefined) return false;
    const [, label = '', value = ''] = /^(.+?) ?[:：] ?(.*)/.exec(field) ?? [];
    const key = playerCalled(label) ?? detailNamed(label);
    if (key !== undefined) labelled.set(key, value);
    return key === undefined;
  });
  const take = (...keys: (Side | string)[]) =>
    keys.some((key) => labelled.has(key))
      ? keys.flatMap((key) => labelled.get(key) ?? []).join(' ')
      : (rest.shift() ?? '');
  const [first, second] = [take(firstToMove), take(otherSide(firstToMove))];
  // Where the result is left out, the date comes in its place.
  const result = /^\d{4}\D\d/.test(rest[0] ?? '') ? labelled.get('result') : take('result');
  details.set('date', take('date', 'site')).set('event', [take('event'), ...rest].filter(Boolean).join(' '));

  const [firstMark, secondMark] = [SIDE_MARK.exec(first), SIDE_MARK.exec(second)];
  const isMarked = firstMark && secondMark && firstMark[2] !== secondMark[2] && !labelled.has(firstToMove);
  const firstSide = isMarked ? sideOf(firstMark[2]) : firstToMove;
  const [one = '', other = ''] = isMarked ? [firstMark[1], secondMark[1]] : [first, second];
  const victor = RESULT.exec(result ?? '')?.[1] ?? '';
  const winner = /^[先后後]$/.test(victor) ? (victor === '先' ? firstSide : otherSide(firstSide)) : sideCalled(victor);
  details.set(firstSide, one).set(otherSide(firstSide), other);
  if (winner !== undefined) details.set('result', RESULTS[winner]);
}

function playMove(
  recorder: Recorder<Position>,
  text: string,
  line: number,
  { isFromTop, namesSquares }: Dialect,
): void {
  const fail = (reason: string) => recorder.error(line, reason);
  const [, ply, face, mover = '', square = ''] = MOVE.exec(text) ?? [];
  if (text.startsWith('(')) throw fail('Only the plain form has side lines. Make this one a {comment}.');
  if (!ply || !(namesSquares ? /[A-E][1-5]/ : /[RB]/).test(mover)) {
    const example = `${recorder.ply}:5;(${namesSquares ? 'B4' : 'R5'},C3)`;
    throw fail(
      `${quoted(text)} is not a move as this game writes them. Write it like ${example}, or make it a {comment}.`,
    );
  }
  if (Number(ply) > recorder.ply) throw fail(`This ply is missing: the line is numbered ${ply}.`);
  if (Number(ply) < recorder.ply) throw fail(`The line is numbered ${ply}, which has been played already.`);

  const roll = face && face !== '?' ? Number(face) : null;
  const side = recorder.sideToMove(line, roll);
  const standing = einstein.board(recorder.state).cells[cellOf(squareOf(mover, isFromTop))];
  const stone = namesSquares ? standing : { side: sideOf(mover[0]), label: mover.slice(1) };
  if (!stone) throw fail(`No stone stands on ${mover}. ${recorder.choices(side, roll)}`);
  if (stone.side !== side) {
    const name = SIDE_NAMES[side];
    throw fail(
      `It is ${name}'s turn, but ${SIDE_NAMES[stone.side]} ${stone.label} moves. A move by ${name} is missing.`,
    );
  }
  const word = stone.label + squareOf(square, isFromTop);
  const [move] = movesCalled(einstein, recorder.state, roll, word);
  if (!move) {
    const reason = whyNoStoneMove(recorder.state, word, roll) ?? `${square} is not on the board.`;
    const note = isFromTop ? ` This file counts ranks from the top, so its ${square} is ${word.slice(1)}.` : '';
    throw fail(`${reason}${note} ${recorder.choices(side, roll)}`);
  }
  recorder.play(side, roll, move);
}

function readAs(passages: readonly RecordPassage[], namesSquares: boolean): GameRecord<Position> {
  const { line: opening } = at(passages.filter(isPlay), 0);
  const isTags = ({ kind, text }: RecordPassage) => kind === 'header' && tagsIn(text).length > 0;
  const fields = fieldsOf(passages.filter((passage) => passage.kind === 'header' && !isTags(passage)));
  const [mover] = passages.flatMap(moversIn);
  const { start, isFromTop } = readStart(passages.filter(isLayout), opening, (ownerOf) => {
    if (!mover) return fields.flatMap((field) => starterIn(field) ?? [])[0] ?? RED;
    return namesSquares ? (ownerOf(mover) ?? RED) : sideOf(mover[0]);
  });

  const recorder = new Recorder<Position>({ game: einstein, state: start });
  readHeader(fields, start.toMove, recorder.details);
  for (const passage of passages) {
    const { kind, text, line } = passage;
    if (kind === 'comment') recorder.comment(passage);
    if (isTags(passage)) recorder.tags(passage);
    if (kind === 'notation' && PLAIN_START.test(text)) {
      const cause = 'A game in the plain form begins here, beside one in WTN.';
      if (line >= opening) throw recordError(passage, `${cause} Give each form a file of its own.`);
      recorder.warn(line, `${cause} It is left out.`);
    } else if (kind === 'notation' && line < opening && isProse(text, [einsteinSpelling])) recorder.title(text);
    if (kind !== 'notation' || line < opening || isLayout(passage)) continue;
    const moves = compact(text).split(/(?<=\))[;,.]*/);
    for (const move of moves) if (!/^[;,]*$/.test(move)) playMove(recorder, move, line, { isFromTop, namesSquares });
  }
  return recorder.finish();
}

/** `(B4,C3)` may move Blue's 4 or the stone on b4, so the other moves decide. A single one is tried both ways. */
function readGame(passages: readonly RecordPassage[]): GameRecord<Position> {
  const movers = passages.flatMap(moversIn);
  const count = (letters: RegExp) => movers.filter((mover) => letters.test(mover)).length;
  if (movers.length === 0 || count(/B/) < movers.length) return readAs(passages, count(/^[^RB]/) > count(/R/));

  const [byStone, bySquare] = [false, true].map((namesSquares) => attempt(() => readAs(passages, namesSquares)));
  if (!byStone || !bySquare) return bySquare ?? readAs(passages, false);
  const { line } = at(
    passages.filter((passage) => moversIn(passage).length > 0),
    0,
  );
  const doubt = `Line ${line}: ${movers[0]} may be a stone or a square. It is read as a stone of Blue's.`;
  return { ...byStone, warnings: [...(byStone.warnings ?? []), doubt] };
}

/** A side's second layout begins the next game, which takes along the title and the header above it. */
export function wtnGames(passages: readonly RecordPassage[]): WrittenGame<Position>[] {
  if (!passages.some(isPlay)) return [];
  const starts = [0];
  let laidOut = '';
  let afterPlay = 0;
  for (const [index, passage] of passages.entries()) {
    const letter = isLayout(passage) ? compact(passage.text).charAt(0) : '';
    if (letter && laidOut.includes(letter)) {
      starts.push(afterPlay + passages.slice(afterPlay).findIndex(({ kind }) => kind !== 'comment'));
      laidOut = '';
    }
    laidOut += letter;
    if (isPlay(passage)) afterPlay = index + 1;
  }
  return starts.map((start, index) => ({
    line: at(passages, start).line,
    read: () => readGame(passages.slice(start, starts[index + 1])),
  }));
}

/** Reads an Einstein record, plain or WTN. */
export const parseRecord = (text: string, options?: RecordOptions): GameRecord<Position> =>
  recordIn<Position>(text, [einstein], [wtnGames], options);
