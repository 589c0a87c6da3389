/**
 * Astro keeps rendered Markdown between runs, and in an incremental build whole pages, and then never shows us their
 * figures. So the files that those added are kept too, and Astro's copy is outdated, through `stamp`, whenever this one is.
 */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { digestOf, filesBelow, packageFile } from '../files/paths.ts';
import { bundleModule } from '../files/user-modules.ts';
import type { Project } from './project.ts';

interface Entry {
  /** The Markdown file that asked for it, and that file's digest at the time. A component's has neither. */
  readonly source: string | undefined;
  readonly version: string | undefined;
  readonly file: string;
  readonly document: string;
}

const SPOILT = 'spoilt';

const versionOf = (source: string | undefined): string | undefined =>
  source && existsSync(source) ? digestOf(readFileSync(source, 'utf8')) : undefined;

/** Changes with the options, the files that they name, and Stillplay's own code. */
async function fingerprintOf({ settings, gameFiles, watchedFiles }: Project): Promise<string> {
  const games = await Promise.all(gameFiles.map((file) => bundleModule(file).catch(String)));
  const files = [...filesBelow(packageFile('src/lib')).sort(), ...watchedFiles].map((file) =>
    readFileSync(file, 'utf8'),
  );
  return digestOf(JSON.stringify([settings, games, files]));
}

export type FileCache = Awaited<ReturnType<typeof openFileCache>>;

export async function openFileCache(place: URL, project: Project) {
  const parent = fileURLToPath(place);
  const fingerprint = await fingerprintOf(project);
  const isUsable = (name: string) => name.startsWith(fingerprint) && !existsSync(join(parent, name, SPOILT));
  const earlier = existsSync(parent) ? readdirSync(parent).find(isUsable) : undefined;
  if (!earlier) rmSync(parent, { recursive: true, force: true });
  const stamp = earlier ?? `${fingerprint}-${randomUUID()}`;
  const folder = join(parent, stamp);
  mkdirSync(folder, { recursive: true });

  return {
    stamp,
    /** Makes the next run start afresh. */
    spoil: (): void => writeFileSync(join(folder, SPOILT), ''),
    keep(source: string | undefined, file: string, document: string): void {
      const entry: Entry = { source, version: versionOf(source), file, document };
      writeFileSync(join(folder, `${digestOf(`${source} ${file}`)}.json`), JSON.stringify(entry));
    },
    /** By their paths, the documents of today's Markdown, and those of components that `isUsed` picks. Forgets the rest. */
    documents(isUsed: (file: string) => boolean): Map<string, string> {
      const current = new Map<string, string>();
      for (const name of readdirSync(folder).filter((found) => found !== SPOILT)) {
        const { source, version, file, document }: Entry = JSON.parse(readFileSync(join(folder, name), 'utf8'));
        if (source ? version === versionOf(source) : isUsed(file)) current.set(file, document);
        else rmSync(join(folder, name));
      }
      return current;
    },
  };
}
