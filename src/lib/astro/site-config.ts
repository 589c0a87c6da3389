/** A site that is Stillplay and nothing else: Astro's configuration for it, and its build. */

import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AstroUserConfig } from 'astro';
import { packageFile, runningModule } from '../files/paths.ts';
import { ENTRY_FILES } from '../files/user-modules.ts';
import { hostingHints } from './hosting-hints.ts';
import { createIntegration } from './integration.ts';
import { readOptions, type Settings } from './options.ts';

/** Pages are so small that, one at a time, a third of the build would be spent waiting for the disk. */
export const PAGES_AT_A_TIME = 16;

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
    integrations: [createIntegration(settings, hasHome), hostingHints],
  };
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The `node_modules` folder that holds Astro and what it depends on. */
const astroModules = (): string => dirname(dirname(createRequire(import.meta.url).resolve('astro/package.json')));

/** What only the bundler can load. It is copied into the project, since Astro cannot route to another Windows drive. */
const BUNDLED = ['src/pages', 'src/components', 'src/lib/astro'];

/** Bundling the library would take a fifth of a build, so the routes use the copy that this process has loaded. */
function unbundledLibrary(root: string) {
  const library = pathToFileURL(join(root, 'src/lib/')).href;
  function moduleOf(id: string, importer: string): string | undefined {
    const file = pathToFileURL(resolve(dirname(importer), id)).href;
    if (file.startsWith(library)) return /^(?!astro\/)(.*)\.ts$/.exec(file.slice(library.length))?.[1];
    return undefined;
  }
  return {
    name: 'stillplay:unbundled-library',
    enforce: 'pre',
    resolveId(id: string, importer = '') {
      // A game may import `stillplay` though it lies where the package is not installed.
      const name = new Map(Object.entries(ENTRY_FILES)).get(id) ?? moduleOf(id, importer);
      return name ? { id: runningModule(name), external: true } : null;
    },
  } as const;
}

/**
 * Runs Astro in a temporary project and hands its output folder to `use`. Astro empties its output without asking
 * and leaves caches in the working directory, so it is never let near the user's files.
 */
export async function scratchBuild<Result>(config: AstroUserConfig, use: (output: string) => Result): Promise<Result> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'stillplay-')));
  const workingDirectory = process.cwd();
  // After one page has failed, Astro goes on writing others. So the folder goes only when nothing more can.
  process.on('exit', () => {
    process.chdir(workingDirectory);
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  });
  for (const signal of SIGNALS) process.prependListener(signal, () => process.exit(128 + constants.signals[signal]));

  try {
    symlinkSync(astroModules(), join(root, 'node_modules'), 'junction');
    for (const folder of BUNDLED) cpSync(packageFile(folder), join(root, folder), { recursive: true });
    process.chdir(root);
    process.env.ASTRO_TELEMETRY_DISABLED = '1';
    const { build } = await import('astro');
    const vite = { cacheDir: join(root, 'cache/vite'), plugins: [unbundledLibrary(root)] };
    await build({ ...config, vite, cacheDir: './cache/astro', root, configFile: false, logLevel: 'error' });
  } catch (error) {
    // Just after the error is reported, so that those other pages are not waited for.
    setImmediate(() => process.exit(1));
    throw error;
  } finally {
    process.chdir(workingDirectory);
  }
  return use(join(root, 'dist'));
}
