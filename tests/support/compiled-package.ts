import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll } from 'vitest';
import { projectRoot } from '../../scripts/built-site.ts';

let parent: string | undefined;

afterAll(() => parent && rmSync(parent, { recursive: true, force: true }));

/** The checkout as `npm pack` would have it, without the wait for types. It starts three times as fast as the source. */
export function compiledPackage(): string {
  if (parent) return join(parent, 'stillplay');
  parent = mkdtempSync(join(tmpdir(), 'stillplay-test-'));
  symlinkSync(join(projectRoot, 'node_modules'), join(parent, 'node_modules'));
  const root = join(parent, 'stillplay');
  for (const path of ['src', 'package.json']) cpSync(join(projectRoot, path), join(root, path), { recursive: true });
  const layout = { absWorkingDir: root, entryPoints: ['src/lib/**/*.ts'], outbase: 'src', outdir: 'build' };
  for (const { path, text } of buildSync({ ...layout, write: false }).outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replace(/((?:from |import\()"\.[^"]*)\.ts"/g, '$1.js"'));
  }
  return root;
}
