/** The full Einstein game on one page, with CSS as its referee. `docs/one-page-internals.md` explains how it works. */
import type { OnePageGame } from '../../kit.ts';
import { type Position, winner } from '../rules.ts';
import { BOARD_SIZE } from './encoding.ts';
import { standaloneGame } from './standalone.ts';

export { matchEdition } from './best-of-seven.ts';
export { engineEdition, twoPlayerEdition } from './untimed.ts';

export const onePageGame: OnePageGame<Position> = {
  canPlay: (position) => position.size === BOARD_SIZE && winner(position) === null,
  standalone: standaloneGame,
};
