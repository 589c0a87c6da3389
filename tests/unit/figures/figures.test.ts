import postcss from 'postcss';
import { describe, expect, it } from 'vitest';
import hexapawn from '../../../examples/host-site/src/hexapawn.ts';
import { HOSTILE } from '../../support/command.ts';
import { article, ENDGAME, hostPage, SHORT_GAME, STYLES } from '../../support/figures.ts';
import { SCRIPTING } from '../../support/pages.ts';
import { validationFaults } from '../../support/validate.ts';

const EXAMPLES = {
  diagram: { position: ENDGAME, roll: 4 },
  playable: { position: 'xox-oo6-x89' },
  puzzle: { position: 'x2o-4o6-78x' },
  replay: { record: SHORT_GAME, analyse: true },
  tree: { position: '100-0a0-00b-r', depth: 2 },
};

describe.each(Object.entries(EXAMPLES))('a %s', (kind, properties) => {
  it('refuses an unknown property, and lists those it has', () => {
    expect(() => article().figure(kind, { ...properties, captoin: 'x' })).toThrow(
      /no property "captoin"\. It takes .*caption/,
    );
  });

  it("lets Astro's own properties and absent values pass", () => {
    expect(
      article().figure(kind, { ...properties, 'data-astro-cid-abc': true, caption: false, title: null }),
    ).not.toContain('figcaption');
  });

  it("is valid HTML with no inline style, and keeps the writer's words as text", () => {
    const markup = article().figure(kind, { ...properties, title: HOSTILE, caption: HOSTILE });
    expect(validationFaults(hostPage(markup))).toEqual([]);
    expect(markup).not.toMatch(SCRIPTING);
    expect(markup).not.toMatch(/<style| style=/);
    expect(markup).toMatch(/<figcaption>&lt;\/title&gt;[^<]*<\/figcaption><\/figure>$/);
  });

  it("leaves a description and a full link after a feed's sanitiser", () => {
    const markup = article({ article: 'https://example.org/post/' }).figure(kind, properties);
    const sanitised = markup
      .replace(/<(svg|iframe)\b.*?<\/\1>/gs, '')
      .replace(/<(?!\/?[pa][ >])[^>]*>| (class|dir)="[^"]*"/g, '');
    expect(sanitised).toMatch(
      /^<p>[^<]*\d by \d\. (Red|X): [^<]* to move\.[^<]*<a href="https:\/\/example\.org\/post\/[^"]+">[^<]+<\/a><\/p>/,
    );
  });

  it('has only prefixed classes', () => {
    const names = [
      ...article()
        .figure(kind, properties)
        .matchAll(/class="([^"]*)"/g),
    ].flatMap(([, list]) => list.split(' '));
    expect(names.filter((name) => !/^(stillplay|sp)-/.test(name))).toEqual([]);
    expect(names).toContain(`stillplay-${kind}`);
  });

  it("speaks the language that it is given, and marks the writer's own", () => {
    expect(article().figure(kind, { ...properties, lang: 'zh' })).toMatch(/^<figure [^>]*lang="zh-Hans".*轮到/s);
    const messages = { 'en-GB': { 'status.toMove': '{side} be movin’' } };
    const pirate = article({ messages }).figure(kind, { ...properties, lang: 'en-GB' });
    expect(pirate).toMatch(/^<figure [^>]*lang="en-GB".*be movin’/s);
    const french = article({ pageLang: 'fr' }).figure(kind, { ...properties, caption: 'Voilà' });
    expect(french).toMatch(/^<figure [^>]*lang="en".*<figcaption lang="fr">/s);
  });
});

describe('a figure', () => {
  it.each([
    ['diagram', { position: ENDGAME, roll: 7 }, /cannot have 7 as its "roll"\. Give a face of the die, from 1 to 6/],
    ['diagram', { position: ENDGAME, roll: 0 }, /cannot have 0 as its "roll"/],
    ['diagram', { position: ENDGAME, flip: 'yes' }, /"yes" as its "flip"\. Give true or false/],
    ['diagram', { position: ENDGAME, arrows: [{ from: 'c1' }] }, /as its "arrows"\. Give a list/],
    ['diagram', { position: ENDGAME, theme: 'sepia' }, /"theme"\. Give auto, light or dark/],
    ['diagram', { position: ENDGAME, lang: 'tlh' }, /no language "tlh"/],
    ['diagram', { position: ENDGAME, game: 'chess' }, /No game has the id "chess"/],
    ['diagram', { position: ENDGAME, game: 'tic-tac-toe' }, /is of Einstein, but "game" says "tic-tac-toe"/],
    ['diagram', {}, /needs the property "position"/],
    ['diagram', { position: '123-456-789', roll: 3 }, /no die is rolled/],
    ['diagram', { position: '000-0a0-001-b', roll: 3 }, /the game is over/],
    ['diagram', { position: ENDGAME, arrows: 'c1f1' }, /arrow "c1f1" .* from a1 to e5\./],
    ['diagram', { position: ENDGAME, arrows: 'c1c1' }, /another that it ends on/],
    ['diagram', { position: ENDGAME, marks: '5' }, /mark "5"/],
    ['diagram', { position: '123-456-789', marks: 10 }, /cells from 1 to 9/],
    ['diagram', { position: ENDGAME, lastMove: 'b3a4' }, /Nothing stands on a4/],
    ['playable', { position: '123-456-789', roll: 2 }, /no die is rolled/],
    ['puzzle', { position: ENDGAME }, /needs a roll/],
    ['puzzle', { position: 'xxx-oo6-789' }, /the game is over/],
    ['replay', { record: SHORT_GAME, at: 6 }, /cannot open at ply 6\. Choose from 0, the start, to 5/],
    ['replay', { record: SHORT_GAME, at: -1 }, /as its "at"/],
  ])('refuses a %s with %j', (kind, properties, message) => {
    expect(() => article().figure(kind, properties)).toThrow(message);
  });

  it('has a style sheet that reaches nothing outside it', () => {
    const rules = STYLES.figures
      .replace(/@keyframes (?:stillplay|sp)-[^{]*\{(?:[^{}]*\{[^}]*\})*\}/g, '')
      .replaceAll(':not(#stillplay-weight#stillplay-weight)', '');
    const selectors = [...rules.matchAll(/(?<=^|[{}])([^@{}][^{}]*)\{/g)].flatMap(([, list]) =>
      postcss.list.comma(list),
    );
    expect(selectors.length).toBeGreaterThan(50);
    expect(selectors.filter((selector) => !/^(:(where|is)\()?(\.vp-raw\)>)?\.stillplay-/.test(selector))).toEqual([]);
    expect(rules.match(/--(?!stillplay-|sp-)[a-z][\w-]*/g)).toBeNull();
  });
});

describe('a diagram', () => {
  const draw = (properties) => article({ ownGames: [hexapawn] }).figure('diagram', properties);
  const altOf = (properties) => /<title>(.*)<\/title>/.exec(draw(properties))[1];
  const shapesOf = (properties) => /<\/title>(.*)<\/svg>/.exec(draw(properties))[1].replace(/<text.*?<\/text>/g, '');

  it('says all that it draws', () => {
    expect(
      altOf({
        position: '100-0a0-00b-r',
        roll: 2,
        arrows: ['a3b2', 'A3-B3'],
        marks: 'c1, a1',
        lastMove: 'c2b2',
        flip: true,
      }),
    ).toBe(
      'Einstein, 3 by 3. Red: 1 on a3. Blue: 1 on b2, 2 on c1. Red to move. The die shows 2. Last move: c2 to b2. Arrows: a3 to b2, a3 to b3. Marked: c1, a1. Seen from the other side.',
    );
    expect(altOf({ position: 'xxx-oo6-789', marks: 6 })).toMatch(
      /X wins\. Three from top left to top right\. Marked: right\.$/,
    );
  });

  it("draws the moves of its roll, or of a pasted address's, unless it has arrows of its own", () => {
    const position = `https://example.org/einstein/endgames/${ENDGAME}.html#roll-1`;
    expect(altOf({ position })).toMatch(/The die shows 1\. Arrows: d1 to e1\.$/);
    expect(altOf({ position, roll: '3' })).toMatch(/The die shows 3\. Arrows: c1 to d1\.$/);
    expect(altOf({ position, arrows: [] })).toMatch(/The die shows 1\.$/);
  });

  it('draws each thing that it is given', () => {
    const changes = [
      {},
      { position: '100-0a0-00b-b' },
      { roll: 1, arrows: [] },
      { roll: 2, arrows: [] },
      { roll: 2 },
      { arrows: 'a3b2' },
      { marks: 'b2' },
      { lastMove: 'c2b2' },
      { flip: true },
    ];
    const pictures = changes.map((change) => shapesOf({ position: '100-0a0-00b-r', ...change }));
    expect(new Set(pictures).size).toBe(changes.length);
  });

  it('turns the board half round to flip it', () => {
    const redStone = (flip) =>
      /translate\((\d+ \d+)\)"><rect x="-37" y="-34" width="74" height="74" rx="37"/.exec(
        shapesOf({ position: '010-0a0-000-r', flip }),
      )[1];
    expect([redStone(false), redStone(true)]).toEqual(['158 58', '158 258']);
  });

  it('draws stones for a game of its own, and marks only for tic-tac-toe', () => {
    const cross = 'M-24-24L24 24';
    expect(shapesOf({ position: 'x23-456-789' })).toContain(cross);
    const pawns = shapesOf({ position: 'bbb-000-rrr-r', game: 'hexapawn' });
    expect(pawns).not.toContain(cross);
    // Three pawns, and the side to move.
    expect(pawns.match(/rx="37" fill="var\(--stillplay-red,/g)).toHaveLength(4);
  });
});

describe('a playable', () => {
  it("frames the site's page with its roll and theme, and offers a way back", () => {
    const { figure, files } = article({ pageOf: ({ roll }) => `board.html#roll-${roll}` });
    const markup = figure('playable', { position: ENDGAME, roll: 4, theme: 'dark' });
    expect(markup).toMatch(
      /<iframe src="board.html#roll-4"[^>]* height="448"[^>]* name="([\w-]+)".*href="board.html#roll-4" target="\1"/,
    );
    expect(files.size).toBe(0);
  });

  it("frames no page of the site's that is fixed in another theme", () => {
    const { figure } = article({ pageOf: () => 'board.html', theme: 'light' });
    expect(figure('playable', { position: 'xox-oo6-x89' })).toContain('src="board.html"');
    expect(figure('playable', { position: 'xox-oo6-x89', theme: 'dark' })).toContain('src="xox-oo6-x89');
  });

  it('adds a file where the site has no page, in its own theme', () => {
    const { figure, files } = article();
    const markup = figure('playable', { position: 'xox-oo6-x89', theme: 'light' });
    const [[name, document]] = files;
    expect(markup).toContain(`<iframe src="${name}"`);
    expect(document).not.toContain('prefers-color-scheme');
  });
});
