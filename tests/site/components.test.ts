import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ENDGAME, SHORT_GAME, textOf } from '../support/figures.ts';
import { hostSite } from '../support/host-site.ts';

// A page with styles of its own makes Astro hand a property to every component.
const post = `---
import { AnswerKey, Diagram, Playable, Puzzle, Replay } from 'stillplay/components';
const record = ${JSON.stringify(SHORT_GAME)};
---
<html><head><title>Host</title><style>p { color: green }</style></head><body>
  <Diagram position="130-60f-0ac-r" roll={3} arrows={['b3c2']} flip caption="A caption" />
  <Playable position="xox-oo6-x89" theme="light" />
  <Puzzle position="${ENDGAME}" roll={4}>Take your <em>own</em> stone.<p slot="5d5">Too <i>greedy</i>.</p></Puzzle>
  <Replay record={record} at={1} />
  <Replay record={record} at={1} />
  <Puzzle position="123-456-789" lang="zh" />
  <AnswerKey />
</body></html>`;

describe("components in a host's site with a content policy", () => {
  const host = hostSite(afterAll, {
    hasPolicy: true,
    config: { site: 'https://example.org', base: '/blog', i18n: { defaultLocale: 'en', locales: ['en', 'de', 'fr'] } },
    files: {
      ...Object.fromEntries(['', 'de/', 'fr/'].map((locale) => [`src/pages/${locale}post.astro`, post])),
      'src/pages/sheet.astro': `---\nimport { Worksheet } from 'stillplay/components';\n---\n<Worksheet puzzles={['race/#p3', '${ENDGAME}#roll-4']} />`,
    },
  });
  const read = (file: string) => readFileSync(join(host.out, file), 'utf8');
  const figuresIn = (locale = '') => read(`${locale}post/index.html`).match(/<figure.*?<\/figure>/gs);
  let log = '';
  beforeAll(async () => {
    const result = await host.build();
    expect(result.status, result.log).toBe(0);
    log = result.log;
  });

  it('take all their styles from one sheet that the policy allows', () => {
    expect(read('post/index.html')).toMatch(/style-src 'self'/);
    expect(figuresIn()).toHaveLength(7);
    for (const figure of figuresIn()) {
      expect(figure).toContain('<link rel="stylesheet" href="/blog/games/figures.css">');
      expect(figure).not.toMatch(/<style| style=/);
    }
    expect(read('games/figures.css')).toMatch(/\.stillplay-playable>iframe[^{]*\{[^}]*width:100%/);
  });

  it('make a worksheet with its key', () =>
    expect(read('sheet/index.html').match(/ data-puzzle=|class="stillplay-entry"/g)).toHaveLength(4));

  it("follow the page's locale where there are words for it, and frame a board in that language", () => {
    const languagesIn = (locale) => figuresIn(locale).map((figure) => /^<figure [^>]*lang="([^"]*)"/.exec(figure)[1]);
    expect(languagesIn('de/')).toEqual(['de', 'de', 'de', 'de', 'de', 'zh-Hans', 'de']);
    expect(languagesIn('fr/')).toEqual(['en', 'en', 'en', 'en', 'en', 'zh-Hans', 'en']);
    expect(figuresIn('fr/')[0]).toContain('<figcaption lang="fr">');
    const [, file] = /<iframe src="\/blog\/([^"]*)"/.exec(figuresIn('de/')[1]);
    expect(read(file)).toContain('<html lang="de">');
  });

  it("show a puzzle's children as its explanations, play on in a file, and number a key in the page's order", () => {
    const puzzle = figuresIn()[2];
    expect(puzzle).toMatch(/stillplay-explanation">Take your <em[^>]*>own<\/em> stone\./);
    expect(puzzle).toMatch(/stillplay-explanation"><p[^>]*>Too <i[^>]*>greedy/);
    expect(read(/stillplay-play-on" href="\/blog\/([^?#]*)/.exec(puzzle)[1])).toMatch(
      /href="\/blog\/post\/?#stillplay-/,
    );
    expect(textOf(figuresIn()[6])).toMatch(/Puzzle 1 Red rolled 4 .* Take your own stone\. .*第2题/);
    expect(log).toMatch(/\/blog\/post\/?: No move is clearly best in the puzzle 123-456-789/);
  });

  it('share no id, and link to their own place in the article', () => {
    const ids = read('post/index.html').match(/ id="[^"]*"/g);
    expect(new Set(ids).size).toBe(ids.length);
    const [diagram] = figuresIn();
    expect(diagram).toMatch(/^<figure [^>]*id="([^"]*)".*<a href="https:\/\/example\.org\/blog\/post\/?#\1">/s);
    expect(textOf(diagram)).toContain('Arrows: b3 to c2. Seen from the other side.');
  });
});
