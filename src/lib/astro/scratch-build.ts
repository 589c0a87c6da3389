import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AstroUserConfig } from 'astro';
import { packageFile, runningModule } from '../files/paths.ts';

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
