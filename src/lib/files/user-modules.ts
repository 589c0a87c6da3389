/** Loads the files that a user hands over: style sheets, games and messages. */
import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildFailure, type BuildOptions, build, buildSync, type Plugin } from 'esbuild';
import { StillplayError } from '../core/errors.ts';
import { type CustomMessages, checkMessages } from '../text/languages.ts';
import { runningModule } from './paths.ts';

export function existingFile(file: URL): URL {
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) return file;
  throw new StillplayError('option', `There is no file ${fileURLToPath(file)}. Check its path.`);
}

/** A failure of the bundler, as the user's mistake that it is. */
function bundlingError(failure: unknown): unknown {
  const [first] = (failure as Partial<BuildFailure>).errors ?? [];
  if (!first?.location) return failure;
  return new StillplayError('option', `${first.location.file}:${first.location.line}: ${first.text}`);
}

const IN_MEMORY = { bundle: true, write: false, charset: 'utf8', logLevel: 'silent' } satisfies BuildOptions;

/** Inlines imports, flattens nesting and minifies. Unlike Astro's own pipeline, it leaves numbers as written. */
export function bundleSheet(file: URL): string {
  try {
    const { outputFiles } = buildSync({
      ...IN_MEMORY,
      entryPoints: [fileURLToPath(existingFile(file))],
      loader: { [extname(file.pathname)]: 'css' },
      external: ['woff', 'woff2', 'ttf', 'otf', 'svg', 'png', 'jpg', 'jpeg', 'webp', 'avif'].map((type) => `*.${type}`),
      minify: true,
      supported: { nesting: false, 'media-range': false },
    });
    return outputFiles.map(({ text }) => text.trim()).join('');
  } catch (error) {
    throw bundlingError(error);
  }
}

/** What a user's module gets for each of the package's entries, by its file in `lib`. */
export const ENTRY_FILES = { stillplay: 'authoring', 'stillplay/einstein': 'einstein' };

/** Lets a module import `stillplay` wherever it lies, even when the command runs through `npx`. */
const thisPackage: Plugin = {
  name: 'stillplay',
  setup(bundler) {
    for (const [entry, name] of Object.entries(ENTRY_FILES)) {
      bundler.onResolve({ filter: new RegExp(`^${entry}$`) }, () => ({ path: runningModule(name), external: true }));
    }
  },
};

export const noDefaultExport = (file: URL): string =>
  `${fileURLToPath(file)} has no default export. End it with "export default" and what it defines.`;

/** A module as one script, since Node 20 cannot run TypeScript. */
export async function bundleModule(file: URL): Promise<string> {
  const url = JSON.stringify(existingFile(file).href);
  const { outputFiles } = await build({
    ...IN_MEMORY,
    entryPoints: [fileURLToPath(file)],
    format: 'esm',
    platform: 'node',
    target: 'node20',
    define: { 'import.meta.url': url },
    banner: { js: `const require = process.getBuiltinModule('module').createRequire(${url});` },
    plugins: [thisPackage],
  }).catch((error) => Promise.reject(bundlingError(error)));
  return outputFiles.map(({ text }) => text).join('');
}

export async function importDefault(file: URL): Promise<unknown> {
  // The name keeps the whole source out of stack traces.
  const source = Buffer.from(`${await bundleModule(file)}\n//# sourceURL=${file.href}`).toString('base64');
  const module = await import(/* @vite-ignore */ `data:text/javascript;base64,${source}`).catch((error) => {
    throw new StillplayError('option', `${fileURLToPath(file)} failed as it was loaded: ${error}`);
  });
  if (!module.default) throw new StillplayError('option', noDefaultExport(file));
  return module.default;
}

export async function loadMessages(file: URL | undefined): Promise<CustomMessages> {
  const messages = file ? await importDefault(file) : {};
  checkMessages(messages);
  return messages;
}
