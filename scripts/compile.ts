/** Compiles the package into a few files, since Node takes longer to find 150 modules than to run them. */
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { filesBelow } from '../src/lib/files/paths.ts';
import { ownStyles } from '../src/lib/files/sheets.ts';

const LIBRARY = fileURLToPath(new URL('../src/lib', import.meta.url));
const ENTRIES = ['index', 'einstein', 'markdown', 'authoring', 'cli/main'].map((name) => join(LIBRARY, `${name}.ts`));

/** In the command's own build, what Astro bundles takes the rest from the running copy, each module by its path. */
const importedByRoutes = (): string[] =>
  ['../pages', '../components', 'astro']
    .flatMap((folder) => filesBelow(join(LIBRARY, folder)))
    .flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/(?<=')\.\.\/.*\.ts(?=')/g)].map(([path]) =>
        resolve(dirname(file), path),
      ),
    )
    .filter((file) => file.startsWith(LIBRARY) && !file.startsWith(join(LIBRARY, 'astro')));

/** Our own sheets never change once installed, so they are bundled here and not on every run. */
const finishedSheets: Plugin = {
  name: 'finished-sheets',
  setup: (bundler) =>
    bundler.onLoad({ filter: /lib.files.sheets\.ts$/ }, () => ({
      contents: `export const ownStyles = () => (${JSON.stringify(ownStyles())});`,
    })),
};

/** Writes the JavaScript of `root`'s `build/lib`. The declarations there are the compiler's. */
export async function compile(root: string): Promise<void> {
  const outdir = join(root, 'build/lib');
  mkdirSync(outdir, { recursive: true });
  for (const file of filesBelow(outdir)) if (!file.endsWith('.d.ts')) rmSync(file);
  await build({
    entryPoints: [...new Set([...ENTRIES, ...importedByRoutes()])],
    outbase: LIBRARY,
    outdir,
    // As deep as `files/paths.ts`, which finds the package from its own place.
    chunkNames: 'chunks/[name]-[hash]',
    plugins: [finishedSheets],
    bundle: true,
    splitting: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await compile('.');
