/**
 * Only an address's fragment can pass anything from one board to the next, and it names a single element. So a fragment
 * is made of parts, such as `at-5-from-9-go-hints`; a board has an anchor for each fragment that leads to it; and a link
 * has a hidden twin for each setting that it may have to carry. The style sheet looks for the parts in the target's id.
 */
import { type Content, classes, type Html, html } from '../markup/html.ts';

/** The die is rolled on arrival. */
export const GO = 'go';
/** Hints are on. */
export const HINTS = 'hints';
/** Hints were switched off, and nothing else is to be said. An empty fragment would scroll. */
export const NO_HINTS = 'board';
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
  /** The board of a file that also answers to a plain `#roll-4`, as a page does. */
  readonly firstBoard?: string;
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
  const ids = all.filter(Boolean).map((fragment) => linker.id(board, fragment));
  return board === linker.firstBoard && part.startsWith('roll') ? [...ids, part] : ids;
}

/** Targets for fragments. They are never drawn, so going there scrolls nothing, not even an article around it. */
export const anchorsMarkup = (ids: readonly string[]): Content => ids.map((id) => html`<i id="${id}"></i>`);

/** It has no text, so that a text browser shows each link once. */
const twin = (href: string | undefined, name: Html, look?: string): Content =>
  href && html`<a href="${href}"${classes(look)} aria-label="${name}" hidden></a>`;

/** A link and its twins, of which the style sheet shows one. */
export function linkMarkup({ href, withHints, waiting }: Route, text: string): Html {
  const name = html`${text}`;
  const waits = waiting && [twin(waiting.href, name, 'waits'), twin(waiting.withHints, name, 'waits')];
  return html`<a href="${href}">${name}</a>${twin(withHints, name)}${waits}`;
}

export interface Button {
  readonly label: string;
  readonly route: Route;
}

export const buttonsMarkup = (buttons: readonly Button[]): Html =>
  html`<p class="buttons">${buttons.map(({ label, route }) => html`<span class="button">${linkMarkup(route, label)}</span> `)}</p>`;
