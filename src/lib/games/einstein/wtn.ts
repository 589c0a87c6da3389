/** WTN, the form in which programs at China's university computer games championship write a game down. */
import { orPositionError, StillplayError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { otherSide, SIDES, type Side } from '../../core/types.ts';
import { quoted } from '../../reading/plain-text.ts';
import type { GameRecord, RecordDetails } from '../../records/record.ts';
import { type RecordPassage, recordError } from '../../records/record-text.ts';
import { movesCalled, Recorder } from '../../records/recorder.ts';
import { einstein } from './game.ts';
import { makePosition, parsePosition, whyNoStoneMove } from './notation.ts';
import { HOME_CELLS } from './opening.ts';
import { BLUE, GONE, NUMBERS, type Position, RED, SIDE_NAMES } from './rules.ts';

const SIZE = 5;
const LAYOUT = /^([RB]):(?=[A-Z]\d|$)(.*)/;
const PLACEMENT = /^([A-E][1-5])-([1-6])$/;
const MOVE = /^(\d+):(\d*|\?)[;,]?\(([RB])(\d),([A-Z]\d)\)$/;
const RESULT = /^(先|后|後)手?(?:方)?[胜勝]利?$/;
const SIDE_MARK = /^(.*?)(?:^|[ _-]|(?<=[^ -~]))\(?([RB])\)?$/;

const sideOf = (letter: string | undefined): Side => (letter === 'R' ? RED : BLUE);

/** Spaces, quotes, case and a closing semicolon mean nothing. */
const compact = (text: string): string =>
  text
    .replace(/[\s"“”]/g, '')
    .replace(/(?<![;,])[;,]+$/, '')
    .toUpperCase();

const isLayout = ({ kind, text }: RecordPassage): boolean => kind === 'notation' && LAYOUT.test(compact(text));
const hasMove = ({ kind, text }: RecordPassage): boolean =>
  kind === 'notation' && /\d:[\d?]?[;,]?\([RB]\d/.test(compact(text));

/** The square as we name it, in a record that may count its ranks from the top. */
const squareOf = (square: string, isFromTop: boolean): string =>
  square.charAt(0).toLowerCase() + (isFromTop ? SIZE + 1 - Number(square[1]) : square[1]);

const cellOf = (square: string): number => (SIZE - Number(square[1])) * SIZE + 'abcde'.indexOf(square.charAt(0));

/** Each stone's square, as it is written. */
function readLayout(side: Side, layouts: readonly RecordPassage[], line: number): Map<number, string> {
  const letter = 'RB'.charAt(side);
  const [layout, second] = layouts.filter(({ text }) => compact(text).startsWith(letter));
  if (!layout)
    throw recordError(
      { line },
      `${SIDE_NAMES[side]}'s layout is missing. Put a line such as ${letter}:${side === RED ? 'A5-1;B5-2' : 'E1-1;D1-2'};… before the moves.`,
    );
  if (second) throw recordError(second, `${SIDE_NAMES[side]} is laid out a second time. Give one game only.`);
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

function readStart(
  layouts: readonly RecordPassage[],
  line: number,
  toMove: Side,
): { start: Position; isFromTop: boolean } {
  const squares = SIDES.map((side) => readLayout(side, layouts, line));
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
  const start = orPositionError(() => parsePosition(makePosition({ size: SIZE, stones, toMove })));
  if (!(start instanceof StillplayError)) return { start, isFromTop };
  throw recordError(where, 'The layout is of a game that is already won. Red starts around A5, and Blue around E1.');
}

/** The fields are the first player, the second, the result, time and place, and the event. A name may end in its side. */
function readHeader(header: RecordPassage | undefined, firstToMove: Side): RecordDetails {
  const inside = /[[［【](.*)[\]］】]/.exec(header?.text ?? '')?.[1] ?? '';
  const fields = inside.split(/[\]］】] ?[[［【]/).map((field) => field.trim());
  if (fields[0]?.normalize('NFKC').toUpperCase() === 'WTN') fields.shift();
  const [first = '', second = '', result = '', occasion, event] = fields;

  const [firstMark, secondMark] = [SIDE_MARK.exec(first), SIDE_MARK.exec(second)];
  const isMarked = firstMark && secondMark && firstMark[2] !== secondMark[2];
  const firstSide = isMarked ? sideOf(firstMark[2]) : firstToMove;
  const [one = '', other = ''] = isMarked ? [firstMark[1], secondMark[1]] : [first, second];
  const victor = RESULT.exec(result)?.[1];
  return {
    ...((one || other) && { players: firstSide === RED ? ([one, other] as const) : ([other, one] as const) }),
    ...(victor && { winner: victor === '先' ? firstSide : otherSide(firstSide) }),
    ...(occasion && { occasion }),
    ...(event && { event }),
  };
}

function playMove(recorder: Recorder<Position>, text: string, line: number, isFromTop: boolean): void {
  const [, ply, face, letter, stone, square = ''] = MOVE.exec(text) ?? [];
  if (!ply)
    throw recorder.error(
      line,
      `${quoted(text)} is not a move. Write it like ${recorder.ply}:5;(R5,C3), or make it a {comment}.`,
    );
  if (Number(ply) > recorder.ply) throw recorder.error(line, `This ply is missing: the line is numbered ${ply}.`);
  if (Number(ply) < recorder.ply)
    throw recorder.error(line, `The line is numbered ${ply}, which has been played already.`);

  const roll = face && face !== '?' ? Number(face) : null;
  const side = recorder.sideToMove(line, roll);
  if (sideOf(letter) !== side) {
    throw recorder.error(
      line,
      `It is ${SIDE_NAMES[side]}'s turn, but ${letter}${stone} moves. A move by ${SIDE_NAMES[side]} is missing.`,
    );
  }
  const word = stone + squareOf(square, isFromTop);
  const [move] = movesCalled(einstein, recorder.state, roll, word);
  if (move) {
    recorder.play(side, roll, move);
    return;
  }
  const reason = whyNoStoneMove(recorder.state, word, roll) ?? `${square} is not on the board.`;
  const note = isFromTop ? ` This file counts ranks from the top, so its ${square} is ${word.slice(1)}.` : '';
  throw recorder.error(line, `${reason}${note} ${recorder.choices(side, roll)}`);
}

/** Reads a record if it is in WTN. */
export function readWtn(passages: readonly RecordPassage[]): GameRecord<Position> | undefined {
  const opening = passages.find((passage) => isLayout(passage) || hasMove(passage));
  if (!opening) return undefined;
  const firstMove = passages.find(hasMove);
  const toMove = firstMove ? sideOf(/\(([RB])/.exec(compact(firstMove.text))?.[1]) : RED;
  const { start, isFromTop } = readStart(passages.filter(isLayout), opening.line, toMove);

  const recorder = new Recorder<Position>(einstein, start);
  for (const passage of passages) {
    const { kind, text, line } = passage;
    if (kind === 'comment') recorder.comment(text);
    // What stands above the layouts is a title or the header.
    else if (line >= opening.line && !isLayout(passage)) {
      const moves = compact(text)
        .split(/(?<=\))[;,.]*/)
        .filter((move) => !/^[;,]*$/.test(move));
      for (const move of moves) playMove(recorder, move, line, isFromTop);
    }
  }
  return recorder.finish(
    readHeader(
      passages.find(({ kind }) => kind === 'header'),
      toMove,
    ),
  );
}
