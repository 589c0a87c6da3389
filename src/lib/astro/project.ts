/** The integration's settings, joined with the Astro project that they are for, and handed to its routes. */
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AstroConfig } from 'astro';
import type { AnyGame } from '../core/types.ts';
import { bundleModule, bundleSheet, existingFile, readText } from '../files/bundle.ts';
import { newDecoder } from '../files/decode.ts';
import { checksum, filesBelow, packageFile } from '../files/paths.ts';
import { renderPng } from '../files/png.ts';
import { importDefault, loadMessages, loadStyles, noDefaultExport } from '../files/user-modules.ts';
import { readPositions } from '../games/read-position.ts';
import { ICON_FILE, SHARE_IMAGE_FILE } from '../page/shell.ts';
import type { Host, Hosting } from '../page/site.ts';
import { iconSvg, shareSvg } from '../site/pictures.ts';
import { findWords, messagesWarning, wordsFor } from '../text/languages.ts';
import { openCacheFolder } from './figure-cache.ts';
import type { SiteData, TakenPath } from './open-site.ts';
import { fieldError, isRooted, naming, type Settings } from './options.ts';

const folderPath = (...parts: string[]): string => `/${parts.join('/')}/`.replace(/\/+/g, '/');

export const hostingOf = (config: AstroConfig, prefix: string, isDevServer: boolean): Hosting => ({
  format: isDevServer || config.build.format === 'directory' ? 'directory' : 'file',
  trailingSlash: config.trailingSlash !== 'never',
  root: folderPath(config.base, prefix),
  origin: config.site && new URL(config.site).origin,
});

/** In a host's site, the way home is there by default, and relative addresses start from the site's base. */
function hostOf({ host, prefix, isAlone }: Settings, { base, trailingSlash }: AstroConfig): Host {
  const top = folderPath(base);
  const placed = (href: string) => (isAlone || isRooted(href) ? href : top + href.replace(/^\.\//, ''));
  const { name, home = isAlone ? false : trailingSlash === 'never' ? top.replace(/(.)\/$/, '$1') : top } = host;
  const links = host.links?.map(({ label, href }) => ({ label, href: placed(href) }));
  return { name, links, home: home ? placed(home) : undefined, isAtHome: !isAlone && !prefix && !host.home };
}

/** A locale may be a language's tag, or a folder's name that stands for some. */
export const localesOf = ({ i18n }: AstroConfig): Map<string, string> =>
  new Map(
    i18n?.locales.map((locale) => (typeof locale === 'string' ? [locale, locale] : [locale.path, locale.codes[0]])),
  );

export type Project = Awaited<ReturnType<typeof openProject>>;

/** `config` is asked late, since other integrations may change it. */
export async function openProject(settings: Settings, config: () => AstroConfig, isDevServer = false) {
  const { prefix, editions, positions, isAlone = false, decoder = newDecoder() } = settings;
  /** Stillplay is the whole site, with its own home page, 404 and sitemap. */
  const hasHome = isAlone && positions.length === 0;
  const fileOf = (field: string, path: string): URL =>
    naming(field, () => existingFile(pathToFileURL(resolve(fileURLToPath(config().root), path))));

  const customCss = settings.customCss ? fileOf('customCss', settings.customCss) : undefined;
  const messagesFile = settings.messages ? fileOf('messages', settings.messages) : undefined;
  const messages = await loadMessages(messagesFile, decoder).catch((error) => {
    throw fieldError('messages', error.message);
  });
  naming('lang', () => wordsFor(settings.lang, messages));

  const ofPositions = positions.map(({ game }, index) => game && fileOf(`positions[${index}].game`, game).href);
  const listed = settings.games.map((game, index) => fileOf(`games[${index}]`, game).href);
  const games = [...new Set([...listed, ...ofPositions.flatMap((href) => href || [])])];
  const gameFiles = games.map((href) => new URL(href));

  function defaultLanguage(): string | undefined {
    const folder = config().i18n?.defaultLocale;
    const locale = folder && (localesOf(config()).get(folder) ?? folder);
    return locale && findWords(locale, messages) ? locale : undefined;
  }

  /** A site without editions shows the start of its first folder. */
  async function shareImage(): Promise<Buffer> {
    const [first] = positions;
    if (!first || editions.length > 0) return renderPng(shareSvg());
    // A game that only Astro's bundler can load goes unpictured.
    const own = ofPositions[0] ? await importDefault(new URL(ofPositions[0]), decoder).catch(() => null) : undefined;
    const read = own === null ? undefined : readPositions(first.starts, own as AnyGame | undefined);
    return renderPng(shareSvg(read && [{ game: read.game, state: read.states[0] }]));
  }

  const isPublic = (file: string) => existsSync(join(fileURLToPath(config().publicDir), prefix, file));
  const pictures = { [ICON_FILE]: iconSvg, [SHARE_IMAGE_FILE]: shareImage };

  /** Digests of what analysis depends on, and of what pages do, as the files are at this moment. */
  async function versions() {
    // Bundles take in all that a file imports. A fault in one is reported where it is loaded.
    const bundleOf = (file?: URL) => file && bundleModule(file, decoder).catch(String);
    const ownCode = filesBelow(packageFile('src/lib'))
      .sort()
      .map((file) => readFileSync(file, 'utf8'));
    const analysis = checksum(JSON.stringify([ownCode, await Promise.all(gameFiles.map(bundleOf))]));
    const look = [await bundleOf(messagesFile), customCss && bundleSheet(customCss, decoder)];
    return { analysis, pages: checksum(JSON.stringify([analysis, settings, look])) };
  }

  const version = isAlone ? undefined : await versions();
  const inCache = (name: string) => join(fileURLToPath(config().cacheDir), 'stillplay', name);
  const cache = version && {
    analysis: openCacheFolder(inCache('analysis'), version.analysis),
    files: openCacheFolder(inCache(isDevServer ? 'dev' : 'build'), version.pages),
  };

  return {
    hasHome,
    cache,
    versions,
    gameFiles,
    articles: settings.articles,
    decoder,
    /** Astro starts afresh when one of these changes. */
    watchedFiles: [customCss, messagesFile, ...gameFiles].flatMap((file) => file ?? []),
    /** What the host should hear once, if anything. */
    warning: messagesWarning(messages),
    /** Those that the host has not replaced with public files. */
    pictures: () => new Map(Object.entries(pictures).filter(([file]) => !isPublic(file))),
    data: (): SiteData => ({
      hasHome,
      hasHostsShareImage: isPublic(SHARE_IMAGE_FILE),
      messages,
      editions,
      positions: positions.map((entry, index) => ({ ...entry, game: games.indexOf(ofPositions[index] ?? '') })),
      maxPages: settings.maxPages,
      lang: settings.lang ?? defaultLanguage(),
      host: hostOf(settings, config()),
      hosting: hostingOf(config(), prefix, isDevServer),
      styles: loadStyles(customCss, decoder),
      theme: settings.theme,
      showsProgress: settings.showsProgress,
      cache,
    }),
  };
}

/** A plugin for Vite. */
export const virtualModule = (name: string, source: () => string) => ({
  name,
  resolveId: (id: string) => (id === name ? `\0${id}` : undefined),
  load: (id: string) => (id === `\0${name}` ? source() : undefined),
});

/** Hands the project to the routes and components. Through `cache`, Astro's kept pages expire as our kept files do. */
export function sitePlugins({ gameFiles, decoder, data }: Project, taken: () => readonly TakenPath[]) {
  const json = JSON.stringify;
  const siteSource = () => `
    ${gameFiles.map((file, index) => `import * as module${index} from ${json(fileURLToPath(file))};`).join('\n')}
    function gameIn(module, fault) {
      if (!module.default) throw new Error(fault);
      return module.default;
    }
    export const ownGames = [${gameFiles.map((file, index) => `gameIn(module${index}, ${json(noDefaultExport(file))})`)}];
    export const data = ${json({ ...data(), taken: taken() })};`;
  // Vite would take any file for UTF-8.
  const games = new Map(gameFiles.map((file) => [fileURLToPath(file), () => readText(file, decoder)]));
  const gameLoader = { name: 'stillplay:games', load: (id: string) => games.get(resolve(id))?.() };
  return [virtualModule('virtual:stillplay/site', siteSource), gameLoader];
}
