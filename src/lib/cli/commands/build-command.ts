import { subscribe } from 'node:diagnostics_channel';
import { setFlagsFromString } from 'node:v8';
import { type Progress, progressChannel } from '../../astro/progress.ts';
import { scratchBuild } from '../../astro/scratch-build.ts';
import { PAGE_LIMIT } from '../../core/enumerate.ts';
import { formatCount, StillplayError } from '../../core/errors.ts';
import { positionsFolder } from '../../site/plan.ts';
import { argumentText } from '../inputs.ts';
import { outputFolder } from '../output-folder.ts';
import { engineOption, newCommand, parseCount, parsePath, siteOption } from '../shared-options.ts';

interface BuildOptions {
  readonly out: string;
  readonly site?: URL;
  readonly engine?: string;
  readonly title?: string;
  readonly maxPages?: number;
}

/** One line that counts up on a terminal, and a line for each quarter in a log. */
function showProgress({ done, total }: Progress): void {
  const steps = process.stdout.isTTY ? 100 : 4;
  if (Math.floor((steps * done) / total) === Math.floor((steps * (done - 1)) / total)) return;
  const end = process.stdout.isTTY && done < total ? '\r' : '\n';
  process.stdout.write(`Writing pages: ${Math.floor((100 * done) / total)}%${end}`);
}

function ownPositions(starts: readonly string[], { engine, title, maxPages }: BuildOptions) {
  if (starts.length === 0) {
    if (engine === undefined && title === undefined && maxPages === undefined) return undefined;
    throw new StillplayError(
      'option',
      '--engine, --title and --max-pages need a position. Add one, or leave them out.',
    );
  }
  const positions = { folder: '', starts, engine, title: title || undefined };
  // A trial run, so that a refusal comes before Astro starts.
  positionsFolder(positions, maxPages ?? PAGE_LIMIT);
  return { positions: [positions], maxPages: maxPages ?? PAGE_LIMIT };
}

async function build(positions: readonly string[], options: BuildOptions): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is live: 2 GB in a very large build.
  setFlagsFromString('--heap-growing-percent=50');
  const folder = outputFolder(options.out);
  const only = ownPositions(await Promise.all(positions.map(argumentText)), options);
  const { siteConfig } = await import('../../astro/site-config.ts');

  console.log('Solving the games…');
  subscribe(progressChannel.name, (progress) => showProgress(progress as Progress));
  const { pages, files, bytes } = await scratchBuild(siteConfig({ address: options.site, only }), folder.replaceWith);

  const size = `${formatCount(files)} files, ${(bytes / 1e6).toFixed(1)} MB`;
  console.log(`Built ${formatCount(pages)} pages (${size}) in ${process.uptime().toFixed(1)} s: ${options.out}`);
}

export const buildCommand = newCommand('build', {
  description: 'write the default site, or a page for every board that follows from your positions',
  examples: ['build --out site', 'build 0200-5000-000e-00b0-r --out duel --engine none --max-pages 25000'],
  hasLook: true,
})
  .argument('[position...]', 'where play starts')
  .requiredOption(
    '--out <dir>',
    'the folder to write; files that Stillplay did not write there are left alone',
    parsePath,
  )
  .addOption(siteOption('where it will be published, for embed codes, the sitemap and the 404 page'))
  .addOption(engineOption())
  .option('--title <text>', "the pages' heading")
  .option('--max-pages <n>', `refuse to build more boards than this (default: ${PAGE_LIMIT})`, parseCount)
  .action(build);
