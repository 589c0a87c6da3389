import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

/** Writes a committed module, formatted as the linter wants it. */
export function writeGeneratedModule(file: string, command: string, source: string): void {
  writeFileSync(file, `// Written by \`${command}\`. Do not edit.\n\n${source}`);
  execFileSync('npx', ['biome', 'format', '--write', file]);
  console.log(`Wrote ${file}`);
}
