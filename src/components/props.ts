/** What every figure takes. */
export interface FigureProps {
  /** Shown under the figure. */
  caption?: string;
  /** Heads a puzzle or a replay. Names a diagram or a frame for screen readers. */
  title?: string;
  /** The `id` of a game of your own that the integration loads. */
  game?: string;
  /** Such as `de` or `zh`. By default, the page's locale, or else the integration's language. */
  lang?: string;
  /** `auto` follows the page's `color-scheme`. By default, the integration's theme. */
  theme?: 'auto' | 'light' | 'dark';
}

export type Roll = 1 | 2 | 3 | 4 | 5 | 6;
