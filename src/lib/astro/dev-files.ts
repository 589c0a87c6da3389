/**
 * Serves the planned files on the dev server, ahead of Astro's router. That would hold them to rules that a build does
 * not: a locale before every page, or a slash after a style sheet's name.
 */
import { fileURLToPath } from 'node:url';
import type { HookParameters } from 'astro';
import { withoutIndex } from '../site/addresses.ts';
import { iconSvg, shareSvg } from '../site/pictures.ts';
import type { Plan } from '../site/plan.ts';
import { EMBEDS } from './late-files.ts';
import { packageFile } from './package-files.ts';
import { renderPng } from './png.ts';

type DevServer = HookParameters<'astro:server:setup'>['server'];
type Contents = string | Uint8Array;

const TYPES: Readonly<Record<string, string>> = { css: 'text/css', svg: 'image/svg+xml', png: 'image/png' };

/** Through Vite, so that the plan follows every edit of a game. */
async function livePlan(server: DevServer): Promise<Plan> {
  const { currentPlan } = await server.ssrLoadModule(fileURLToPath(packageFile('src/lib/astro/current-site.ts')));
  return currentPlan();
}

async function contentsAt(server: DevServer, path: string): Promise<Contents | undefined> {
  if (path === 'icon.svg') return iconSvg();
  if (path === 'share.png') return renderPng(shareSvg());
  const { pages, assets } = await livePlan(server);
  const address = withoutIndex(path.replace(/\.html$|\/$/, ''));
  const file = assets.find((asset) => asset.path === path) ?? pages.find((page) => withoutIndex(page.path) === address);
  return file?.render();
}

/** `root` is the path at which Stillplay's files start, and `embeds` holds those that figures have added there. */
export function serveFiles(server: DevServer, root: string, embeds: () => ReadonlyMap<string, string>): void {
  server.middlewares.use(async (request, response, next) => {
    const pathname = (request.originalUrl ?? '').replace(/\?.*/, '');
    if (!`${pathname}/`.startsWith(root)) return next();
    const path = pathname
      .split('/')
      .slice(root.split('/').length - 1)
      .join('/');
    try {
      const contents = (path.startsWith(EMBEDS) ? embeds().get(path) : undefined) ?? (await contentsAt(server, path));
      if (contents === undefined) return next();
      response.setHeader('Content-Type', TYPES[path.replace(/.*\./, '')] ?? 'text/html').end(contents);
    } catch (error) {
      next(error);
    }
  });
}
