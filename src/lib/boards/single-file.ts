import { StillplayError } from '../core/errors.ts';
import type { Side } from '../core/types.ts';
import { einstein } from '../games/einstein/game.ts';
import { BOARD_SIZE } from '../games/einstein/one-page/encoding.ts';
import { fullGameEmbed } from '../games/einstein/one-page/index.ts';
import type { Position } from '../games/einstein/rules.ts';
import type { GamePosition } from '../games/read-position.ts';
import { selfContainedDocument } from '../markup/document.ts';
import type { Styles } from '../site/site.ts';
import { boardModel, type Linker } from './board-model.ts';
import { type Boards, findBoards } from './solved-boards.ts';
import { gameMarkup, playMarkup } from './view/play.ts';

/** Past these, the one-page game makes a far smaller file of a 5x5 position, and far sooner. */
const FULL_BOARD_LIMITS = { maxPages: 2000, maxPositions: 100_000 };

export interface EmbedRequest {
  readonly position: GamePosition;
  readonly engine: Side | null;
  readonly title: string;
  readonly styles: Styles;
}

export interface Embed {
  readonly document: string;
  /** How many prerendered boards it holds, or `null` for the one-page game. */
  readonly boardCount: number | null;
}

/** Every board in one file. The fragment says which one is shown. */
function allBoardsDocument(boards: Boards, { position, title, styles }: EmbedRequest): string {
  const { game, graph } = boards;
  const ids = new Map([...graph.boards.keys()].map((name, index) => [name, `b${index}`]));
  const id = (name: string, part?: string) => `${ids.get(name)}${part ? `-${part}` : ''}`;
  const href = (name: string, part?: string) => `#${id(name, part)}`;
  const linker: Linker = { id, href, restartHref: href(game.name(position.state)) };

  const games = [...graph.boards].map(([name, state]) => gameMarkup(boardModel(boards, state, linker), id(name)));
  const { restartHref } = linker;
  const main = playMarkup({ gameId: game.id, board: game.board(position.state), title, restartHref }, games);
  return selfContainedDocument(title, styles.boards, main);
}

const asFullGame = ({ game, state }: GamePosition): Position | null =>
  game === einstein && (state as Position).size === BOARD_SIZE ? (state as Position) : null;

const isTooLarge = (error: unknown): boolean =>
  error instanceof StillplayError && (error.code === 'page-limit' || error.code === 'solver-limit');

/** One playable file that makes no request: prerendered if it can be, and otherwise the one-page game. */
export function embedPosition(request: EmbedRequest): Embed {
  const { position, engine, title, styles } = request;
  const start = asFullGame(position);
  try {
    const boards = findBoards({
      game: position.game,
      starts: [position.state],
      engine,
      ...(start && FULL_BOARD_LIMITS),
    });
    const document = allBoardsDocument(boards, request);
    return { document, boardCount: boards.graph.boards.size };
  } catch (error) {
    if (!start || !isTooLarge(error)) throw error;
    const document = fullGameEmbed({ start, engine, title, styles });
    return { document, boardCount: null };
  }
}
