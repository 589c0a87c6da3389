import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import type { AstroConfig, AstroIntegration, IntegrationResolvedRoute } from 'astro';
import { packageFile } from '../files/paths.ts';
import { watchForClashes } from './clashes.ts';
import { serveFiles } from './dev-files.ts';
import { PICTURES, routeFiles } from './injected-pages.ts';
import { embedCollector } from './late-files.ts';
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

/** `hasHome` makes Stillplay the whole site, with its own home page, 404 and sitemap. */
export function createIntegration(settings: Settings, hasHome: boolean): AstroIntegration {
  const { prefix } = settings;
  const embeds = embedCollector();
  const ownPatterns = new Set<string>();
  let config: AstroConfig;
  let hostRoutes: readonly IntegrationResolvedRoute[] = [];
  let finishWatching: ReturnType<typeof watchForClashes>;
  let blocks: Awaited<ReturnType<typeof addBlocks>> | undefined;
  const inPrefix = (folder: URL) => new URL(`./${prefix && `${prefix}/`}`, folder);
  const ownPictures = () => PICTURES.filter((file) => !existsSync(new URL(file, inPrefix(config.publicDir))));
  const addedFiles = () => new Map([...embeds.documents, ...(blocks?.documents() ?? [])]);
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
        setup.updateConfig({ vite: { plugins: [virtualModules(project, () => config)] } });
        if (!settings.isAlone) blocks = await addBlocks(setup, project, () => config);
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
        blocks?.assertFaultless();
        embeds.start();
        finishWatching = watchForClashes(config, prefix, hostRoutes);
      },
      'astro:build:done'({ dir, assets }) {
        embeds.stop();
        finishWatching(dir, assets);
        writeFiles(inPrefix(dir), addedFiles());
      },
    },
  };
}

/** Adds Stillplay's games, and your own positions, to an Astro site. */
export const stillplay = (options?: StillplayOptions): AstroIntegration =>
  createIntegration(readOptions(options), false);
