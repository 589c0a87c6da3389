/** What single files and folders share: telling our files from others, and saying why a write failed. */
import { lstatSync, mkdtempSync, rmdirSync, type Stats } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { outputError, type StillplayError } from '../core/errors.ts';

/** What a file may have been when it was written: as it is, or as it was before git converted its line endings. */
export const earlierForms = (contents: Buffer): Buffer[] =>
  contents.includes('\r\n')
    ? [contents, Buffer.from(contents.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')]
    : [contents];

/** Why the system refused, such as "no space left on device". Any other error is thrown on. */
export function systemReason(error: unknown): string {
  const { errno, syscall, message } = error as NodeJS.ErrnoException;
  if (!syscall) throw error;
  return getSystemErrorMap().get(-Math.abs(errno ?? 0))?.[1] ?? message;
}

export const cannotWriteError = (path: string, error: unknown): StillplayError =>
  outputError(
    `Cannot write to ${path}: ${systemReason(error)}. Nothing was changed. Mend that, or choose another --out.`,
  );

/** What is at a path, without following a link. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOTDIR') throw cannotWriteError(path, error);
    throw outputError(`Part of the path ${path} is a file, not a folder. Choose another --out.`);
  }
}

/** Tries the folder, or the nearest above it that exists. Permissions alone do not tell. */
export function assertWritable(folder: string): void {
  let nearest = resolve(folder);
  while (!entryAt(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  try {
    rmdirSync(mkdtempSync(join(nearest, '.stillplay-')));
  } catch (error) {
    throw cannotWriteError(folder, error);
  }
}

export const notOursError = (path: string): StillplayError =>
  outputError(
    `${path} is in the way: Stillplay did not write it, or it has been changed since. Move it, or choose another --out.`,
  );
