/** The puzzle book, and the twelve of its puzzles that have board pages. Both come from committed findings. */
import { type Answer, type Puzzle, type PuzzleStep, type StepFindings, setPuzzle } from '../../../analysis/puzzle.ts';
import type { FolderPuzzle } from '../../../boards/arrival-news.ts';
import { HINTS_ANCHOR, startLinks } from '../../../boards/board-pages.ts';
import { type Linker, rollPart, routeTo } from '../../../boards/routes.ts';
import { stillBoard } from '../../../boards/still-board.ts';
import { at, perObject } from '../../../core/lists.ts';
import type { GamePosition, Move } from '../../../core/types.ts';
import { type Html, html } from '../../../markup/html.ts';
import { pageLink, type Site } from '../../../page/site.ts';
import { readLine } from '../../../records/plain.ts';
import { speechOf } from '../../../text/speech.ts';
import { percentIn, type Words } from '../../../text/words.ts';
import type { BookPuzzle, BookSource, PuzzleBook } from '../../teaching.ts';
import { einstein } from '../game.ts';
import { knownStarts } from '../one-page/index.ts';
import type { Position } from '../rules.ts';
import {
  difficultyOf,
  dilemmasAround,
  dilemmasOf,
  LEAST_LOSS,
  leastLossOf,
  PUZZLE_THEMES,
  type PuzzleTheme,
} from './dilemma.ts';
import table from './entries.json' with { type: 'json' };
import { hintFor, reasonText } from './reasons.ts';

export interface BookEntry {
  readonly theme: PuzzleTheme;
  readonly position: string;
  readonly roll: number;
  /** The moves of both sides, as in a record, if the reader has to find more than one. */
  readonly line?: string;
  readonly findings: readonly StepFindings[];
}

/** Written by `npm run puzzles`: by theme, and then from easy to hard. A puzzle's place is its address. */
export const BOOK_ENTRIES = table.book as readonly BookEntry[];

export const ENDGAMES = table.endgames.flatMap((name) => BOOK_ENTRIES.filter(({ position }) => position === name));

const setOf = (theme: string) => BOOK_ENTRIES.filter((entry) => entry.theme === theme);

/** Set once, however many languages show it. */
export const puzzleOfEntry = perObject(({ position, roll, line, findings }: BookEntry): Puzzle => {
  const start = { game: einstein, state: einstein.parse(position), roll };
  return setPuzzle({ ...start, plies: line ? readLine(start, line).plies : [] }, (_, __, step) => at(findings, step));
});

const gradeOf = ({ say }: Words, entry: BookEntry): string =>
  say(`endgames.${difficultyOf(leastLossOf(dilemmasOf(puzzleOfEntry(entry))))}`);

function sourceOf(entry: BookEntry, index: number): BookSource {
  const puzzle = () => puzzleOfEntry(entry);
  const solution = () => entry.line ?? einstein.name(at(dilemmasOf(puzzle()), 0).best.next);
  return { address: `${entry.theme}.html#p${index + 1}`, position: entry.position, roll: entry.roll, puzzle, solution };
}

export const bookSources = { sets: PUZZLE_THEMES, puzzlesIn: (set: string) => setOf(set).map(sourceOf) };

/** The answer is set against the most tempting wrong move that a count on the board tells from it. */
export function reasonFor(words: Words, step: PuzzleStep, answer: Answer): string {
  const [speech, next] = [speechOf(einstein, words), answer.move.next as Position];
  if (einstein.turn(next).kind === 'over') return speech.explainResult(next);
  const counted = dilemmasAround(step, answer).reduce((reason, dilemma) => reason || reasonText(words, dilemma), '');
  const rival = step.ranking.find(({ isRight }) => !isRight);
  if (counted || !rival) return counted;
  const other = speech.moveName(einstein.board(step.state as Position), rival.move as Move<Position>);
  return words.say('book.noCount', { other, chance: percentIn(words, rival.chance) });
}

function bookPuzzle(words: Words, entry: BookEntry): BookPuzzle {
  const puzzle = puzzleOfEntry(entry);
  return {
    puzzle,
    grade: gradeOf(words, entry),
    hint: words.say(hintFor(entry.theme, at(dilemmasOf(puzzle), 0))),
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
      easy: Math.round(100 * LEAST_LOSS.easy),
      medium: Math.round(100 * LEAST_LOSS.medium),
    }),
    sets: PUZZLE_THEMES.map((theme) => ({
      id: theme,
      name: say(`book.${theme}`),
      idea: say(`book.${theme}.idea`),
      lesson: { label: say('book.lesson'), edition: 'einstein/learn', page: `einstein/learn/${theme}` },
      puzzles: setOf(theme).map((entry) => bookPuzzle(words, entry)),
    })),
    playOn(path, starts) {
      const { hrefOf, ...output } = knownStarts(site, path, starts.map(knownStart));
      return { ...output, hrefOf: (start, from) => hrefOf(knownStart(start), from) };
    },
  };
}

/** It leads to the puzzle's first board, and for its solution to the book. */
function endgameCard({ words, hosting, hasEdition }: Site, linker: Linker, entry: BookEntry, number: number): Html {
  const { say } = words;
  const { theme, position, roll } = entry;
  const [speech, state] = [speechOf(einstein, words), einstein.parse(position)];
  const set = pageLink(hosting, 'einstein/endgames/index', `einstein/puzzles/${theme}`);
  return html`
    <li class="card">
      <h2>${say('endgames.card', { number })} <small>${gradeOf(words, entry)}</small></h2>
      ${stillBoard(speech, state)}
      <p class="rolled"><span class="sp-pips sp-face-${roll}"></span>${say('endgames.rolled', { roll, explanation: speech.explainRoll(state, roll) })}</p>
      ${startLinks(words, routeTo(linker, position, rollPart(roll)), say('endgames.play', { number }), 'button sp-red')}
      ${hasEdition('einstein/puzzles') && html`<p><a href="${set}#p${setOf(theme).indexOf(entry) + 1}">${say('endgames.inBook', { number })}</a></p>`}
    </li>`;
}

export const endgameFolder = (site: Site) => ({
  index: (linker: Linker) => html`
    <main class="wide">
      ${HINTS_ANCHOR}
      <h1>${site.words.say('endgames.heading')}</h1>
      <p class="lead">${site.words.say('endgames.lead')}</p>
      <ol class="cards puzzles sp-guard">${ENDGAMES.map((entry, index) => endgameCard(site, linker, entry, index + 1))}</ol>
    </main>`,
  puzzles: ENDGAMES.map(
    (entry, index): FolderPuzzle => ({
      title: site.words.say('endgames.title', { number: index + 1 }),
      start: entry.position,
      roll: entry.roll,
      step: at(puzzleOfEntry(entry).steps, 0),
    }),
  ),
});
