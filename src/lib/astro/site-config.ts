/** A site that is Stillplay and nothing else: Astro's configuration for it, and its build. */

import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AstroUserConfig } from 'astro';
import { packageFile, runningModule } from '../files/paths.ts';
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

interface SiteRequest extends Partial<Settings> {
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

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The `node_modules` folder that holds Astro and what it depends on. */
const astroModules = (): string => dirname(dirname(createRequire(import.meta.url).resolve('astro/package.json')));

const LIBRARY = packageFile('src/lib/').href;

/** Bundling the library would take a fifth of a build, so the routes use the copy that this process has loaded. */
const unbundledLibrary = {
  name: 'stillplay:unbundled-library',
  enforce: 'pre',
  resolveId(id: string, importer = '') {
    const file = pathToFileURL(resolve(dirname(importer), id)).href;
    const name = file.startsWith(LIBRARY) && file.slice(LIBRARY.length).replace(/\.ts$/, '');
    // Only the bundler can load what imports a virtual module, and all such files lie in `astro/`.
    return /\.ts$/.test(id) && name && !name.startsWith('astro/') ? { id: runningModule(name), external: true } : null;
  },
} as const;

/**
 * Runs Astro in a temporary project and hands its output folder to `use`. Astro empties its output without asking
 * and leaves caches in the working directory, so it is never let near the user's files.
 */
export async function scratchBuild<Result>(config: AstroUserConfig, use: (output: string) => Result): Promise<Result> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'stillplay-')));
  const workingDirectory = process.cwd();
  const cleanUp = () => {
    process.chdir(workingDirectory);
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  };
  const onSignal = (signal: NodeJS.Signals) => {
    cleanUp();
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.prependListener(signal, onSignal);

  try {
    symlinkSync(astroModules(), join(root, 'node_modules'), 'junction');
    process.chdir(root);
    process.env.ASTRO_TELEMETRY_DISABLED = '1';
    const { build } = await import('astro');
    const vite = { ...config.vite, cacheDir: join(root, 'cache/vite'), plugins: [unbundledLibrary] };
    await build({ ...config, vite, cacheDir: './cache/astro', root, configFile: false, logLevel: 'error' });
    process.chdir(workingDirectory);
    return use(join(root, 'dist'));
  } finally {
    cleanUp();
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
