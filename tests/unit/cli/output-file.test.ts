import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { outputFile } from '../../../src/lib/cli/output-file.ts';
import { scratchFolder } from '../../support/command.ts';

it('knows a single file of its own after git has converted its line endings, but not after an edit', () => {
  const path = join(scratchFolder(onTestFinished), 'game.html');
  const write = (text) => outputFile(path, ['.html']).write(Buffer.from(text));
  const change = (from, to) => writeFileSync(path, readFileSync(path, 'utf8').replaceAll(from, to));
  write('one\ntwo');
  change('\n', '\r\n');
  write('three');
  change('three', 'four');
  expect(() => write('five')).toThrow('is in the way');
});
