/** The written style sheets, bundled and minified. */
export interface Styles {
  /** The board pages. */
  readonly boards: string;
  /** The same, for a single file that has no die. */
  readonly dicelessBoards: string;
  /** What only puzzles and games of one's own add to either. */
  readonly boardExtras: string;
  /** The home page, the rules and other prose. */
  readonly articles: string;
  /** Figures. It goes into pages that are not ours, so it has none of the custom styles. */
  readonly figures: string;
  /** A page that is one figure. */
  readonly figurePage: string;
  /** The sheets of the pages that built-in games write themselves, by the names in their kits. */
  readonly games: Readonly<Record<string, string>>;
}

export const THEMES = ['auto', 'light', 'dark'] as const;

/** `auto` follows the reader's setting. */
export type Theme = (typeof THEMES)[number];

const ALWAYS = '(min-width:0)';
const NEVER = '(max-width:0)';

/** Settles a minified sheet's questions about the reader's colour scheme. */
export function withTheme(css: string, theme: Theme): string {
  if (theme === 'auto') return css;
  return css
    .replace(/\(prefers-color-scheme: ?(light|dark)\)/g, (_, scheme) => (scheme === theme ? ALWAYS : NEVER))
    .replace(/color-scheme: ?light dark/g, `color-scheme:${theme}`);
}

/** Changes each sheet of a whole page in the same way. */
export const changeSheets = (styles: Styles, change: (css: string) => string): Styles => ({
  ...styles,
  boards: change(styles.boards),
  dicelessBoards: change(styles.dicelessBoards),
  articles: change(styles.articles),
  figurePage: change(styles.figurePage),
  games: Object.fromEntries(Object.entries(styles.games).map(([id, css]) => [id, change(css)])),
});

export const themedStyles = (styles: Styles, theme: Theme): Styles =>
  changeSheets(styles, (css) => withTheme(css, theme));
