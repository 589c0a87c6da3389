import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { filesIn, isBoardFile, readBuilt } from '../../scripts/built-site.ts';
import { scratchFolder, startStillplay, stillplay } from '../support/command.ts';
import { follow, referencesIn, SCRIPTING, snippetIn } from '../support/pages.ts';

const contentsOf = (folder) => Object.fromEntries(filesIn(folder).map((file) => [file, readBuilt(file, folder)]));

describe('stillplay build POSITION', () => {
  it('writes all that follows, and leaves nothing else behind', async () => {
    const cwd = scratchFolder(onTestFinished);
    const options = ['--engine', 'none', '--site', 'https://example.org/a b/', '--title', '<script>"', '--out', 'site'];
    const { stdout } = await stillplay(['build', '0c000-00000-03000-000d4-0e000-r', ...options], { cwd });
    const site = contentsOf(join(cwd, 'site'));
    expect(stdout).toMatch(/Built 1,289 pages \(.* MB\) in .* s/);
    expect(stdout.split('\n').length).toBeLessThan(10);
    expect(readdirSync(cwd)).toEqual(['site']);
    expect(Object.keys(site).filter(isBoardFile)).toHaveLength(1288);
    expect(site['index.html']).not.toMatch(SCRIPTING);
    expect(snippetIn(site['index.html'])).toContain(
      'src="https://example.org/a%20b/0c000-00000-03000-000d4-0e000-r.html" title="&lt;script&gt;&quot;"',
    );
    for (const address of referencesIn(site['index.html']))
      expect(site).toHaveProperty([follow('index.html', address).file]);
  });

  it('offers a choice among several starts, and lets the engine open', async () => {
    const out = scratchFolder(onTestFinished);
    await stillplay(['build', 'xo3-4x6-78o', 'X../.O./...', '--engine', 'x', '--out', out]);
    expect(referencesIn(readBuilt('index.html', out)).filter(isBoardFile)).toEqual([
      'xo3-4x6-78o.html',
      'x23-4o6-789.html',
    ]);
    expect(readBuilt('xo3-4x6-78o.html', out)).toContain('The engine plays X.');
  });

  it('leaves the previous output whole when it is interrupted', async () => {
    const [out, temporary] = [scratchFolder(onTestFinished), scratchFolder(onTestFinished)];
    await stillplay(['build', 'xox-oxo-789', '--out', out]);
    writeFileSync(join(out, 'notes.txt'), 'mine');
    const before = contentsOf(out);

    const { child, result } = startStillplay(['build', '123-456-789', '--engine', 'none', '--out', out], {
      env: { TMPDIR: temporary },
    });
    while (!String(await once(child.stdout, 'data')).includes('25%'));
    child.kill('SIGINT');
    expect((await result).status).toBe(130);
    expect(contentsOf(out)).toEqual(before);
    expect(readdirSync(temporary).filter((name) => name.startsWith('stillplay'))).toEqual([]);
  });
});
