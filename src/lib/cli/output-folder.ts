import { cpSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { StillplayError } from '../core/errors.ts';
import { entryAt, notOursError, writeWhole } from './files.ts';
import { builtFiles, entryLine, fileOf, readManifest, writeManifest } from './manifest.ts';

export interface Written {
  readonly pages: number;
  readonly files: number;
  readonly bytes: number;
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
    writeManifest(folder, new Set([...listed, ...lines]));
    // A folder that is new moves in whole.
    const moves = new Set(fresh.flatMap(({ file, isChanged }) => (isChanged ? (missingFolderOf(file) ?? file) : [])));
    for (const path of moves) moveInto(join(build, path), join(folder, path));
    for (const file of stale) rmSync(join(folder, file));
    removeEmptyFolders(folder, stale);
    writeManifest(folder, lines);

    const pages = fresh.filter(({ file }) => file.endsWith('.html')).length;
    return { pages, files: fresh.length + 1, bytes: fresh.reduce((sum, { bytes }) => sum + bytes, 0) };
  }

  return { replaceWith };
}
