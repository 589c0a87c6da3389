/** Analysis takes seconds, and a figure is rendered again at every build and save. So its numbers are kept in a file. */
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Memory } from '../analysis/odds.ts';

/** The file for one version of Stillplay and of the writer's games. Any other version's goes. */
export function openAnalysisFile(folder: string, version: string): string {
  const file = join(folder, `${version}.txt`);
  if (!existsSync(file)) rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  appendFileSync(file, '');
  return file;
}

/** A key, and its findings in JSON. A line that was cut short has no closing tab. */
const LINE = /^([^\t\n]*)\t([^\t\n]*)\t$/gm;

export function memoryIn(file: string): Memory {
  const known = new Map([...readFileSync(file, 'utf8').matchAll(LINE)].map(([, key, text]) => [key, text]));
  return (key, find) => {
    const text = known.get(key) ?? JSON.stringify(find());
    if (!known.has(key)) appendFileSync(file, `\n${key}\t${text}\t`);
    known.set(key, text);
    return JSON.parse(text);
  };
}
