import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { KITS } from '../games/index.ts';
import type { GameKit } from '../games/kit.ts';
import type { Styles } from '../site/site.ts';
import { packageFile } from './package-files.ts';
import { type Theme, withTheme } from './theme.ts';

/** Inlines imports, flattens nesting and minifies. Unlike Astro's own pipeline, it leaves numbers as written. */
function bundle(file: URL): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(file)],
    bundle: true,
    minify: true,
    write: false,
    charset: 'utf8',
    supported: { nesting: false, 'media-range': false },
    logLevel: 'silent',
  });
  return outputFiles.map(({ text }) => text.trim()).join('');
}

/** `customCss` is appended to every sheet, so that it can override the colours. */
export function loadStyles(customCss?: URL, theme: Theme = 'auto'): Styles {
  const custom = customCss ? bundle(customCss) : '';
  const sheet = (...paths: string[]) =>
    withTheme(paths.map((path) => bundle(packageFile(`src/lib/${path}`))).join('') + custom, theme);
  const sheetsOfGames = (kind: keyof GameKit['sheets']) =>
    KITS.flatMap(({ game: { id }, sheets }) => (sheets[kind] ? [{ id, path: `games/${id}/${sheets[kind]}` }] : []));
  return {
    boards: sheet('boards/boards.css', ...sheetsOfGames('boards').map(({ path }) => path)),
    articles: sheet('site/articles.css'),
    games: Object.fromEntries(sheetsOfGames('own').map(({ id, path }) => [id, sheet(path)])),
  };
}
