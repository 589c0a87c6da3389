import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { filesIn, isBoardFile, readBuilt } from '../../scripts/built-site.ts';
import { scratchFolder, startStillplay, stillplay } from '../support/command.ts';
import { exampleGame, writeAll } from '../support/host-site.ts';
import { follow, moveLinksIn, referencesIn, SCRIPTING, snippetIn } from '../support/pages.ts';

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

  it('offers a choice among all the starts on standard input, though nobody reads what it prints', async () => {
    const out = scratchFolder(onTestFinished);
    const input = Buffer.from('\uFEFFxo3-4x6-78o\r\nhttps://example.org/x23-4o6-789.html\r\n', 'utf16le');
    const { child, result } = startStillplay(['build', '-', '--engine', 'x', '--out', out], { input });
    child.stdout.destroy();
    expect(await result).toMatchObject({ status: 0, stderr: '' });
    expect(referencesIn(readBuilt('index.html', out)).filter(isBoardFile)).toEqual([
      'xo3-4x6-78o.html',
      'x23-4o6-789.html',
    ]);
    expect(moveLinksIn(readBuilt('xo3-4x6-78o.html', out)).get('').filter(isBoardFile)).toHaveLength(1);
  });

  it("takes a game, words, colours and a way home of one's own", async () => {
    const cwd = writeAll(scratchFolder(onTestFinished), {
      'hexapawn.ts': exampleGame('hexapawn'),
      'game.ts': `import { type Game, otherSide } from 'stillplay';
        import game from './hexapawn.ts';
        export default { ...game, title: 'Pawns ' + otherSide(0) } as Game<unknown>;`,
      'words.js': "export default { 'en-GB': { 'site.hostedTitle': '{title} <at> {host}' } };",
      'club.css': ':root { --stillplay-red: #123456 }',
    });
    const look = ['--lang', 'en-GB', '--messages', 'words.js', '--theme', 'light', '--css', 'club.css'];
    const host = [
      '--host-name',
      'Club',
      '--home',
      '../',
      '--link',
      'Find us=/map?at=1',
      '--link',
      'Mail=mailto:a@example.org',
    ];
    const { stderr } = await stillplay(
      ['build', 'bbb-000-rrr-r', '--game', 'game.ts', ...look, ...host, '--out', 'site'],
      { cwd },
    );
    expect(stderr).toBe('');
    const { 'index.html': index, 'stillplay.css': sheet } = contentsOf(join(cwd, 'site'));
    expect(index).toMatch(/<html lang="en-GB".*<title>.*Pawns 1 &lt;at&gt; Club<\/title>/s);
    expect(referencesIn(index)).toEqual(expect.arrayContaining(['../', '/map?at=1', 'mailto:a@example.org']));
    expect(sheet).toContain('#123456');
    expect(sheet).not.toContain('prefers-color-scheme');
  });

  it('refuses a game that is faulty', async () => {
    const cwd = writeAll(scratchFolder(onTestFinished), {
      'hexapawn.ts': exampleGame('hexapawn'),
      'game.js':
        "import game from './hexapawn.ts'; export default { ...game, name: (state) => game.name(state).replace(/b$/, 'r') };",
    });
    const { status, stdout, stderr } = await stillplay(
      ['build', 'bbb-000-rrr-r', '--game', 'game.js', '--out', 'site'],
      { cwd },
    );
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain('two states under one name');
  });

  it('names a file that is in the way before it starts', async () => {
    const out = writeAll(scratchFolder(onTestFinished), { 'xox-ooo-xx9.html': 'mine' });
    const { stdout, stderr } = await stillplay(['build', 'xox-oo6-x89', '--out', out]);
    expect([stdout, stderr]).toEqual(['', expect.stringContaining('xox-ooo-xx9.html is in the way')]);
  });

  it('leaves the previous output whole when it is interrupted', async () => {
    const [out, temporary] = [scratchFolder(onTestFinished), scratchFolder(onTestFinished)];
    await stillplay(['build', 'xox-oxo-789', '--out', out]);
    writeFileSync(join(out, 'notes.txt'), 'mine');
    const before = contentsOf(out);

    const { child, result, printed } = startStillplay(['build', 'x23-456-789', '--engine', 'none', '--out', out], {
      env: { TMPDIR: temporary },
    });
    await printed(/25%/);
    child.kill('SIGINT');
    expect((await result).status).toBe(130);
    expect(contentsOf(out)).toEqual(before);
    expect(readdirSync(temporary).filter((name) => name.startsWith('stillplay'))).toEqual([]);
  });

  it('leaves no temporary folder when a page fails, and routes only to files on its drive', async () => {
    const TMPDIR = scratchFolder(onTestFinished);
    const cwd = writeAll(scratchFolder(onTestFinished), {
      'hexapawn.ts': exampleGame('hexapawn'),
      // It fails once, among the first pages, and tells which routes Astro has bundled.
      'game.js': `import { existsSync, readdirSync, readFileSync } from 'node:fs';
        import game from './hexapawn.ts';
        let hasFailed = false;
        function board(state) {
          const files = existsSync('dist') ? readdirSync('dist') : [];
          if (hasFailed || !files.some((file) => file.endsWith('.html'))) return game.board(state);
          hasFailed = true;
          const manifest = readFileSync('dist/' + files.find((file) => file.startsWith('manifest')), 'utf8');
          throw new Error('Broken ' + manifest.match(/@astro-page:[^"]*page.[.]html/));
        }
        export default { ...game, board };`,
    });
    const args = ['build', 'bbb-000-rrr-r', '--game', 'game.js', '--engine', 'none', '--out', 'site'];
    const { status, stderr } = await stillplay(args, { cwd, env: { TMPDIR } });
    // Astro keeps a route as a path from its root, and no such path leads to another Windows drive.
    expect([status, stderr]).toEqual([1, expect.stringContaining('Broken @astro-page:src/pages/')]);
    expect(readdirSync(TMPDIR).filter((name) => name.startsWith('stillplay'))).toEqual([]);
    expect(readdirSync(cwd).sort()).toEqual(['game.js', 'hexapawn.ts']);
  });

  it('leaves one whole site when two builds go into the same folder at once', async () => {
    const out = scratchFolder(onTestFinished);
    const builds = ['xox-oxo-789', 'xox-oo6-x89'].map((position) => stillplay(['build', position, '--out', out]));
    expect(await Promise.all(builds)).toMatchObject([{ status: 0 }, { status: 0 }]);

    const listed = readBuilt('.stillplay-files', out).trim().split('\n').slice(1);
    expect(filesIn(out)).toEqual(['.stillplay-files', ...listed.map((line) => line.split(' ')[1])].sort());
    expect(readdirSync(out).filter((name) => /^\.stillplay-(lock|stage)/.test(name))).toEqual([]);
    expect(['xox-oxo-789.html', 'xox-oo6-x89.html'].filter((board) => filesIn(out).includes(board))).toHaveLength(1);
  });

  it.each([
    ['www.example.org', 'Write https://www.example.org,'],
    ['example.co.uk/imprint', 'Write https://example.co.uk/imprint,'],
    ['me@example.org', 'Write mailto:me@example.org,'],
  ])('refuses the link %s, which would be dead', async (href, remedy) => {
    const cwd = scratchFolder(onTestFinished);
    const { stderr } = await stillplay(['build', 'xox-oo6-x89', '--link', `Us=${href}`, '--out', 'a/b'], { cwd });
    expect([stderr, readdirSync(cwd)]).toEqual([expect.stringContaining(remedy), []]);
  });
});
