import { appendFileSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { filesIn, readBuilt } from '../../../scripts/built-site.ts';
import { checksum } from '../../../src/lib/cli/files.ts';
import { outputFolder } from '../../../src/lib/cli/output-folder.ts';
import { scratchFolder } from '../../support/command.ts';

function fill(files, folder = scratchFolder(onTestFinished)) {
  for (const [file, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), contents);
  }
  return folder;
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
