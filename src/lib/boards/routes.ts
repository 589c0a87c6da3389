/**
 * Only an address's fragment can pass anything from one board to the next, and it names a single element. So a fragment
 * is made of parts, such as `at-5-from-9-go-hints`; a board has an anchor for each fragment that leads to it; and a link
 * has a hidden twin for each setting that it may have to carry. The style sheet looks for the parts in the target's id.
 */
import { type EngineMove, isSameEngineMove, type WaysIn } from '../core/enumerate.ts';

/** The die is rolled on arrival. */
export const GO = 'go';
/** Hints are on. */
export const HINTS = 'hints';
/** The board waits for a real die. */
export const REAL_DIE = 'die';

export const ROLLS = [1, 2, 3, 4, 5, 6];

export const rollPart = (roll: number): string => `roll-${roll}`;

export const joinParts = (first: string, second: string): string =>
  first && second ? `${first}-${second}` : first || second;

/** How boards refer to each other: as pages of a site, or as parts of one file. */
export interface Linker {
  /** `fragment` may be empty. */
  href(board: string, fragment: string): string;
  /** The id that a fragment has in the board's document. */
  id(board: string, fragment: string): string;
  /** One file keeps its switch from board to board, and its dice their clocks. Pages start afresh. */
  readonly isOneFile: boolean;
}

/** Where a link leads, and where its twins do. */
export interface Route {
  readonly href: string;
  readonly withHints?: string | undefined;
  /** For a player with a real die, where `href` would roll on arrival. */
  readonly waiting?: Route;
}

export const routeTo = (linker: Linker, board: string, part = ''): Route => ({
  href: linker.href(board, part),
  withHints: linker.isOneFile ? undefined : linker.href(board, joinParts(part, HINTS)),
});

export function rollingRouteTo(linker: Linker, board: string, part: string): Route {
  const { href, withHints } = routeTo(linker, board, joinParts(part, GO));
  return { href, withHints, waiting: routeTo(linker, board, REAL_DIE) };
}

/** To another fragment of the same board. */
export const routeWithin = (linker: Linker, board: string, part: string): Route => ({
  href: `#${linker.id(board, part)}`,
  withHints: linker.isOneFile ? undefined : `#${linker.id(board, joinParts(part, HINTS))}`,
});

/** The ids that all routes to a part of a board need. */
export function anchorsFor(linker: Linker, board: string, part: string, mayRoll = false): string[] {
  const plain = mayRoll ? [part, joinParts(part, GO)] : [part];
  const all = linker.isOneFile ? plain : [...plain, ...plain.map((fragment) => joinParts(fragment, HINTS))];
  return all.filter(Boolean).map((fragment) => linker.id(board, fragment));
}

function cellsPart<State>({ move: { from, to = -1 } }: EngineMove<State>): string {
  return from === undefined ? `at-${to + 1}` : `at-${to + 1}-from-${from + 1}`;
}

/** Says which move the engine came by. A board that only one move leads to needs no such part. */
export function engineMovePart<State>(
  { engineMoves, hasOthers }: WaysIn<State>,
  engineMove: EngineMove<State>,
): string {
  if (engineMoves.length === 1 && !hasOthers) return '';
  const cells = cellsPart(engineMove);
  const rank = engineMoves
    .filter((other) => cellsPart(other) === cells)
    .findIndex((other) => isSameEngineMove(other, engineMove));
  return rank > 0 ? `${cells}-${rank + 1}` : cells;
}
