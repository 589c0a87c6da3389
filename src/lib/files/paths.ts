/** Where the package's files lie, and what the files that it adds to a site are called. */
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { extname, join } from 'node:path';

/** Both `src/lib/files` and `build/lib/chunks`, where it is compiled to, lie three folders below the package's root. */
const PACKAGE_ROOT = '../../../';

export const packageFile = (path: string): URL => new URL(PACKAGE_ROOT + path, import.meta.url);

/** A module of `lib`, by its path without an extension, in the copy that runs: TypeScript in a checkout, else JavaScript. */
export const runningModule = (name: string): string =>
  new URL(`../${name}${extname(import.meta.url)}`, import.meta.url).href;

export const filesBelow = (folder: URL | string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name));

/** Enough to notice that a file has been changed or replaced. */
export const checksum = (contents: string | Uint8Array): string =>
  createHash('sha1').update(contents).digest('hex').slice(0, 12);

/** Named after its contents too, so that no reader's cache holds an older one. */
export const embedFileName = (name: string, contents: string, extension = 'html'): string =>
  `${name}-${checksum(contents).slice(0, 8)}.${extension}`;

/** A self-contained document as a page and a style sheet, since a site's content policy may forbid `style` elements. */
export function withSheetBeside(name: string, document: string): { page: string; files: Record<string, string> } {
  const files: Record<string, string> = {};
  const linked = document.replace(/<style>(?!<)(.*?)<\/style>/gs, (_, css) => {
    const sheet = embedFileName('sheet', css, 'css');
    files[sheet] = css;
    return `<link rel="stylesheet" href="${sheet}">`;
  });
  const page = embedFileName(name, linked);
  return { page, files: { ...files, [page]: linked } };
}
