import { existsSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AstroConfig } from 'astro';
import type { Hosting } from '../site/addresses.ts';
import { shareSvg } from '../site/pictures.ts';
import { optionError, type Settings } from './options.ts';
import { renderPng } from './png.ts';
import { loadStyles } from './styles.ts';

type VitePlugin = NonNullable<AstroConfig['vite']['plugins']>[number];

export interface ModuleContext {
  readonly settings: Settings;
  readonly hasHome: boolean;
  readonly root: URL;
  /** Read late, since other integrations may still change the site's configuration. */
  hosting(): Hosting;
}

function projectFile(root: URL, field: string, path: string): URL {
  const file = new URL(path.startsWith('/') ? pathToFileURL(path) : path, root);
  if (existsSync(file)) return file;
  throw optionError(field, `There is no file ${fileURLToPath(file)}. Give its path from the project's root.`);
}

/** Hands the settings to the routes. A writer's games are imported by path, since functions cannot be written out. */
export function virtualModules({ settings, hasHome, root, hosting }: ModuleContext): VitePlugin {
  const customCss = settings.customCss ? projectFile(root, 'customCss', settings.customCss) : undefined;
  const gameFiles = settings.positions.map(
    ({ game }, index) => game && fileURLToPath(projectFile(root, `positions[${index}].game`, game)),
  );

  function specSource(): string {
    const spec = { ...settings, hasHome, hosting: hosting(), styles: loadStyles(customCss) };
    const games = gameFiles.flatMap((file, index) =>
      file ? `import game${index} from ${JSON.stringify(file)}; spec.positions[${index}].game = game${index};` : [],
    );
    return [`const spec = ${JSON.stringify(spec)};`, ...games, 'export default spec;'].join('\n');
  }

  const sources = new Map([
    ['\0virtual:stillplay/spec', specSource],
    ['\0virtual:stillplay/share-image', () => `export default "${renderPng(shareSvg()).toString('base64')}";`],
  ]);
  return {
    name: 'stillplay',
    resolveId: (id) => (sources.has(`\0${id}`) ? `\0${id}` : undefined),
    load: (id) => sources.get(id)?.(),
  };
}
