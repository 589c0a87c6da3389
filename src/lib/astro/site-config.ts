import { fileURLToPath } from 'node:url';
import type { AstroUserConfig } from 'astro';
import { packageFile } from '../files/paths.ts';
import { ENTRY_FILES } from '../files/user-modules.ts';
import { hostingHints } from './hosting-hints.ts';
import { createIntegration } from './integration.ts';
import { readOptions, type Settings } from './options.ts';

/** Pages are so small that, one at a time, a third of the build would be spent waiting for the disk. */
export const PAGES_AT_A_TIME = 16;

/** A game may import `stillplay` though it lies where the package is not installed. */
const alias = Object.entries(ENTRY_FILES).map(([entry, name]) => ({
  find: new RegExp(`^${entry}$`),
  replacement: fileURLToPath(packageFile(`src/lib/${name}.ts`)),
}));

export interface SiteRequest extends Partial<Settings> {
  /** Where the site will be published, path included. */
  readonly address?: URL | undefined;
}

/** Astro's configuration for a site that is Stillplay and nothing else: `positions` alone, or else the default site. */
export function siteConfig({ address, ...chosen }: SiteRequest = {}): AstroUserConfig {
  const hasHome = !chosen.positions?.length;
  const settings = { ...readOptions({ prefix: '', editions: hasHome ? 'all' : [] }), ...chosen, isAlone: true };
  return {
    ...(address && { site: address.origin, base: address.pathname }),
    // Every route comes through the integration, as in any host. Were `src` the source folder, each would come twice.
    srcDir: './src/lib',
    build: { format: 'file', concurrency: PAGES_AT_A_TIME },
    // Astro 7 would drop the spaces around inline elements in prose.
    compressHTML: false,
    devToolbar: { enabled: false },
    vite: { resolve: { alias } },
    integrations: [createIntegration(settings, hasHome), hostingHints],
  };
}
