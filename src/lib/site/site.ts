import type { Hosting, PagePath } from './addresses.ts';

/** The written style sheets, bundled and minified. Each is an entry file in `src/styles`. */
export interface Styles {
  /** `stillplay.css`: the board pages. */
  readonly boards: string;
  /** `full-game.css`: the look of the one-page game, without its generated rules. */
  readonly fullGame: string;
  /** `articles.css`: the home page, the rules and other prose. */
  readonly articles: string;
}

export interface Site {
  readonly hosting: Hosting;
  readonly styles: Styles;
  /** The target of the masthead's home link: Stillplay's own home page, or none inside a host's site. */
  readonly home: PagePath | null;
  /** Whether a folder or page, such as `einstein/4x4`, is part of this site and so can be linked to. */
  hasEdition(id: string): boolean;
}

export interface Page {
  readonly path: PagePath;
  /** A way into the site, and so listed in the sitemap. */
  readonly isEntry?: boolean;
  render(): string;
}

/** Any file that is not a page. */
export interface Asset {
  readonly path: string;
  render(): string | Uint8Array<ArrayBuffer>;
}

/** What an edition adds to a site. */
export interface Output {
  readonly pages: readonly Page[];
  readonly assets: readonly Asset[];
}
