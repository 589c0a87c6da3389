import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { commandFolder } from '../support/command.ts';
import { builtFiles, deadLinks } from '../support/pages.ts';

const { folder, run } = commandFolder(afterAll);

// Each replaces the one before, so what that left behind would show too.
it.each([
  [
    'einstein/puzzles,tic-tac-toe/learn,tic-tac-toe/engine-first',
    'de',
    ['einstein/puzzles', 'tic-tac-toe/engine-first', 'tic-tac-toe/learn'],
    ['en', 'zh'],
  ],
  ['tic-tac-toe/easy', 'en', ['tic-tac-toe/easy'], []],
])('builds only %s, with no dead link', async (editions, lang, folders, languages) => {
  const site = ['--site', 'https://example.org/club/', '--lang', lang];
  const { status, stderr } = await run(['build', '--out', 'site', '--editions', editions, ...site]);
  expect([status, stderr]).toEqual([0, '']);
  const files = builtFiles(join(folder, 'site'));
  const found = (pattern) => [...new Set([...files.keys()].flatMap((file) => pattern.exec(file)?.[0] ?? []))].sort();
  expect(found(/^[\w-]{3,}\/[\w-]+(?=\/)/)).toEqual(folders);
  expect(found(/^\w\w(?=\/)/)).toEqual(languages);
  files.set('sitemap.html', files.get('sitemap.xml').replace(/<loc>(.*?)<\/loc>/g, '<a href="$1">'));
  expect(deadLinks(files, '/club/')).toEqual([]);
  expect(files.get('how-it-works.html')).toMatch(/but\s+the perfect engine\s+needs only\s221 pages/);
});
