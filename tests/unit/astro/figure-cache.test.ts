import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { analyseWith } from '../../../src/lib/analysis/odds.ts';
import { analysisMemory, openCacheFolder } from '../../../src/lib/astro/figure-cache.ts';
import { readOptions } from '../../../src/lib/astro/options.ts';
import { openProject } from '../../../src/lib/astro/project.ts';
import { analystOf } from '../../../src/lib/games/index.ts';
import { readPosition } from '../../../src/lib/games/read-position.ts';
import { scratchFolder } from '../../support/command.ts';
import { writeAll } from '../../support/host-site.ts';

describe('kept analysis', () => {
  const newFolder = () => join(scratchFolder(onTestFinished), 'analysis');

  /** One run of Astro: the analysis, and how often it had to solve or estimate. */
  function run(folder, version, position) {
    const { game, state } = readPosition(position);
    const plain = analystOf(game);
    const [solve, estimate] = [vi.fn(plain.solve), vi.fn(plain.estimator?.estimate)];
    const analyst = { ...plain, solve, estimator: plain.estimator && { ...plain.estimator, estimate } };
    const analysis = analyseWith({ ...analyst, memory: analysisMemory(openCacheFolder(folder, version)) }, state);
    expect(analysis).toEqual(analyseWith(plain, state));
    return solve.mock.calls.length + estimate.mock.calls.length;
  }

  it.each(['xo3-4x6-789', '130-60f-0ac-r', '12300-45000-6000a-000bc-00def-r'])(
    'of %s is the same, and is worked out once for each version',
    (position) => {
      const folder = newFolder();
      expect(['a', 'a', 'b'].map((version) => run(folder, version, position))).toEqual([1, 0, 1]);
    },
  );

  it('survives a file that was cut short', () => {
    const folder = newFolder();
    run(folder, 'a', 'xo3-4x6-789');
    const file = join(openCacheFolder(folder, 'a'), 'findings.txt');
    writeFileSync(file, readFileSync(file, 'utf8').slice(0, -4));
    expect([1, 2].map(() => run(folder, 'a', 'xo3-4x6-789'))).toEqual([1, 0]);
  });

  it('is outdated by anything that a game imports, and not by a style sheet', async () => {
    const root = writeAll(scratchFolder(onTestFinished), {
      'game.ts': "export { default } from './rules.ts';",
      'rules.ts': 'export default 1;',
      'own.css': '@import "./more.css";',
      'more.css': 'a { color: red }',
    });
    const options = readOptions({ games: ['game.ts'], customCss: 'own.css' });
    const url = pathToFileURL(`${root}/`);
    const { versions } = await openProject(options, () => ({ root: url, cacheDir: url }));
    const first = await versions();
    writeAll(root, { 'more.css': 'a { color: blue }' });
    const second = await versions();
    expect([second.analysis, second.pages]).toEqual([first.analysis, expect.not.stringMatching(first.pages)]);
    writeAll(root, { 'rules.ts': 'export default 2;' });
    expect((await versions()).analysis).not.toBe(first.analysis);
  });
});
