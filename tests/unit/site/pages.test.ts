import { describe, expect, it } from 'vitest';
import { loadStyles } from '../../../src/lib/files/user-modules.ts';
import { EDITION_IDS } from '../../../src/lib/games/index.ts';
import { notFoundDocument, sitemap } from '../../../src/lib/site/home.ts';
import { siteOf } from '../../../src/lib/site/plan.ts';
import { takeAway } from '../../support/board-games.ts';
import { FILES, planned } from '../../support/plans.ts';

describe('the 404 page', () => {
  it("has the host's name and links, and a way on in each language", () => {
    const host = { name: 'Klub', links: [{ label: 'Impressum', href: '/impressum' }] };
    const hosting = { ...FILES, root: '/spiel/' };
    const spec = { hosting, styles: loadStyles(), hasHome: true, editions: EDITION_IDS, lang: 'de', host };
    const page = notFoundDocument(siteOf(spec));
    expect(page).toContain('<title>Unter dieser Adresse ist nichts · Klub</title>');
    expect(page, 'words for a link that was cut in its file name').toMatch(/a link brought you.*cut short.*copy all/);
    expect(page).toMatch(/href="\/spiel\/index.html">Klub<.*href="\/impressum">Impressum</);
    expect(page).toMatch(
      /lang="en".*href="\/spiel\/en\/einstein\/engine-easy.html".*lang="zh-Hans".*href="\/spiel\/zh\//,
    );
    expect(page).not.toContain('/en/einstein/4x4');
  });
});

describe('the sitemap', () => {
  it('gives the full address of each page that describes itself, and of no board', () => {
    const hosting = { ...FILES, root: '/a/', origin: 'https://example.org' };
    const { pages } = planned({ hosting, hasHome: true, editions: ['tic-tac-toe/engine'] });
    const described = pages.filter((page) => page.render().includes('name="description"')).map(({ path }) => path);
    expect(sitemap(hosting, pages).match(/(?<=<loc>)[^<]*/g)).toEqual(
      [...described, 'how-it-works', 'example-article'].map((path) => `https://example.org/a/${path}.html`),
    );
  });
});

describe('the rules', () => {
  it('name only the editions that their language has', () => {
    const site = planned({ hasHome: true, editions: ['tic-tac-toe/engine', 'tic-tac-toe/easy', 'einstein/engine'] });
    expect(site.render('tic-tac-toe/rules')).toContain('The easy engine falls for it');
    expect(site.render('de/tic-tac-toe/rules')).not.toMatch(/leichte/i);
    expect(site.render('einstein/rules')).not.toContain('smaller boards');
  });
});

describe("a folder of one's own", () => {
  it('has the share image only if that shows its game', () => {
    const positions = [
      { folder: 'own', starts: ['6-0'], game: takeAway },
      { folder: 'grid', starts: ['xox-oo6-x89'] },
    ];
    const pictured = (spec) => {
      const site = planned({ positions, ...spec });
      return ['own', 'grid'].filter((folder) => site.render(`${folder}/index`).includes('og:image'));
    };
    expect(pictured({})).toEqual(['own']);
    expect(pictured({ editions: ['tic-tac-toe/engine'] })).toEqual(['grid']);
    expect(pictured({ hasHostsShareImage: true })).toEqual(['own', 'grid']);
  });

  it('does not tease a player who was lost from the start', () => {
    expect(planned({ positions: [{ folder: 'lost', starts: ['x2o-4o6-x8x'] }] }).render('lost/index')).not.toContain(
      '“',
    );
  });
});
