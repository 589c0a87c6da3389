import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { siteFolder } from '../../scripts/built-site.ts';
import { loadStyles } from '../../src/lib/files/user-modules.ts';
import { parsePosition } from '../../src/lib/games/einstein/notation.ts';
import { onePageGame } from '../../src/lib/games/einstein/one-page/index.ts';
import { BLUE } from '../../src/lib/games/einstein/rules.ts';
import { ENGLISH } from '../../src/lib/text/words.ts';
import { validationFaults } from '../support/validate.ts';

const read = (file) => readFileSync(join(siteFolder, 'einstein', file), 'utf8');
const linksAfterWins = (page) =>
  new Set([...page.matchAll(/"actions sp-(.).*?href="(.*?)"/g)].map(([, side, href]) => `${side} ${href}`));
const embed = (position, title = 'A position') =>
  onePageGame.standalone({ start: parsePosition(position), engine: BLUE, title, styles: loadStyles(), words: ENGLISH });

test.each(['two-player.html', 'match/index.html', 'engine.html', 'engine-red.html'])(
  '%s and its styles come to at most 75,000 bytes gzipped',
  (file) => {
    const sheets = [...read(file).matchAll(/rel="stylesheet" href="(.*?)"/g)].map(([, href]) => join(file, '..', href));
    expect(sheets).toEqual([expect.any(String), 'network.css']);
    expect([file, ...sheets].reduce((bytes, part) => bytes + gzipSync(read(part)).length, 0)).toBeLessThanOrEqual(
      75_000,
    );
  },
);

test('the engine page does not claim perfection', () => {
  expect(read('engine.html')).toContain('strong, not perfect');
});

test.each(['two-player.css', 'engine.css', 'match/match.css', 'network.css'])(
  '%s does without abs() and sign()',
  (file) => {
    expect(read(file)).not.toMatch(/\b(abs|sign)\(/);
  },
);

describe('the match', () => {
  const fileOf = (a, b) => (a + b === 0 ? 'index.html' : `${a}-${b}.html`);
  const open = [0, 1, 2, 3].flatMap((a) => [0, 1, 2, 3].map((b) => [a, b]));
  const decided = [0, 1, 2, 3].flatMap((lost) => [
    [4, lost],
    [lost, 4],
  ]);
  const files = [...open, ...decided].map(([a, b]) => fileOf(a, b));

  test('has one page for each score, with a title of its own', () => {
    const built = readdirSync(join(siteFolder, 'einstein/match')).filter((file) => file.endsWith('.html'));
    expect(built.sort()).toEqual(files.toSorted());
    expect(new Set(files.map((file) => read(`match/${file}`).match(/<title>.*?</)[0])).size).toBe(files.length);
  });

  test.each(open)('at %i-%i has the right starter, no Undo, and links each win to the next score', (a, b) => {
    const page = read(`match/${fileOf(a, b)}`);
    expect(page.match(/class="draw roll sp-(\w+)/)[1]).toBe([1, 4, 5].includes(a + b + 1) ? 'red' : 'blue');
    expect(page).not.toMatch(/undo/i);
    expect(linksAfterWins(page)).toEqual(new Set([`r ${fileOf(a + 1, b)}`, `b ${fileOf(a, b + 1)}`]));
  });

  test.each(decided)('at %i-%i names the winner and has no game', (a, b) => {
    const page = read(`match/${fileOf(a, b)}`);
    expect(page).toContain(`Player ${a > b ? 'A' : 'B'} wins the match`);
    expect(page).not.toContain('data-board');
  });
});

test.each([
  ['index', 'red', '1-0.html', '0-1.html'],
  ['easy-1-1', 'blue', 'easy-2-1.html', 'easy-1-2.html'],
  ['medium-3-3', 'blue', 'medium.html', 'medium.html'],
])('the best of seven at %s starts with %s, and a win links to %s, a loss to %s', (name, starter, won, lost) => {
  const page = read(`best-of-seven/${name}.html`);
  expect(page.match(/class="draw roll sp-(\w+)/)[1]).toBe(starter);
  expect(linksAfterWins(page)).toEqual(new Set([`r ${won}`, `b ${lost}`]));
});

describe('an embed', () => {
  test('is valid, escapes its title, and neither loads nor links to anything', () => {
    const page = embed('00000-01000-00000-000a0-00000-b', '<script> & co');
    expect(validationFaults(page)).toEqual([]);
    expect(page).not.toMatch(/<script|<a |src=|url\(|@import/);
    expect(page.match(/href=".*?"/g)).toEqual(['href="data:,"']);
  });

  test('has room for the longest game from its position, and no more', () => {
    // Each stone is six steps from its goal, so the computer, which starts, has won before your sixth move.
    expect(embed('00000-01000-00000-000a0-00000-b').match(/<label data-move="1d"/g)).toHaveLength(5);
  });

  test.each(['130-60f-0ac-r', '00000-0a000-00000-00000-00001-b'])('refuses %s', (position) => {
    expect(onePageGame.canPlay(parsePosition(position))).toBe(false);
  });
});
