import { expect, it } from 'vitest';
import { ENDGAMES } from '../../../src/lib/games/einstein/puzzles/book.ts';
import { readPosition } from '../../../src/lib/games/read-position.ts';
import { defaultSiteLink, findPlace } from '../../../src/lib/site/position-links.ts';

const OPENING = '12300-45000-6000a-000bc-00def-r';
const PUZZLE = ENDGAMES[0].position;
const [FIRST, SECOND] = [0, 1];

it.each([
  ['x23-4o6-789', SECOND, /^tic-tac-toe\/engine\/x23-4o6-789$/],
  ['x23-4o6-789', null, /^tic-tac-toe\/two-player\/x23-4o6-789$/],
  [PUZZLE, SECOND, new RegExp(`^einstein/endgames/${PUZZLE}#roll-4$`)],
  [PUZZLE, null, /^einstein\/two-player-link\?\d+#at:~:.*roll4/],
  [OPENING, SECOND, /^einstein\/engine-link\?/],
  [OPENING, FIRST, /^einstein\/engine-red-link\?/],
  ['00000-0a000-00000-00000-00001-b', null, /^einstein\/two-player-link\?(?!.*roll)/],
])('finds %s against engine %s, with its roll if a die is to be rolled', (name, engine, expected) => {
  const { page, suffix } = findPlace({ ...readPosition(name), roll: 4 }, engine);
  expect(page + suffix).toMatch(expected);
});

it('keeps to the editions that a site has', () => {
  expect(findPlace(readPosition(PUZZLE), SECOND, ['einstein/engine']).page).toBe('einstein/engine-link');
  expect(findPlace(readPosition(PUZZLE), null, ['einstein/engine'])).toBeUndefined();
  expect(findPlace(readPosition('130-60f-0ac-r'), null)).toBeUndefined();
});

it.each(['games', 'games/', 'games/index.html', 'games/?from=chat#top'])(
  'takes /%s for the root of the site',
  (path) => {
    expect(defaultSiteLink(readPosition('x23-4o6-789'), SECOND, new URL(`https://example.org/${path}`))).toEqual({
      href: 'https://example.org/games/tic-tac-toe/engine/x23-4o6-789.html',
      lang: 'en',
    });
  },
);

it('prefers a page in the language asked for, and otherwise names the English one', () => {
  const linkTo = (name, engine, lang) =>
    defaultSiteLink(readPosition(name), engine, new URL('https://example.org'), lang);
  expect(linkTo(PUZZLE, SECOND, 'zh-Hans')).toEqual({
    href: expect.stringContaining('https://example.org/zh/einstein/engine-link.html?'),
    lang: 'zh-Hans',
  });
  expect(linkTo('x23-4o6-789', null, 'de')).toEqual({
    href: 'https://example.org/tic-tac-toe/two-player/x23-4o6-789.html',
    lang: 'en',
  });
});
