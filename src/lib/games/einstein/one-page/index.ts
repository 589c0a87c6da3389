/** The full Einstein game on one page, with CSS as its referee. `docs/full-game.md` explains how it works. */
import type { OnePageGame } from '../../kit.ts';
import { type Position, winner } from '../rules.ts';
import { BOARD_SIZE } from './encoding.ts';
import { standaloneGame } from './standalone.ts';

export { engineEdition, twoPlayerEdition } from './pages.ts';
export { matchEdition } from './view/match.ts';

export const onePageGame: OnePageGame<Position> = {
  canPlay: (position) => position.size === BOARD_SIZE && winner(position) === null,
  standalone: standaloneGame,
};
