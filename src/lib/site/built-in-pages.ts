import { boardPages } from '../boards/board-pages.ts';
import { withFrameThemes } from '../boards/frame.ts';
import { boardsSheet, EXTRAS_SHEET, STARTS_SHEET } from '../boards/sheet.ts';
import { EDITIONS, type EditionId } from '../games/index.ts';
import type { CustomEdition, Edition, GameKit } from '../games/kit.ts';
import { ARTICLES_SHEET, BOARDS_SHEET } from '../page/shell.ts';
import type { Asset, Output, Page, Site } from '../page/site.ts';
import { bookPages } from './book.ts';
import { homePage } from './home.ts';
import { coursePages } from './lessons.ts';
import { gameMenu, rulesPage, rulesPathOf } from './menu.ts';
import { editionBoards } from './whereabouts.ts';

export const kitsOf = (editions: readonly EditionId[]): GameKit[] => [
  ...new Set(editions.map((id) => EDITIONS[id].kit)),
];

function pagesOf(site: Site, id: EditionId, edition: Exclude<Edition, CustomEdition>): Page[] {
  const rules = rulesPathOf(EDITIONS[id].kit);
  if ('course' in edition) return coursePages(site, id, rules, edition.course(site));
  if ('book' in edition) return bookPages(site, id, rules, edition.book(site));
  const { say } = site.words;
  return boardPages(site, {
    ...edition.extras?.(site),
    folder: id,
    title: say(edition.title),
    description: say(edition.description),
    boards: editionBoards(id, edition),
  });
}

/** The built-in pages and the style sheets of one language. */
export function builtInOutput(site: Site, editions: readonly EditionId[]): Output {
  const kits = kitsOf(editions);
  const outputs = editions.map((id): Output => {
    const edition = EDITIONS[id];
    return 'output' in edition ? edition.output(site) : { pages: pagesOf(site, id, edition), assets: [] };
  });
  const pages: Page[] = [
    ...(site.home ? [homePage(site), ...kits.map((kit) => gameMenu(site, kit))] : []),
    ...kits.map((kit) => rulesPage(site, kit)),
    ...outputs.flatMap((output) => output.pages),
  ];
  const assets: Asset[] = [
    { path: BOARDS_SHEET, render: () => boardsSheet(site) },
    { path: EXTRAS_SHEET, render: () => site.styles.boardExtras },
    { path: ARTICLES_SHEET, render: () => site.styles.articles },
    { path: STARTS_SHEET, render: () => withFrameThemes(site.styles.articles) },
    ...outputs.flatMap((output) => output.assets),
  ];
  return { pages, assets: [...new Map(assets.map((asset) => [asset.path, asset])).values()] };
}
