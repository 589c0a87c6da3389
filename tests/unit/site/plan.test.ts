import { describe, expect, it } from 'vitest';
import { FILES, FOLDERS, planned } from '../../support/plans.ts';

const START = 'xox-oo6-x89';
const inFolders = (...folders) => folders.map((folder) => ({ folder, starts: [START] }));

describe('folders that would write the same file', () => {
  const editions = ['tic-tac-toe/engine', 'einstein/engine'];

  it.each([
    [FOLDERS, ['tic-tac-toe/rules'], 'a built-in edition and positions[0].folder ("tic-tac-toe/rules")'],
    [FOLDERS, ['einstein/engine-easy'], 'would write einstein/engine-easy/index.html. Choose another folder.'],
    [FOLDERS, ['a', `a/${START}`], `positions[0].folder ("a") and positions[1].folder ("a/${START}")`],
    [FILES, ['Puzzle', 'puzzle'], 'puzzle/index.html, which many disks cannot tell from Puzzle/index.html'],
    [FILES, ['Tic-Tac-Toe/engine'], 'a built-in edition'],
  ])('are refused: %#, %j', (hosting, folders, message) => {
    expect(() => planned({ hosting, editions, positions: inFolders(...folders) })).toThrow(message);
  });

  it('are told apart from folders that only nest', () => {
    const { pages } = planned({ hosting: FOLDERS, editions, positions: inFolders('a', 'a/b', 'tic-tac-toe') });
    expect(pages.map(({ path }) => path)).toEqual(
      expect.arrayContaining(['a/index', 'a/b/index', 'tic-tac-toe/index']),
    );
  });
});

describe("a host's pages", () => {
  const host = { name: 'Ann <&> Bo', home: '/blog/', links: [{ label: '<Imprint>', href: '/imprint?a=1&b="' }] };
  const site = planned({ host, editions: ['tic-tac-toe/engine', 'einstein/two-player'], positions: inFolders('a') });

  it.each(['a/index', `a/${START}`, 'tic-tac-toe/rules', 'tic-tac-toe/engine/index', 'einstein/two-player'])(
    'carry its name, its link home and its footer links, as text: %s',
    (path) => {
      const page = site.render(path);
      expect(page).toContain('· Ann &lt;&amp;&gt; Bo</title>');
      expect(page).toMatch(/<header><a[^>]* href="\/blog\/">Ann &lt;&amp;&gt; Bo<\/a>/);
      expect(page).toMatch(/<\/main><footer[^>]*><a href="\/imprint\?a=1&amp;b=&quot;">&lt;Imprint&gt;<\/a>/);
    },
  );

  it('lead home without a name too, and have neither masthead nor foot if there is nothing to put there', () => {
    expect(planned({ host: { home: '/' }, positions: inFolders('a') }).render('a/index')).toContain(
      'href="/">Home</a>',
    );
    expect(planned({ positions: inFolders('a') }).render('a/index')).not.toMatch(/<header|<footer/);
  });
});

describe('a site of its own', () => {
  const spec = { hasHome: true, editions: ['tic-tac-toe/engine', 'tic-tac-toe/easy'] };
  const site = planned({ ...spec, hosting: { ...FILES, root: '/play/', origin: 'https://example.org' } });

  it.each([
    ['', 'en', 'Your turn'],
    ['de/', 'de', 'Du bist dran'],
    ['zh/', 'zh-Hans', '轮到你了'],
  ])('has perfect tic-tac-toe under "%s", in %s', (folder, lang, status) => {
    const page = site.render(`${folder}tic-tac-toe/engine/index`);
    expect(page).toContain(`<html lang="${lang}">`);
    expect(page).toContain(status);
    expect(page.match(/rel="alternate" hreflang="[^>]*/g)).toEqual([
      'rel="alternate" hreflang="en" href="https://example.org/play/tic-tac-toe/engine/index.html"',
      'rel="alternate" hreflang="de" href="https://example.org/play/de/tic-tac-toe/engine/index.html"',
      'rel="alternate" hreflang="zh-Hans" href="https://example.org/play/zh/tic-tac-toe/engine/index.html"',
    ]);
  });

  it('switches language on the same board, and only where there is one to switch to', () => {
    const page = site.render('de/tic-tac-toe/engine/x23-4o6-789');
    expect(page).toContain('href="../../../tic-tac-toe/engine/x23-4o6-789.html" lang="en"');
    expect(page).toContain('href="../../../zh/tic-tac-toe/engine/x23-4o6-789.html" lang="zh-Hans"');
    expect(site.render('tic-tac-toe/easy/index')).not.toContain('hreflang');
  });

  it('gives English a folder when another language is the main one', () => {
    const homes = planned({ ...spec, lang: 'de' }).pages.filter(({ path }) => /^(\w\w\/)?index$/.test(path));
    expect(homes.map(({ path }) => path)).toEqual(['index', 'en/index', 'zh/index']);
  });
});
