import { readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesBelow } from '../src/lib/files/paths.ts';

export const projectRoot = fileURLToPath(new URL('../', import.meta.url));

/** The built default site. Set STILLPLAY_DIST to test a folder that is built already. */
export const siteFolder = resolve(projectRoot, process.env.STILLPLAY_DIST ?? 'dist');

/** Every file below a folder, as sorted paths with forward slashes. */
export const filesIn = (folder: string): string[] =>
  filesBelow(folder)
    .map((file) => relative(folder, file).replaceAll(sep, '/'))
    .sort();

export const readBuilt = (file: string, folder = siteFolder): string => readFileSync(join(folder, file), 'utf8');

/** Whether a file is a prerendered board: one that is named after a position. */
export const isBoardFile = (file: string): boolean =>
  /(^|\/)([\dxo]{3}(-[\dxo]{3}){2}|([\da-f]+-){3,5}[rb])\.html$/.test(file);
