/** What a writer says of a puzzle, in a component, a fence or the command. */

import * as z from 'zod/v4';
import type { Puzzle, StepFindings } from '../../analysis/puzzle.ts';
import { StillplayError } from '../../core/errors.ts';
import { give } from '../../core/options.ts';
import type { GamePosition } from '../../core/types.ts';
import { rolledMoves } from '../../games/read-position.ts';
import { answersCalled, readAnswer, readPuzzle } from '../../games/read-puzzle.ts';
import { Html } from '../../markup/html.ts';
import { keepingRecent } from '../evaluation.ts';
import type { Setting } from '../figure-parts.ts';
import { type Checked, COMMON_PROPERTIES, FLAG, POSITION, ROLL, TEXT, TEXT_OR_MARKUP } from '../properties.ts';
import type { Prose, PuzzleView } from './puzzle-card.ts';

const ANSWERS_HINT = give('a move and its explanation on each line, as in "5d5: Too greedy."');

/** What the solution consists of, which an answer key takes too. */
export const SOLUTION_PROPERTIES = {
  /** Needed wherever a die is rolled, unless the line has it. */
  roll: ROLL,
  /** For a puzzle of several moves: both sides' moves with their rolls, as in `4:3d1 2:2c4 5:3e1`. */
  line: TEXT,
  /** Shown once the puzzle is solved, and with its solution. For markup, write it between the tags instead. */
  explanation: TEXT_OR_MARKUP,
  /** An explanation for single answers, as in `{ '5d5': 'Too greedy.' }`. For markup, name a slot after the move. */
  answers: z
    .union([z.string(), z.record(z.string(), z.union([z.string(), z.instanceof(Html)]))], ANSWERS_HINT)
    .optional(),
  /** Shows the board from the other side. */
  flip: FLAG,
};

export const PUZZLE_PROPERTIES = {
  position: POSITION,
  ...SOLUTION_PROPERTIES,
  /** Replaces "Find the best move". */
  question: TEXT,
  /** Replaces the first move's hint. */
  hint: TEXT_OR_MARKUP,
  /** `false` leaves out "Play on", and the file that it may need. */
  playOn: FLAG,
  /** The computer's level after "Play on", on the 5×5 board: `easy`, `medium` or `strong`. */
  level: TEXT,
  /** The figure's id, for links to it. */
  id: z
    .string()
    .regex(/^[a-z][\w-]*$/i, give('a letter, then letters, digits or hyphens'))
    .optional(),
  ...COMMON_PROPERTIES,
};

/** Lines of `move: text`. A single word must be a move, but other words before a colon may go on from the last line. */
function entriesIn(puzzle: Puzzle, text: string): [string, string][] {
  const entries: [string, string][] = [];
  for (const line of text.split('\n')) {
    const [, answer, note = ''] =
      /^(?:- )?["']?((?:\d+\. *)?(?:\d:)?[^:："']+)["']?(?::(?!\S)|：)(.*)/.exec(line) ?? [];
    const last = entries.at(-1);
    if (answer && (/^(\d+\. *)?\S+$/.test(answer) || answersCalled(puzzle, answer).moves[0]))
      entries.push([answer, note]);
    else if (last) last[1] += `\n${line}`;
    else if (line.trim()) throw new StillplayError('option', `"${line.trim()}" names no answer. ${ANSWERS_HINT.error}`);
  }
  return entries.map(([answer, note]) => [answer, note.trim()]);
}

/** The explanations in `answers`, and the comments on the reader's moves in the line and its side lines. */
function notesOf(puzzle: Puzzle, answers: string | Record<string, Prose> = {}): Map<string, Prose> {
  const notes = new Map<string, Prose>();
  const readersPlies = puzzle.steps.flatMap(({ plies }) => plies.slice(0, 1));
  const sidePlies = readersPlies.flatMap(({ lines = [] }) => lines.flatMap(({ plies }) => plies.slice(0, 1)));
  const comments = [...readersPlies, ...sidePlies].flatMap(({ state, comment }): [string, string][] =>
    comment ? [[puzzle.game.name(state), comment]] : [],
  );
  for (const [answer, note] of [
    ...comments,
    ...(typeof answers === 'string' ? entriesIn(puzzle, answers) : Object.entries(answers)),
  ]) {
    const name = readAnswer(puzzle, answer);
    if (notes.has(name)) {
      const remedy = `Keep one, or say which of the reader's moves it is, as in "2. ${answer}".`;
      throw new StillplayError('option', `The answer "${answer}" has two explanations. ${remedy}`);
    }
    notes.set(name, note);
  }
  return notes;
}

const keepFindings = keepingRecent<readonly StepFindings[]>();

export function viewOfPuzzle(
  position: GamePosition,
  given: Omit<Checked<typeof PUZZLE_PROPERTIES>, 'position'>,
  { words, writerLang, prose }: Pick<Setting, 'words'> & Partial<Pick<Setting, 'writerLang' | 'prose'>>,
): PuzzleView {
  const { game, state, roll } = position;
  const { line, title, question, hint, explanation, answers, flip } = given;
  rolledMoves(position);
  const findings = keepFindings(
    game,
    [game.name(state), roll, line].join(),
    () => readPuzzle({ position, line }).findings,
  );
  const puzzle = readPuzzle({ position, line, findings });
  return {
    puzzle,
    words,
    writerLang,
    prose,
    title,
    question,
    hint,
    explanation,
    flip,
    notes: notesOf(puzzle, answers),
  };
}
