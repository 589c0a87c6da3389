import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { AstroConfig, AstroIntegration, IntegrationResolvedRoute } from 'astro';
import { filesBelow, packageFile } from '../files/paths.ts';
import { watchForClashes } from './clashes.ts';
import { serveFiles } from './dev-files.ts';
import { type FileCache, openFileCache } from './file-cache.ts';
import { PICTURES, routeFiles } from './injected-pages.ts';
import { EMBEDS, embedCollector } from './late-files.ts';
import { addBlocks } from './markdown-blocks.ts';
import { readOptions, type Settings, type StillplayOptions } from './options.ts';
import { hostingOf, openProject, virtualModules } from './project.ts';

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
      .flatMap((path) => (path.endsWith('.html') ? readFileSync(path, 'utf8') : []))
      .filter((page) => page.includes(EMBEDS));
    return pages.some((page) => page.includes(file));
  };
}

/** `hasHome` makes Stillplay the whole site, with its own home page, 404 and sitemap. */
export function createIntegration(settings: Settings, hasHome: boolean): AstroIntegration {
  const { prefix } = settings;
  const embeds = embedCollector();
  const ownPatterns = new Set<string>();
  let config: AstroConfig;
  let hostRoutes: readonly IntegrationResolvedRoute[] = [];
  let finishWatching: ReturnType<typeof watchForClashes>;
  let cache: FileCache | undefined;
  let assertFaultless: (() => void) | undefined;
  const inPrefix = (folder: URL) => new URL(`./${prefix && `${prefix}/`}`, folder);
  const ownPictures = () => PICTURES.filter((file) => !existsSync(new URL(file, inPrefix(config.publicDir))));
  const addedFiles = (isUsed = (_: string) => true) =>
    new Map([...embeds.documents, ...(cache?.documents(isUsed) ?? [])]);
  return {
    name: 'stillplay',
    hooks: {
      async 'astro:config:setup'(setup) {
        config = setup.config;
        const isDevServer = setup.command === 'dev';
        const project = await openProject(settings, { root: config.root, hasHome, isDevServer });
        if (project.warning) setup.logger.warn(project.warning);
        for (const file of project.watchedFiles) setup.addWatchFile(file);
        for (const file of routeFiles(hasHome, isDevServer, ownPictures())) {
          const pattern = `/${[prefix, file.replace(/\.\w+$/, '')].filter(Boolean).join('/')}`;
          ownPatterns.add(pattern.toLowerCase());
          setup.injectRoute({ pattern, entrypoint: packageFile(`src/pages/${file}`), prerender: true });
        }
        if (!settings.isAlone) {
          cache = await openFileCache(new URL(`stillplay/${isDevServer ? 'dev' : 'build'}`, config.cacheDir), project);
          assertFaultless = await addBlocks(setup, project, cache, () => config);
        }
        setup.updateConfig({ vite: { plugins: [virtualModules(project, () => config, cache?.stamp)] } });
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
      'astro:server:setup'({ server }) {
        embeds.start();
        serveFiles(server, { root: hostingOf(config, prefix, true).root, pictures: ownPictures(), addedFiles });
      },
      'astro:server:done': embeds.stop,
      'astro:build:start'() {
        assertFaultless?.();
        embeds.start();
        finishWatching = watchForClashes(config, prefix, hostRoutes);
      },
      'astro:build:done'({ dir, assets }) {
        embeds.stop();
        finishWatching(dir, assets);
        if ('incrementalBuild' in config.experimental && config.experimental.incrementalBuild) {
          for (const [file, document] of embeds.documents) cache?.keep(undefined, file, document);
        }
        const isNamed = mentionsIn(dir);
        writeFiles(
          inPrefix(dir),
          addedFiles((file) => embeds.documents.has(file) || isNamed(file)),
        );
      },
    },
  };
}

/** Adds Stillplay's games, and your own positions, to an Astro site. */
export const stillplay = (options?: StillplayOptions): AstroIntegration =>
  createIntegration(readOptions(options), false);
