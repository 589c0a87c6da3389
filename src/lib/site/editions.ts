import type { BoardFolder } from '../boards/board-pages.ts';
import { type BoardsRequest, findBoards } from '../boards/solved-boards.ts';
import { at } from '../core/lists.ts';
import type { AnyGame } from '../core/types.ts';
import { einstein } from '../games/einstein/game.ts';
import { engineEdition, matchEdition, twoPlayerEdition } from '../games/einstein/one-page/index.ts';
import { PUZZLES } from '../games/einstein/puzzles/collection.ts';
import { PUZZLE_CHAPTERS, puzzleIndex } from '../games/einstein/puzzles/gallery.ts';
import { BLUE } from '../games/einstein/rules.ts';
import { easyEngine } from '../games/tic-tac-toe/easy-engine.ts';
import { ticTacToe } from '../games/tic-tac-toe/game.ts';
import { EMPTY_GRID, O, X } from '../games/tic-tac-toe/rules.ts';
import type { PagePath } from './addresses.ts';
import type { Output, Site } from './site.ts';

interface Listing {
  readonly game: AnyGame;
  /** Its name in a menu that already says which game it is. */
  readonly name: string;
  readonly description: string;
  /** A position to picture it by. */
  readonly picture: string;
}

/** A folder with a page for every board. */
interface Prerendered extends Listing, Pick<BoardFolder, 'title' | 'index' | 'chapters'> {
  boards(): Omit<BoardsRequest, 'game'>;
}

/** The full game, refereed by CSS. */
interface OnePage extends Listing {
  readonly entry: PagePath;
  output(site: Site): Output;
}

export type Edition = Prerendered | OnePage;

/** The board after the engine's opening move, which is where the player first comes in. */
function afterEngineOpens() {
  const { graph } = findBoards({ game: ticTacToe, starts: [EMPTY_GRID], engine: X });
  return at(graph.linksFrom(EMPTY_GRID).flat(), 0).move.next;
}

const SMALL_LAYOUTS = ['130-6', '160-3', '310-6', '360-1', '610-3', '630-1'].map((red) => `${red}0f-0ac-r`);
const MEDIUM_START = '0200-5000-000e-00b0-r';

/** By id, in menu order. An id is also the edition's place in the site, so it never changes. */
const editions = {
  'einstein/engine': {
    game: einstein,
    name: 'Against the computer',
    description: 'The full 5×5 game. Your opponent thinks in CSS.',
    picture: '12300-45000-6000a-000bc-00def-r',
    entry: 'einstein/engine',
    output: engineEdition,
  },
  'einstein/two-player': {
    game: einstein,
    name: 'Two players',
    description: 'The full game on one screen, with undo.',
    picture: '10300-45000-0620a-00b0c-00def-b',
    entry: 'einstein/two-player',
    output: twoPlayerEdition,
  },
  'einstein/match': {
    game: einstein,
    name: 'Timed match',
    description: 'Best of seven for two, three minutes a side.',
    picture: '10000-00300-0d600-0050c-000e0-r',
    entry: 'einstein/match/index',
    output: matchEdition,
  },
  'einstein/endgames': {
    game: einstein,
    name: 'Endgame puzzles',
    title: 'Einstein endgames',
    description: 'Positions where the obvious move is wrong, with exact odds.',
    picture: at(PUZZLES, 0).position,
    index: puzzleIndex,
    chapters: { indexLabel: 'All puzzles', list: PUZZLE_CHAPTERS },
    boards: () => ({ starts: PUZZLES.map(({ position }) => einstein.parse(position)), engine: BLUE }),
  },
  'einstein/3x3': {
    game: einstein,
    name: 'Small board, 3×3',
    title: 'Einstein 3×3',
    description: 'A one-minute game as Red, against an engine that knows the exact odds.',
    picture: at(SMALL_LAYOUTS, 0),
    boards: () => ({ starts: SMALL_LAYOUTS.map(einstein.parse), engine: BLUE }),
  },
  'einstein/4x4': {
    game: einstein,
    name: 'Duel, 4×4',
    title: 'Einstein 4×4',
    description: 'Two stones each, against an engine that knows the exact odds.',
    picture: MEDIUM_START,
    boards: () => ({ starts: [einstein.parse(MEDIUM_START)], engine: BLUE }),
  },
  'tic-tac-toe/engine': {
    game: ticTacToe,
    name: 'Perfect engine',
    title: 'Tic-tac-toe, perfect engine',
    description: 'You are X and move first. A draw is the best there is.',
    picture: 'x23-4o6-789',
    boards: () => ({ starts: [EMPTY_GRID], engine: O }),
  },
  'tic-tac-toe/engine-first': {
    game: ticTacToe,
    name: 'Engine starts',
    title: 'Tic-tac-toe, engine starts',
    description: 'You are O. One slip and it wins.',
    picture: '12x-456-789',
    boards: () => ({ starts: [afterEngineOpens()], engine: X }),
  },
  'tic-tac-toe/easy': {
    game: ticTacToe,
    name: 'Easy engine',
    title: 'Tic-tac-toe, easy engine',
    description: 'It plays sensibly, but it can be beaten.',
    picture: 'x2o-oo6-xxx',
    boards: () => ({ starts: [EMPTY_GRID], engine: easyEngine }),
  },
  'tic-tac-toe/two-player': {
    game: ticTacToe,
    name: 'Two players',
    title: 'Tic-tac-toe for two',
    description: 'Share a screen, or send the address after each move.',
    picture: 'xo3-4x6-o89',
    boards: () => ({ starts: [EMPTY_GRID], engine: null }),
  },
} satisfies Record<string, Edition>;

export type EditionId = keyof typeof editions;

export const EDITIONS: Readonly<Record<EditionId, Edition>> = editions;
export const EDITION_IDS = Object.keys(editions) as EditionId[];

export function entryOf(id: EditionId): PagePath {
  const edition = EDITIONS[id];
  return 'entry' in edition ? edition.entry : `${id}/index`;
}
