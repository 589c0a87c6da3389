/** A puzzle book as a game hands it to the site, in one language. The site turns it into figures. */
import type { Puzzle } from '../analysis/puzzle.ts';
import type { PagePath } from '../page/addresses.ts';
import type { Page } from '../page/site.ts';
import type { EditionLink } from './course.ts';
import type { GamePosition } from './read-position.ts';

export interface BookPuzzle {
  readonly puzzle: Puzzle;
  /** How hard it is, in a word. */
  readonly grade: string;
  /** Why each move that has to be found is best, by the position that it leaves. */
  reasons(): Record<string, string>;
}

/** The puzzles of one theme, from easy to hard. */
export interface PuzzleSet {
  readonly id: string;
  readonly name: string;
  /** What to look for. It is also each puzzle's hint. */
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
  playOn(path: PagePath, starts: readonly GamePosition[]): PlayOn;
}
