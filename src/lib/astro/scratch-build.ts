import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { AstroUserConfig } from 'astro';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The `node_modules` folder that holds Astro and what it depends on. */
const astroModules = (): string => dirname(dirname(createRequire(import.meta.url).resolve('astro/package.json')));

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
    const caches = { cacheDir: './cache/astro', vite: { ...config.vite, cacheDir: join(root, 'cache/vite') } };
    await build({ ...config, ...caches, root, configFile: false, logLevel: 'error' });
    process.chdir(workingDirectory);
    return use(join(root, 'dist'));
  } finally {
    cleanUp();
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
