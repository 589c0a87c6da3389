import { type BoardFolder, boardPages } from '../boards/board-pages.ts';
import { withFrameThemes } from '../boards/frame.ts';
import { boardsSheet, EXTRAS_SHEET, STARTS_SHEET } from '../boards/sheet.ts';
import { findBoards } from '../boards/solved-boards.ts';
import { checkGame } from '../core/check.ts';
import { optionError } from '../core/errors.ts';
import type { AnyGame } from '../core/types.ts';
import { FIGURES_SHEET } from '../figures/context.ts';
import { EDITIONS, type EditionId, kitOf } from '../games/index.ts';
import type { GameKit } from '../games/kit.ts';
import { readEngineSide, readPositions } from '../games/read-position.ts';
import { withImportsFirst } from '../markup/document.ts';
import { ARTICLES_SHEET, BOARDS_SHEET } from '../page/shell.ts';
import {
  type Asset,
  fileStem,
  type Host,
  type Hosting,
  type Output,
  type Page,
  type PagePath,
  type Site,
} from '../page/site.ts';
import type { Styles } from '../styles/themes.ts';
import { type CustomMessages, LANGUAGES, wordsFor } from '../text/languages.ts';
import { speechOf } from '../text/speech.ts';
import { bookPages } from './book.ts';
import { homePage, homeRoutes } from './home.ts';
import { coursePages } from './lessons.ts';
import { gameMenu, rulesPage, rulesPathOf } from './menu.ts';
import { PICTURES } from './pictures.ts';
import { editionBoards } from './position-links.ts';

/** A writer's own positions, as they gave them. */
export interface PositionsSpec {
  readonly folder: string;
  readonly starts: readonly string[];
  readonly engine?: string | undefined;
  readonly level?: string | undefined;
  readonly title?: string | undefined;
  /** A game of the writer's own. Otherwise the positions say which built-in game they belong to. */
  readonly game?: AnyGame | undefined;
}

export interface SiteSpec {
  readonly hosting: Hosting;
  readonly styles: Styles;
  /** Stillplay is the whole site, with a home page of its own. */
  readonly hasHome: boolean;
  readonly editions: readonly EditionId[];
  readonly positions: readonly PositionsSpec[];
  readonly maxPages: number;
  /** By default, English. A site with a home page offers the other languages too, each in a folder. */
  readonly lang?: string | undefined;
  readonly messages?: CustomMessages | undefined;
  readonly host?: Host | undefined;
  /** The host has put a share image of their own in place of ours. */
  readonly hasHostsShareImage?: boolean;
}

/** The site in its main language, or else in the one that has `folder` to itself. */
export function siteOf(spec: SiteSpec, folder = ''): Site {
  const { hosting, styles, hasHome, editions, lang, messages, host = {} } = spec;
  const parts = new Set([...editions, ...kitsOf(editions).map(rulesPathOf)]);
  return {
    words: wordsFor(lang, messages),
    folder,
    hosting: { ...hosting, root: hosting.root + folder },
    top: hosting,
    styles,
    home: hasHome ? 'index' : null,
    host,
    hasEdition: (id) => parts.has(id),
    versionsOf: () => [],
  };
}

/** Reads, enumerates and solves the writer's positions. Throws if they are faulty or too large. */
export function ownFoldersOf({ positions, maxPages, lang, messages }: SiteSpec): BoardFolder[] {
  const words = wordsFor(lang, messages);
  return positions.map((entry) => {
    const { game, states } = readPositions(entry.starts, entry.game);
    if (entry.game) checkGame(game, states);
    const engine = readEngineSide(game, states, entry.engine);
    const { level } = entry;
    const plannedBoards = kitOf(game)?.plannedBoards;
    const { title, sides } = speechOf(game, words);
    const description =
      engine === null
        ? words.say('positions.twoPlayers', { title })
        : words.say(level === 'easy' ? 'positions.easyEngine' : 'positions.engine', { title, side: sides[engine] });
    const boards = findBoards({ game, starts: states, engine, level, maxPages, plannedBoards });
    return { folder: entry.folder, title: entry.title ?? title, description, boards };
  });
}

const kitsOf = (editions: readonly EditionId[]): GameKit[] => [...new Set(editions.map((id) => EDITIONS[id].kit))];

function outputOf(site: Site, id: EditionId): Output {
  const edition = EDITIONS[id];
  if ('output' in edition) return edition.output(site);
  const rules = rulesPathOf(EDITIONS[id].kit);
  if ('course' in edition) return coursePages(site, id, rules, edition.course(site));
  if ('book' in edition) return bookPages(site, id, rules, edition.book(site));
  const { say } = site.words;
  const pages = boardPages(site, {
    ...edition.extras?.(site),
    folder: id,
    title: say(edition.title),
    description: say(edition.description),
    boards: editionBoards(id, edition),
  });
  return { pages, assets: [] };
}

/** The built-in pages and the style sheets of one language. */
function builtInOutput(site: Site, editions: readonly EditionId[]): Output {
  const kits = kitsOf(editions);
  const outputs = editions.map((id) => outputOf(site, id));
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

/** Throws if two owners would write one file. Case is ignored, as macOS and Windows ignore it. The later is blamed. */
function assertNoCollision(hosting: Hosting, pages: readonly (readonly [Page, owner: string])[]): void {
  const taken = new Map<string, { owner: string; file: string }>();
  for (const [{ path }, owner] of pages) {
    const file = `${fileStem(hosting, path)}.html`;
    const rival = taken.get(file.toLowerCase());
    taken.set(file.toLowerCase(), { owner, file });
    if (!rival) continue;
    const aside = rival.file === file ? '' : `, which many disks cannot tell from ${rival.file}`;
    const fault = `Both ${rival.owner} and ${owner} would write ${file}${aside}.`;
    throw optionError(`${fault} Choose another folder.`);
  }
}

/** Every generated page and style sheet of a site. Boards are enumerated now, and rendered on demand. */
export function planSite(spec: SiteSpec, folders = ownFoldersOf(spec)): Output {
  const { hasHome, editions, hasHostsShareImage } = spec;
  const [pages, assets]: [Page[], Asset[]] = [[], [{ path: FIGURES_SHEET, render: () => spec.styles.figures }]];
  const languages: (Site & { readonly paths: ReadonlySet<PagePath> })[] = [];
  function versionsOf(path: PagePath): readonly Site[] {
    const versions = languages.filter(({ paths }) => paths.has(path));
    return versions.length > 1 ? versions : [];
  }
  function addLanguage(folder: string, own: SiteSpec): Site {
    const site = { ...siteOf(own, folder), versionsOf };
    const output = builtInOutput(site, own.editions);
    languages.push({ ...site, paths: new Set(output.pages.map(({ path }) => path)) });
    for (const page of output.pages) pages.push({ ...page, path: folder + page.path });
    for (const { path, render } of output.assets)
      assets.push({ path: folder + path, render: () => withImportsFirst(render()) });
    return site;
  }

  const main = addLanguage('', spec);
  const translated = editions.filter((id) => EDITIONS[id].isTranslated);
  for (const lang of hasHome && translated.length > 0 ? LANGUAGES : []) {
    if (wordsFor(lang).lang !== main.words.lang) addLanguage(`${lang}/`, { ...spec, lang, editions: translated });
  }
  if (folders.length === 0) return { pages, assets };

  const ownPages = folders.flatMap((folder, index) => {
    const { game } = folder.boards;
    const hasShareImage =
      hasHostsShareImage || (editions.length > 0 ? !!kitOf(game) : game === folders[0]?.boards.game);
    const owner = `positions[${index}].folder ("${folder.folder}")`;
    return boardPages(main, { ...folder, hasShareImage }).map((page) => [page, owner] as const);
  });
  assertNoCollision(spec.hosting, [...pages.map((page) => [page, 'a built-in edition'] as const), ...ownPages]);
  return { pages: [...pages, ...ownPages.map(([page]) => page)], assets };
}

/** Every file that a build of a plan writes, from the prefix. */
export const filesOf = (
  { hosting, hasHome }: Pick<SiteSpec, 'hosting' | 'hasHome'>,
  { pages, assets }: Output,
): string[] => [
  ...pages.map(({ path }) => `${fileStem(hosting, path)}.html`),
  ...assets.map(({ path }) => path),
  ...PICTURES,
  ...(hasHome ? homeRoutes(hosting.origin) : []).map((file) => file.replace(/\.ts$/, '').replace(/\.astro$/, '.html')),
];
