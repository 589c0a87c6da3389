/** Lessons and a puzzle book, as a game hands them to the site in one language. The site turns them into figures. */

import type { Puzzle } from '../analysis/puzzle.ts';
import type { GamePosition } from '../core/types.ts';
import type { Content } from '../markup/html.ts';
import type { PagePath } from '../page/addresses.ts';
import type { Page } from '../page/site.ts';
import type { PlainMessageId, Words } from '../text/words.ts';

/** A link that is left out of a site without its edition. */
export interface EditionLink {
  readonly label: string;
  readonly edition: string;
  readonly page: PagePath;
  readonly fragment?: string;
}

/** The properties of a diagram figure, and perhaps a link to put under it. */
export interface LessonDiagram {
  readonly position: string;
  readonly caption: string;
  readonly roll?: 1 | 2 | 3 | 4 | 5 | 6;
  readonly arrows?: string;
  readonly marks?: string;
  readonly labels?: string;
  readonly colours?: string;
  readonly lines?: string;
  readonly pattern?: boolean;
  readonly small?: boolean;
  readonly link?: { readonly href: string | undefined; readonly label: string };
}

/** The analyser's best move, shown beside a worse one. */
export interface MoveComparison {
  readonly position: string;
  readonly roll: number;
  /** The worse move's squares, as in `c3d2`. */
  readonly other: string;
}

/** Its parts are shown in this order. */
export interface LessonSection {
  readonly heading: string;
  readonly text: string;
  readonly diagrams?: readonly LessonDiagram[];
  readonly comparison?: MoveComparison;
  readonly after?: string;
  readonly appendix?: Content;
}

export interface Exercise {
  readonly position: string;
  readonly roll?: number;
  readonly explanation: string;
}

export interface Lesson {
  /** Its page in the edition's folder, so it never changes. A course of one lesson calls it `index`. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly sections: readonly LessonSection[];
  readonly exercises: readonly Exercise[];
  /** The one sentence to remember. */
  readonly rule: string;
  /** Its puzzles, and a game at the right level. */
  readonly links: readonly EditionLink[];
}

export interface Course {
  readonly lessons: readonly Lesson[];
  /** The words of the page that lists the lessons. */
  readonly contents?: { readonly title: string; readonly description: string; readonly introduction: string };
  /** Other pages that the lessons link to. */
  readonly pages?: readonly Page[];
}

type KeyOf<Id> = Id extends `lesson.${infer Key}` ? Key : never;

/** Says a message of the lessons by the end of its id. */
export const lessonText =
  ({ say }: Words) =>
  (key: KeyOf<PlainMessageId>): string =>
    say(`lesson.${key}`);

export interface BookPuzzle {
  readonly puzzle: Puzzle;
  /** How hard it is, in a word. */
  readonly grade: string;
  readonly hint: string;
  /** Why each move that has to be found is best, by the position that it leaves. */
  reasons(): Record<string, string>;
}

/** The puzzles of one theme, from easy to hard. */
export interface PuzzleSet {
  readonly id: string;
  readonly name: string;
  /** What to look for. */
  readonly idea: string;
  readonly lesson: EditionLink;
  readonly puzzles: readonly BookPuzzle[];
}

/** Where the games go on that follow from the book's answers. */
export interface PlayOn {
  readonly pages: readonly Page[];
  hrefOf(start: Omit<GamePosition, 'game'>, from: PagePath): string | undefined;
}

export interface PuzzleBook {
  readonly title: string;
  readonly description: string;
  /** How the puzzles were found and graded. */
  readonly method: string;
  readonly sets: readonly PuzzleSet[];
  playOn(path: PagePath, starts: readonly (GamePosition & { readonly back: Content })[]): PlayOn;
}
