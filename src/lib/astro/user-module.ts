import { extname } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { StillplayError } from '../core/errors.ts';

/** The package's entries beside this very copy of it, which is TypeScript in a checkout and JavaScript once built. */
const entryUrl = (name: string): string => new URL(`../${name}${extname(import.meta.url)}`, import.meta.url).href;

/** Lets a module import `stillplay` wherever it lies, even when the command runs through `npx`. */
const thisPackage: Plugin = {
  name: 'stillplay',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^stillplay(\/einstein)?$/ }, ({ path }) => ({
      path: entryUrl(path.split('/')[1] ?? 'index'),
      external: true,
    })),
};

/** The default export of a user's module. It is bundled first, since Node 20 cannot run TypeScript. */
export async function importDefault(file: string): Promise<unknown> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    plugins: [thisPackage],
    logLevel: 'silent',
  });
  const source = Buffer.concat(outputFiles.map(({ contents }) => contents));
  const module = await import(/* @vite-ignore */ `data:text/javascript;base64,${source.toString('base64')}`);
  if (module.default === undefined) throw new StillplayError('option', `${file} has no default export. Add one.`);
  return module.default;
}
