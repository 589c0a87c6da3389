import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import type { Styles } from '../site/site.ts';
import { packageFile } from './package-files.ts';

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
export function loadStyles(customCss?: URL): Styles {
  const custom = customCss ? bundle(customCss) : '';
  const sheet = (name: string) => bundle(packageFile(`src/lib/${name}.css`)) + custom;
  return {
    boards: sheet('boards/boards'),
    fullGame: sheet('games/einstein/one-page/one-page'),
    articles: sheet('site/articles'),
  };
}
