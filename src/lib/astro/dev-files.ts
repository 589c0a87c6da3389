/**
 * Serves the planned files on the dev server, ahead of Astro's router. That would hold them to rules that a build does
 * not: a locale before every page, or a slash after a style sheet's name.
 */
import { fileURLToPath } from 'node:url';
import type { HookParameters } from 'astro';
import { packageFile } from '../files/paths.ts';
import { renderPng } from '../files/png.ts';
import { withoutIndex } from '../page/addresses.ts';
import { iconSvg, shareSvg } from '../site/pictures.ts';
import type { Plan } from '../site/plan.ts';
import { EMBEDS } from './figure-files.ts';
import type { Project } from './project.ts';

type DevServer = HookParameters<'astro:server:setup'>['server'];
type Contents = string | Uint8Array;

const TYPES: Readonly<Record<string, string>> = { css: 'text/css', svg: 'image/svg+xml', png: 'image/png' };

/** Through Vite, so that the plan follows every edit of a game. */
async function livePlan(server: DevServer): Promise<Plan> {
  const { currentPlan } = await server.ssrLoadModule(fileURLToPath(packageFile('src/lib/astro/current-site.ts')));
  return currentPlan();
}

interface DevSite {
  /** The path at which Stillplay's files start. */
  readonly root: string;
  /** Those that the host has not replaced. */
  readonly pictures: readonly string[];
  /** What figures have added so far, by path. */
  addedFiles(): ReadonlyMap<string, string>;
}

async function contentsAt(path: string, server: DevServer, site: DevSite): Promise<Contents | undefined> {
  if (site.pictures.includes(path)) return path.endsWith('.svg') ? iconSvg() : renderPng(shareSvg());
  const added = path.startsWith(EMBEDS) && site.addedFiles().get(path);
  if (added) return added;
  const { pages, assets } = await livePlan(server);
  const address = withoutIndex(path.replace(/\.html$|\/$/, ''));
  const file = assets.find((asset) => asset.path === path) ?? pages.find((page) => withoutIndex(page.path) === address);
  return file?.render();
}

export function serveFiles(server: DevServer, site: DevSite): void {
  const root = new URL(site.root, 'http://localhost').pathname;
  server.middlewares.use(async (request, response, next) => {
    const pathname = (request.originalUrl ?? '').replace(/\?.*/, '');
    if (!`${pathname}/`.startsWith(root)) return next();
    const path = pathname.slice(root.length);
    try {
      const contents = await contentsAt(path, server, site);
      if (contents === undefined) return next();
      response.setHeader('Content-Type', TYPES[path.replace(/.*\./, '')] ?? 'text/html').end(contents);
    } catch (error) {
      next(error);
    }
  });
}

/** Astro watches the files that the options name, but not those that they import, nor Stillplay's own. */
export async function restartOnChange(server: DevServer, project: Project): Promise<void> {
  const version = () => project.versions().then(({ pages }) => pages, String);
  const atStart = await version();
  server.watcher.on('change', async (file) => {
    if (/\.(css|json|[cm]?[jt]s)$/.test(file) && (await version()) !== atStart) await server.restart();
  });
}
