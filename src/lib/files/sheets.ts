/** The written style sheets, as pages get them. The compiled package has only the result: see `scripts/compile.ts`. */

import postcss from 'postcss';
import customMedia from 'postcss-custom-media';
import { TINT_RULES } from '../boards/drawing/annotations.ts';
import { remembered } from '../core/lists.ts';
import { KITS } from '../games/index.ts';
import { languageRules } from '../site/book.ts';
import { PLACE_RULES } from '../styles/kit.ts';
import { boardRules } from '../styles/look-rules.ts';
import { withPageColours, withPalette } from '../styles/palette.ts';
import { inPuzzleCard, weighted } from '../styles/selectors.ts';
import type { Styles } from '../styles/themes.ts';
import { bundleSheet } from './bundle.ts';
import { packageFile } from './paths.ts';

const bundled = new Map<string, string>();

/** The bundler leaves a space wherever a value has a custom property, and ours are full of them. */
function bundle(path: string): string {
  const sheet = postcss.parse(bundleSheet(packageFile(`src/lib/${path}`)));
  sheet.walkDecls((declaration) => {
    declaration.raws.between = ':';
    declaration.value = declaration.value.replace(/(".*?")| ?([*/,]) ?/g, '$1$2');
  });
  return withPalette(sheet.toString());
}

const written = (...paths: string[]): string => paths.map((path) => remembered(bundled, path, bundle)).join('');

/** A sheet for a whole page, which may ask whether that is `(--compact)` or `(--roomy)`. */
const pageSheet = (path: string): string => postcss(customMedia()).process(written('styles/media.css', path)).css;

/** For a card that fills its window. Its em is 15/16 of the window's, and it has a border. */
const askingTheWindow = (css: string): string =>
  css.replace(
    /@container stillplay-card \((m..-width): ?([\d.]+)em\)/g,
    (_, limit, ems) => `@media(${limit}:${((15 * ems + 2) / 16).toFixed(2)}em)`,
  );

export function ownStyles(): Styles {
  const looks = { plain: written('styles/looks/plain.css'), marks: written('styles/looks/marks.css') };
  const builtIn = KITS.map(
    ({ game, sheets }) => boardRules(game, looks) + (sheets.boards ? written(`games/${game.id}/${sheets.boards}`) : ''),
  ).join('');
  const withBoards = (path: string) => `${pageSheet(path)}@layer kit{${PLACE_RULES}}@layer look{${builtIn}}`;
  const kit = inPuzzleCard(written('figures/puzzle/board.css') + builtIn + PLACE_RULES);
  const card = (path: string) => written('figures/figure-page.css', `figures/${path}`);
  const theme = written('styles/theme.css');
  const ownSheets = KITS.flatMap(({ game, sheets }) =>
    Object.entries(sheets.own ?? {}).map(([name, path]) => [name, pageSheet(`games/${game.id}/${path}`)]),
  );
  return {
    boards: withBoards('boards/boards.css'),
    dicelessBoards: withBoards('boards/diceless.css'),
    boardExtras: pageSheet('boards/extras.css'),
    articles: `${withBoards('site/articles.css')}@layer kit{${TINT_RULES}}@layer layout{${languageRules()}}`,
    figures: weighted(written('figures/figures.css') + kit),
    figurePages: {
      // These two may share their file with a game, whose rules they have to outweigh.
      puzzle: theme + weighted(card('puzzle/puzzle-page.css') + kit),
      starts: theme + weighted(card('cover.css')),
      replay: theme + withPageColours(askingTheWindow(card('replay/replay-page.css'))),
      tree: theme + withPageColours(card('tree/tree.css')),
    },
    looks,
    games: Object.fromEntries(ownSheets),
  };
}
