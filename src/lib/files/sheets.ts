/** The written style sheets, as pages get them. The compiled package has only the result: see `scripts/compile.ts`. */
import postcss, { type AtRule } from 'postcss';
import customMedia from 'postcss-custom-media';
import { TINT_RULES } from '../boards/drawing/annotations.ts';
import { KITS } from '../games/index.ts';
import { languageRules } from '../site/book.ts';
import { PLACE_RULES } from '../styles/kit.ts';
import { withPalette } from '../styles/palette.ts';
import type { Styles } from '../styles/themes.ts';
import { bundleSheet } from './bundle.ts';
import { packageFile } from './paths.ts';

const bundled = new Map<string, string>();

function bundle(path: string): string {
  const css = bundled.get(path) ?? withPalette(bundleSheet(packageFile(`src/lib/${path}`)));
  bundled.set(path, css);
  return css;
}

const written = (...paths: string[]): string => paths.map(bundle).join('');

/** A sheet for a whole page, which may ask whether that is `(--compact)` or `(--roomy)`. */
const pageSheet = (path: string): string => postcss(customMedia()).process(written('styles/media.css', path)).css;

function withSelectors(css: string, change: (selector: string) => string): string {
  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    if ((rule.parent as AtRule).name !== 'keyframes') rule.selectors = rule.selectors.map(change);
  });
  return sheet.toString();
}

const WEIGHT = ':not(#stillplay-weight#stillplay-weight)';
const BEFORE_PSEUDO_ELEMENT = /(?=::|:before|:after|$)/;

/**
 * A figure stands among a host's rules, which would beat any layer. No element has this id: it gives a rule the weight to
 * beat even `#content li`. A selector that begins with `:where` is meant to give way, and gets none.
 */
const weighted = (css: string): string =>
  withSelectors(css, (selector) =>
    selector.startsWith(':where') ? selector : selector.replace(BEFORE_PSEUDO_ELEMENT, WEIGHT),
  );

const LOOKS = KITS.flatMap(({ game, sheets }) => (sheets.boards ? `games/${game.id}/${sheets.boards}` : []));

/** In a host's page the kit keeps to a puzzle's card. */
const kitForPuzzles = (): string =>
  withSelectors(
    written('figures/puzzle/board.css', ...LOOKS) + PLACE_RULES,
    (selector) => `.stillplay-puzzle .stillplay-card ${selector}`,
  );

export function ownStyles(): Styles {
  const withBoards = (path: string) => `${pageSheet(path)}@layer kit{${PLACE_RULES}}@layer look{${written(...LOOKS)}}`;
  const kit = kitForPuzzles();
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
      replay: theme + card('replay/replay-page.css'),
      tree: theme + card('tree/tree.css'),
      worksheet: theme + written('figures/puzzle/worksheet-page.css'),
    },
    games: Object.fromEntries(ownSheets),
  };
}
