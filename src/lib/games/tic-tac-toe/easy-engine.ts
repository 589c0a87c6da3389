import type { Engine } from '../../core/enumerate.ts';
import { at } from '../../core/lists.ts';
import { type Grid, hasLine, O, X } from './rules.ts';

/** The centre, the corners, then the edges. */
const FAVOURITE_CELLS = [4, 0, 2, 6, 8, 1, 3, 5, 7];

/** Plays O. It completes its own line and blocks yours, but never sees a fork coming. */
export const easyEngine: Engine<Grid> = {
  side: O,
  choose: (moves) =>
    moves.find(({ next }) => hasLine(next, O)) ??
    moves.find(({ next, to }) => to !== undefined && hasLine(next.with(to, X), X)) ??
    at(
      FAVOURITE_CELLS.flatMap((cell) => moves.filter(({ to }) => to === cell)),
      0,
    ),
};
