import postcss from 'postcss';
import { remembered } from '../core/lists.ts';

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
  /** A page that is one figure, by its kind. `starts` is a list of positions to play from. */
  readonly figurePages: Readonly<Record<'puzzle' | 'replay' | 'tree' | 'starts', string>>;
  /** What `look-rules.ts` makes a game's look from. */
  readonly looks: Readonly<Record<'plain' | 'marks', string>>;
  /** The sheets of the pages that built-in games write themselves, by the names in their kits. */
  readonly games: Readonly<Record<string, string>>;
}

export const THEMES = ['auto', 'light', 'dark'] as const;

/** `auto` follows the reader's setting. */
export type Theme = (typeof THEMES)[number];

/** Rewrites the condition of each `@media` rule. */
export function withMedia(css: string, change: (condition: string) => string): string {
  const sheet = postcss.parse(css);
  sheet.walkAtRules('media', (rule) => {
    rule.params = change(rule.params);
  });
  return sheet.toString();
}

const ALWAYS = '(min-width:0)';
const NEVER = '(max-width:0)';

/** Settles a sheet's questions about the reader's colour scheme. */
function withTheme(css: string, theme: Theme): string {
  const answer = (_: string, scheme: string) => (scheme === theme ? ALWAYS : NEVER);
  const sheet = postcss.parse(withMedia(css, (media) => media.replace(/\(prefers-color-scheme: ?(\w+)\)/g, answer)));
  sheet.walkAtRules('media', (rule) => {
    if (rule.params === NEVER) rule.remove();
  });
  sheet.walkDecls('color-scheme', (declaration) => {
    if (declaration.value.includes('light') && declaration.value.includes('dark')) declaration.value = `only ${theme}`;
  });
  return sheet.toString();
}

/** They hold no custom styles, and settle no theme. */
const PARTS = ['figures', 'boardExtras', 'looks'];

/** Changes each sheet of a whole page in the same way, when it is first asked for: a single file needs only one. */
export function changeSheets<Sheets extends object>(sheets: Sheets, change: (css: string) => string): Sheets {
  const changed = {} as Sheets;
  for (const name of Object.keys(sheets) as (keyof Sheets & string)[]) {
    let result: unknown;
    function get() {
      const sheet = sheets[name];
      if (PARTS.includes(name)) return sheet;
      result ??= typeof sheet === 'string' ? change(sheet) : changeSheets(sheet as object, change);
      return result;
    }
    Object.defineProperty(changed, name, { get, enumerable: true });
  }
  return changed;
}

/** An article may ask once for each of a hundred figures. */
const themed = { light: new WeakMap<Styles, Styles>(), dark: new WeakMap<Styles, Styles>() };

export function themedStyles(styles: Styles, theme: Theme): Styles {
  if (theme === 'auto') return styles;
  return remembered(themed[theme], styles, () => changeSheets(styles, (css) => withTheme(css, theme)));
}
