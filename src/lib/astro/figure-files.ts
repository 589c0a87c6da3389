/**
 * The files that figures add to a site while their pages render, which is too late for a route. They cannot go inline
 * as `srcdoc`, because WebKit drops that attribute when scripts are off. So they wait in Astro's cache folder.
 *
 * Astro keeps rendered Markdown between runs, and in an incremental build whole pages, and then never shows us their
 * figures. So their files stay too, and Astro's copy is outdated, through the folder's name, whenever this one is.
 */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, withSheetBeside } from '../files/paths.ts';

export const EMBEDS = 'embeds/';

interface Entry {
  /** The Markdown file that asked, and its digest at the time. A component's entry has neither. */
  readonly source: string | undefined;
  readonly version: string | undefined;
  readonly page: string;
  /** The page and its style sheet, by their names. */
  readonly files: Readonly<Record<string, string>>;
}

const OPEN = 'open';
const SPOILT = 'spoilt';

const versionOf = (source: string | undefined): string | undefined =>
  source && existsSync(source) ? digestOf(readFileSync(source, 'utf8')) : undefined;

/** Takes up the folder of an earlier run with the same `fingerprint`, or starts afresh. */
export function openFigureFolder(parent: string, fingerprint: string): string {
  const isUsable = (name: string) => name.startsWith(fingerprint) && !existsSync(join(parent, name, SPOILT));
  const earlier = existsSync(parent) ? readdirSync(parent).find(isUsable) : undefined;
  if (!earlier) rmSync(parent, { recursive: true, force: true });
  const folder = join(parent, earlier ?? `${fingerprint}-${randomUUID()}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, OPEN), '');
  return folder;
}

export type FigureFiles = ReturnType<typeof figureFiles>;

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
    writeFileSync(join(folder, `${digestOf(`${source} ${entry.page}`)}.json`), JSON.stringify(entry));
    return EMBEDS + entry.page;
  },
  /** By their paths, the files of today's Markdown, and of the components' pages that `isUsed` picks. Drops the rest. */
  current(isUsed: (page: string) => boolean): Map<string, string> {
    const found = new Map<string, string>();
    for (const name of readdirSync(folder).filter((file) => file.endsWith('.json'))) {
      const { source, version, page, files }: Entry = JSON.parse(readFileSync(join(folder, name), 'utf8'));
      if (source ? version !== versionOf(source) : !isUsed(page)) rmSync(join(folder, name));
      else for (const [file, contents] of Object.entries(files)) found.set(EMBEDS + file, contents);
    }
    return found;
  },
});
