import type { Words } from '../text/words.ts';
import type { Hosting, PagePath } from './addresses.ts';

/** The written style sheets, bundled and minified. */
export interface Styles {
  /** The board pages. */
  readonly boards: string;
  /** The home page, the rules and other prose. */
  readonly articles: string;
  /** By a built-in game's id: the sheet of the pages that it writes itself. */
  readonly games: Readonly<Record<string, string>>;
}

export interface Site {
  readonly hosting: Hosting;
  readonly styles: Styles;
  readonly words: Words;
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
