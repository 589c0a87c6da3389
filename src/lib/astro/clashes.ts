/** Keeps Stillplay and its host from writing the same file, which Astro would allow in silence. */
import { channel, subscribe, unsubscribe } from 'node:diagnostics_channel';
import { existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig, IntegrationResolvedRoute } from 'astro';
import { StillplayError } from '../core/errors.ts';

interface Announcement {
  /** From the prefix. */
  readonly files: readonly string[];
  /** The listener's answer. */
  refusal?: Error | undefined;
}

/** Found by name, so it joins the integration to the copy of this module that Astro bundles. */
const planChannel = channel('stillplay:plan');

/** Tells the integration what is about to be written, and throws if it objects. */
export function announceFiles(files: readonly string[]): void {
  const announcement: Announcement = { files };
  planChannel.publish(announcement);
  if (announcement.refusal) throw announcement.refusal;
}

/** A file of the host's, from the top of the output, and the source that it comes from. */
type HostFile = readonly [file: string, source: string];

/** The same for `a.html`, `a/index.html` and `A/`, which one host or disk or another takes for one. */
const addressOf = (file: string): string =>
  `/${file.toLowerCase()}`.replace(/(\/index)?\.html$/, '').replace(/^\/+|\/+$/g, '');

const pathFrom = (folder: URL, file: string): string => relative(fileURLToPath(folder), file).replaceAll(sep, '/');

function publicFiles({ root, publicDir }: AstroConfig, prefix: string): HostFile[] {
  const folder = join(fileURLToPath(publicDir), prefix);
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  return entries
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [pathFrom(publicDir, path), pathFrom(root, path)]);
}

const fixedFiles = (routes: readonly IntegrationResolvedRoute[]): HostFile[] =>
  routes.flatMap(({ pathname, entrypoint }) => (pathname ? [[pathname, entrypoint] as const] : []));

/** Watches one build. `routes` are the host's own. */
export function watchForClashes(config: AstroConfig, prefix: string, routes: readonly IntegrationResolvedRoute[]) {
  let planned = new Set<string>();

  function clashWith(hostFiles: readonly HostFile[]): Error | undefined {
    const [file, source] = hostFiles.find(([path]) => planned.has(addressOf(path))) ?? [];
    if (file === undefined) return undefined;
    return new StillplayError(
      'option',
      `Both your ${source} and Stillplay would be at /${addressOf(file)}. Move yours, or give Stillplay another "prefix" or "folder".`,
    );
  }

  function listen(message: unknown): void {
    const announcement = message as Announcement;
    planned = new Set(announcement.files.map((file) => addressOf(`${prefix}/${file}`)));
    announcement.refusal = clashWith(known);
  }
  const known = [...publicFiles(config, prefix), ...fixedFiles(routes)];
  subscribe(planChannel.name, listen);

  /** A dynamic route's files are known only once they are written. `assets` has them by the route's pattern. */
  return function finish(output: URL, assets: ReadonlyMap<string, readonly URL[]>): void {
    unsubscribe(planChannel.name, listen);
    const written = routes.flatMap(({ pattern, entrypoint }) =>
      (assets.get(pattern) ?? []).map((file): HostFile => [pathFrom(output, fileURLToPath(file)), entrypoint]),
    );
    const clash = clashWith(written);
    if (clash) throw clash;
  };
}
