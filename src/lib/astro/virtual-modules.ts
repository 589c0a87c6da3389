import { fileURLToPath } from 'node:url';
import type { AstroConfig } from 'astro';
import { renderPng } from '../files/png.ts';
import { noDefaultExport } from '../files/user-modules.ts';
import { shareSvg } from '../site/pictures.ts';
import type { Project } from './project.ts';

type VitePlugin = NonNullable<AstroConfig['vite']['plugins']>[number];

function specSource(project: Project, config: AstroConfig): string {
  const { gameFiles, gameOfPositions, settings } = project;
  const json = JSON.stringify;
  return `
    ${gameFiles.map((file, index) => `import * as module${index} from ${json(fileURLToPath(file))};`).join('\n')}
    function gameIn(module, fault) {
      if (!module.default) throw new Error(fault);
      return module.default;
    }
    export const ownGames = [${gameFiles.map((file, index) => `gameIn(module${index}, ${json(noDefaultExport(file))})`)}];
    export const theme = ${json(settings.theme)};
    export const spec = ${json(project.spec(config))};
    ${json(gameOfPositions)}.forEach((place, index) => { spec.positions[index].game = ownGames[place]; });`;
}

/** Hands the project to the routes and components. */
export function virtualModules(project: Project, config: () => AstroConfig): VitePlugin {
  const sources = new Map([
    ['\0virtual:stillplay/spec', () => specSource(project, config())],
    ['\0virtual:stillplay/share-image', () => `export default "${renderPng(shareSvg()).toString('base64')}";`],
  ]);
  return {
    name: 'stillplay',
    resolveId: (id) => (sources.has(`\0${id}`) ? `\0${id}` : undefined),
    load: (id) => sources.get(id)?.(),
  };
}
