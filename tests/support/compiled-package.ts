import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { projectRoot } from '../../scripts/built-site.ts';
import { compile } from '../../scripts/compile.ts';

/** The checkout as `npm pack` would have it, without the wait for types. It starts three times as fast as the source. */
export const compiledPackage = (): string => process.env.STILLPLAY_COMPILED;

/** Runs once, before all tests. */
export default async function setUp() {
  const parent = mkdtempSync(join(tmpdir(), 'stillplay-test-'));
  symlinkSync(join(projectRoot, 'node_modules'), join(parent, 'node_modules'));
  const root = join(parent, 'stillplay');
  for (const path of ['src', 'docs', 'examples', 'package.json', 'README.md', 'LICENSE']) {
    cpSync(join(projectRoot, path), join(root, path), { recursive: true });
  }
  await compile(root);
  process.env.STILLPLAY_COMPILED = root;
  return () => rmSync(parent, { recursive: true, force: true });
}
