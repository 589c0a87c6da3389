/** A folder with a page for every board, and its index. */

import { at } from '../core/lists.ts';
import { type Content, type Html, html } from '../markup/html.ts';
import { BOARDS_SHEET, type Shell, wholePage } from '../page/shell.ts';
import { absoluteAddress, type Page, type PagePath, pageLink, type Site } from '../page/site.ts';
import { type Speech, speechOf } from '../text/speech.ts';
import type { Words } from '../text/words.ts';
import { type FolderPuzzle, ownersByBoard, ownersOf, puzzleRoute, solePuzzle } from './arrival-news.ts';
import { embedCodeWriter } from './frame.ts';
import { HINTS, type Linker, linkMarkup, type Route, routeTo } from './routes.ts';
import { EXTRAS_SHEET, STARTS_SHEET } from './sheet.ts';
import type { Boards } from './solved-boards.ts';
import { stillBoard } from './still-board.ts';
import { hintsSwitch, playMarkup, renderGame } from './view/play.ts';

/** For an index, through which a player with hints on may pass from one game to the next. */
export const HINTS_ANCHOR = html`<i id="${HINTS}"></i>`;

/** An index's link to a start, and the twin that stands in for it while hints are on. */
export const startLinks = ({ say }: Words, { href, withHints }: Route, link: string, look: string): Content => [
  html`<a class="${look}" href="${href}">${link}</a> `,
  html`<a class="${look}" href="${withHints}" hidden>${say('starts.withHints', { link })}</a>`,
];

/** The pieces that set a start apart from the others, or else the whole position. */
function spokenStart(
  { game, words, pieceName, cellName, describe }: Speech,
  start: unknown,
  starts: readonly unknown[],
): string {
  const board = game.board(start);
  const pieceAt = (state: unknown, cell: number) => {
    const piece = game.board(state).cells[cell];
    return piece ? pieceName(piece) : '';
  };
  const pieces = board.cells.flatMap((_, cell) => {
    const label = pieceAt(start, cell);
    const differs = label && starts.some((other) => pieceAt(other, cell) !== label);
    return differs ? words.say('position.labelled', { label, square: cellName(board, cell) }) : [];
  });
  return pieces.join(words.say('list.separator')) || describe(start);
}

/** An index page that offers each start as a picture. */
function startChooser(speech: Speech, title: string, lead: string, boards: Boards, linker: Linker): Html {
  const { words } = speech;
  const choices = boards.starts.map((start) => {
    const name = words.say('starts.play', { position: spokenStart(speech, start, boards.starts) });
    const links = startLinks(words, routeTo(linker, boards.game.name(start)), name, 'start');
    return html`<li>${stillBoard(speech, start)}${links}</li>`;
  });
  return html`
    <main>
      ${HINTS_ANCHOR}
      <h1>${title}</h1>
      <p class="lead">${lead}</p>
      <h2>${words.say('starts.pick')}</h2>
      <ul class="starts sp-guard">${choices}</ul>
    </main>`;
}

/** A folder of board pages, with an index. */
export interface BoardFolder {
  /** From the site's root, without slashes at the ends. Empty for the root itself. */
  readonly folder: string;
  readonly title: string;
  readonly description: string;
  readonly boards: Boards;
  /** The index's contents. By default that is the one start itself, or a choice among several. */
  readonly index?: ((linker: Linker) => Html) | undefined;
  /** Puzzles. Each answers its first move, and its boards start over from it. */
  readonly puzzles?: readonly FolderPuzzle[] | undefined;
  /** The state from which the engine moved to the start, if it opened the game. */
  readonly openedFrom?: unknown;
  readonly hasShareImage?: Shell['hasShareImage'];
}

export const pageIn = (folder: string, name: string): PagePath => (folder ? `${folder}/${name}` : name);

function folderLinker({ hosting }: Site, folder: string): Linker {
  const indexPath = pageIn(folder, 'index');
  const indexHref = pageLink(hosting, indexPath, indexPath);
  // All pages of the folder lie side by side, so a link reads the same from each, and differs only in the name.
  const [before, after] = pageLink(hosting, indexPath, pageIn(folder, '\0')).split('\0');
  return {
    href: (name, fragment) => (name === 'index' ? indexHref : before + name + after) + (fragment && `#${fragment}`),
    id: (_, fragment) => fragment,
    isOneFile: false,
  };
}

export function boardPages(site: Site, request: BoardFolder): Page[] {
  const { folder, title, description, boards, index, puzzles, openedFrom } = request;
  const { game, graph, starts } = boards;
  const { words } = site;
  const speech = speechOf(game, words);
  const indexPath = pageIn(folder, 'index');
  const rulesPath = `${game.id}/rules`;
  const rules = site.hasEdition(rulesPath) ? rulesPath : undefined;
  const linker = folderLinker(site, folder);
  const toIndex = routeTo(linker, 'index');
  const collection = {
    speech,
    boards,
    linker,
    restart: toIndex,
    puzzles,
    owners: ownersByBoard(boards, puzzles),
    openedFrom,
  };
  const indexLink = puzzles && html` <span class="index">${linkMarkup(toIndex, words.say('board.allPuzzles'))}</span>`;
  const embedCodeOf = embedCodeWriter(words);

  /** `entry` is for a board that stands in as the index. */
  function renderBoard(name: string, entry?: Pick<Shell, 'path' | 'title' | 'description'>): string {
    const rendered = renderGame(collection, name);
    const { board, hasDie, next, needsExtras } = rendered;
    const puzzle = solePuzzle(collection, name);
    const heading = puzzle?.title ?? title;
    const path = pageIn(folder, name);
    const { fullPage, embedding } = embedCodeOf({
      title: heading,
      path: site.folder + path,
      address: absoluteAddress(site.hosting, path),
      href: linker.href(name, ''),
      hasDie,
    });
    // A link to the page itself would leave its die as it lies, so the index starts over on its twin.
    const restart = puzzle ? puzzleRoute(linker, puzzle) : entry ? routeTo(linker, name) : toIndex;
    // Where puzzles merge, the way in picks the title.
    const owners = puzzle ? [] : ownersOf(collection, name).map((owner) => html` <span hidden>${owner.title}</span>`);
    const area = {
      board,
      title: owners.length > 0 ? [html`<b>${heading}</b>`, owners] : heading,
      restart,
      tools: hintsSwitch(speech, rendered),
      links: [indexLink, fullPage],
      embedding,
    };
    const head = [...next].map((target) => html`<link rel="prefetch" href="${linker.href(target, '')}">`);
    const pageTitle = words.say('board.title', { title: heading, position: name });
    const styleSheets = needsExtras ? [EXTRAS_SHEET, BOARDS_SHEET] : [BOARDS_SHEET];
    const shell = { path, title: pageTitle, styleSheets, rules, head };
    return wholePage(site, entry ? { ...shell, ...entry } : shell, playMarkup(speech, area, rendered.markup));
  }

  function renderIndex(): string {
    const entry = { path: indexPath, title, description, hasShareImage: request.hasShareImage };
    if (!index && starts.length === 1) return renderBoard(game.name(at(starts, 0)), entry);
    const main = index?.(linker) ?? startChooser(speech, title, description, boards, linker);
    return wholePage(site, { ...entry, styleSheets: [STARTS_SHEET], rules }, main);
  }

  return [
    { path: indexPath, isEntry: true, render: renderIndex },
    ...[...graph.boards.keys()].map((name) => ({ path: pageIn(folder, name), render: () => renderBoard(name) })),
  ];
}
