import { fileURLToPath } from 'node:url';
import type { HookParameters } from 'astro';
import { packageFile } from '../files/paths.ts';
import { type Output, withoutIndex } from '../page/site.ts';
import type { Project } from './project.ts';

type DevServer = HookParameters<'astro:server:setup'>['server'];
type Contents = string | Uint8Array | undefined;

const TYPES: Readonly<Record<string, string>> = { css: 'text/css', svg: 'image/svg+xml', png: 'image/png' };

async function plannedFile(server: DevServer, path: string): Promise<Contents> {
  const { currentPlan } = await server.ssrLoadModule(fileURLToPath(packageFile('src/lib/astro/current-site.ts')));
  const { pages, assets }: Output = currentPlan();
  const address = withoutIndex(path.replace(/\.html$|\/$/, ''));
  const file = assets.find((asset) => asset.path === path) ?? pages.find((page) => withoutIndex(page.path) === address);
  return file?.render();
}

/**
 * Serves the files below `root` ahead of Astro's router. That would hold them to rules that a build does not: a locale
 * before every page, or a slash after a style sheet's name.
 */
export function serveFiles(server: DevServer, root: string, unrouted: (path: string) => Promise<Contents>): void {
  const top = new URL(root, 'http://localhost').pathname;
  server.middlewares.use(async (request, response, next) => {
    const pathname = (request.originalUrl ?? '').replace(/\?.*/, '');
    if (!`${pathname}/`.startsWith(top)) return next();
    const path = pathname.slice(top.length);
    try {
      const contents = (await unrouted(path)) ?? (await plannedFile(server, path));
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
