import type { Engine } from '../../core/engine.ts';
import { at } from '../../core/lists.ts';
import type { Move } from '../../core/types.ts';
import { type Grid, hasWon, O, X } from './rules.ts';

/** The centre, the corners, then the edges. */
const FAVOURITE_CELLS = [4, 0, 2, 6, 8, 1, 3, 5, 7];

const byFavourite = (a: Move<Grid>, b: Move<Grid>) => FAVOURITE_CELLS.indexOf(a.to) - FAVOURITE_CELLS.indexOf(b.to);

/** Plays O. It completes its own line and blocks yours, but never sees a fork coming. */
export const easyEngine: Engine<Grid> = {
  side: O,
  choose: (moves) =>
    moves.find(({ next }) => hasWon(next, O)) ??
    moves.find(({ next, to }) => hasWon(next.with(to, X), X)) ??
    at(moves.toSorted(byFavourite), 0),
};
