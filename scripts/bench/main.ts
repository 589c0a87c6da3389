/** Prints the figures of `docs/internals/measurements.md`. `--large` adds a site of ten times the size. */
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchAnalysis } from './analysis.ts';
import { benchArticles } from './articles.ts';
import { benchBoards } from './boards.ts';
import { benchBuild, benchLargeBuild } from './builds.ts';
import { benchCommands } from './commands.ts';
import type { Figure } from './figure.ts';

function print(figures: readonly Figure[]): void {
  for (const { measure, result, limit, isMet } of figures) {
    console.log(`| ${measure} | ${result} | ${limit}${isMet ? '' : ' MISSED'} |`);
    if (!isMet) process.exitCode = 1;
  }
}

const { large } = parseArgs({ options: { large: { type: 'boolean' } } }).values;
const scratch = mkdtempSync(join(tmpdir(), 'stillplay-bench-'));
try {
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}\n`);
  console.log('| Measure | Result | Limit |\n| --- | --- | --- |');
  const { site, figures } = benchBuild(scratch);
  print(figures);
  print(await benchBoards(site.folder));
  print(benchCommands(scratch));
  print(benchAnalysis(scratch));
  print(benchArticles(scratch));
  if (large) print(benchLargeBuild(scratch, site));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
