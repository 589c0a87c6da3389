/** The host's own files below the prefix. Astro would let Stillplay write the same ones in silence. */
import { existsSync } from 'node:fs';
import { join, posix, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig, IntegrationResolvedRoute as Route } from 'astro';
import { filesBelow } from '../files/paths.ts';
import { PICTURES } from '../site/pictures.ts';
import { assertFree, type TakenPath, takenBy } from './open-site.ts';
import { virtualModule } from './project.ts';

const pathFrom = (folder: URL, file: string): string => relative(fileURLToPath(folder), file).replaceAll(sep, '/');

/** Those that are known before the build: public files, and what Astro writes for routes without parameters. */
export function hostFiles(
  { root, publicDir, build }: AstroConfig,
  prefix: string,
  routes: readonly Route[],
): TakenPath[] {
  const folder = join(fileURLToPath(publicDir), prefix);
  const inPublic = (existsSync(folder) ? filesBelow(folder) : [])
    .map((path) => takenBy(pathFrom(root, path), pathFrom(publicDir, path), prefix))
    .filter(([path]) => !PICTURES.includes(path));
  const routed = routes.flatMap(({ pathname, type, entrypoint }) => {
    if (!pathname) return [];
    const path = pathname.replace(/^\/|\/$/g, '');
    const isIndex =
      !path || build.format === 'directory' || (build.format === 'preserve' && /\/index\.\w+$/.test(entrypoint));
    const page = isIndex ? posix.join(path, 'index.html') : `${path}.html`;
    return [takenBy(entrypoint, type === 'endpoint' ? path : page, prefix)];
  });
  return [...inPublic, ...routed];
}

/** A dynamic route's files are known only once they are written. `assets` has them by the route's pattern. */
export function assertNoneWrittenTwice(dir: URL, assets: Map<string, URL[]>, own: Route[], hosts: Route[]): void {
  const filesOf = ({ pattern }: Route) => (assets.get(pattern) ?? []).map((file) => pathFrom(dir, fileURLToPath(file)));
  const taken = hosts.flatMap((route) => filesOf(route).map((file) => takenBy(route.entrypoint, file, '')));
  if (taken.length > 0) assertFree(own.flatMap(filesOf), taken);
}

/** Hands `host-endpoints.ts` the host's dynamic endpoints. */
export function endpointsPlugin({ root }: AstroConfig, prefix: string, routes: () => readonly Route[]) {
  const json = JSON.stringify;
  const entryOf = ({ pattern, patternRegex, entrypoint }: Route) =>
    `{ ...${json({ pattern, entrypoint })}, regex: ${patternRegex}, load: () => import(${json(resolve(fileURLToPath(root), entrypoint))}) }`;
  const isDynamic = ({ type, isPrerendered, params }: Route) =>
    type === 'endpoint' && isPrerendered && params.length > 0;
  return virtualModule(
    'virtual:stillplay/endpoints',
    () => `export const prefix = ${json(prefix)}, endpoints = [${routes().filter(isDynamic).map(entryOf)}];`,
  );
}
