/** Markup, generated CSS and written CSS share names as bare strings. A slip in one would fail in silence. */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadStyles } from '../../../../../src/lib/files/user-modules.ts';
import { parsePosition } from '../../../../../src/lib/games/einstein/notation.ts';
import { onePageGame } from '../../../../../src/lib/games/einstein/one-page/index.ts';
import { BLUE } from '../../../../../src/lib/games/einstein/rules.ts';
import { ENGLISH } from '../../../../../src/lib/text/words.ts';
import { planned } from '../../../../support/plans.ts';

const site = planned({
  editions: ['einstein/two-player', 'einstein/engine', 'einstein/match'],
  host: { links: [{ label: 'Imprint', href: '/imprint' }] },
});
const start = parsePosition('00000-01000-00000-000a0-00000-r');
const embed = onePageGame.standalone({
  start,
  engine: BLUE,
  title: 'A',
  isFlipped: true,
  styles: loadStyles(),
  words: ENGLISH,
});
const rendered = (...paths) => paths.map((path) => site.render(`einstein/${path}`)).join('');
const editions = {
  'two-player': rendered('two-player', 'challenge', 'two-player-link', 'two-player.css', 'network.css'),
  engine: rendered('engine', 'engine-red', 'engine-link', 'best-of-seven/index', 'engine.css', 'network.css'),
  match: rendered('match/index', 'match/4-0', 'match/match.css', 'network.css'),
  embed,
};
const everything = Object.values(editions).join('');

const CLOCK = /^--wire-is-out-of-time$/;
const SENDING = /^--wire-is-sending$/;
const ADDRESS = /^--wire-(given-|is-given|is-addressed|is-invited)/;
const CAST = /^--wire-(drawn-column|cast)$/;
const SECOND_LAYOUT = /^--wire-is-blue-placed$/;
const HOSTED = /^--wire-(is-review-open|checked-units|is-red-placed)$/;

/** What an edition leaves at 0 or unset on purpose, since it lacks the feature. */
const LEFT_OUT = {
  'two-player': [CLOCK, CAST],
  engine: [CLOCK, SENDING, SECOND_LAYOUT],
  match: [ADDRESS, SENDING, CAST],
  embed: [CLOCK, ADDRESS, SENDING, CAST, SECOND_LAYOUT, HOSTED],
};

const all = (text, pattern) => new Set([...text.matchAll(pattern)].map(([, name]) => name));
const lacking = (wanted, present) => [...wanted].filter((name) => !present.has(name));

const setIn = (text) => all(text, /[{;"](--[\w-]+):/g);
const readIn = (text) => all(text, /(?:var|style)\((--[\w-]+)/g);

/** Read without a fallback, or by a query. */
const neededButUnset = (text) => lacking(all(text, /(?:var|style)\((--[\w-]+)[):]/g), setIn(text));

test.each(Object.keys(editions))('%s sets every property that it needs', (name) => {
  const isLeftOut = (property) => LEFT_OUT[name].some((feature) => feature.test(property));
  expect(neededButUnset(editions[name]).filter((property) => !isLeftOut(property))).toEqual([]);
});

// Unregistered, a property keeps its formula as text, which equals no number.
test.each(Object.keys(editions))('%s registers every property that it both calculates and queries', (name) => {
  const text = editions[name];
  const calculated = all(text, /[{;](--[\w-]+): ?(?:calc|min|max|clamp)\(/g);
  const queried = [...all(text, /style\((--[\w-]+)/g)].filter((property) => calculated.has(property));
  expect(queried.length).toBeGreaterThan(20);
  expect(lacking(queried, all(text, /@property (--[\w-]+)/g))).toEqual([]);
});

test.each(Object.keys(editions))('%s gives no length or word to a property that is an integer', (name) => {
  const text = editions[name];
  const integers = all(text, /@property (--[\w-]+)\{syntax: ?"<integer>"/g);
  const otherwise = all(text, /[{;](--[\w-]+): ?(?:[\d.]+[a-z%]+|[a-z-]+(?<!inherit))(?=[;}])/g);
  expect(otherwise.size).toBeGreaterThan(20);
  expect([...otherwise].filter((property) => integers.has(property))).toEqual([]);
});

test('a property with a fallback is set in some edition', () => {
  // Only a writer's own look gives pieces a rim.
  expect(lacking(readIn(everything), setIn(everything))).toEqual(['--sp-rim']);
});

test.each(['--wire-is-live', '--wire-is-out-of-time', '--wire-flipped'])(
  'a slip in setting %s in the match alone would be noticed',
  (name) => {
    const slipped = editions.match.replaceAll(new RegExp(`(?<!\\()${name}:`, 'g'), `${name}x:`);
    expect(lacking(neededButUnset(slipped), new Set(neededButUnset(editions.match)))).toEqual([name]);
  },
);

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
