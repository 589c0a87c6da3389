import { type BoardFolder, boardPages } from '../boards/board-pages.ts';
import { findBoards } from '../boards/solved-boards.ts';
import { checkGame } from '../core/check.ts';
import { StillplayError } from '../core/errors.ts';
import type { AnyGame } from '../core/types.ts';
import { FIGURES_SHEET } from '../figures/context.ts';
import { EDITIONS, type EditionId, kitOf } from '../games/index.ts';
import { readEngineSide, readPositions } from '../games/read-position.ts';
import { withImportsFirst } from '../markup/document.ts';
import { fileStem, type Hosting, type PagePath } from '../page/addresses.ts';
import type { Asset, Host, LanguageFolder, Output, Page, Site } from '../page/site.ts';
import type { Styles } from '../styles/themes.ts';
import { type CustomMessages, LANGUAGES, wordsFor } from '../text/languages.ts';
import { speechOf } from '../text/speech.ts';
import { ENGLISH, type Words } from '../text/words.ts';
import { builtInOutput, kitsOf } from './built-in-pages.ts';
import { rulesPathOf } from './menu.ts';

/** Pages that the user asked for in one breath. */
interface Claim {
  /** How a message names whatever wants them. */
  readonly owner: string;
  readonly pages: readonly Page[];
}

/** Throws if two claims would write one file. Case is ignored, as macOS and Windows ignore it. The later is blamed. */
function assertNoCollision(hosting: Hosting, claims: readonly Claim[]): void {
  const taken = new Map<string, { owner: string; file: string }>();
  for (const { owner, pages } of claims) {
    for (const { path } of pages) {
      const file = `${fileStem(hosting, path)}.html`;
      const rival = taken.get(file.toLowerCase());
      if (rival) {
        const aside = rival.file === file ? '' : `, which many disks cannot tell from ${rival.file}`;
        throw new StillplayError(
          'option',
          `Both ${rival.owner} and ${owner} would write ${file}${aside}. Choose another folder.`,
        );
      }
      taken.set(file.toLowerCase(), { owner, file });
    }
  }
}

/** A writer's own positions, as they gave them. */
export interface PositionsSpec {
  readonly folder: string;
  readonly starts: readonly string[];
  readonly engine?: string | undefined;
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

export interface Plan extends Output {
  readonly ownFolders: readonly BoardFolder[];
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

/** Reads, enumerates and solves a writer's positions. Throws if they are faulty or too large. */
export function positionsFolder(spec: PositionsSpec, maxPages: number, words: Words = ENGLISH): BoardFolder {
  const { game, states } = readPositions(spec.starts, spec.game);
  if (spec.game) checkGame(game, states);
  const engine = readEngineSide(game, states, spec.engine);
  const { title, sides } = speechOf(game, words);
  const description =
    engine === null
      ? words.say('positions.twoPlayers', { title })
      : words.say('positions.engine', { title, side: sides[engine] });
  const boards = findBoards({ game, starts: states, engine, maxPages, plannedBoards: kitOf(game)?.plannedBoards });
  return { folder: spec.folder, title: spec.title ?? title, description, boards };
}

/** By folder: what a site with a home page offers in its other languages. */
function translationsOf(spec: SiteSpec): [string, SiteSpec][] {
  if (!spec.hasHome) return [];
  const editions = spec.editions.filter((id) => EDITIONS[id].isTranslated);
  const main = wordsFor(spec.lang, spec.messages).lang;
  const others = LANGUAGES.filter((lang) => wordsFor(lang).lang !== main);
  return others.map((lang) => [`${lang}/`, { ...spec, lang, editions }]);
}

/** Every generated page and style sheet of a site. Boards are enumerated now, and rendered on demand. */
export function planSite(spec: SiteSpec): Plan {
  const languages: (LanguageFolder & { readonly paths: ReadonlySet<PagePath> })[] = [];
  function versionsOf(path: PagePath): readonly LanguageFolder[] {
    const versions = languages.filter(({ paths }) => paths.has(path));
    return versions.length > 1 ? versions : [];
  }
  function addLanguage(folder: string, languageSpec: SiteSpec) {
    const site = { ...siteOf(languageSpec, folder), versionsOf };
    const { pages, assets } = builtInOutput(site, languageSpec.editions);
    languages.push({ words: site.words, folder, paths: new Set(pages.map(({ path }) => path)) });
    const placed = <File extends Page | Asset>(file: File): File => ({ ...file, path: folder + file.path });
    return { site, pages: pages.map(placed), assets: assets.map(placed) };
  }

  const main = addLanguage('', spec);
  const outputs = [main, ...translationsOf(spec).map((translation) => addLanguage(...translation))];
  const folders = spec.positions.map((positions) => positionsFolder(positions, spec.maxPages, main.site.words));
  const isPictured = (game: AnyGame) =>
    spec.editions.length > 0 ? kitOf(game) !== undefined : game === folders[0]?.boards.game;
  const ownFolders = folders.map((folder) => ({
    ...folder,
    hasShareImage: spec.hasHostsShareImage || isPictured(folder.boards.game),
  }));
  const claims = [
    { owner: 'a built-in edition', pages: outputs.flatMap(({ pages }) => pages) },
    ...ownFolders.map((folder, index) => ({
      owner: `positions[${index}].folder ("${folder.folder}")`,
      pages: boardPages(main.site, folder),
    })),
  ];
  if (ownFolders.length > 0) assertNoCollision(spec.hosting, claims);
  const sheets = outputs
    .flatMap(({ assets }) => assets)
    .map((sheet) => ({ ...sheet, render: () => withImportsFirst(sheet.render()) }));

  return {
    pages: claims.flatMap(({ pages }) => pages),
    assets: [...sheets, { path: FIGURES_SHEET, render: () => spec.styles.figures }],
    ownFolders,
  };
}
