import { singleFile } from '../boards/single-file.ts';
import { findBoards } from '../boards/solved-boards.ts';
import { StillplayError } from '../core/errors.ts';
import type { Side } from '../core/types.ts';
import { kitOf } from '../games/index.ts';
import type { GamePosition } from '../games/read-position.ts';
import type { Styles } from '../site/site.ts';
import type { Words } from '../text/words.ts';

/** Past these, a one-page game makes a far smaller file, and far sooner. */
const LIMITS_BESIDE_ONE_PAGE = { maxPages: 2000, maxPositions: 100_000 };

export interface EmbedRequest {
  readonly position: GamePosition;
  readonly engine: Side | null;
  readonly title: string;
  readonly styles: Styles;
  readonly words: Words;
}

export interface Embed {
  readonly document: string;
  /** How many prerendered boards it holds, or `null` for the one-page game. */
  readonly boardCount: number | null;
}

const isTooLarge = (error: unknown): boolean =>
  error instanceof StillplayError && (error.code === 'page-limit' || error.code === 'solver-limit');

/** One playable file that makes no request: prerendered if it can be, and otherwise the one-page game. */
export function embedPosition({ position: { game, state }, ...request }: EmbedRequest): Embed {
  const kit = kitOf(game);
  const onePage = kit?.onePage?.canPlay(state) ? kit.onePage : undefined;
  try {
    const limits = onePage && LIMITS_BESIDE_ONE_PAGE;
    const { engine } = request;
    const boards = findBoards({ game, starts: [state], engine, plannedBoards: kit?.plannedBoards, ...limits });
    return { document: singleFile(boards, request), boardCount: boards.graph.boards.size };
  } catch (error) {
    if (!onePage || !isTooLarge(error)) throw error;
    return { document: onePage.standalone({ ...request, start: state }), boardCount: null };
  }
}
