/** A folder that Stillplay shares with its owner: the list of what we wrote there, and how a new build replaces it. */
import { readdirSync, readFileSync, renameSync, rmdirSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import fs from 'fs-extra';
import { lock } from 'proper-lockfile';
import type { TakenPath } from '../astro/open-site.ts';
import { outputError } from '../core/errors.ts';
import { sumOf } from '../core/lists.ts';
import { checksum, filesBelow } from '../files/paths.ts';
import { assertWritable, cannotWriteError, earlierForms, entryAt, notOursError } from './files.ts';

/** Lists what Stillplay wrote into a folder: a header, then a checksum and a path on each line. */
const MANIFEST = '.stillplay-files';
const HEADER = 'Files written by Stillplay, format 1. It replaces or removes only these, and only while unchanged.';

/** A file of the user's own takes the place of ours. */
const HINTS_FOR_HOSTS = ['serve.json', '.nojekyll'];

/** Nothing can renew the lock during a swap, which is synchronous. So it lasts longer than the largest one. */
const LOCK_MS = 120_000;

const entryLine = (file: string, contents: Uint8Array): string => `${checksum(contents)} ${file}`;
const manifestText = (lines: Iterable<string>): string => `${[HEADER, ...lines].join('\n')}\n`;
const pathIn = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, '/');

/** The folders above a file, outermost first: `a`, `a/b` for `a/b/c.html`. */
const foldersAbove = (file: string): string[] => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));

const builtFiles = (build: string) =>
  filesBelow(build).map((path) => {
    const [file, contents] = [pathIn(build, path), readFileSync(path)];
    return { file, line: entryLine(file, contents), bytes: contents.length };
  });

/** Lists everything in a folder that Astro has just written as Stillplay's own. */
export const claimFolder = (folder: string): void =>
  writeFileSync(join(folder, MANIFEST), manifestText(builtFiles(folder).map(({ line }) => line)));

/** What a folder holds at this moment, and whose it is. */
function inspect(folder: string) {
  const manifest = join(folder, MANIFEST);
  const [header, ...lines] = entryAt(manifest)?.isFile() ? readFileSync(manifest, 'utf8').trim().split(/\r?\n/) : [];
  if (entryAt(manifest) && header !== HEADER) throw notOursError(manifest);
  const listed = new Set(lines);
  const realFolders = new Set<string>();

  /** The first part of a path that is no real folder: the file, or what is missing or in the way. A link would lead out. */
  const endOf = (file: string): string =>
    foldersAbove(file).find(
      (above) => !(realFolders.has(above) || (entryAt(join(folder, above))?.isDirectory() && realFolders.add(above))),
    ) ?? file;

  /** The manifest's line if it is Stillplay's file and unchanged, `null` if it is not, `undefined` if nothing is there. */
  function ownLine(path: string): string | null | undefined {
    const entry = entryAt(join(folder, path));
    const forms = entry?.isFile() ? earlierForms(readFileSync(join(folder, path))) : [];
    return entry && (forms.map((contents) => entryLine(path, contents)).find((line) => listed.has(line)) ?? null);
  }

  return { listed, endOf, ownLine };
}

/** Checks that `folder` may be written, and lists what a build could find in its way: at the top, and in `subfolders`. */
export function foreignFiles(folder: string, subfolders: readonly string[]): TakenPath[] {
  if (entryAt(folder) && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw outputError(`${folder} is not a folder. Choose another --out.`);
  }
  assertWritable(folder);
  const { ownLine } = inspect(folder);
  if (ownLine('index.html') === null) throw notOursError(join(folder, 'index.html'));
  const entries = entryAt(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) return /^[^.]+(\.(html|css|svg|png|xml))?$/.test(entry.name) ? [entry.name] : [];
      const files = subfolders.includes(entry.name) ? filesBelow(path).map((file) => pathIn(folder, file)) : [];
      for (const inner of new Set(files.flatMap(foldersAbove))) assertWritable(join(folder, inner));
      return files;
    })
    .flatMap((file): TakenPath[] => (ownLine(file) ? [] : [[file, notOursError(join(folder, file)).message]]));
}

/**
 * Brings the build to the folder's disk, and swaps `paths` for its own, or for nothing. That is only renaming, and is
 * undone if it fails. It is synchronous, so that no signal handler can cut in.
 */
function swapIn(build: string, folder: string, swaps: readonly (readonly [path: string, from: string])[]): void {
  const stage = join(folder, '.stillplay-stage');
  const renamed: [from: string, to: string][] = [];
  function rename(from: string, to: string): void {
    if (!entryAt(from)) return;
    renameSync(from, to);
    renamed.push([from, to]);
  }
  try {
    fs.moveSync(build, stage, { overwrite: true });
    swaps.forEach(([path, from], index) => {
      rename(join(folder, path), join(stage, `.old-${index}`));
      rename(join(stage, from), join(folder, path));
    });
  } catch (error) {
    for (const [from, to] of renamed.reverse()) renameSync(to, from);
    fs.removeSync(stage);
    throw cannotWriteError(folder, error);
  }
  fs.removeSync(stage);
}

function replace(build: string, folder: string) {
  const { listed, endOf, ownLine } = inspect(folder);
  const fresh = builtFiles(build).filter(({ file }) => !(HINTS_FOR_HOSTS.includes(file) && ownLine(file) === null));
  // A folder that is new moves in whole.
  const changed = new Set<string>();
  for (const { file, line } of fresh) {
    const path = endOf(file);
    const present = changed.has(path) ? undefined : ownLine(path);
    if (present === null) throw notOursError(join(folder, path));
    if (present !== line) changed.add(path);
  }
  const kept = new Set([...changed, ...fresh.map(({ file }) => file)]);
  const stale = [...new Set([...listed].map((line) => line.slice(line.indexOf(' ') + 1)))].filter(
    (file) => !kept.has(file) && !file.split(/[/\\]/).includes('..') && endOf(file) === file && ownLine(file),
  );

  const lines = fresh.map(({ line }) => line).sort();
  // Should the machine stop midway, the list of both builds lets the next run recognise all their files.
  writeFileSync(join(build, '.both'), manifestText(new Set([...listed, ...lines])));
  writeFileSync(join(build, MANIFEST), manifestText(lines));
  swapIn(build, folder, [
    [MANIFEST, '.both'],
    ...[...changed, ...stale, MANIFEST].map((path) => [path, path] as const),
  ]);
  for (const above of [...new Set(stale.flatMap(foldersAbove))].sort().reverse()) {
    if (readdirSync(join(folder, above)).length === 0) rmdirSync(join(folder, above));
  }

  const pages = fresh.filter(({ file }) => file.endsWith('.html')).length;
  return { pages, files: fresh.length + 1, bytes: sumOf(fresh.map(({ bytes }) => bytes)) };
}

/** Moves a finished build into `folder`, all at once or not at all, and after any other build that is doing the same. */
export async function publish(build: string, folder: string) {
  const firstMade = fs.mkdirSync(folder, { recursive: true });
  const lockfilePath = join(folder, '.stillplay-lock');
  if (entryAt(lockfilePath)) console.error(`Waiting for another build to finish with ${folder}…`);
  const retries = { retries: LOCK_MS / 250, factor: 1, minTimeout: 500 };
  const release = await lock(folder, { lockfilePath, stale: LOCK_MS, retries });
  try {
    return replace(build, folder);
  } finally {
    await release();
    if (firstMade && !entryAt(join(folder, MANIFEST))) fs.removeSync(firstMade);
  }
}
