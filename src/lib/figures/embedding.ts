/** One playable file that makes no request: prerendered if it can be, and otherwise the one-page game. */
import { singleFile } from '../boards/single-file.ts';
import { findBoards } from '../boards/solved-boards.ts';
import { PAGE_LIMIT } from '../core/enumerate.ts';
import { formatCount, StillplayError } from '../core/errors.ts';
import type { Side } from '../core/types.ts';
import { kitOf } from '../games/index.ts';
import type { StandaloneRequest } from '../games/kit.ts';
import type { GamePosition } from '../games/read-position.ts';
import type { Styles } from '../styles/themes.ts';
import type { Words } from '../text/words.ts';
import { rolledMoves } from './figure-parts.ts';

/** Past these, a one-page game makes a far smaller file, and far sooner. */
const LIMITS_BESIDE_ONE_PAGE = { maxPages: 2000, maxPositions: 100_000 };

export interface EmbedRequest {
  readonly position: GamePosition;
  readonly engine: Side | null;
  readonly title: string;
  readonly styles: Styles;
  readonly words: Words;
  /** Shown first. The game then starts from one of its positions. */
  readonly cover?: StandaloneRequest<unknown>['cover'];
}

export interface Embed {
  readonly document: string;
  /** How many prerendered boards it holds, or `null` for the one-page game. */
  readonly boardCount: number | null;
}

export const isTooLarge = (error: unknown): error is StillplayError =>
  error instanceof StillplayError && (error.code === 'page-limit' || error.code === 'solver-limit');

/** A single file has no limit to raise, so this says what can be done instead. */
function refusal({ code }: StillplayError, { position: { game, state }, engine }: EmbedRequest): StillplayError {
  const name = game.name(state);
  if (code === 'solver-limit') {
    return new StillplayError(
      code,
      `Too many positions follow from ${name} to solve them all. Choose a later position, or show this one as a diagram.`,
    );
  }
  const remedy = engine === null ? 'Let the engine play one side, or choose' : 'Choose';
  return new StillplayError(
    code,
    `More than ${formatCount(PAGE_LIMIT)} boards follow from ${name}, which is too many for one file. ${remedy} a later position. "stillplay build" can write more boards, as a folder.`,
  );
}

export function embedPosition(request: EmbedRequest): Embed {
  const { position, engine, title, styles, words, cover } = request;
  const { game, state, roll } = position;
  rolledMoves(position);
  const kit = kitOf(game);
  const onePage = kit?.onePage?.canPlay(state) ? kit.onePage : undefined;
  try {
    const limits = onePage && LIMITS_BESIDE_ONE_PAGE;
    const starts = cover?.starts ?? [state];
    const boards = findBoards({ game, starts, engine, plannedBoards: kit?.plannedBoards, ...limits });
    return {
      document: singleFile(boards, { title, styles, words, roll, cover: cover?.markup }),
      boardCount: boards.graph.boards.size,
    };
  } catch (error) {
    if (!isTooLarge(error)) throw error;
    if (!onePage) throw refusal(error, request);
    return {
      document: onePage.standalone({ start: state, engine, title, styles, words, roll, ...(cover && { cover }) }),
      boardCount: null,
    };
  }
}
