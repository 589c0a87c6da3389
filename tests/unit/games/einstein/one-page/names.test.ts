/** Markup, generated CSS and written CSS share names as bare strings. A slip in one would fail in silence. */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadStyles } from '../../../../../src/lib/files/sheets.ts';
import { parsePosition } from '../../../../../src/lib/games/einstein/notation.ts';
import { onePageGame } from '../../../../../src/lib/games/einstein/one-page/index.ts';
import { BLUE } from '../../../../../src/lib/games/einstein/rules.ts';
import { ENGLISH } from '../../../../../src/lib/text/words.ts';
import { planned } from '../../../../support/plans.ts';

const site = planned({ editions: ['einstein/two-player', 'einstein/engine', 'einstein/match'] });
const start = parsePosition('00000-01000-00000-000a0-00000-r');
const embed = onePageGame.standalone({ start, engine: BLUE, title: 'A', styles: loadStyles(), words: ENGLISH });
const sheets = ['two-player.css', 'engine.css', 'match/match.css', 'network.css'].map((path) =>
  site.render(`einstein/${path}`),
);
const pages = ['two-player', 'engine-link', 'match/index', 'match/4-0'].map((path) => site.render(`einstein/${path}`));
const everything = [...sheets, ...pages, embed].join('');

const all = (text, pattern) => new Set([...text.matchAll(pattern)].map(([, name]) => name));
const lacking = (wanted, present) => [...wanted].filter((name) => !present.has(name));

const readButNeverSet = (text) => lacking(all(text, /(?:var|style)\((--[\w-]+)/g), all(text, /[{;"](--[\w-]+):/g));

test('every property that is read is set somewhere', () => {
  expect(readButNeverSet(everything)).toEqual([]);
});

test.each(['--is-live', '--is-out-of-time', '--ring'])('a slip in setting %s would be noticed', (name) => {
  const slipped = everything.replaceAll(new RegExp(`(?<!\\()${name}:`, 'g'), `${name}x:`);
  expect(readButNeverSet(slipped)).toEqual([name]);
});

test('every class that the written CSS selects is in the markup', () => {
  const folder = new URL('../../../../../src/lib/games/einstein/one-page/', import.meta.url);
  const written = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.css'))
    .map((file) => readFileSync(new URL(file, folder), 'utf8').replaceAll(/\/\*.*?\*\/|@import.*?;/gs, ''));
  const selected = all(written.join(''), /\.([a-z][\w-]*)/g);
  const used = new Set([...all(everything, /class="(.*?)"/g)].flatMap((names) => names.split(' ')));
  expect(selected.size).toBeGreaterThan(50);
  expect(lacking(selected, used)).toEqual([]);
});
