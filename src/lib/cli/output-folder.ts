import { mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { StillplayError } from '../game/errors.ts';
import { checksum, entryAt, notOursError, writeWhole } from './files.ts';

/** Lists what Stillplay wrote into a folder: a header, then a checksum and a path on each line. */
const MANIFEST = '.stillplay-files';
const HEADER = 'Files written by Stillplay, format 1. It replaces or removes only these, and only while unchanged.';

export interface Written {
  readonly pages: number;
  readonly files: number;
  readonly bytes: number;
}

const entryLine = (file: string, contents: Uint8Array): string => `${checksum(contents)} ${file}`;
const fileOf = (line: string): string => line.slice(line.indexOf(' ') + 1);
const manifestOf = (lines: Iterable<string>): string => `${[HEADER, ...lines].join('\n')}\n`;

function readManifest(folder: string): Set<string> {
  const path = join(folder, MANIFEST);
  const entry = entryAt(path);
  if (!entry) return new Set();
  const [header, ...lines] = entry.isFile() ? readFileSync(path, 'utf8').trim().split(/\r?\n/) : [];
  if (header !== HEADER) throw notOursError(path);
  return new Set(lines);
}

function builtFiles(build: string) {
  return readdirSync(build, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => {
      const source = join(entry.parentPath, entry.name);
      const file = relative(build, source).replaceAll(sep, '/');
      const contents = readFileSync(source);
      return { source, file, line: entryLine(file, contents), bytes: contents.length };
    });
}

/** Lists everything in a folder that Astro has just written as Stillplay's own. */
export function claimFolder(folder: string): void {
  writeWhole(join(folder, MANIFEST), manifestOf(builtFiles(folder).map(({ line }) => line)));
}

/** The folders above a file, outermost first: `a`, `a/b` for `a/b/c.html`. */
const foldersAbove = (file: string): string[] => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));

/** Works out, once for each, whether a subfolder is missing or real. Anything else would lead out of the output. */
function obstacleFinder(folder: string): (file: string) => string | undefined {
  const verdicts = new Map<string, boolean>();
  return (file) =>
    foldersAbove(file).find((above) => {
      if (!verdicts.has(above)) verdicts.set(above, entryAt(join(folder, above))?.isDirectory() === false);
      return verdicts.get(above);
    });
}

function moveInto(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    writeWhole(to, readFileSync(from));
  }
}

function removeEmptyFolders(folder: string, files: readonly string[]): void {
  for (const above of [...new Set(files.flatMap(foldersAbove))].sort().reverse()) {
    if (readdirSync(join(folder, above)).length === 0) rmdirSync(join(folder, above));
  }
}

/** Checks at once that `folder` may be written, so that the commonest refusals come before the work. */
export function outputFolder(folder: string) {
  if (entryAt(folder) && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new StillplayError('output', `${folder} is not a folder. Choose another --out.`);
  }
  const listed = readManifest(folder);
  const obstacleTo = obstacleFinder(folder);

  /** The file's manifest line if it is Stillplay's and unchanged, `null` if it is not, `undefined` if it is absent. */
  function ownLine(file: string): string | null | undefined {
    const entry = entryAt(join(folder, file));
    if (!entry) return undefined;
    const line = entry.isFile() && entryLine(file, readFileSync(join(folder, file)));
    return line && listed.has(line) ? line : null;
  }

  function assertFree(file: string): string | undefined {
    const obstacle = obstacleTo(file);
    const line = obstacle ? null : ownLine(file);
    if (line === null) throw notOursError(join(folder, obstacle ?? file));
    return line;
  }

  assertFree('index.html');

  /**
   * Moves a finished build in. Every check comes before the first change, and it is all synchronous, so that no
   * signal handler can cut in.
   */
  function replaceWith(build: string): Written {
    const fresh = builtFiles(build).map((built) => ({ ...built, isChanged: assertFree(built.file) !== built.line }));
    const kept = new Set(fresh.map(({ file }) => file));
    const isInside = (file: string) => !file.split(/[/\\]/).includes('..') && !obstacleTo(file);
    const stale = [...new Set([...listed].map(fileOf))].filter(
      (file) => !kept.has(file) && isInside(file) && ownLine(file),
    );
    const lines = fresh.map(({ line }) => line).sort();

    // Should the machine stop midway, this lets the next run recognise the files of both builds.
    writeWhole(join(folder, MANIFEST), manifestOf(new Set([...listed, ...lines])));
    for (const above of new Set(fresh.map(({ file }) => dirname(file))))
      mkdirSync(join(folder, above), { recursive: true });
    for (const { source, file, isChanged } of fresh) if (isChanged) moveInto(source, join(folder, file));
    for (const file of stale) rmSync(join(folder, file));
    removeEmptyFolders(folder, stale);
    writeWhole(join(folder, MANIFEST), manifestOf(lines));

    const pages = fresh.filter(({ file }) => file.endsWith('.html')).length;
    return { pages, files: fresh.length + 1, bytes: fresh.reduce((sum, { bytes }) => sum + bytes, 0) };
  }

  return { replaceWith };
}
