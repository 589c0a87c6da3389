import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAGES_AT_A_TIME } from '../../src/lib/astro/standalone.ts';
import { formatCount } from '../../src/lib/core/errors.ts';
import { at, range } from '../../src/lib/core/lists.ts';
import { filesIn, projectRoot } from '../built-site.ts';
import { type Cost, type Figure, median, timeProcess } from './figure.ts';

const LARGE_POSITION = '02000-50000-00000-0000e-000b0-r';
const ROUNDS = 3;

export interface Build extends Cost {
  readonly folder: string;
  readonly pages: number;
}

const timeBuild = (args: readonly string[], cwd: string, output: string): Build => ({
  ...timeProcess(args, cwd),
  folder: output,
  pages: filesIn(output).filter((file) => file.endsWith('.html')).length,
});

const buildStillplay = (output: string, ...args: string[]): Build =>
  timeBuild(['build/lib/cli/main.js', 'build', ...args, '--out', output], projectRoot, output);

function buildEmptyPages(root: string, count: number): Build {
  mkdirSync(join(root, 'src/pages'), { recursive: true });
  symlinkSync(join(projectRoot, 'node_modules'), join(root, 'node_modules'));
  const config = { build: { format: 'file', concurrency: PAGES_AT_A_TIME }, cacheDir: 'cache' };
  writeFileSync(join(root, 'astro.config.mjs'), `export default ${JSON.stringify(config)};`);
  writeFileSync(
    join(root, 'src/pages/[page].astro'),
    `---\nexport const getStaticPaths = () => Array.from({ length: ${count} }, (_, n) => ({ params: { page: 'p' + n } }));\n---\n`,
  );
  return timeBuild(['node_modules/.bin/astro', 'build', '--silent'], root, join(root, 'dist'));
}

/** The first build, with the median time of them all. */
const medianBuild = (builds: readonly Build[]): Build => ({
  ...at(builds, 0),
  seconds: median(builds.map(({ seconds }) => seconds)),
});

/** Times the default site against Astro set up as Stillplay sets it. They take turns, so a busy spell slows both. */
export function benchBuild(scratch: string): { site: Build; figures: Figure[] } {
  const rounds = range(ROUNDS).map((round) => {
    const site = buildStillplay(join(scratch, `site-${round}`));
    return { site, empty: buildEmptyPages(join(scratch, `empty-${round}`), site.pages) };
  });
  const site = medianBuild(rounds.map((round) => round.site));
  const empty = medianBuild(rounds.map((round) => round.empty));
  const ratio = site.seconds / empty.seconds;
  const measure = `Default build, against ${formatCount(empty.pages)} empty pages`;
  const result = `${ratio.toFixed(2)}x (${site.seconds.toFixed(1)} s against ${empty.seconds.toFixed(1)} s)`;
  return { site, figures: [{ measure, result, limit: '2.2x', isMet: ratio <= 2.2 }] };
}

export function benchLargeBuild(scratch: string, site: Build): Figure[] {
  const large = buildStillplay(join(scratch, 'large'), LARGE_POSITION, '--engine', 'none', '--max-pages', '200000');
  const ratio = large.seconds / large.pages / (site.seconds / site.pages);
  const measure = `Build of ${formatCount(large.pages)} pages`;
  return [
    {
      measure: `${measure}: time per page, against the default build`,
      result: `${ratio.toFixed(2)}x (${large.seconds.toFixed(0)} s in all)`,
      limit: '1.5x',
      isMet: ratio <= 1.5,
    },
    {
      measure: `${measure}: peak memory`,
      result: `${formatCount(Math.round(large.megabytes))} MB`,
      limit: '2,000 MB',
      isMet: large.megabytes <= 2000,
    },
  ];
}
