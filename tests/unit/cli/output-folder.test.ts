import { appendFileSync, cpSync, existsSync, mkdtempSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { filesIn, readBuilt } from '../../../scripts/built-site.ts';
import { checksum } from '../../../src/lib/cli/files.ts';
import { outputFolder } from '../../../src/lib/cli/output-folder.ts';
import { scratchFolder } from '../../support/command.ts';
import { writeAll } from '../../support/host-site.ts';

vi.mock('node:fs', { spy: true });

const fill = (files, folder = scratchFolder(onTestFinished)) => writeAll(folder, files);
const systemError = (code) => Object.assign(new Error(code), { code, errno: -constants.errno[code], syscall: 'write' });
const real = await vi.importActual('node:fs');

/** Makes one of the file system's functions fail for the calls that `fails` picks. */
function breaking(name, code, fails) {
  const method = { cpSync, mkdtempSync, renameSync }[name];
  method.mockImplementation((...args) => {
    if (fails(...args)) throw systemError(code);
    return real[name](...args);
  });
  onTestFinished(() => method.mockReset());
}

const publish = (out, files) => outputFolder(out).replaceWith(fill(files));
const contentsOf = (folder) =>
  Object.fromEntries(
    filesIn(folder).flatMap((file) => (file === '.stillplay-files' ? [] : [[file, readBuilt(file, folder)]])),
  );

describe('an output folder', () => {
  it("loses its own stale files, and keeps everyone else's", () => {
    const out = fill({ CNAME: 'mine', 'a/mine.html': 'mine' });
    publish(out, { 'index.html': '1', 'a/old.html': '1', 'b/c/old.html': '1', 'edited.html': '1' });
    fill({ 'edited.html': 'mine' }, out);
    expect(publish(out, { 'index.html': '22' })).toEqual({ pages: 1, files: 2, bytes: 2 });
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
    (obstacle) => {
      const out = fill({});
      publish(out, { 'index.html': '1' });
      fill(obstacle, out);
      expect(() => publish(out, { 'index.html': '2', 'z/page.html': '2' })).toThrow('is in the way');
      expect(contentsOf(out)).toEqual({ 'index.html': '1', ...obstacle });
    },
  );

  it("refuses someone else's site, or a file, before any work", () => {
    const out = fill({ 'index.html': 'mine' });
    expect(() => outputFolder(out)).toThrow('index.html is in the way');
    expect(() => outputFolder(join(out, 'index.html'))).toThrow('is not a folder');
    expect(() => outputFolder(join(out, 'index.html/below'))).toThrow('is a file, not a folder');
  });

  it('refuses a page that is in the way, or a folder that is read-only, before any work', () => {
    const out = fill({});
    publish(out, { 'index.html': '1', 'a/b.html': '1' });
    expect(outputFolder(out).isAllOurs()).toBe(true);
    fill({ 'a/mine.html': 'mine' }, out);
    expect(outputFolder(out).isAllOurs()).toBe(false);
    expect(() => outputFolder(out).assertRoomFor(['a/b.html', 'a/mine.html'])).toThrow('mine.html is in the way');

    breaking('mkdtempSync', 'EROFS', (path) => path.startsWith(join(out, 'a')));
    for (const folder of [out, join(out, 'a'), join(out, 'a/new/site')]) {
      expect(() => outputFolder(folder)).toThrow(/Cannot write to .*: read-only file system/);
    }
  });

  it('knows its files after git has converted their line endings', () => {
    const out = fill({});
    publish(out, { 'index.html': '1\n', 'old.html': '1\n' });
    fill(Object.fromEntries(filesIn(out).map((file) => [file, readBuilt(file, out).replaceAll('\n', '\r\n')])), out);
    publish(out, { 'index.html': '2\n' });
    expect(contentsOf(out)).toEqual({ 'index.html': '2\n' });
  });

  it("keeps the user's own hints for hosts, and never comes to own them", () => {
    const mine = { '.nojekyll': '', 'serve.json': 'mine' };
    const out = fill(mine);
    publish(out, { 'index.html': '1', '.nojekyll': '', 'serve.json': '{}' });
    publish(out, { 'index.html': '2' });
    expect(contentsOf(out)).toEqual({ 'index.html': '2', ...mine });
  });

  it.each([
    [
      'another disk fills up',
      (out) => {
        breaking('renameSync', 'EXDEV', (from) => !from.startsWith(out));
        breaking('cpSync', 'ENOSPC', (from) => from.endsWith('z.html'));
      },
    ],
    ['the last move fails', (out) => breaking('renameSync', 'ENOSPC', (_, to) => to === join(out, 'z.html'))],
  ])('stays whole when %s', (_, sabotage) => {
    const out = fill({});
    publish(out, { 'index.html': '1', 'a/b.html': '1', 'old.html': '1' });
    const state = () => [
      readdirSync(out, { recursive: true }).sort(),
      contentsOf(out),
      readBuilt('.stillplay-files', out),
    ];
    const before = state();
    sabotage(out);
    const next = { 'index.html': '2', 'a/b.html': '2', 'c/d.html': '2', 'z.html': '2' };
    expect(() => publish(out, next)).toThrow('no space left on device. Nothing was changed.');
    expect(state()).toEqual(before);
  });

  it('never reaches outside, through a link or a doctored list', () => {
    const parent = fill({ 'outside/page.html': 'mine' });
    const out = join(parent, 'out');
    publish(out, { 'index.html': '1' });
    symlinkSync(join(parent, 'outside'), join(out, 'link'));
    for (const path of ['../outside/page.html', 'link/page.html']) {
      appendFileSync(join(out, '.stillplay-files'), `${checksum(Buffer.from('mine'))} ${path}\n`);
    }
    publish(out, { 'index.html': '2' });
    expect(() => publish(out, { 'link/new.html': '2' })).toThrow('link is in the way');
    expect(contentsOf(join(parent, 'outside'))).toEqual({ 'page.html': 'mine' });
  });
});
