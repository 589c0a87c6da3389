/** A site as its pages see it: their addresses, their language and their host. */
import type { Styles } from '../styles/themes.ts';
import type { Words } from '../text/words.ts';

/** A page's place in the site, without an extension: `einstein/two-player`, `einstein/3x3/index`, `index`. */
export type PagePath = string;

/** Where and how the site is served. */
export interface Hosting {
  /** `file` writes `a/b.html` and links relatively. `directory` writes `a/b/index.html` and links from the root. */
  readonly format: 'file' | 'directory';
  readonly trailingSlash: boolean;
  /** The path at which Stillplay's pages start, with a slash at each end. */
  readonly root: string;
  /** Such as `https://example.org`, when it is known. */
  readonly origin?: string | undefined;
}

export const withoutIndex = (page: PagePath): string => page.replace(/(^|\/)index$/, '');

/** The folder that a path lies in, with its closing slash: `a/` for both `a/b` and `a/b/`. */
const folderAbove = (path: string): string => path.slice(0, path.lastIndexOf('/', path.length - 2) + 1);

function relative(from: PagePath, file: string): string {
  const folder = folderAbove(from);
  return file.startsWith(folder) ? file.slice(folder.length) : `../${relative(folder, file)}`;
}

/** The file that holds a page, without its `.html`. */
export const fileStem = ({ format }: Hosting, page: PagePath): string =>
  format === 'file' || withoutIndex(page) !== page ? page : `${page}/index`;

/** A page's address from the root of the domain. */
export function rootedAddress({ format, root, trailingSlash }: Hosting, page: PagePath): string {
  if (format === 'file') return `${root}${page}.html`;
  const folder = `${root}${withoutIndex(page)}`.replace(/\/$/, '');
  return trailingSlash || !folder ? `${folder}/` : folder;
}

export const absoluteAddress = (hosting: Hosting, page: PagePath): string | undefined =>
  hosting.origin && hosting.origin + rootedAddress(hosting, page);

/** The `href` that leads from one page to another. */
export const pageLink = (hosting: Hosting, from: PagePath, to: PagePath): string =>
  hosting.format === 'file' ? relative(from, `${to}.html`) : rootedAddress(hosting, to);

/** The `href` that leads from a page to a style sheet or an image. */
export const fileLink = (hosting: Hosting, from: PagePath, file: string): string =>
  hosting.format === 'file' ? relative(from, file) : hosting.root + file;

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
  /** The pages are that site itself and not a corner of it, so the masthead shows its emblem and no arrow back. */
  readonly isAtHome?: boolean | undefined;
  /** For the foot of each page. */
  readonly links?: readonly HostLink[] | undefined;
}

/** The pages of one language. Their paths, and `hosting`, start from that language's folder. */
export interface Site {
  readonly words: Words;
  /** From the top of the whole site, with its closing slash. Empty for the main language. */
  readonly folder: string;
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
  versionsOf(path: PagePath): readonly Site[];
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
