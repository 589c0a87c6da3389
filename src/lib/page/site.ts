import type { Styles } from '../styles/themes.ts';
import type { Words } from '../text/words.ts';
import type { Hosting, PagePath } from './addresses.ts';

export interface HostLink {
  readonly label: string;
  readonly href: string;
}

/** Someone else's site, of which the pages are a part. */
export interface Host {
  /** Stands in the masthead, and after each page's title. */
  readonly name?: string | undefined;
  /** The address that the masthead leads to. */
  readonly home?: string | undefined;
  /** For the foot of each page. */
  readonly links?: readonly HostLink[] | undefined;
}

/** Where one language's pages lie. */
export interface LanguageFolder {
  readonly words: Words;
  /** From the top of the whole site, with its closing slash. Empty for the main language. */
  readonly folder: string;
}

/** The pages of one language. Their paths, and `hosting`, start from that language's folder. */
export interface Site extends LanguageFolder {
  readonly hosting: Hosting;
  /** The whole site, in all its languages. */
  readonly top: Hosting;
  readonly styles: Styles;
  /** Stillplay's own home page, or none inside a host's site. */
  readonly home: PagePath | null;
  readonly host: Host;
  /** Whether a folder or page, such as `einstein/4x4`, is part of this site and so can be linked to. */
  hasEdition(id: string): boolean;
  /** The languages that have this page, if there is more than one. */
  versionsOf(path: PagePath): readonly LanguageFolder[];
}

export interface Page {
  readonly path: PagePath;
  /** A way into the site, and so listed in the sitemap. */
  readonly isEntry?: boolean;
  render(): string;
}

/** A style sheet. */
export interface Asset {
  readonly path: string;
  render(): string;
}

/** What an edition adds to a site. */
export interface Output {
  readonly pages: readonly Page[];
  readonly assets: readonly Asset[];
}
