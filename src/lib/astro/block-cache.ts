/**
 * Astro keeps a collection's rendered Markdown between runs, and then never shows us its blocks. So the files that
 * they added are kept too, and Astro's copy is outdated, through `stamp`, whenever this one is.
 */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '../files/paths.ts';

interface Entry {
  /** The Markdown file that asked for it, and that file's digest at the time. */
  readonly source: string | undefined;
  readonly version: string | undefined;
  readonly file: string;
  readonly document: string;
}

const SPOILT = 'spoilt';

const versionOf = (source: string | undefined): string | undefined =>
  source && existsSync(source) ? digestOf(readFileSync(source, 'utf8')) : undefined;

/** `fingerprint` covers all that a figure depends on besides its block. */
export function openBlockCache(parent: string, fingerprint: string) {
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
    /** By their paths, the documents that today's Markdown asks for. The others are forgotten. */
    documents(): Map<string, string> {
      const current = new Map<string, string>();
      for (const name of readdirSync(folder).filter((found) => found !== SPOILT)) {
        const { source, version, file, document }: Entry = JSON.parse(readFileSync(join(folder, name), 'utf8'));
        if (version === versionOf(source)) current.set(file, document);
        else rmSync(join(folder, name));
      }
      return current;
    },
  };
}
