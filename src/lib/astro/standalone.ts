/** A site that is Stillplay and nothing else: Astro's configuration for it, and its build. */

import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants, tmpdir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AstroIntegration, AstroUserConfig } from 'astro';
import { ENTRY_FILES } from '../files/bundle.ts';
import { filesBelow, packageFile, runningModule } from '../files/paths.ts';
import { createIntegration } from './integration.ts';
import { readOptions, type Settings } from './options.ts';

/** Pages are so small that, one at a time, a third of the build would be spent waiting for the disk. */
export const PAGES_AT_A_TIME = 16;

/** Left alone, `npx serve` shows `a/index.html` at `a`, and `b.html` at `b/`, from where relative links lead astray. */
function serveConfig(site: string): string {
  const redirects = filesBelow(site)
    .filter((path) => path.endsWith(`${sep}index.html`))
    .flatMap((path) => relative(site, dirname(path)).replaceAll(sep, '/') || [])
    .sort()
    .map((folder) => ({ source: `/${folder}`, destination: `/${folder}/index.html`, type: 302 }));
  return `${JSON.stringify({ cleanUrls: ['!**/*.html'], trailingSlash: false, redirects })}\n`;
}

const hostingHints: AstroIntegration = {
  name: 'stillplay:hosting-hints',
  hooks: {
    'astro:build:done'({ dir }) {
      writeFileSync(new URL('serve.json', dir), serveConfig(fileURLToPath(dir)));
      // Stops GitHub Pages from running Jekyll over a branch.
      writeFileSync(new URL('.nojekyll', dir), '');
    },
  },
};

interface SiteRequest extends Partial<Settings> {
  /** Where the site will be published, path included. */
  readonly address?: URL | undefined;
}

/** Astro's configuration for a site that is Stillplay and nothing else: `positions` alone, or else the default site. */
export function siteConfig({ address, ...chosen }: SiteRequest = {}): AstroUserConfig {
  const defaults = readOptions({ prefix: '', editions: chosen.positions?.length ? [] : 'all' });
  return {
    ...(address && { site: address.origin, base: address.pathname }),
    // Every route comes through the integration, as in any host. Were `src` the source folder, each would come twice.
    srcDir: './src/lib',
    build: { format: 'file', concurrency: PAGES_AT_A_TIME },
    // Astro 7 would drop the spaces around inline elements in prose.
    compressHTML: false,
    devToolbar: { enabled: false },
    integrations: [createIntegration({ ...defaults, ...chosen, isAlone: true }), hostingHints],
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
  const entries = new Map(Object.entries(ENTRY_FILES));
  return {
    name: 'stillplay:unbundled-library',
    enforce: 'pre',
    resolveId(id: string, importer = '') {
      const file = pathToFileURL(resolve(dirname(importer), id)).href;
      const inLibrary = file.startsWith(library) && /^(?!astro\/).*(?=\.ts$)/.exec(file.slice(library.length))?.[0];
      // A game may import `stillplay` though it lies where the package is not installed.
      const name = entries.get(id) ?? inLibrary;
      return name ? { id: runningModule(name), external: true } : null;
    },
  } as const;
}

/**
 * Runs Astro in a temporary project and gives its output folder. Astro empties its output without asking
 * and leaves caches in the working directory, so it is never let near the user's files.
 */
export async function scratchBuild(config: AstroUserConfig): Promise<string> {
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
    await build({ ...config, vite, cacheDir: './cache/astro', root, configFile: false, logLevel: 'silent' });
  } catch (error) {
    // Just after the error is reported, so that those other pages are not waited for.
    setImmediate(() => process.exit(1));
    throw error;
  } finally {
    process.chdir(workingDirectory);
  }
  return join(root, 'dist');
}
