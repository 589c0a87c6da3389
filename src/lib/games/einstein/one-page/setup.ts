/** What varies between the editions of the one-page game. */

import { otherSide, type Side } from '../../../core/types.ts';
import type { Content } from '../../../markup/html.ts';
import type { Rules } from '../../../markup/style-rules.ts';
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
  /** A single file for a frame. It cannot reload itself, so one form holds all its moves. */
  readonly isEmbedded: boolean;
  readonly hasHints: boolean;
  readonly addOns: readonly AddOn[];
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
  /** Elements that the fragment may name, and the rules that they set off. */
  readonly anchors?: Content;
  readonly head?: Content;
}

/** A feature with a folder of its own, which the game knows only by this interface. */
export interface AddOn {
  markup(setup: PageSetup, page?: HostedPage): Slots;
  rules(setup: SheetSetup): Rules;
}

/** The places where an add-on's markup goes. */
export interface Slots {
  /** Wraps the game, and so can hand it a start: see `GIVEN`. */
  around?(content: Content): Content;
  /** Before `.table`, from where a checked control can reach the turns with `~`. */
  readonly beforeTable?: Content;
  /** In every `.view`. It knows the turn's roll, and is drawn only while the turn is live. */
  inView?(ply: number): Content;
  /** First in the form that holds a player's move. */
  readonly beforeMoves?: Content;
  /** Leads the actions that are offered if the game is over at this turn. */
  ending?(ply: number): Content;
  /** Inside the last turn, to which every ply hands down its position. */
  readonly innermost?: Content;
  /** A control beside New game. */
  readonly option?: Content;
  /** The last thing in `main`. */
  readonly end?: Content;
}

/** The markup of several add-ons, in their order. The first wraps the others. */
export const joinSlots = (all: readonly Slots[]): Slots => ({
  around: (game) => all.reduceRight((inner, slots) => slots.around?.(inner) ?? inner, game),
  beforeTable: all.map((slots) => slots.beforeTable),
  beforeMoves: all.map((slots) => slots.beforeMoves),
  inView: (ply) => all.map((slots) => slots.inView?.(ply)),
  ending: (ply) => all.map((slots) => slots.ending?.(ply)),
  innermost: all.map((slots) => slots.innermost),
  option: all.map((slots) => slots.option),
  end: all.map((slots) => slots.end),
});

export const sideAt = ({ first }: PageSetup, ply: number): Side => (ply % 2 === 0 ? first : otherSide(first));

/** The form that holds the rolls, and all else that Undo leaves alone. */
export const GAME_FORM = 'game';

/** The element of each turn that holds its wires, and its name as a container. */
export const REFEREE = 'referee';
