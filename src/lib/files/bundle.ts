/** Turns a style sheet or a module, with all that it imports, into one text. */
import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { BuildFailure, BuildOptions, Plugin } from 'esbuild';
import { optionError } from '../core/errors.ts';
import { type Decoder, newDecoder } from './decode.ts';
import { runningModule } from './paths.ts';

/** Loaded when it is first needed, which for most commands is never. */
const esbuild = (): typeof import('esbuild') => createRequire(import.meta.url)('esbuild');

export function existingFile(file: URL): URL {
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) return file;
  throw optionError(`There is no file ${fileURLToPath(file)}. Check its path.`);
}

export const readText = (file: URL, decoder: Decoder): string =>
  decoder(readFileSync(existingFile(file)), fileURLToPath(file));

/** A failure of the bundler, as the user's mistake that it is. */
function bundlingError(failure: unknown): unknown {
  const [first] = (failure as Partial<BuildFailure>).errors ?? [];
  if (!first?.location) return failure;
  return optionError(`${first.location.file}:${first.location.line}: ${first.text}`);
}

const IN_MEMORY = { bundle: true, write: false, charset: 'utf8', logLevel: 'silent' } satisfies BuildOptions;

/** The bundler only warns of these, but a browser would drop a rule for each. */
const SYNTAX_ERRORS = ['css-syntax-error', 'js-comment-in-css', 'invalid-@import', 'invalid-@layer', 'invalid-calc'];

/** The pictures and fonts on the lines that the bundler stumbled over. It would pack them, but a browser fetches them. */
const addressesIn = (failure: unknown): string[] =>
  ((failure as Partial<BuildFailure>).errors ?? [])
    .flatMap(({ location }) => [
      ...(location?.lineText.replace(/@import[^;]*/g, '').matchAll(/url\(\s*(["']?)([^*]*?)\1\s*\)/gi) ?? []),
    ])
    .flatMap(([, , address]) => address || []);

/** Inlines imports, flattens nesting and minifies. Unlike Astro's own pipeline, it leaves numbers as written. */
export function bundleSheet(file: URL, decoder = newDecoder(), external?: string[]): string {
  const path = fileURLToPath(file);
  try {
    const { outputFiles, metafile } = esbuild().buildSync({
      ...IN_MEMORY,
      stdin: { contents: readText(file, decoder), sourcefile: path, resolveDir: dirname(path), loader: 'css' },
      // The bundler would keep to the folder that it was loaded in, and a build moves on.
      absWorkingDir: process.cwd(),
      metafile: true,
      external: external ?? [],
      minify: true,
      target: 'safari18',
      supported: { nesting: false, 'media-range': false },
      logOverride: Object.fromEntries(SYNTAX_ERRORS.map((id) => [id, 'error'])),
    });
    // The bundler reads imports itself, and would garble any other encoding.
    const garbled = Object.keys(metafile.inputs)
      .slice(0, -1)
      .find((input) => !isUtf8(readFileSync(input)));
    if (garbled) throw optionError(`${path} imports ${garbled}, which is not in UTF-8. Save it so.`);
    return outputFiles.map(({ text }) => text.trim()).join('');
  } catch (error) {
    const addresses = addressesIn(error);
    if (!external && addresses.length > 0) return bundleSheet(file, decoder, addresses);
    throw bundlingError(error);
  }
}

/** What a user's module gets for each of the package's entries, by its file in `lib`. */
export const ENTRY_FILES = { stillplay: 'authoring', 'stillplay/einstein': 'einstein' };

/** Reads a module in any encoding, and lets it import `stillplay` wherever it lies, even under `npx`. */
const userModules = (decoder: Decoder): Plugin => ({
  name: 'stillplay',
  setup(bundler) {
    bundler.onLoad({ filter: /./, namespace: 'file' }, ({ path }) =>
      path.includes('node_modules') ? null : { contents: readText(pathToFileURL(path), decoder), loader: 'default' },
    );
    for (const [entry, name] of Object.entries(ENTRY_FILES)) {
      bundler.onResolve({ filter: new RegExp(`^${entry}$`) }, () => ({ path: runningModule(name), external: true }));
    }
  },
});

/** A module as one script, since Node 20 cannot run TypeScript. */
export async function bundleModule(file: URL, decoder: Decoder): Promise<string> {
  const url = JSON.stringify(existingFile(file).href);
  const { outputFiles } = await esbuild()
    .build({
      ...IN_MEMORY,
      entryPoints: [fileURLToPath(file)],
      format: 'esm',
      platform: 'node',
      target: 'node20',
      define: { 'import.meta.url': url },
      banner: { js: `const require = process.getBuiltinModule('module').createRequire(${url});` },
      plugins: [userModules(decoder)],
    })
    .catch((error) => Promise.reject(bundlingError(error)));
  return outputFiles.map(({ text }) => text).join('');
}
