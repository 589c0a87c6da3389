import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import fs from 'fs-extra';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { filesIn, readBuilt } from '../../../scripts/built-site.ts';
import { foreignFiles, publish as publishBuild } from '../../../src/lib/cli/output-folder.ts';
import { checksum } from '../../../src/lib/files/paths.ts';
import { scratchFolder } from '../../support/command.ts';
import { writeAll } from '../../support/host-site.ts';

vi.mock('node:fs', { spy: true });

const fill = (files, folder = scratchFolder(onTestFinished)) => writeAll(folder, files);
const systemError = (code) => Object.assign(new Error(code), { code, errno: -constants.errno[code], syscall: 'write' });
const real = await vi.importActual('node:fs');

/** Makes one of the file system's functions fail for the calls that `fails` picks. */
function breaking(name, code, fails) {
  const method = { mkdtempSync, renameSync }[name];
  method.mockImplementation((...args) => {
    if (fails(...args)) throw systemError(code);
    return real[name](...args);
  });
  onTestFinished(() => method.mockReset());
}

const publish = (out, files) => publishBuild(fill(files), out);
const contentsOf = (folder) =>
  Object.fromEntries(
    filesIn(folder).flatMap((file) => (file === '.stillplay-files' ? [] : [[file, readBuilt(file, folder)]])),
  );

describe('an output folder', () => {
  it("loses its own stale files, and keeps everyone else's", async () => {
    const out = fill({ CNAME: 'mine', 'a/mine.html': 'mine' });
    await publish(out, { 'index.html': '1', 'a/old.html': '1', 'b/c/old.html': '1', 'edited.html': '1' });
    fill({ 'edited.html': 'mine' }, out);
    expect(await publish(out, { 'index.html': '22' })).toEqual({ pages: 1, files: 2, bytes: 2 });
    expect(contentsOf(out)).toEqual({
      CNAME: 'mine',
      'a/mine.html': 'mine',
      'edited.html': 'mine',
      'index.html': '22',
    });
    expect(existsSync(join(out, 'b'))).toBe(false);
  });

  it.each([{ 'z/page.html': 'mine' }, { z: 'a file where a folder would go' }, { 'z/page.html/inside': 'mine' }])(
    'changes nothing at all when %j is in the way',
    async (obstacle) => {
      const out = fill({});
      await publish(out, { 'index.html': '1' });
      fill(obstacle, out);
      await expect(publish(out, { 'index.html': '2', 'z/page.html': '2' })).rejects.toThrow('is in the way');
      expect(contentsOf(out)).toEqual({ 'index.html': '1', ...obstacle });
    },
  );

  it("refuses someone else's site, or a file, before any work", () => {
    const out = fill({ 'index.html': 'mine' });
    expect(() => foreignFiles(out, ['a'])).toThrow('index.html is in the way');
    expect(() => foreignFiles(join(out, 'index.html'), ['a'])).toThrow('is not a folder');
    expect(() => foreignFiles(join(out, 'index.html/below'), ['a'])).toThrow('is a file, not a folder');
  });

  it('refuses a page that is in the way, or a folder that is read-only, before any work', async () => {
    const out = fill({});
    await publish(out, { 'index.html': '1', 'a/b.html': '1' });
    expect(foreignFiles(out, ['a'])).toEqual([]);
    fill({ 'a/mine.html': 'mine', 'elsewhere/mine.html': 'mine' }, out);
    expect(foreignFiles(out, ['a'])).toEqual([['a/mine.html', expect.stringContaining('mine.html is in the way')]]);

    breaking('mkdtempSync', 'EROFS', (path) => path.startsWith(join(out, 'a')));
    for (const folder of [out, join(out, 'a'), join(out, 'a/new/site')]) {
      expect(() => foreignFiles(folder, ['a'])).toThrow(/Cannot write to .*: read-only file system/);
    }
  });

  it('knows its files after git has converted their line endings', async () => {
    const out = fill({});
    await publish(out, { 'index.html': '1\n', 'old.html': '1\n' });
    fill(Object.fromEntries(filesIn(out).map((file) => [file, readBuilt(file, out).replaceAll('\n', '\r\n')])), out);
    await publish(out, { 'index.html': '2\n' });
    expect(contentsOf(out)).toEqual({ 'index.html': '2\n' });
  });

  it("keeps the user's own hints for hosts, and never comes to own them", async () => {
    const mine = { '.nojekyll': '', 'serve.json': 'mine' };
    const out = fill(mine);
    await publish(out, { 'index.html': '1', '.nojekyll': '', 'serve.json': '{}' });
    await publish(out, { 'index.html': '2' });
    expect(contentsOf(out)).toEqual({ 'index.html': '2', ...mine });
  });

  it.each([
    [
      'another disk fills up',
      () => {
        const move = vi.spyOn(fs, 'moveSync').mockImplementation((_, stage) => {
          fill({ 'index.html': 'half' }, stage);
          throw systemError('ENOSPC');
        });
        onTestFinished(() => move.mockRestore());
      },
    ],
    ['the last move fails', (out) => breaking('renameSync', 'ENOSPC', (_, to) => to === join(out, 'z.html'))],
  ])('stays whole when %s', async (_, sabotage) => {
    const out = fill({});
    await publish(out, { 'index.html': '1', 'a/b.html': '1', 'old.html': '1' });
    const state = () => [
      readdirSync(out, { recursive: true }).sort(),
      contentsOf(out),
      readBuilt('.stillplay-files', out),
    ];
    const before = state();
    sabotage(out);
    const next = { 'index.html': '2', 'a/b.html': '2', 'c/d.html': '2', 'z.html': '2' };
    await expect(publish(out, next)).rejects.toThrow('no space left on device. Nothing was changed.');
    expect(state()).toEqual(before);
  });

  it('waits while another build holds it, but not for one that was killed', async () => {
    const out = fill({});
    const lock = join(out, '.stillplay-lock');
    const told = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => told.mockRestore());
    mkdirSync(lock);
    const waiting = publish(out, { 'index.html': '1' });
    await new Promise((resolve) => setTimeout(resolve, 100));
    expect([contentsOf(out), told.mock.calls.join()]).toEqual([{}, expect.stringContaining('Waiting for another')]);
    rmdirSync(lock);
    await waiting;

    mkdirSync(lock);
    utimesSync(lock, 0, 0);
    await publish(out, { 'index.html': '2' });
    expect([contentsOf(out), existsSync(lock)]).toEqual([{ 'index.html': '2' }, false]);
  });

  it('never reaches outside, through a link or a doctored list', async () => {
    const parent = fill({ 'outside/page.html': 'mine' });
    const out = join(parent, 'out');
    await publish(out, { 'index.html': '1' });
    symlinkSync(join(parent, 'outside'), join(out, 'link'));
    for (const path of ['../outside/page.html', 'link/page.html']) {
      appendFileSync(join(out, '.stillplay-files'), `${checksum(Buffer.from('mine'))} ${path}\n`);
    }
    await publish(out, { 'index.html': '2' });
    await expect(publish(out, { 'link/new.html': '2' })).rejects.toThrow('link is in the way');
    expect(contentsOf(join(parent, 'outside'))).toEqual({ 'page.html': 'mine' });
  });
});
