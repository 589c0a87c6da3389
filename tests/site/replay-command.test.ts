import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { commandFolder } from '../support/command.ts';
import { SHORT_GAME } from '../support/figures.ts';
import { referencesIn, SCRIPTING } from '../support/pages.ts';
import { recordedGames } from '../support/recorded-games.ts';
import { validationFaults } from '../support/validate.ts';

const { run, read, refuses } = commandFolder(afterAll);

describe('stillplay replay', () => {
  it('prints the positions and rolls of a record as JSON', async () => {
    const { stdout } = await run(['replay', '-', '--json'], '130-60f-0ac-r 3:3b2 6b2');
    expect(JSON.parse(stdout)).toMatchObject({
      positions: ['130-60f-0ac-r', '100-63f-0ac-b', '100-6f0-0ac-r'],
      rolls: [3, null],
    });
  });

  it('reads a legacy encoding as it is told to', async () => {
    const record = Buffer.from('123-456-789 5 {Größe}', 'latin1');
    const { stdout, stderr } = await run(['replay', '-', '--json', '--encoding', 'windows-1252'], record);
    expect([JSON.parse(stdout).comments, stderr]).toEqual([[null, 'Größe'], '']);
  });

  it('prints side lines, each within the line that it leaves, of the game that is asked for', async () => {
    const games = '123-456-789 1\n\n123-456-789 5 1 (2 3 (9)) {a 9 {b}';
    const { stdout, stderr } = await run(['replay', '-', '--json', '--game-number', '2'], games);
    expect(JSON.parse(stdout).lines).toMatchObject([
      {
        from: 1,
        positions: ['123-4x6-789', '1o3-4x6-789', '1ox-4x6-789'],
        lines: [{ from: 1, positions: ['1o3-4x6-789', '1o3-4x6-78x'] }],
      },
    ]);
    expect(stderr).toMatch(/^Warning: Line 3: .* may be missing/);
  });

  it('writes one valid page that makes no request, shows its progress, and prints the iframe', async () => {
    const args = ['--analyse', '--at', '2', '--site', 'https://example.org/games/', '--out', 'game.html'];
    const { stdout, stderr } = await run(['replay', '-', ...args], SHORT_GAME);
    const page = read('game.html');
    expect(stderr).toMatch(/Analysing ply 1 of 5.*Wrote game.html/s);
    expect(stdout).toMatch(/^<iframe src="game.html"/);
    expect(page).toMatch(/id="ply-2"[^>]* checked/);
    expect(stderr).toContain('"Play from here" is left out, since the site cannot play every position');
    expect(referencesIn(page).filter((address) => !/^(#|data:|https:\/\/example.org\/games\/)/.test(address))).toEqual(
      [],
    );
    expect(page).not.toMatch(SCRIPTING);
    expect(validationFaults(page)).toEqual([]);
  });

  it('fits an analysed game of 25 random plies, with its links, in 12 KB gzipped', async () => {
    const { start, turns } = recordedGames.find(({ turns }) => turns.length === 25);
    const record = [start, ...turns.map(([roll, , position]) => `${roll}:${position}`)].join('\n');
    await run(['replay', '-', '--analyse', '--site', 'https://example.org/', '--out', 'long.html'], record);
    expect(read('long.html').match(/target="_blank">Play from here<\/a>/g).length).toBeGreaterThanOrEqual(25);
    expect(gzipSync(read('long.html')).length).toBeLessThanOrEqual(12_000);
  });

  it('prints the page, in the light theme, when it is given no file', async () => {
    const { stdout } = await run(['replay', '-'], '123-456-789 5 1');
    expect(stdout).toMatch(/^<!DOCTYPE html>.*O: top left\./s);
    expect(stdout).not.toContain('prefers-color-scheme');
  });

  it.each([[['replay', 'missing.txt', '--out', 'no.html'], /missing\.txt/]])('refuses %j', refuses);
});
