import { sparingMain } from '../boards/sheet.ts';
import { KITS } from '../games/index.ts';
import type { GameKit } from '../games/kit.ts';
import type { Styles } from '../site/site.ts';
import { packageFile } from './package-files.ts';
import { bundleSheet } from './user-files.ts';

const written = (path: string): string => bundleSheet(packageFile(`src/lib/${path}`));

/** `customCss` is appended to the sheet of every page of ours, so that it can override the colours. */
export function loadStyles(customCss?: URL): Styles {
  const custom = customCss ? bundleSheet(customCss) : '';
  const sheet = (...paths: string[]) => paths.map(written).join('') + custom;
  const sheetsOfGames = (kind: keyof GameKit['sheets']) =>
    KITS.flatMap(({ game: { id }, sheets }) => (sheets[kind] ? [{ id, path: `games/${id}/${sheets[kind]}` }] : []));
  const looks = sheet(...sheetsOfGames('boards').map(({ path }) => path));
  return {
    boards: sparingMain(written('boards/boards.css')) + looks,
    articles: written('site/articles.css') + looks,
    figures: written('figures/figures.css'),
    figurePage: sheet('figures/figure-page.css'),
    games: Object.fromEntries(sheetsOfGames('own').map(({ id, path }) => [id, sheet(path)])),
  };
}
