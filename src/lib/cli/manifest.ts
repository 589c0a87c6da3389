import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { checksum, entryAt, notOursError, writeWhole } from './files.ts';

/** Lists what Stillplay wrote into a folder: a header, then a checksum and a path on each line. */
export const MANIFEST = '.stillplay-files';
const HEADER = 'Files written by Stillplay, format 1. It replaces or removes only these, and only while unchanged.';

export const entryLine = (file: string, contents: Uint8Array): string => `${checksum(contents)} ${file}`;
export const fileOf = (line: string): string => line.slice(line.indexOf(' ') + 1);

export const manifestText = (lines: Iterable<string>): string => `${[HEADER, ...lines].join('\n')}\n`;

export function readManifest(folder: string): Set<string> {
  const path = join(folder, MANIFEST);
  const entry = entryAt(path);
  if (!entry) return new Set();
  const [header, ...lines] = entry.isFile() ? readFileSync(path, 'utf8').trim().split(/\r?\n/) : [];
  if (header !== HEADER) throw notOursError(path);
  return new Set(lines);
}

export function builtFiles(build: string) {
  return readdirSync(build, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => {
      const source = join(entry.parentPath, entry.name);
      const file = relative(build, source).replaceAll(sep, '/');
      const contents = readFileSync(source);
      return { file, line: entryLine(file, contents), bytes: contents.length };
    });
}

/** Lists everything in a folder that Astro has just written as Stillplay's own. */
export function claimFolder(folder: string): void {
  writeWhole(join(folder, MANIFEST), manifestText(builtFiles(folder).map(({ line }) => line)));
}
