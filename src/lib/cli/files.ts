import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, renameSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { StillplayError } from '../core/errors.ts';

/** Enough to notice that someone has changed or replaced a file. */
export const checksum = (contents: Uint8Array): string =>
  createHash('sha1').update(contents).digest('hex').slice(0, 12);

/** What is at a path, without following a link. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOTDIR') throw error;
    throw new StillplayError('output', `Part of the path ${path} is a file, not a folder. Choose another --out.`);
  }
}

/** A reader sees the old file or the new one, never half of either. */
export function writeWhole(path: string, contents: Uint8Array | string): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, contents);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

export const notOursError = (path: string): StillplayError =>
  new StillplayError(
    'output',
    `${path} is in the way: Stillplay did not write it, or it has been changed since. Move it, or choose another --out.`,
  );
