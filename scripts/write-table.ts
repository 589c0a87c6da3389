import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

/** Writes a committed data file, by its path in `src/lib`, formatted as the linter wants it. */
export function writeTable(path: string, table: unknown): void {
  // Six places are finer than any figure that is shown.
  const json = JSON.stringify(table, (_, value) => (typeof value === 'number' ? Number(value.toFixed(6)) : value));
  writeFileSync(`src/lib/${path}`, json);
  execSync(`npx biome format --write src/lib/${path}`);
  console.log(`Wrote src/lib/${path}`);
}
