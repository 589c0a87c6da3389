/** The puzzle book, from its committed findings: nothing is analysed at build time. */

import { type Puzzle, setPuzzle } from '../../../analysis/puzzle.ts';
import { at } from '../../../core/lists.ts';
import type { GamePosition } from '../../../core/types.ts';
import { perObject } from '../../../markup/html.ts';
import type { Site } from '../../../page/site.ts';
import type { Words } from '../../../text/words.ts';
import type { BookPuzzle, PuzzleBook } from '../../teaching.ts';
import { einstein } from '../game.ts';
import { knownStarts } from '../one-page/index.ts';
import { parseRecord } from '../records.ts';
import type { Position } from '../rules.ts';
import {
  type BookEntry,
  DIFFICULTY_NAMES,
  difficultyOf,
  dilemmasOf,
  LEAST_LOSS,
  leastLossOf,
  PUZZLE_THEMES,
} from './dilemma.ts';
import { BOOK_ENTRIES } from './entries.ts';
import { hintFor, reasonText } from './reasons.ts';

/** Set once, however many languages show it. */
export const puzzleOfEntry = perObject(({ position, roll, line, findings }: BookEntry): Puzzle => {
  const plies = line ? parseRecord(`${position} ${line}`).plies : [];
  const start = { game: einstein, state: einstein.parse(position), roll, plies };
  return setPuzzle<unknown>(start, (_state, _roll, step) => at(findings, step));
});

function bookPuzzle(words: Words, entry: BookEntry): BookPuzzle {
  const puzzle = puzzleOfEntry(entry);
  const dilemmas = dilemmasOf(puzzle);
  return {
    puzzle,
    grade: words.say(DIFFICULTY_NAMES[difficultyOf(leastLossOf(dilemmas))]),
    hint: words.say(hintFor(entry.theme, at(dilemmas, 0))),
    reasons: () => Object.fromEntries(dilemmas.map((turn) => [einstein.name(turn.best.next), reasonText(words, turn)])),
  };
}

/** The reader has just moved, so the computer has the side to move. */
function knownStart({ state, ...start }: Omit<GamePosition, 'game'>) {
  const position = state as Position;
  return { ...start, position, engine: position.toMove };
}

export function einsteinBook(site: Site): PuzzleBook {
  const { words } = site;
  const { say } = words;
  return {
    title: say('book.title'),
    description: say('book.description'),
    method: say('book.method', {
      easy: Math.round(100 * LEAST_LOSS.Easy),
      medium: Math.round(100 * LEAST_LOSS.Medium),
    }),
    sets: PUZZLE_THEMES.map((theme) => ({
      id: theme,
      name: say(`book.${theme}`),
      idea: say(`book.${theme}.idea`),
      lesson: { label: say('book.lesson'), edition: 'einstein/learn', page: `einstein/learn/${theme}` },
      puzzles: BOOK_ENTRIES.filter((entry) => entry.theme === theme).map((entry) => bookPuzzle(words, entry)),
    })),
    playOn(path, starts) {
      const { pages, hrefOf } = knownStarts(site, path, starts.map(knownStart));
      return { pages, hrefOf: (start, from) => hrefOf(knownStart(start), from) };
    },
  };
}
