/** What a built-in game brings besides its rules. All that is special about a game reaches other code this way. */
import type { Analyst } from '../analysis/odds.ts';
import type { Answer, PuzzleStep } from '../analysis/puzzle.ts';
import type { BoardFolder } from '../boards/board-pages.ts';
import type { SingleFileOptions } from '../boards/single-file.ts';
import type { BoardsRequest } from '../boards/solved-boards.ts';
import type { Game, Piece, Side } from '../core/types.ts';
import type { Content } from '../markup/html.ts';
import type { Output, PagePath, Site } from '../page/site.ts';
import type { RecordForm } from '../records/record.ts';
import type { PlainMessageId, Words } from '../text/words.ts';
import type { BookSource, Course, EditionLink, PuzzleBook } from './teaching.ts';

interface Listing {
  /** Its name in a menu that already says which game it is. */
  readonly name: PlainMessageId;
  readonly description: PlainMessageId;
  /** A position to picture it by. */
  readonly picture: string;
  /** Whether the default site offers it in every language. */
  readonly isTranslated?: boolean;
}

/** A folder with a page for every board. */
export interface PrerenderedEdition<State> extends Listing {
  readonly title: PlainMessageId;
  boards(): Pick<BoardsRequest<State>, 'starts' | 'engine'>;
  /** What sets the folder apart from a plain one, such as an index of its own. */
  extras?(site: Site): Omit<BoardFolder, 'folder' | 'title' | 'description' | 'boards'>;
}

/** An edition that writes its own pages. */
export interface CustomEdition extends Listing {
  readonly entry: PagePath;
  output(site: Site): Output;
}

/** A folder of lessons. They are made of figures, which a game's folder cannot import, so the site writes their pages. */
export interface CourseEdition extends Listing {
  course(site: Site): Course;
}

/** A folder of puzzle figures, whose pages the site writes too. */
export interface BookEdition extends Listing {
  book(site: Site): PuzzleBook;
}

export type Edition<State = unknown> = PrerenderedEdition<State> | CustomEdition | CourseEdition | BookEdition;

export interface StandaloneRequest<State> extends SingleFileOptions<State> {
  readonly start: State;
  /** The side that the opponent plays, or `null` for two players. */
  readonly engine: Side | null;
  /** The id of the opponent's level. The default is the strongest. */
  readonly level?: string | undefined;
}

/** Where a site shows a position. */
export interface Place {
  readonly edition: string;
  readonly page: PagePath;
  /** The query and fragment, if any. */
  readonly suffix: string;
}

/** A way to play positions that have too many boards to prerender. */
export interface OnePageGame<State> {
  canPlay(state: State): boolean;
  /** The ids of its opponent's levels. */
  readonly levels: readonly string[];
  /** Where the site plays a position, if it is of the kind that has an address. */
  placeOf?(state: State, engine: Side | null, roll?: number): Place | undefined;
  /** One file that plays on from a position. */
  standalone(request: StandaloneRequest<State>): string;
}

/** What the site says about a game. */
export interface Guide {
  /** The game's full name, and a sentence or two that lead to its rules, for the home page. */
  introduction(words: Words, rulesHref: string): { readonly heading: Content; readonly text: Content };
  /** Its links in two of the home page's ways in. A main one is a button. */
  invitations(words: Words): Record<'play' | 'learn', readonly (EditionLink & { readonly isMain?: boolean })[]>;
  /** A handsome position. */
  readonly showcase: string;
  /** They name only the editions that the site has in that language. */
  rules(site: Site): { readonly title: string; readonly description: string; readonly body: Content };
}

export interface GameKit<State = unknown> {
  readonly game: Game<State>;
  /** Reads records in a form of the game's own. */
  readonly recordForm?: RecordForm<State>;
  /** Stronger than the solver, which analyses any other game. */
  readonly analyst?: Analyst<State>;
  /** By id, in menu order. An id is also the edition's place in the site, so it never changes. */
  readonly editions: Readonly<Record<string, Edition<State>>>;
  readonly guide: Guide;
  /** Style sheets, by their paths in the game's folder. */
  readonly sheets: {
    /** Added to the sheet of the board pages. */
    readonly boards?: string;
    /** For the pages that it writes itself, which find them in `Styles.games` under the same names. */
    readonly own?: Readonly<Record<string, string>>;
  };
  /** For a diagram of rows that no game need reach: what each symbol stands for, and a square board's goals. */
  readonly patterns: {
    readonly pieces: Readonly<Record<string, Piece | null>>;
    goals?(size: number): readonly [number, number];
  };
  /** By the engine's side: boards that the perfect engine keeps to, since they are known to need few pages. */
  readonly plannedBoards?: readonly [ReadonlySet<string>, ReadonlySet<string>];
  readonly onePage?: OnePageGame<State>;
  /** Its puzzle book as a source of positions: the ids of its sets, and the puzzles in one, if that is a set. */
  readonly book?: { readonly sets: readonly string[]; puzzlesIn(set: string): readonly BookSource[] };
  /** Why a right answer is right, in facts that can be counted on the board. Empty if no answer is wrong. */
  reasonFor?(words: Words, step: PuzzleStep, answer: Answer): string;
}
