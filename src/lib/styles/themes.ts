import type { Styles } from '../site/site.ts';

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
