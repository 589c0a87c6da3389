/**
 * What figures leave in Astro's cache folder: their analysis, which takes seconds, and the files that they add to the
 * site while their pages render, which is too late for a route. Those cannot go inline as `srcdoc`, because WebKit drops
 * that attribute when scripts are off.
 *
 * Astro keeps rendered Markdown between runs, and in an incremental build whole pages, and then never shows us their
 * figures. So their files stay too, and Astro's copy is outdated, through their folder's name, whenever ours is.
 */
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Memory } from '../analysis/odds.ts';
import { checksum, withSheetBeside } from '../files/paths.ts';

export const EMBEDS = 'embeds/';

export interface CacheFolders {
  readonly analysis: string;
  readonly files: string;
}

interface Entry extends ReturnType<typeof withSheetBeside> {
  /** The Markdown file that asked, and its digest at the time. A component's entry has neither. */
  readonly source: string | undefined;
  readonly version: string | undefined;
}

const [OPEN, SPOILT] = ['open', 'spoilt'];

/** A key, and its findings in JSON. A line that was cut short has no closing tab. */
const FINDINGS_LINE = /^([^\t\n]*)\t([^\t\n]*)\t$/gm;

const versionOf = (source: string | undefined): string | undefined =>
  source && existsSync(source) ? checksum(readFileSync(source, 'utf8')) : undefined;

/** Takes up the folder of an earlier run with the same `version`, or else drops it and starts afresh. */
export function openCacheFolder(parent: string, version: string): string {
  const isUsable = (name: string) => name.startsWith(version) && !existsSync(join(parent, name, SPOILT));
  const earlier = existsSync(parent) ? readdirSync(parent).find(isUsable) : undefined;
  if (!earlier) rmSync(parent, { recursive: true, force: true });
  const folder = join(parent, earlier ?? `${version}-${randomUUID()}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, OPEN), '');
  return folder;
}

export function analysisMemory(folder: string): Memory {
  const file = join(folder, 'findings.txt');
  const lines = readFileSync(file, { encoding: 'utf8', flag: 'a+' }).matchAll(FINDINGS_LINE);
  const known = new Map([...lines].map(([, key, text]) => [key, text]));
  return (key, find) => {
    const text = known.get(key) ?? JSON.stringify(find());
    if (!known.has(key)) appendFileSync(file, `\n${key}\t${text}\t`);
    known.set(key, text);
    return JSON.parse(text);
  };
}

/** It keeps nothing in memory, so the integration and the bundled components can each have one. */
export const figureFiles = (folder: string) => ({
  /** Not so for a page that is rendered on demand, or outside Node. */
  isOpen: (): boolean => existsSync(join(folder, OPEN)),
  close: (): void => rmSync(join(folder, OPEN), { force: true }),
  /** Makes the next run start afresh. */
  spoil: (): void => writeFileSync(join(folder, SPOILT), ''),
  /** Gives the page's path from the prefix. */
  add(source: string | undefined, name: string, document: string): string {
    const entry: Entry = { source, version: versionOf(source), ...withSheetBeside(name, document) };
    writeFileSync(join(folder, `${checksum(`${source} ${entry.page}`)}.json`), JSON.stringify(entry));
    return EMBEDS + entry.page;
  },
  /** By their paths, the files of today's Markdown, and of the components' pages that `isUsed` picks. Drops the rest. */
  current: (isUsed: (page: string) => boolean = () => true) =>
    readdirSync(folder).flatMap((name) => {
      if (!name.endsWith('.json')) return [];
      const { source, version, page, files }: Entry = JSON.parse(readFileSync(join(folder, name), 'utf8'));
      const isCurrent = source ? version === versionOf(source) : isUsed(page);
      if (!isCurrent) rmSync(join(folder, name));
      return isCurrent ? Object.entries(files).map(([file, text]) => [EMBEDS + file, text] as const) : [];
    }),
});
