import { expect, it } from 'vitest';
import { ENDGAMES } from '../../../src/lib/games/einstein/puzzles/book.ts';
import { EDITION_IDS } from '../../../src/lib/games/index.ts';
import { readPosition } from '../../../src/lib/games/read-position.ts';
import { fileStem } from '../../../src/lib/page/site.ts';
import { defaultSiteLink } from '../../../src/lib/site/position-links.ts';
import { referencesIn } from '../../support/pages.ts';
import { FILES, FOLDERS, planned } from '../../support/plans.ts';

const SITE = new URL('https://example.org/');

const addressesOf = ({ pages }, hosting) => new Set(pages.map(({ path }) => `/${fileStem(hosting, path)}.html`));
const fileAt = (address, from) => new URL(address, new URL(from, SITE)).pathname.replace(/\/$/, '/index.html');

// A page links to another edition if that is there, so each is tried where none is. Built sites are crawled too.
it.each(EDITION_IDS)('a site of only %s links to no other edition', (id) => {
  const plan = planned({ hasHome: true, editions: [id] });
  const existing = addressesOf(plan, FILES).add('/how-it-works.html').add('/example-article.html');
  // Boards are alike, and the translations' home pages stand for the rest.
  const tried = plan.pages.filter(
    ({ path }, index) =>
      /^(de|zh)\/index$/.test(path) ||
      (!/^(de|zh)\//.test(path) && (!/\d/.test(path.replace(id, '')) || index % 50 === 0)),
  );
  const targets = tried.flatMap(({ path, render }) =>
    [...new Set(referencesIn(render()))].filter((href) => href.includes('.html')).map((href) => fileAt(href, path)),
  );
  expect(targets.length).toBeGreaterThan(5);
  expect([...new Set(targets)].filter((file) => !existing.has(file))).toEqual([]);
});

it('speaks only of the games and languages that are there', () => {
  const { pages, render } = planned({ hasHome: true, editions: ['tic-tac-toe/easy'] });
  expect(render('index')).not.toMatch(/Einstein|Roll the die|<h2>(Play|Learn)|class="languages"/);
  expect(pages.filter(({ path }) => !path.startsWith('tic-tac-toe/')).map(({ path }) => path)).toEqual(['index']);
});

it.each([
  { hosting: FILES, hasHome: true },
  { hosting: FOLDERS, hasHome: false },
])('gives links that exist in the $hosting.format format, in any language', ({ hosting, hasHome }) => {
  const editions = ['einstein/two-player', 'einstein/engine', 'tic-tac-toe/engine'];
  const existing = addressesOf(planned({ hosting, hasHome, editions }), hosting);
  for (const [name, engine] of [
    [ENDGAMES[0].position, 1],
    [ENDGAMES[0].position, null],
    ['x23-4o6-789', 1],
  ]) {
    for (const lang of ['en', 'de']) {
      const { href } = defaultSiteLink(readPosition(name), engine, SITE, lang, { editions, format: hosting.format });
      expect(existing.has(fileAt(href, '')), href).toBe(true);
    }
  }
});
