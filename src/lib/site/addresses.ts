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

function relative(from: PagePath, file: string): string {
  const here = from.split('/').slice(0, -1);
  const there = file.split('/');
  let shared = 0;
  while (shared < here.length && here[shared] === there[shared]) shared++;
  return '../'.repeat(here.length - shared) + there.slice(shared).join('/');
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
