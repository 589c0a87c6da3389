import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { projectRoot } from '../../scripts/built-site.ts';

/** The checkout as `npm pack` would have it, without the wait for types. It starts three times as fast as the source. */
export const compiledPackage = (): string => process.env.STILLPLAY_COMPILED;

/** Runs once, before all tests. */
export default function compile() {
  const parent = mkdtempSync(join(tmpdir(), 'stillplay-test-'));
  symlinkSync(join(projectRoot, 'node_modules'), join(parent, 'node_modules'));
  const root = join(parent, 'stillplay');
  for (const path of ['src', 'package.json']) cpSync(join(projectRoot, path), join(root, path), { recursive: true });
  const layout = { absWorkingDir: root, entryPoints: ['src/lib/**/*.ts'], outbase: 'src', outdir: 'build' };
  for (const { path, text } of buildSync({ ...layout, write: false }).outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replace(/((?:from |import\()"\.[^"]*)\.ts"/g, '$1.js"'));
  }
  cpSync(join(root, 'src/lib'), join(root, 'build/lib'), {
    recursive: true,
    filter: (path) => !/\.(ts|css)$/.test(path),
  });
  process.env.STILLPLAY_COMPILED = root;
  return () => rmSync(parent, { recursive: true, force: true });
}
