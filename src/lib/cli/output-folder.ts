/** A folder that Stillplay shares with its owner: the list of what we wrote there, and how a new build replaces it. */
import { readdirSync, readFileSync, rmdirSync, type Stats, statSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { HOSTING_HINTS } from '../astro/hosting-hints.ts';
import { StillplayError } from '../core/errors.ts';
import { filesBelow } from '../files/paths.ts';
import { assertWritable, checksum, earlierForms, entryAt, notOursError, writeWhole } from './files.ts';
import { applyChanges } from './staging.ts';

/** Lists what Stillplay wrote into a folder: a header, then a checksum and a path on each line. */
const MANIFEST = '.stillplay-files';
const HEADER = 'Files written by Stillplay, format 1. It replaces or removes only these, and only while unchanged.';

const entryLine = (file: string, contents: Uint8Array): string => `${checksum(contents)} ${file}`;
const fileOf = (line: string): string => line.slice(line.indexOf(' ') + 1);

const manifestText = (lines: Iterable<string>): string => `${[HEADER, ...lines].join('\n')}\n`;

function readManifest(folder: string): Set<string> {
  const path = join(folder, MANIFEST);
  const entry = entryAt(path);
  if (!entry) return new Set();
  const [header, ...lines] = entry.isFile() ? readFileSync(path, 'utf8').trim().split(/\r?\n/) : [];
  if (header !== HEADER) throw notOursError(path);
  return new Set(lines);
}

function builtFiles(build: string) {
  return filesBelow(build).map((source) => {
    const file = relative(build, source).replaceAll(sep, '/');
    const contents = readFileSync(source);
    return { file, line: entryLine(file, contents), bytes: contents.length };
  });
}

/** Lists everything in a folder that Astro has just written as Stillplay's own. */
export function claimFolder(folder: string): void {
  writeWhole(join(folder, MANIFEST), manifestText(builtFiles(folder).map(({ line }) => line)));
}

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

function removeEmptyFolders(folder: string, files: readonly string[]): void {
  for (const above of [...new Set(files.flatMap(foldersAbove))].sort().reverse()) {
    if (readdirSync(join(folder, above)).length === 0) rmdirSync(join(folder, above));
  }
}

/** What a folder holds at this moment, and whose it is. */
function inspect(folder: string) {
  const listed = readManifest(folder);
  const { obstacleTo, missingFolderOf } = folderSurvey(folder);

  /** The file's manifest line if it is Stillplay's and unchanged, `null` if it is not, `undefined` if it is absent. */
  function ownLine(file: string): string | null | undefined {
    const entry = missingFolderOf(file) ? undefined : entryAt(join(folder, file));
    if (!entry) return undefined;
    const forms = entry.isFile() ? earlierForms(readFileSync(join(folder, file))) : [];
    return forms.map((contents) => entryLine(file, contents)).find((line) => listed.has(line)) ?? null;
  }

  function assertFree(file: string): string | undefined {
    const obstacle = obstacleTo(file);
    const line = obstacle ? null : ownLine(file);
    if (line === null) throw notOursError(join(folder, obstacle ?? file));
    return line;
  }

  return { listed, obstacleTo, missingFolderOf, ownLine, assertFree };
}

function replace(folder: string, build: string): Written {
  const { listed, obstacleTo, missingFolderOf, ownLine, assertFree } = inspect(folder);
  const fresh = builtFiles(build)
    .filter(({ file }) => !(HOSTING_HINTS.has(file) && ownLine(file) === null))
    .map((built) => ({ ...built, isChanged: assertFree(built.file) !== built.line }));
  const kept = new Set(fresh.map(({ file }) => file));
  const isInside = (file: string) => !file.split(/[/\\]/).includes('..') && !obstacleTo(file);
  const stale = [...new Set([...listed].map(fileOf))].filter(
    (file) => !kept.has(file) && isInside(file) && ownLine(file),
  );
  const lines = fresh.map(({ line }) => line).sort();
  // A folder that is new moves in whole.
  const moves = new Set(fresh.flatMap(({ file, isChanged }) => (isChanged ? (missingFolderOf(file) ?? file) : [])));

  applyChanges(folder, [
    // Should the machine stop midway, this lets the next run recognise the files of both builds.
    { path: MANIFEST, text: manifestText(new Set([...listed, ...lines])) },
    ...[...moves].map((path) => ({ path, from: join(build, path) })),
    ...stale.map((path) => ({ path })),
    { path: MANIFEST, text: manifestText(lines) },
  ]);
  removeEmptyFolders(folder, stale);

  const pages = fresh.filter(({ file }) => file.endsWith('.html')).length;
  return { pages, files: fresh.length + 1, bytes: fresh.reduce((sum, { bytes }) => sum + bytes, 0) };
}

export function assertUsableFolder(folder: string): void {
  if (entryAt(folder) && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new StillplayError('output', `${folder} is not a folder. Choose another --out.`);
  }
  assertWritable(folder);
}

/** Checks at once that `folder` may be written, and offers the checks that need to know more. */
export function outputFolder(folder: string) {
  assertUsableFolder(folder);
  const { listed, obstacleTo, ownLine, assertFree } = inspect(folder);
  assertFree('index.html');

  function assertFoldersWritable(files: readonly string[]): void {
    for (const above of new Set(files.flatMap(foldersAbove))) {
      if (!above.includes('..') && !obstacleTo(`${above}/`)) assertWritable(join(folder, above));
    }
  }
  assertFoldersWritable([...listed].map(fileOf));

  /** No page's name starts with a dot, so such files cannot be in the way. */
  const isOurs = (path: string): boolean =>
    readdirSync(join(folder, path), { withFileTypes: true }).every((entry) => {
      const inner = posix.join(path, entry.name);
      return entry.name.startsWith('.') || (entry.isDirectory() ? isOurs(inner) : ownLine(inner));
    });

  return {
    /** If so, nothing can be in the way, whatever is built. */
    isAllOurs: (): boolean => !entryAt(folder) || isOurs(''),
    assertRoomFor(files: readonly string[]): void {
      for (const file of files) assertFree(file);
      assertFoldersWritable(files);
    },
    /** Moves a finished build in. The folder may have changed meanwhile, so it is checked afresh. */
    replaceWith: (build: string): Written => replace(folder, build),
  };
}
