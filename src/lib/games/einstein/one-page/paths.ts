/** The addresses of the single games. Stored links name them. */
import type { Side } from '../../../core/types.ts';
import type { PagePath } from '../../../page/site.ts';
import type { Place } from '../../kit.ts';
import { RED } from '../rules.ts';
import { LEVELS, type LevelId, TOP_LEVEL } from './opponent/index.ts';

/** What a single game's path says. */
export interface SingleGame {
  readonly engine: Side | null;
  readonly level: LevelId;
  /** As a rule you start against the computer, and Red starts between two players. A rematch has it the other way. */
  readonly isReversed: boolean;
}

export function singleGamePath({ engine, level, isReversed }: SingleGame): PagePath {
  if (engine === null) return `einstein/two-player${isReversed ? '-blue' : ''}`;
  return `einstein/engine${engine === RED ? '-red' : ''}${level === TOP_LEVEL ? '' : `-${level}`}${isReversed ? '-second' : ''}`;
}

/** Two players have no level, and so one page. */
export const levelsAgainst = (engine: Side | null): LevelId[] =>
  engine === null ? [TOP_LEVEL] : LEVELS.map(({ id }) => id);

export const editionOf = (engine: Side | null): string => (engine === null ? 'einstein/two-player' : 'einstein/engine');

/** Damage can leave no trace that CSS could see, so links have pages of their own, which expect a position. */
export const linkPage = (game: SingleGame): Omit<Place, 'suffix'> => ({
  edition: editionOf(game.engine),
  page: `${singleGamePath(game)}-link`,
});

/** Where a player places Red's stones for an invitation. */
export const CHALLENGE_PATH = 'einstein/challenge';
