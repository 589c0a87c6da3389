import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig, AstroIntegration, IntegrationResolvedRoute } from 'astro';
import fs from 'fs-extra';
import { filesBelow, packageFile } from '../files/paths.ts';
import { homeRoutes } from '../site/home.ts';
import { assertNoneWrittenTwice, endpointsPlugin, hostFiles } from './clashes.ts';
import { restartOnChange, serveFiles } from './dev-server.ts';
import { completeFeedLinks } from './feed-links.ts';
import { EMBEDS, figureFiles } from './figure-cache.ts';
import { addBlocks } from './markdown-blocks.ts';
import { readOptions, type Settings, type StillplayOptions } from './options.ts';
import { hostingOf, openProject, type Project, sitePlugins } from './project.ts';

/** The files in `src/pages` that write the plan. On the dev server, `serveFiles` stands in for them. */
const PLAN_ROUTES = ['[...page].html.ts', '[...sheet].css.ts'];

const isIncremental = ({ experimental }: AstroConfig) =>
  'incrementalBuild' in experimental && experimental.incrementalBuild;

/** Tells whether any page or feed in a folder names a file of `embeds/`. */
function mentionsIn(folder: URL): (file: string) => boolean {
  const pages = filesBelow(folder)
    .flatMap((path) => (/\.(html|xml|json)$/.test(path) ? readFileSync(path, 'utf8') : []))
    .filter((page) => page.includes(EMBEDS));
  return (file) => pages.some((page) => page.includes(file));
}

export function createIntegration(settings: Settings): AstroIntegration {
  const { prefix, isAlone } = settings;
  const ownPatterns = new Set<string>();
  const isOwn = ({ origin, pattern }: IntegrationResolvedRoute) =>
    origin === 'external' && ownPatterns.has(pattern.toLowerCase());
  let config: AstroConfig;
  let project: Project;
  let routes: IntegrationResolvedRoute[] = [];
  const hostRoutes = () => routes.filter((route) => route.origin !== 'internal' && !isOwn(route));
  let added: ReturnType<typeof figureFiles> | undefined;
  let assertFaultless: (() => void) | undefined;
  return {
    name: 'stillplay',
    hooks: {
      async 'astro:config:setup'(setup) {
        config = setup.config;
        const isDevServer = setup.command === 'dev';
        project = await openProject(settings, () => config, isDevServer);
        if (project.warning) setup.logger.warn(project.warning);
        for (const file of project.watchedFiles) setup.addWatchFile(file);
        for (const file of [...(isDevServer ? [] : PLAN_ROUTES), ...(project.hasHome ? homeRoutes(config.site) : [])]) {
          const pattern = `/${prefix && `${prefix}/`}${file.replace(/\.\w+$/, '')}`;
          const entrypoint = new URL(`src/pages/${file}`, isAlone ? config.root : packageFile(''));
          ownPatterns.add(pattern.toLowerCase());
          setup.injectRoute({ pattern, entrypoint, prerender: true });
        }
        added = project.cache && figureFiles(project.cache.files);
        assertFaultless = project.cache && (await addBlocks(setup, project, project.cache, () => config));
        const taken = () => settings.taken ?? (isDevServer ? [] : hostFiles(config, prefix, hostRoutes()));
        setup.updateConfig({
          vite: { plugins: [...sitePlugins(project, taken), endpointsPlugin(config, prefix, hostRoutes)] },
        });
      },
      'astro:config:done'(done) {
        config = done.config;
      },
      'astro:routes:resolved'(resolved) {
        routes = resolved.routes;
      },
      async 'astro:server:setup'({ server }) {
        await restartOnChange(server, project);
        serveFiles(server, hostingOf(config, prefix, true).root, async (path) =>
          path.startsWith(EMBEDS) ? new Map(added?.current()).get(path) : project.pictures().get(path)?.(),
        );
      },
      'astro:build:start'() {
        assertFaultless?.();
        // Unless Astro keeps whole pages, every component is about to ask for its files again.
        if (!isIncremental(config)) added?.current(() => false);
      },
      async 'astro:build:done'({ dir, assets }) {
        added?.close();
        assertNoneWrittenTwice(dir, assets, routes.filter(isOwn), hostRoutes());
        if (added && config.site) completeFeedLinks(dir, new URL(hostingOf(config, '', false).root, config.site));
        const place = (path: string) => join(fileURLToPath(dir), prefix, path);
        for (const [path, text] of added?.current(isIncremental(config) ? mentionsIn(dir) : undefined) ?? []) {
          fs.outputFileSync(place(path), text);
        }
        for (const [path, draw] of project.pictures()) fs.outputFileSync(place(path), await draw());
      },
    },
  };
}

/** Adds Stillplay's games, and your own positions, to an Astro site. */
export const stillplay = (options?: StillplayOptions): AstroIntegration => createIntegration(readOptions(options));
