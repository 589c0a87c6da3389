import { describe, expect, it } from 'vitest';
import { selfContainedDocument } from '../../../src/lib/markup/document.ts';
import { attribute, html } from '../../../src/lib/markup/html.ts';
import { fileLink, fileStem, pageLink, rootedAddress } from '../../../src/lib/page/site.ts';
import { ENGLISH } from '../../../src/lib/text/words.ts';

describe('markup', () => {
  it('keeps text as text, in elements and attributes', () => {
    const text = '"><b>&';
    expect(html`<p${attribute('title', text)}>${[text, html`<i></i>`]}</p>`.source).toBe(
      '<p title="&quot;&gt;&lt;b&gt;&amp;">&quot;&gt;&lt;b&gt;&amp;<i></i></p>',
    );
  });

  it('drops the characters that would break an SVG', () => {
    expect(html`${'a\u0000b\ufffec\uffffd😀'}`.source).toBe('a b c d😀');
  });

  it('lets no style sheet close its own element', () => {
    const [head] = selfContainedDocument({ words: ENGLISH, title: '' }, 'a{content:"</style>"}', '').split('<body>');
    expect(head.match(/<\/style>/g)).toHaveLength(1);
  });

  it("names the server's policy in a single file, until its styles hide that", () => {
    const file = selfContainedDocument({ words: ENGLISH, title: '' }, '', '');
    expect(file).toMatch(/<style>.unstyled{display:none}.*class="unstyled">.*Content-Security-Policy.*style-src/);
  });
});

describe('addresses', () => {
  const files = { format: 'file', trailingSlash: true, root: '/blog/games/' } as const;
  const folders = { ...files, format: 'directory' } as const;

  it('are relative between files', () => {
    expect(pageLink(files, 'einstein/3x3/index', 'einstein/rules')).toBe('../rules.html');
    expect(pageLink(files, 'index', 'einstein/3x3/index')).toBe('einstein/3x3/index.html');
    expect(fileLink(files, 'einstein/3x3/index', 'stillplay.css')).toBe('../../stillplay.css');
  });

  it("start from the root between folders, and follow the host's trailing slash", () => {
    expect(pageLink(folders, 'a/b', 'einstein/3x3/index')).toBe('/blog/games/einstein/3x3/');
    expect(pageLink({ ...folders, trailingSlash: false }, 'a/b', 'einstein/rules')).toBe('/blog/games/einstein/rules');
    expect(rootedAddress({ ...folders, root: '/', trailingSlash: false }, 'index')).toBe('/');
    expect(['a/index', 'a/b'].map((page) => fileStem(folders, page))).toEqual(['a/index', 'a/b/index']);
  });
});
