import { writeFile } from 'node:fs/promises';
import type { AstroIntegration, AstroUserConfig } from 'astro';
import { createIntegration } from './integration.ts';
import { readOptions, type Settings } from './options.ts';

/** Pages are so small that, one at a time, a third of the build would be spent waiting for the disk. */
export const PAGES_AT_A_TIME = 16;

/** Stops GitHub Pages from running Jekyll over a branch. */
const noJekyll: AstroIntegration = {
  name: 'stillplay:no-jekyll',
  hooks: { 'astro:build:done': ({ dir }) => writeFile(new URL('.nojekyll', dir), '') },
};

export interface SiteRequest {
  /** Where the site will be published, path included. */
  readonly address?: URL | undefined;
  /** Builds these alone, in place of the default site. */
  readonly only?: Pick<Settings, 'positions' | 'maxPages'> | undefined;
}

/** Astro's configuration for a site that is Stillplay and nothing else. */
export function siteConfig({ address, only }: SiteRequest = {}): AstroUserConfig {
  const settings = { ...readOptions({ prefix: '', editions: only ? [] : 'all' }), ...only };
  return {
    ...(address && { site: address.origin, base: address.pathname }),
    // Every route comes through the integration, as in any host. Were `src` the source folder, each would come twice.
    srcDir: './src/lib',
    build: { format: 'file', concurrency: PAGES_AT_A_TIME },
    // Astro 7 would drop the spaces around inline elements in prose.
    compressHTML: false,
    devToolbar: { enabled: false },
    integrations: [createIntegration(settings, !only), noJekyll],
  };
}
