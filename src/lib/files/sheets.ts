/** The written style sheets, and a host's own, as pages get them. */
import postcss from 'postcss';
import { KITS } from '../games/index.ts';
import { withPalette } from '../styles/palette.ts';
import { type Styles, withMedia } from '../styles/themes.ts';
import { packageFile } from './paths.ts';
import { bundleSheet } from './user-modules.ts';

/** The highest window or frame that gets the compact layout. Written sheets ask `(--compact)` or `(--roomy)`. */
const COMPACT_HEIGHT = 520;

const withThreshold = (media: string): string =>
  media
    .replaceAll('(--compact)', `(max-height:${COMPACT_HEIGHT}px)`)
    .replaceAll('(--roomy)', `(min-height:${COMPACT_HEIGHT + 1}px)`);

const bundled = new Map<string, string>();

function written(path: string): string {
  const css = bundled.get(path) ?? withMedia(withPalette(bundleSheet(packageFile(`src/lib/${path}`))), withThreshold);
  bundled.set(path, css);
  return css;
}

/**
 * On a board page `main` has its game's id as a class, and a game may well be called `die` or `stone`. So no class of
 * ours that could be an id may match `main`. Specificity stays as it was.
 */
function safeFromGameIds(css: string): string {
  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    rule.selector = rule.selector.replace(/\.[a-z][a-z-]*(?![\w-])/g, '$&:where(:not(main))');
  });
  return sheet.toString();
}

const PUZZLE_CARD = '.stillplay-puzzle .stillplay-card:not(#stillplay-weight#stillplay-weight)';

/** Puzzles draw with the board pages' rules. In a host's page those keep to the card, and their names get our prefix. */
function confinedToPuzzles(css: string): string {
  const sheet = postcss.parse(
    css.replace(/--(stillplay-)?(?=[a-z])/g, (_, isColour) => `--stillplay-${isColour ? 'figure' : 'board'}-`),
  );
  sheet.walkAtRules('keyframes', (rule) => void rule.remove());
  sheet.walkRules((rule) => {
    const scope = rule.parent?.type === 'rule' ? '' : `${PUZZLE_CARD} `;
    rule.selectors = rule.selectors.map(
      (selector) => scope + selector.replace(/\.(?!stillplay-)(?=[a-z])/g, '.stillplay-board-'),
    );
  });
  return sheet.toString();
}

/** `customCss` is appended to the sheet of every page of ours, so that it can override the colours. */
export function loadStyles(customCss?: URL): Styles {
  const custom = customCss ? bundleSheet(customCss) : '';
  const sheet = (...paths: string[]) => paths.map(written).join('') + custom;
  const lookPaths = KITS.flatMap(({ game, sheets }) => (sheets.boards ? `games/${game.id}/${sheets.boards}` : []));
  const looks = sheet(...lookPaths);
  const puzzleBoards = confinedToPuzzles(['figures/puzzle/board.css', ...lookPaths].map(written).join(''));
  const figurePage = (path: string) => written('figures/figure-page.css') + written(`figures/${path}`);
  const ownSheets = KITS.flatMap(({ game, sheets }) =>
    Object.entries(sheets.own ?? {}).map(([name, path]) => [name, sheet(`games/${game.id}/${path}`)]),
  );
  return {
    boards: safeFromGameIds(written('boards/boards.css')) + looks,
    dicelessBoards: safeFromGameIds(written('boards/diceless.css')) + looks,
    boardExtras: safeFromGameIds(written('boards/extras.css')),
    articles: written('site/articles.css') + looks,
    figures: written('figures/figures.css') + puzzleBoards,
    figurePages: {
      puzzle: figurePage('puzzle/puzzle-page.css') + puzzleBoards + custom,
      replay: figurePage('replay/replay-page.css') + custom,
      tree: figurePage('tree/tree.css') + custom,
      starts: figurePage('cover.css') + custom,
    },
    games: Object.fromEntries(ownSheets),
  };
}
