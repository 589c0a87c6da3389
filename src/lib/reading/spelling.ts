import type { Side } from '../core/types.ts';

/** How a built-in game's positions are written: all that the reader of pasted text knows about it. */
export interface Spelling<State = unknown> {
  /** The lower-case letters and digits that stand for cells. An empty cell may always be a dot. */
  readonly symbols: string;
  /** Each side's lower-case names, the shortest first. */
  readonly sideWords: readonly [readonly string[], readonly string[]];
  /** Rewrites other ways to draw a cell, in lower-case text, as symbols. */
  readonly simplify: (text: string) => string;
  /** Reads a square board with a character for each cell. Throws if no game could hold it. */
  fromRows(rows: readonly string[], toMove: Side | undefined): State;
  /** The canonical spelling. */
  make(state: State): string;
  /** The position in an address of the game's own kind, which is more than a page's name. */
  readAddress?(address: string): { readonly name: string; readonly roll?: number | undefined } | undefined;
}
