/** Lessons and a puzzle book, as a game hands them to the site in one language. The site turns them into figures. */

import type { Puzzle } from '../analysis/puzzle.ts';
import { at } from '../core/lists.ts';
import type { GamePosition } from '../core/types.ts';
import type { Content } from '../markup/html.ts';
import type { Output, PagePath } from '../page/site.ts';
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
  readonly arrows?: string;
  readonly marks?: string;
  readonly labels?: string;
  readonly colours?: string;
  readonly lines?: string;
  readonly pattern?: boolean;
  readonly small?: boolean;
  readonly link?: { readonly href: string | undefined; readonly label: string };
}

/** Its parts are shown in this order. */
export interface LessonSection {
  readonly heading: string;
  readonly text: string;
  readonly diagrams?: readonly LessonDiagram[];
  /** The analyser's best move in a position with its roll, beside a worse one whose squares are as in `c3d2`. */
  readonly comparison?: { readonly position: string; readonly other: string };
  readonly after?: string;
  readonly appendix?: Content;
}

export interface Lesson {
  /** Its page in the edition's folder, so it never changes. A course of one lesson calls it `index`. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly sections: readonly LessonSection[];
  readonly exercises: readonly { readonly position: string; readonly explanation: string }[];
  /** The one sentence to remember. */
  readonly rule: string;
  /** Its puzzles, and a game at the right level. */
  readonly links: readonly EditionLink[];
}

export interface Course {
  readonly lessons: readonly Lesson[];
  /** The words of the page that lists the lessons. */
  readonly contents?: { readonly title: string; readonly description: string; readonly introduction: string };
  /** The games that the lessons link to. */
  readonly games?: Output;
}

/** A lesson's positions. Its words are the messages `lesson.KEY.…`, numbered as its sections and exercises are. */
export interface LessonPlan {
  readonly key: string;
  readonly sections: readonly (Pick<LessonSection, 'comparison'> & {
    readonly diagrams?: readonly Omit<LessonDiagram, 'caption'>[];
    /** A comparison always has words after it. */
    readonly hasAfter?: boolean;
  })[];
  readonly exercises: readonly string[];
}

export function lessonFrom({ say }: Words, { key, sections, exercises }: LessonPlan) {
  // The compiler cannot know which of these ids there are, so the tests render every lesson.
  const text = (id: string) => say(id as PlainMessageId);
  return {
    summary: text(`lesson.${key}.summary`),
    sections: sections.map(({ diagrams, comparison, hasAfter = !!comparison }, index): LessonSection => {
      const captions = ['a', 'b', 'c'].map((letter) => `lesson.${key}.${index + 1}.${letter}`);
      return {
        heading: text(`lesson.${key}.${index + 1}.heading`),
        text: text(`lesson.${key}.${index + 1}`),
        diagrams: diagrams?.map((diagram, place) => ({ ...diagram, caption: text(at(captions, place)) })),
        comparison,
        after: hasAfter ? text(`lesson.${key}.${index + 1}.after`) : undefined,
      };
    }),
    exercises: exercises.map((position, index) => ({ position, explanation: text(`lesson.${key}.try.${index + 1}`) })),
    rule: text(`lesson.${key}.rule`),
  };
}

export interface BookPuzzle {
  readonly puzzle: Puzzle;
  /** How hard it is, in a word. */
  readonly grade: string;
  readonly hint: string;
}

/** What a puzzle's address in the book stands for. */
export interface BookSource {
  /** As in `race.html#p3`. */
  readonly address: string;
  readonly position: string;
  readonly roll: number;
  /** From committed findings, so it needs no analysis. */
  puzzle(): Puzzle;
  /** The moves of both sides, as in a record. */
  solution(): string;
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
export interface PlayOn extends Output {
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
