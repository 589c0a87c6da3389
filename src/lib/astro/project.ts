/** The integration's settings, joined with the Astro project that they are for, and handed to its routes. */
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AstroConfig } from 'astro';
import type { AnyGame } from '../core/types.ts';
import { digestOf, filesBelow, packageFile } from '../files/paths.ts';
import { renderPng } from '../files/png.ts';
import { loadStyles } from '../files/sheets.ts';
import {
  bundleModule,
  bundleSheet,
  existingFile,
  importDefault,
  loadMessages,
  noDefaultExport,
  readText,
} from '../files/user-modules.ts';
import { readPositions } from '../games/read-position.ts';
import type { Hosting } from '../page/addresses.ts';
import type { Host } from '../page/site.ts';
import { shareSvg } from '../site/pictures.ts';
import type { SiteSpec } from '../site/plan.ts';
import { findWords, messagesWarning, wordsFor } from '../text/languages.ts';
import { openFigureFolder } from './figure-files.ts';
import { openAnalysisFile } from './kept-analysis.ts';
import { isRooted, naming, optionError, type Settings } from './options.ts';

export interface Project {
  readonly settings: Settings;
  /** Functions cannot be written out, so whoever needs the writer's games imports them from these. */
  readonly gameFiles: readonly URL[];
  /** For each entry of `positions`, its game's place in `gameFiles`, or -1. */
  readonly gameOfPositions: readonly number[];
  /** Astro starts afresh when one of these changes. */
  readonly watchedFiles: readonly URL[];
  /** What the host should hear once, if anything. */
  readonly warning: string | undefined;
  /** The site without the writer's games. Call it late, since other integrations may change the configuration. */
  spec(config: AstroConfig): SiteSpec;
  /** Digests of what analysis depends on, and of what pages do, as the files are at this moment. */
  versions(): Promise<{ readonly analysis: string; readonly pages: string }>;
  /** The share image, as SVG. A site without editions shows the start of its first folder. */
  sharePicture(): Promise<string>;
}

interface ProjectContext {
  readonly root: URL;
  /** Stillplay is the whole site, with its own home page, 404 and sitemap. */
  readonly hasHome: boolean;
  readonly isDevServer: boolean;
}

const folderPath = (...parts: string[]): string => `/${parts.join('/')}/`.replace(/\/+/g, '/');

export function hostingOf(config: AstroConfig, prefix: string, isDevServer: boolean): Hosting {
  const isDirectory = isDevServer || config.build.format === 'directory';
  return {
    format: isDirectory ? 'directory' : 'file',
    trailingSlash: config.trailingSlash !== 'never',
    root: folderPath(config.base, prefix),
    origin: config.site && new URL(config.site).origin,
  };
}

/** In a host's site, the way home is there by default, and relative addresses start from the site's base. */
function hostOf({ host, isAlone }: Settings, { base, trailingSlash }: AstroConfig): Host {
  const top = folderPath(base);
  const placed = (href: string) => (isAlone || isRooted(href) ? href : top + href.replace(/^\.\//, ''));
  const { name, home = isAlone ? false : trailingSlash === 'never' ? top.replace(/(.)\/$/, '$1') : top } = host;
  const links = host.links?.map(({ label, href }) => ({ label, href: placed(href) }));
  return { name, links, home: home ? placed(home) : undefined };
}

/** A locale may be a language's tag, or a folder's name that stands for some. */
export const localesOf = ({ i18n }: AstroConfig): Map<string, string> =>
  new Map(
    i18n?.locales.map((locale) => (typeof locale === 'string' ? [locale, locale] : [locale.path, locale.codes[0]])),
  );

export async function openProject(settings: Settings, context: ProjectContext): Promise<Project> {
  const { root, hasHome, isDevServer } = context;
  const fileOf = (field: string, path: string): URL =>
    naming(field, () => existingFile(pathToFileURL(resolve(fileURLToPath(root), path))));

  const customCss = settings.customCss ? fileOf('customCss', settings.customCss) : undefined;
  const messagesFile = settings.messages ? fileOf('messages', settings.messages) : undefined;
  const messages = await loadMessages(messagesFile).catch((error) => {
    throw optionError('messages', error.message);
  });
  naming('lang', () => wordsFor(settings.lang, messages));

  const ofPositions = settings.positions.map(
    ({ game }, index) => game && fileOf(`positions[${index}].game`, game).href,
  );
  const listed = settings.games.map((game, index) => fileOf(`games[${index}]`, game).href);
  const games = [...new Set([...listed, ...ofPositions.flatMap((href) => href || [])])];

  const gameFiles = games.map((href) => new URL(href));

  function defaultLanguage(config: AstroConfig): string | undefined {
    const locale = config.i18n && (localesOf(config).get(config.i18n.defaultLocale) ?? config.i18n.defaultLocale);
    return locale && findWords(locale, messages) ? locale : undefined;
  }

  async function sharePicture(): Promise<string> {
    const [first] = settings.positions;
    if (!first || settings.editions.length > 0) return shareSvg();
    const own = ofPositions[0] ? ((await importDefault(new URL(ofPositions[0]))) as AnyGame) : undefined;
    const { game, states } = readPositions(first.starts, own);
    return shareSvg([{ game, state: states[0] }]);
  }

  async function versions() {
    // Bundles take in all that a file imports. A fault in one is reported where it is loaded.
    const bundleOf = (file?: URL) => file && bundleModule(file).catch(String);
    const ownCode = filesBelow(packageFile('src/lib'))
      .sort()
      .map((file) => readFileSync(file, 'utf8'));
    const analysis = digestOf(JSON.stringify([ownCode, await Promise.all(gameFiles.map(bundleOf))]));
    const look = [await bundleOf(messagesFile), customCss && bundleSheet(customCss)];
    return { analysis, pages: digestOf(JSON.stringify([analysis, settings, look])) };
  }

  return {
    versions,
    // A faulty game or position is reported by the plan, which knows the cause.
    sharePicture: () => sharePicture().catch(() => shareSvg()),
    settings,
    warning: messagesWarning(messages),
    gameFiles,
    gameOfPositions: ofPositions.map((href) => games.indexOf(href ?? '')),
    watchedFiles: [customCss, messagesFile, ...gameFiles].flatMap((file) => file ?? []),
    spec: (config) => ({
      hasHome,
      hasHostsShareImage: existsSync(join(fileURLToPath(config.publicDir), settings.prefix, 'share.png')),
      messages,
      editions: settings.editions,
      positions: settings.positions.map(({ game: _, ...entry }) => entry),
      maxPages: settings.maxPages,
      lang: settings.lang ?? defaultLanguage(config),
      host: hostOf(settings, config),
      hosting: hostingOf(config, settings.prefix, isDevServer),
      styles: loadStyles(customCss),
    }),
  };
}

/** Where figures keep things between runs. */
export interface Cache {
  readonly figureFolder: string;
  readonly analysisFile: string;
}

export async function openCache(project: Project, { cacheDir }: AstroConfig, isDevServer: boolean): Promise<Cache> {
  const { analysis, pages } = await project.versions();
  const inCache = (name: string) => join(fileURLToPath(cacheDir), 'stillplay', name);
  return {
    figureFolder: openFigureFolder(inCache(isDevServer ? 'dev' : 'build'), pages),
    analysisFile: openAnalysisFile(inCache('analysis'), analysis),
  };
}

type VitePlugin = NonNullable<AstroConfig['vite']['plugins']>[number];

function specSource(project: Project, config: AstroConfig, cache: Cache | undefined): string {
  const { gameFiles, gameOfPositions, settings } = project;
  const json = JSON.stringify;
  return `
    ${gameFiles.map((file, index) => `import * as module${index} from ${json(fileURLToPath(file))};`).join('\n')}
    function gameIn(module, fault) {
      if (!module.default) throw new Error(fault);
      return module.default;
    }
    export const ownGames = [${gameFiles.map((file, index) => `gameIn(module${index}, ${json(noDefaultExport(file))})`)}];
    export const cache = ${json(cache)};
    export const theme = ${json(settings.theme)};
    export const spec = ${json(project.spec(config))};
    ${json(gameOfPositions)}.forEach((place, index) => { spec.positions[index].game = ownGames[place]; });`;
}

/** Hands the project to the routes and components. Through `cache`, Astro's kept pages expire as our kept files do. */
export function virtualModules(project: Project, config: () => AstroConfig, cache?: Cache): VitePlugin {
  const sources = new Map<string, () => string | Promise<string>>([
    ['\0virtual:stillplay/spec', () => specSource(project, config(), cache)],
    [
      '\0virtual:stillplay/share-image',
      async () => `export default "${renderPng(await project.sharePicture()).toString('base64')}";`,
    ],
  ]);
  // Vite would take any file for UTF-8.
  const games = new Map(project.gameFiles.map((file) => [fileURLToPath(file), () => readText(file)]));
  return {
    name: 'stillplay',
    resolveId: (id) => (sources.has(`\0${id}`) ? `\0${id}` : undefined),
    load: (id) => (sources.get(id) ?? games.get(resolve(id)))?.(),
  };
}
