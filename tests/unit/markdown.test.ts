import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import rehypeStringify from 'rehype-stringify';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { describe, expect, it, onTestFinished } from 'vitest';
import hexapawn from '../../examples/host-site/src/hexapawn.ts';
import { mdxWithFigures } from '../../src/lib/fences/parsers.ts';
import { markdownItStillplay, remarkStillplay } from '../../src/lib/markdown.ts';
import { scratchFolder } from '../support/command.ts';
import { writeAll } from '../support/host-site.ts';
import { SCRIPTING } from '../support/pages.ts';

const block = (kind, ...lines) => `\`\`\`stillplay ${kind}\n${lines.join('\n')}\n\`\`\`\n`;

/** Each as its manual sets it up. remark's pipeline lets no raw HTML through. */
const PIPELINES = {
  remark(options) {
    const processor = unified().use(remarkParse).use(remarkStillplay, options).use(remarkRehype).use(rehypeStringify);
    return (value, path) => String(processor.processSync({ value, path }));
  },
  'markdown-it'(options) {
    const parser = new MarkdownIt({ html: true }).use(markdownItStillplay, options);
    return (text, path) => parser.render(text, { path });
  },
};

describe.each(Object.entries(PIPELINES))('fenced blocks in %s', (_, pipeline) => {
  const render = pipeline({ games: [hexapawn], site: 'https://example.org/games/' });

  it('become figures with one sheet between them, and other code stays code', () => {
    const quoted = block('', 'bbb-000-rrr-r', 'game: hexapawn').replace(/^(?=.)/gm, '> ');
    const others = `\`\`\`\`md\n${block('diagram', 'nonsense')}\`\`\`\`\n\n<!-- <Diagram position="a"> -->\n\n\`<Replay record="">\``;
    const page = render([block('diagram', 'x23-4o6-789', 'caption: Game #3: <script>'), quoted, others].join('\n'));
    expect(page.match(/<figure|<style|<pre/g)).toEqual(['<figure', '<style', '<figure', '<pre']);
    expect(page).toMatch(/<svg[^>]* viewBox=.*Game #3: (&lt;|&#x3C;)script/s);
    expect(page).not.toMatch(SCRIPTING);
  });

  it('read a drawn position, and properties as YAML would have them', () => {
    const altOf = (...lines) =>
      /<title[^>]*>(.*?)<\/title>.*<figcaption>(.*?)</s.exec(render(block('diagram', ...lines))).slice(1);
    const plain = altOf('position: 130-60f-0ac-r', 'roll: 3', 'arrows: b3c2 b3b2', 'caption: Why: this');
    expect(
      altOf('roll: 3', '1 3 .', '6 . f', '. a c', 'red', 'arrows: [b3c2, "b3b2"]', 'caption: "Why: this"'),
    ).toEqual(plain);
    expect(altOf('[Play](/130-60f-0ac-r.html#roll-3)', 'arrows: b3c2 b3b2', 'caption: Why: this')).toEqual(plain);
    expect(altOf('130-60f-0ac', 'Turn: red', 'roll:3', 'ARROWS : b3c2 b3b2', 'Caption：Why: this')).toEqual(plain);
    expect(altOf('  roll: 3', '  arrows: b3c2', '    b3b2', '  caption: Why: this', '  130-60f-0ac-r')).toEqual(plain);
    expect(altOf('130-60f-0ac-r', 'last_move: c1b1', 'caption: A')).toEqual(
      altOf('130-60f-0ac-r', 'lastMove: c1b1', 'caption: A'),
    );
    expect(
      altOf(
        'position: |',
        '  130',
        '  60f',
        '  0ac r',
        'arrows:',
        '  - b3c2',
        '  - b3b2',
        'roll: 3',
        'caption:',
        '  Why: this',
      ),
    ).toEqual(plain);
  });

  it("read the book's addresses, alone or as a worksheet", () => {
    const page = render(
      block('puzzle', 'race/#p3') + block('worksheet', 'title: A', 'race.html#p3', '', 'xx3-oo6-789'),
    );
    const [alone, ...listed] = page.match(/data-puzzle="[^"]*/g);
    expect(listed).toEqual([alone, 'data-puzzle="xx3-oo6-789']);
  });

  it('make a puzzle of a record, and name the move that was played', () => {
    const page = render(block('puzzle', 'at: worst', '[Event "Club"]', '123-456-789', '5 2 {An edge.}'));
    expect(page).toContain('data-puzzle="123-4x6-789"');
    expect(page.match(/data-answer="[^"]*|played in the game/g).slice(1, 3)).toEqual([
      'data-answer="1o3-4x6-789',
      'played in the game',
    ]);
  });

  it('read a record with its comments, and link to the site', () => {
    const page = render(block('replay', 'title: A draw', '123-456-789', '5 {The centre.', 'note: a fine start} 1'));
    expect(page).toContain('note: a fine start');
    expect(page).toContain('href="https://example.org/games/tic-tac-toe/');
  });

  it('have Markdown in a caption only if they say so, rendered by the pipeline', () => {
    const caption = 'caption: A *fine* [move](/m) <!--0-->';
    expect(render(block('diagram', 'x23-4o6-789', caption))).toContain('A *fine* [move](/m) &');
    expect(render(block('diagram', 'x23-4o6-789', caption, 'markdown: true'))).toMatch(
      /<svg.*<figcaption>.*<p>A <em>fine<\/em> <a href="\/m">move<\/a>.*<\/figcaption><\/figure>/s,
    );
  });

  it("keep each puzzle's choice of Markdown in its answer key", () => {
    const puzzle = (...more) => block('puzzle', 'xx3-oo6-789', 'explanation: *Win*.', ...more);
    const page = render([puzzle('markdown: true'), puzzle(), block('answer-key')].join('\n'));
    expect(page).toMatch(/<figure[^>]*stillplay-answer-key.*<em>Win<\/em>.*\*Win\*/s);
  });

  it('lose only Play on in a puzzle, if there is nowhere to write files', () =>
    expect(pipeline({})(block('puzzle', 'xx3-oo6-789'))).toContain('data-answer'));

  it('write the files that they need where they are told to', () => {
    const folder = scratchFolder(onTestFinished);
    const text = block('playable', 'xox-oo6-x89') + block('puzzle', 'xx3-oo6-789');
    const page = pipeline({ files: { folder, url: '/play/' }, theme: 'dark' })(text);
    const names = readdirSync(folder);
    expect(new Set(page.match(/\/play\/[^"#]+/g))).toEqual(
      new Set(names.filter((name) => !name.startsWith('sheet-')).map((name) => `/play/${name}`)),
    );
    const game = readFileSync(
      join(
        folder,
        names.find((name) => name.startsWith('xox')),
      ),
      'utf8',
    );
    expect(game).toContain('<main');
    expect(game).not.toMatch(/<style>[^<]/);
    expect(readFileSync(join(folder, /sheet-\w+\.css/.exec(game)[0]), 'utf8')).not.toContain('prefers-color-scheme');
  });

  it.each([
    [block('diagram', 'xx3-456-789'), ':6: Impossible counts'],
    [block('chart', 'x23-4o6-789'), ':6: There is no figure "chart"'],
    [block('diagram', 'x23-4o6-789', 'captoin: A'), /:6: .*"captoin"/],
    [block('diagram', 'roll: 1', 'roll: 2'), ':8: "roll" is given twice'],
    [block('diagram', 'position: x23-4o6-789', 'flip'), ':8: "flip" is no property'],
    [block('diagram', 'x23-4o6-789', 'caption: One', 'and two.'), ':9: "and two." is no property'],
    [block('diagram', 'x23-4o6-789', 'win-win-game'), ':8: "win-win-game" is no property'],
    [block('replay', 'win-win-game', '123-456-789 5'), ':7: "win-win-game" is no property'],
    [block('worksheet', 'race/#p3', 'and more'), ':8: "and more" is no property'],
    [block('diagram', 'x23-4o6-789', '标题：好'), ':8: "标题：好" is no property'],
    [block('diagram', 'bbb-000-rrr-r', 'game: hexapawn', 'flip'), ':9: "flip" is no property'],
    [block('replay', 'caption: A draw', 'in 9 moves.', '123-456-789 5'), ':8: "in 9 moves." is no property'],
    [block('replay', 'Red: Ada', '130-60f-0ac-r'), /:6: .*has no property "red"/],
    [block('playable', 'xox-oo6-x89'), /:6: .*needs a file of its own/],
    [block('replay', 'title: A', '123-456-789', '5', '5'), ':6: Line 10, ply 2'],
    ['<Diagram\n  position="x23-4o6-789" />', ':6: <Diagram> is a component'],
    ['See <Playable position="x23-4o6-789" />.', ':6: <Playable> is a component'],
    ['See\n<Puzzle position="x23-4o6-789" roll={3} />.', ':7: <Puzzle> is a component'],
  ])('name the file and its own line for %j', (text, message) => {
    const body = `Words.\n\n${text}\n\nMore words.`;
    const path = join(
      writeAll(scratchFolder(onTestFinished), { 'post.md': `---\ntitle: A\n---\n${body}\n` }),
      'post.md',
    );
    expect(() => render(body, path)).toThrow(/post\.md:\d/);
    expect(() => render(body, path)).toThrow(message);
  });

  it('refuse an option that they do not have', () =>
    expect(() => pipeline({ folder: 'public' })('')).toThrow('has no option "folder". It takes files, site'));
});

it("adds only the writer's Markdown to remark's words", () => {
  const processor = unified().use(remarkParse).use(remarkStillplay);
  const text = `One.\n\n${block('puzzle', 'xx3-oo6-789')}${block('', 'x23-4o6-789', 'markdown: true', 'caption: *Two.*')}`;
  const wordsOf = (node) => node.value ?? node.children.map(wordsOf).join('');
  expect(wordsOf(processor.runSync(processor.parse(text), text)).replaceAll(' ', '')).toBe('One.Two.');
});

it("takes Eleventy's data for front matter, and not for the file", () => {
  const parser = new MarkdownIt().use(markdownItStillplay);
  const data = { path: '/', lang: 'de', page: { inputPath: 'post.md' } };
  expect(parser.render(block('', 'x23-4o6-789'), data)).toMatch(/<figure[^>]* lang="de"/);
  expect(() => parser.render(block('', 'xx3-456-789'), { ...data, path: ['a'] })).toThrow(/^post\.md:1: /);
});

it("keeps a figure from VitePress's template compiler and router", () => {
  const page = new MarkdownIt().use(markdownItStillplay).render(block('', 'x23-4o6-789'), { cleanUrls: false });
  expect(page).toMatch(/^<div class="vp-raw" v-html="[^"<]*&lt;style[^"<]*"><\/div>\n$/);
});

it('keeps figures that follow one another side by side in VitePress, so that small ones make a row', () => {
  const small = block('diagram', 'x23-4o6-789', 'small: true');
  const page = new MarkdownIt()
    .use(markdownItStillplay)
    .render([small, small, 'Text', small].join('\n'), { cleanUrls: false });
  expect(page.match(/<div|&lt;figure|<p>/g).join('')).toBe('<div&lt;figure&lt;figure<p><div&lt;figure');
});

it('replaces the blocks in MDX wherever they stand, but not in comments or other fences', () => {
  const fence = block('diagram', 'x23-4o6-789');
  const untouched = `{/*\n${fence}*/}\n\n\`\`\`\`md\n${fence}\`\`\`\`\n`;
  const source = `---\nlang: de\n---\n<Aside>\n${fence.replace(/^(?=.)/gm, '    ')}</Aside>\n\n${fence.replace(/^(?=.)/gm, '> ')}\n${untouched}`;
  const render = ({ file, line, text }) => ({ markup: `${file.frontMatter.lang} ${line} ${text}`, prose: [] });
  expect(mdxWithFigures({ render }, source, 'post.mdx')).toBe(
    `---\nlang: de\n---\n<Aside>\n    <Fragment set:html={"de 5 x23-4o6-789"} />\n    \n    \n</Aside>\n\n> <Fragment set:html={"de 10 x23-4o6-789"} />\n> \n> \n\n${untouched}`,
  );
});
