import { at } from '../core/lists.ts';
import type { Html } from '../markup/html.ts';
import { absoluteAddress, type PagePath, pageLink } from '../site/addresses.ts';
import { ARTICLES_SHEET, BOARDS_SHEET, wholePage } from '../site/shell.ts';
import type { Page, Site } from '../site/site.ts';
import { speechOf } from '../text/speech.ts';
import { boardModel, type Linker } from './board-model.ts';
import { type Chapter, chaptersByBoard } from './chapters.ts';
import { iframeMarkup } from './iframe.ts';
import type { Boards } from './solved-boards.ts';
import { startChooser } from './start-chooser.ts';
import { gameMarkup, playMarkup } from './view/play.ts';

/** A folder of board pages, with an index. */
export interface BoardFolder {
  /** From the site's root, without slashes at the ends. Empty for the root itself. */
  readonly folder: string;
  readonly title: string;
  readonly description: string;
  readonly boards: Boards;
  /** The index's contents. By default that is the one start itself, or a choice among several. */
  readonly index?: ((boards: Boards, boardHref: (name: string) => string) => Html) | undefined;
  /** With chapters, a board starts over from its own chapter, and has a link named `indexLabel` to the index. */
  readonly chapters?: { readonly indexLabel: string; readonly list: readonly Chapter[] } | undefined;
}

export const pageIn = (folder: string, name: string): PagePath => (folder ? `${folder}/${name}` : name);

export function boardPages(site: Site, { folder, title, description, boards, index, chapters }: BoardFolder): Page[] {
  const { game, graph, starts } = boards;
  const speech = speechOf(game, site.words);
  const indexPath = pageIn(folder, 'index');
  const rulesPath = `${game.id}/rules`;
  const rules = site.hasEdition(rulesPath) ? rulesPath : undefined;
  // All pages of the folder lie side by side, so a link reads the same from each, and differs only in the name.
  const [beforeName, afterName] = pageLink(site.hosting, indexPath, pageIn(folder, '\0')).split('\0');
  const hrefOf = (name: string) => beforeName + name + afterName;
  const href = (name: string, part?: string) => hrefOf(name) + (part ? `#${part}` : '');
  const indexHref = pageLink(site.hosting, indexPath, indexPath);
  const indexLink = chapters && { href: indexHref, label: chapters.indexLabel };
  const owners = chaptersByBoard(boards, chapters?.list ?? []);
  const titleOf = (name: string) => owners.get(name)?.title ?? title;

  function boardMain(name: string, state: unknown): Html {
    const chapter = owners.get(name);
    const restartHref = chapter ? href(chapter.start, chapter.part) : indexHref;
    const linker: Linker = { href, id: (_, part) => part, restartHref };
    const address = absoluteAddress(site.hosting, pageIn(folder, name));
    const part = chapter?.start === name ? `#${chapter.part}` : '';
    const sharing = {
      href: hrefOf(name),
      snippet: iframeMarkup({ title: titleOf(name), src: (address ?? hrefOf(name)) + part }).source,
      advice: address ? null : 'Use this page’s full address as src.',
    };
    const area = { gameId: game.id, board: game.board(state), title: titleOf(name), restartHref, indexLink, sharing };
    return playMarkup(area, gameMarkup(boardModel(speech, boards, state, linker)));
  }

  function renderBoard(name: string): string {
    const shell = {
      path: pageIn(folder, name),
      title: `${titleOf(name)} · ${name}`,
      styleSheets: [BOARDS_SHEET],
      rules,
    };
    return wholePage(site, shell, boardMain(name, graph.boards.get(name)));
  }

  function renderIndex(): string {
    const shell = { path: indexPath, title, description, rules };
    if (!index && starts.length === 1) {
      const start = at(starts, 0);
      return wholePage(site, { ...shell, styleSheets: [BOARDS_SHEET] }, boardMain(game.name(start), start));
    }
    const main = index?.(boards, hrefOf) ?? startChooser(speech, title, description, boards, hrefOf);
    return wholePage(site, { ...shell, styleSheets: [ARTICLES_SHEET] }, main);
  }

  return [
    { path: indexPath, isEntry: true, render: renderIndex },
    ...[...graph.boards.keys()].map((name) => ({ path: pageIn(folder, name), render: () => renderBoard(name) })),
  ];
}
