import { cpSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, type Stats, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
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
      return { file, line: entryLine(file, contents), bytes: contents.length };
    });
}

/** Lists everything in a folder that Astro has just written as Stillplay's own. */
export function claimFolder(folder: string): void {
  writeWhole(join(folder, MANIFEST), manifestOf(builtFiles(folder).map(({ line }) => line)));
}

/** The folders above a file, outermost first: `a`, `a/b` for `a/b/c.html`. */
const foldersAbove = (file: string): string[] => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));

/** Looks at each subfolder of the output only once. */
function folderSurvey(folder: string) {
  const entries = new Map<string, Stats | undefined>();
  function entryOf(path: string): Stats | undefined {
    if (!entries.has(path)) entries.set(path, entryAt(join(folder, path)));
    return entries.get(path);
  }
  return {
    /** What stands above a file in place of a real folder. A link would lead out of the output. */
    obstacleTo: (file: string) => foldersAbove(file).find((above) => entryOf(above)?.isDirectory() === false),
    missingFolderOf: (file: string) => foldersAbove(file).find((above) => !entryOf(above)),
  };
}

/** Moves a file or a whole folder. Between file systems that takes a copy. */
function moveInto(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    if (statSync(from).isFile()) writeWhole(to, readFileSync(from));
    else cpSync(from, to, { recursive: true });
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
  const { obstacleTo, missingFolderOf } = folderSurvey(folder);

  /** The file's manifest line if it is Stillplay's and unchanged, `null` if it is not, `undefined` if it is absent. */
  function ownLine(file: string): string | null | undefined {
    const entry = missingFolderOf(file) ? undefined : entryAt(join(folder, file));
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
    // A folder that is new moves in whole.
    const moves = new Set(fresh.flatMap(({ file, isChanged }) => (isChanged ? (missingFolderOf(file) ?? file) : [])));
    for (const path of moves) moveInto(join(build, path), join(folder, path));
    for (const file of stale) rmSync(join(folder, file));
    removeEmptyFolders(folder, stale);
    writeWhole(join(folder, MANIFEST), manifestOf(lines));

    const pages = fresh.filter(({ file }) => file.endsWith('.html')).length;
    return { pages, files: fresh.length + 1, bytes: fresh.reduce((sum, { bytes }) => sum + bytes, 0) };
  }

  return { replaceWith };
}
