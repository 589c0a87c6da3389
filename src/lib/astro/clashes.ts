/** Keeps Stillplay and its host from writing the same file, which Astro would allow in silence. */
import { channel, subscribe, unsubscribe } from 'node:diagnostics_channel';
import { existsSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig, IntegrationResolvedRoute } from 'astro';
import { StillplayError } from '../core/errors.ts';
import { filesBelow } from '../files/paths.ts';
import { PICTURES } from './injected-pages.ts';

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

const pathFrom = (folder: URL, file: string): string => relative(fileURLToPath(folder), file).replaceAll(sep, '/');

function publicFiles({ root, publicDir }: AstroConfig, prefix: string): HostFile[] {
  const folder = join(fileURLToPath(publicDir), prefix);
  return (existsSync(folder) ? filesBelow(folder) : []).map((path) => [
    pathFrom(publicDir, path),
    pathFrom(root, path),
  ]);
}

/** The file that Astro writes for a route without parameters. */
function fixedFile({ pathname, type, entrypoint }: IntegrationResolvedRoute, { build }: AstroConfig): HostFile[] {
  if (!pathname) return [];
  const path = pathname.replace(/^\/|\/$/g, '');
  const isIndex =
    !path || build.format === 'directory' || (build.format === 'preserve' && /\/index\.\w+$/.test(entrypoint));
  const page = isIndex ? posix.join(path, 'index.html') : `${path}.html`;
  return [[type === 'endpoint' ? path : page, entrypoint]];
}

/** Watches one build. `routes` are the host's own. */
export function watchForClashes(config: AstroConfig, prefix: string, routes: readonly IntegrationResolvedRoute[]) {
  // In lower case, as macOS and Windows see them.
  let planned = new Set<string>();

  function clashWith(hostFiles: readonly HostFile[]): Error | undefined {
    const [file, source] = hostFiles.find(([path]) => planned.has(path.toLowerCase())) ?? [];
    if (file === undefined) return undefined;
    return new StillplayError(
      'option',
      `Both your ${source} and Stillplay would write ${file}. Move yours, or give Stillplay another "prefix" or "folder".`,
    );
  }

  function listen(message: unknown): void {
    const announcement = message as Announcement;
    planned = new Set(announcement.files.map((file) => posix.join(prefix, file).toLowerCase()));
    announcement.refusal = clashWith(known);
  }
  const known = [
    ...publicFiles(config, prefix).filter(([file]) => !PICTURES.includes(posix.basename(file))),
    ...routes.flatMap((route) => fixedFile(route, config)),
  ];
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
