/** What a writer says of a puzzle, in a component, a fence or the command. */

import * as z from 'zod/v4';
import { examinerOf, type Puzzle, setPuzzle } from '../../analysis/puzzle.ts';
import { optionError, rewording, StillplayError } from '../../core/errors.ts';
import { at } from '../../core/lists.ts';
import { give } from '../../core/options.ts';
import type { GamePosition, Move } from '../../core/types.ts';
import { Html, html } from '../../markup/html.ts';
import { movesCalled } from '../../records/move-words.ts';
import { readLine } from '../../records/plain.ts';
import type { Line, Ply } from '../../records/record.ts';
import { type Speech, speechOf } from '../../text/speech.ts';
import { ENGLISH } from '../../text/words.ts';
import { analystFor } from '../context.ts';
import type { Setting } from '../figure-parts.ts';
import { type Checked, COMMON_PROPERTIES, FLAG, ROLL, TEXT, TEXT_OR_MARKUP } from '../properties.ts';
import { SOURCE_PROPERTIES, type SourcedPosition } from '../source.ts';
import type { Prose, PuzzleView } from './puzzle-card.ts';
import { lineText, remarkOn } from './puzzle-words.ts';

const ANSWERS_HINT = give('a move and its explanation on each line, as in "5d5: Too greedy."');

/** What the solution consists of, which an answer key takes too. */
export const SOLUTION_PROPERTIES = {
  /** Needed wherever a die is rolled, unless the line has it. */
  roll: ROLL,
  line: TEXT.meta({
    placeholder: 'moves',
    description: 'both sides’ moves, for a puzzle of several: "4:3d1 2:2c4 5:3e1"',
  }),
  explanation: TEXT_OR_MARKUP.describe('shown once it is solved, and with the solution'),
  /** An explanation for single answers, as in `{ '5d5': 'Too greedy.' }`. For markup, name a slot after the move. */
  answers: z
    .union(
      [z.string(), z.array(z.string()), z.record(z.string(), z.union([z.string(), z.instanceof(Html)]))],
      ANSWERS_HINT,
    )
    .optional()
    .meta({ each: 'answer', placeholder: 'move: text', description: 'explain one answer' }),
  /** Shows the board from the other side. */
  flip: FLAG,
};

export const PUZZLE_PROPERTIES = {
  ...SOURCE_PROPERTIES,
  ...SOLUTION_PROPERTIES,
  question: TEXT.describe('ask this instead of "Find the best move"'),
  hint: TEXT_OR_MARKUP.describe("give this as the first move's hint"),
  playOn: FLAG.meta({ without: 'leave out the game after each answer' }),
  /** The computer's level after "Play on", on the 5×5 board: `easy`, `medium` or `strong`. */
  level: TEXT,
  /** The figure's id, for links to it. */
  id: z
    .string()
    .regex(/^[a-z][\w-]*$/i, give('a letter, then letters, digits or hyphens'))
    .optional(),
  ...COMMON_PROPERTIES,
};

/** `text` has both sides' moves from the position on, as in a plain record: `4:3d1 2:2c4 5:3e1`. */
const readPuzzleLine = (start: GamePosition, text: string | undefined): Line =>
  rewording(
    () => (text ? readLine(start, text) : { start: start.state, plies: [] }),
    ({ code, message }) => new StillplayError(code, `The puzzle's line cannot be read. ${message}`),
  );

/** The moves that a text may mean, and the first step that it can refer to. */
function answersCalled({ game, steps }: Puzzle, text: string) {
  const [, number, word = ''] = /^(?:(\d+)\.\s*)?(?:\d:)?(.*)$/s.exec(text.trim().toLowerCase()) ?? [];
  const meant = number ? steps.slice(Number(number) - 1, Number(number)) : steps;
  const { moveName } = speechOf(game, ENGLISH);
  const called = meant.flatMap(({ state, roll, answers }) => {
    const labelOf = (move: Move<unknown>) => moveName(game.board(state), move).toLowerCase();
    const labelled = answers.map(({ move }) => move).filter((move) => `${labelOf(move)},`.startsWith(`${word},`));
    return [movesCalled(game, state, roll ?? null, word.replace(/\s+/g, '-')), labelled];
  });
  return { moves: called.find(({ length }) => length > 0) ?? [], step: meant[0] ?? at(steps, 0) };
}

/**
 * The name of the state that an answer leaves. `text` is that name, or the move as a record or its English button spells
 * it, which means the first step that allows it. A number in front, as in `2. 5d5`, says which step is meant.
 */
function readAnswer(puzzle: Puzzle, text: string): string {
  const { game } = puzzle;
  const { moves, step } = answersCalled(puzzle, text);
  const [move, rival] = moves;
  if (move && !rival) return game.name(move.next);
  const fault = rival ? 'may mean several answers' : 'is no answer';
  const examples = step.answers.map(({ move: { next } }) => game.name(next)).join(', ');
  throw optionError(
    `"${text}" ${fault} of the puzzle. Write a move as in a record, or the position that it leaves: ${examples}.`,
  );
}

/** `move: text`, where the move may have the number of its step and its roll: `2. 4:5d5: text`. */
const ENTRY = /^\s*(?:- )?["']?((?:\d+\. *)?(?:\d:(?=\d[^\s:：]*["']?[:：]))?[^:："'\n]+)["']?[:：](.*)/s;

function entryIn(text: string): [string, string] {
  const [, answer, note = ''] = ENTRY.exec(text) ?? [];
  if (answer) return [answer, note.trim()];
  throw optionError(`"${text.trim()}" names no answer. ${ANSWERS_HINT.error}`);
}

/** One word before a colon is meant as a move, and so is "5 to …". Any other line goes on from the last. */
function splitEntries(puzzle: Puzzle, text: string): string[] {
  const entries: string[] = [];
  for (const line of text.trim().split('\n')) {
    const [, answer, note = ''] = ENTRY.exec(line) ?? [];
    const isMove = answer && (/^(\d+\. *)?(\S+$|\d to )/.test(answer) || answersCalled(puzzle, answer).moves[0]);
    entries.push((isMove && !note.startsWith('//')) || entries.length === 0 ? line : `${entries.pop()}\n${line}`);
  }
  return entries.filter(Boolean);
}

/** What the line says of each of the reader's moves, and of the first move of each side line that replaces one. */
const remarksIn = (speech: Speech, { steps }: Puzzle): [string, string][] =>
  steps.flatMap(({ state, plies: [own] }, index) =>
    (own ? [{ start: state, plies: [own] }, ...alternativesTo(own)] : []).flatMap((line: Line) => {
      const [first, ...rest] = line.plies;
      if (!first) return [];
      const sequel = lineText(speech, { start: first.state, plies: rest, afterword: line.afterword });
      const note = [line.comment, remarkOn(speech, state, first), sequel].filter(Boolean).join(' ');
      return note ? [[`${index + 1}. ${speech.game.name(first.state)}`, note] as [string, string]] : [];
    }),
  );

const alternativesTo = ({ lines = [] }: Ply): Line[] =>
  lines.flatMap((line) => [line, ...line.plies.slice(0, 1).flatMap(alternativesTo)]);

function notesOf(speech: Speech, puzzle: Puzzle, answers: Checked<typeof SOLUTION_PROPERTIES>['answers'] = {}) {
  const listed = typeof answers === 'string' ? splitEntries(puzzle, answers) : answers;
  const entries = Array.isArray(listed) ? listed.map(entryIn) : Object.entries(listed);
  const notes = new Map<string, Prose>();
  for (const [answer, note] of entries) {
    const name = readAnswer(puzzle, answer);
    if (notes.has(name)) {
      const remedy = `Keep one, or say which of the reader's moves it is, as in "2. ${answer}".`;
      throw optionError(`The answer "${answer}" has two explanations. ${remedy}`);
    }
    notes.set(name, note);
  }
  for (const [answer, remark] of remarksIn(speech, puzzle)) {
    const name = readAnswer(puzzle, answer);
    const note = notes.get(name) ?? '';
    notes.set(name, note instanceof Html ? html`${note}<p>${remark}</p>` : `${note}\n\n${remark}`);
  }
  return notes;
}

const drawsOnBoard = ({ arrows, marks, plies = [], lines = [] }: Partial<Line & Ply>): boolean =>
  !!(arrows?.length || marks?.length) || [...plies, ...lines].some(drawsOnBoard);

export function viewOfPuzzle(
  position: SourcedPosition,
  given: Omit<Checked<typeof PUZZLE_PROPERTIES>, 'position'>,
  setting: Pick<Setting, 'words'> & Partial<Setting>,
): PuzzleView {
  const { words, writerLang, prose } = setting;
  const { title, question, hint, explanation, answers, flip } = given;
  const line = readPuzzleLine(position, given.line);
  const { plies, comment: preface } = line;
  if (drawsOnBoard(line)) {
    throw optionError("A puzzle draws no arrows or marks. Take them out of its line's comments.");
  }
  const inBook = plies.length === 0 ? position.fromBook?.puzzle() : undefined;
  const puzzle = inBook ?? setPuzzle({ ...position, plies }, examinerOf(analystFor(position.game, setting)));
  const notes = notesOf(speechOf(position.game, words), puzzle, answers);
  const inGame = position.played && position.game.name(position.played.state);
  return { inGame, puzzle, words, writerLang, prose, title, preface, question, hint, explanation, flip, notes };
}
