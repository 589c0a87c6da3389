/** What varies between the editions of the one-page game. */

import { otherSide, type Side } from '../../../core/types.ts';
import { type Content, type Html, html } from '../../../markup/html.ts';
import type { PagePath, Site } from '../../../page/site.ts';
import type { Words } from '../../../text/words.ts';
import type { Position } from '../rules.ts';
import type { LevelId } from './opponent/index.ts';

/** The written CSS of each edition, by its path in the game's folder. Each leaves out what only the others need. */
export const SHEETS = {
  'einstein/two-player': 'one-page/sheets/for-two.css',
  'einstein/engine': 'one-page/sheets/for-opponent.css',
  'einstein/match': 'one-page/sheets/for-match.css',
  'einstein/embed': 'one-page/sheets/for-frames.css',
} as const;

/** All that a style sheet depends on. Several pages may share one. */
export interface SheetSetup {
  readonly words: Words;
  /** Where the stones start. Those that a player is to place are `GONE`. */
  readonly stones: Position['stones'];
  /** The sides whose stones are placed on the page, in that order. */
  readonly placers: readonly Side[];
  /** The side that the opponent plays. */
  readonly engine: Side | null;
  readonly isTimed: boolean;
  /** A game of a best of seven, which starts from the opening and has no Undo. */
  readonly isMatch: boolean;
  /** A single file for a frame. It cannot reload itself, so one form holds all its boxes. */
  readonly isEmbedded: boolean;
  readonly hasHints: boolean;
}

/** One page: the setup of its sheet, and the controls around it. */
export interface PageSetup extends SheetSetup {
  readonly first: Side;
  /** Whether `first` can hand the first move to the other side. */
  readonly mayPass: boolean;
  /** How many moves the page has room for. */
  readonly plies: number;
  /** It cannot change during a game, since every past reply is worked out from it. */
  readonly level: LevelId;
  readonly isFlipped?: boolean | undefined;
  /** What the panel calls a side, if not the usual. */
  playerName?(side: Side): string;
  /** The headline once a side has won, if not the usual one. */
  headline?(winner: Side): string;
  /** The ways on, once a side has won. */
  afterWin(winner: Side): Content;
  /** None for a single file, which has to fit a frame of fixed height. */
  readonly page?: HostedPage;
  /** The page is there to make an invitation. */
  readonly isChallenge?: boolean;
}

/** A page of a site, as opposed to a single file. */
export interface HostedPage {
  readonly site: Site;
  readonly path: PagePath;
  readonly landing?: Landing | undefined;
}

/** A page that is only ever reached by an address with a position in it. */
export interface Landing {
  /** The page that it is a copy of, where a new game starts. */
  readonly original: PagePath;
  /** Tells its title from that page's. */
  readonly title: 'onePage.titleShared' | 'onePage.titleGiven';
  /** Elements that the fragment may name, and the path of the sheet that makes starts of them. */
  readonly anchors?: Content;
  readonly sheet?: string;
}

/** A match starts from the opening, and a single file from its writer's position. */
export const takesAnyStart = ({ placers, isMatch }: SheetSetup): boolean => placers.length > 0 && !isMatch;

export const mayRetry = ({ isMatch, isEmbedded }: SheetSetup): boolean => !isMatch && !isEmbedded;

export const sideAt = ({ first }: PageSetup, ply: number): Side => (ply % 2 === 0 ? first : otherSide(first));

/** A button can reset one form. This one holds another try, or all of a single file. Every move names it, so it is short. */
export const ONE_FORM = 'r';

/** A disabled default button stops Enter from submitting the form, which would lose the game. */
export const form = (id: string, attributes?: Content, controls?: Content): Html =>
  html`<form id="${id}"${attributes}>${controls}<button type="submit" disabled hidden></button></form>`;
