/**
 * Prints the figures of `docs/internals/measurements.md`. `--large` adds a site of ten times the size, and
 * `--game FOLDER` measures only the full game, in a site that is already built.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installedEngines } from '../browsers/launch.ts';
import { benchAnalysis } from './analysis.ts';
import { benchArticles } from './articles.ts';
import { benchBoards } from './boards.ts';
import { benchBuild, benchLargeBuild } from './builds.ts';
import { benchCommands } from './commands.ts';
import type { Figure } from './figure.ts';
import { benchOnePage } from './one-page.ts';

function print(figures: readonly Figure[]): void {
  for (const { measure, result, limit, isMet } of figures) {
    console.log(`| ${measure} | ${result} | ${limit}${isMet ? '' : ' MISSED'} |`);
    if (!isMet) process.exitCode = 1;
  }
}

const { large, game } = parseArgs({ options: { large: { type: 'boolean' }, game: { type: 'string' } } }).values;

async function benchAll(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'stillplay-bench-'));
  try {
    const { site, figures } = benchBuild(scratch);
    print(figures);
    print(await benchBoards(site.folder));
    print(await benchOnePage(site.folder, installedEngines()));
    print(benchCommands(scratch));
    print(benchAnalysis(scratch));
    print(benchArticles(scratch));
    if (large) print(benchLargeBuild(scratch, site));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}\n`);
console.log('| Measure | Result | Limit |\n| --- | --- | --- |');
if (game) print(await benchOnePage(game, installedEngines()));
else await benchAll();
