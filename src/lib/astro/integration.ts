import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { AstroConfig, AstroIntegration, IntegrationResolvedRoute } from 'astro';
import { filesBelow, packageFile } from '../files/paths.ts';
import { watchForClashes } from './clashes.ts';
import { restartOnChange, serveFiles } from './dev-files.ts';
import { EMBEDS, type FigureFiles, figureFiles } from './figure-files.ts';
import { PICTURES, routeFiles } from './injected-pages.ts';
import { addBlocks } from './markdown-blocks.ts';
import { readOptions, type Settings, type StillplayOptions } from './options.ts';
import { hostingOf, openCache, openProject, type Project, virtualModules } from './project.ts';

function writeFiles(folder: URL, documents: Iterable<readonly [string, string]>): void {
  for (const [path, document] of documents) {
    const file = new URL(path, folder);
    mkdirSync(new URL('.', file), { recursive: true });
    writeFileSync(file, document);
  }
}

/** Tells whether any page in a folder names a file of `embeds/`. It reads them once, and only if it is asked. */
function mentionsIn(folder: URL): (file: string) => boolean {
  let pages: string[] | undefined;
  return (file) => {
    pages ??= filesBelow(folder)
      .flatMap((path) => (/\.(html|xml|json)$/.test(path) ? readFileSync(path, 'utf8') : []))
      .filter((page) => page.includes(EMBEDS));
    return pages.some((page) => page.includes(file));
  };
}

const isIncremental = ({ experimental }: AstroConfig) =>
  'incrementalBuild' in experimental && experimental.incrementalBuild;

/** `hasHome` makes Stillplay the whole site, with its own home page, 404 and sitemap. */
export function createIntegration(settings: Settings, hasHome: boolean): AstroIntegration {
  const { prefix } = settings;
  const ownPatterns = new Set<string>();
  let config: AstroConfig;
  let hostRoutes: readonly IntegrationResolvedRoute[] = [];
  let finishWatching: ReturnType<typeof watchForClashes>;
  let project: Project;
  let added: FigureFiles | undefined;
  let assertFaultless: (() => void) | undefined;
  const inPrefix = (folder: URL) => new URL(`./${prefix && `${prefix}/`}`, folder);
  const ownPictures = () => PICTURES.filter((file) => !existsSync(new URL(file, inPrefix(config.publicDir))));
  const addedFiles = (isUsed = (_: string) => true) => added?.current(isUsed) ?? new Map();
  return {
    name: 'stillplay',
    hooks: {
      async 'astro:config:setup'(setup) {
        config = setup.config;
        const isDevServer = setup.command === 'dev';
        project = await openProject(settings, { root: config.root, hasHome, isDevServer });
        if (project.warning) setup.logger.warn(project.warning);
        for (const file of project.watchedFiles) setup.addWatchFile(file);
        for (const file of routeFiles(hostingOf(config, prefix, isDevServer), hasHome, isDevServer, ownPictures())) {
          const pattern = `/${[prefix, file.replace(/\.\w+$/, '')].filter(Boolean).join('/')}`;
          ownPatterns.add(pattern.toLowerCase());
          const entrypoint = new URL(`src/pages/${file}`, settings.isAlone ? config.root : packageFile(''));
          setup.injectRoute({ pattern, entrypoint, prerender: true });
        }
        const cache = settings.isAlone ? undefined : await openCache(project, config, isDevServer);
        added = cache && figureFiles(cache.figureFolder);
        assertFaultless = cache && (await addBlocks(setup, project, cache, () => config));
        setup.updateConfig({ vite: { plugins: [virtualModules(project, () => config, cache)] } });
      },
      'astro:config:done'(done) {
        config = done.config;
      },
      'astro:routes:resolved'({ routes }) {
        hostRoutes = routes.filter(
          ({ origin, pattern }) =>
            origin === 'project' || (origin === 'external' && !ownPatterns.has(pattern.toLowerCase())),
        );
      },
      async 'astro:server:setup'({ server }) {
        await restartOnChange(server, project);
        serveFiles(server, { root: hostingOf(config, prefix, true).root, pictures: ownPictures(), addedFiles });
      },
      'astro:build:start'() {
        assertFaultless?.();
        // Unless Astro keeps whole pages, every component is about to ask again.
        if (!isIncremental(config)) addedFiles(() => false);
        finishWatching = watchForClashes(config, prefix, hostRoutes);
      },
      'astro:build:done'({ dir, assets }) {
        added?.close();
        finishWatching(dir, assets);
        writeFiles(inPrefix(dir), addedFiles(isIncremental(config) ? mentionsIn(dir) : undefined));
      },
    },
  };
}

/** Adds Stillplay's games, and your own positions, to an Astro site. */
export const stillplay = (options?: StillplayOptions): AstroIntegration =>
  createIntegration(readOptions(options), false);
