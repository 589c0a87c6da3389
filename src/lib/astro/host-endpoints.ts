/**
 * Of two endpoints that name one path, Astro drops one with a mere warning, and tells no integration. So a host's endpoint
 * whose pattern fits a file of ours is asked for its paths. Only Astro's bundler can load this module.
 */
import { posix } from 'node:path';
import { endpoints, prefix } from 'virtual:stillplay/endpoints';
import { data } from 'virtual:stillplay/site';
import type { GetStaticPathsOptions } from 'astro';
import { filesOf } from '../site/plan.ts';
import { currentPlan } from './current-site.ts';
import { assertFree, takenBy } from './open-site.ts';

export async function assertEndpointsFree(options: GetStaticPathsOptions): Promise<void> {
  for (const { pattern, regex, entrypoint, load } of endpoints) {
    const files = filesOf(data, currentPlan()).map((file) => posix.join(prefix, file));
    if (!files.some((file) => regex.test(`/${file}`) || regex.test(`/${file}/`))) continue;
    const paths = await (await load()).getStaticPaths({ ...options, routePattern: pattern });
    const theirs = paths.map(({ params }) => pattern.replace(/\[\.*(.+?)\]/g, (_, name) => String(params[name] ?? '')));
    assertFree(
      files,
      theirs.map((path) => takenBy(entrypoint, posix.join('.', path), '')),
    );
  }
}
