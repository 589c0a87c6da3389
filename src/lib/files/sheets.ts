import { sparingMain } from '../boards/sheet.ts';
import { KITS } from '../games/index.ts';
import type { Styles } from '../styles/themes.ts';
import { packageFile } from './paths.ts';
import { bundleSheet } from './user-modules.ts';

const written = (path: string): string =>
  bundleSheet(packageFile(`src/lib/${path}`))
    .replaceAll('(--compact)', '(max-height:520px)')
    .replaceAll('(--roomy)', '(min-height:521px)');

/** `customCss` is appended to the sheet of every page of ours, so that it can override the colours. */
export function loadStyles(customCss?: URL): Styles {
  const custom = customCss ? bundleSheet(customCss) : '';
  const sheet = (...paths: string[]) => paths.map(written).join('') + custom;
  const looks = sheet(
    ...KITS.flatMap(({ game, sheets }) => (sheets.boards ? `games/${game.id}/${sheets.boards}` : [])),
  );
  const ownSheets = KITS.flatMap(({ game, sheets }) =>
    Object.entries(sheets.own ?? {}).map(([name, path]) => [name, sheet(`games/${game.id}/${path}`)]),
  );
  return {
    boards: sparingMain(written('boards/boards.css')) + looks,
    dicelessBoards: sparingMain(written('boards/diceless.css')) + looks,
    boardExtras: sparingMain(written('boards/extras.css')),
    articles: written('site/articles.css') + looks,
    figures: written('figures/figures.css'),
    figurePage: sheet('figures/figure-page.css'),
    games: Object.fromEntries(ownSheets),
  };
}
