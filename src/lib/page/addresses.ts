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
