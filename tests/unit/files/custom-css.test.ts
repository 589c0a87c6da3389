import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bundleSheet } from '../../../src/lib/files/bundle.ts';
import { paintFrom } from '../../../src/lib/files/colours.ts';
import { loadStyles } from '../../../src/lib/files/user-modules.ts';
import { selfContainedDocument } from '../../../src/lib/markup/document.ts';
import { ENGLISH } from '../../../src/lib/text/words.ts';
import { scratchFolder } from '../../support/command.ts';
import { writeAll } from '../../support/host-site.ts';
import { planned } from '../../support/plans.ts';

const sheetOf = (css, more = {}) =>
  pathToFileURL(join(writeAll(scratchFolder(onTestFinished), { 'own.css': css, ...more }), 'own.css'));

it('puts a remote import at the top of every sheet that has the custom styles', () => {
  const rule = '@import"https://fonts.example/css2?family=Lora:wght@400;700";';
  const styles = loadStyles(sheetOf(`${rule} h1::after { content: "@import 'x';" }`));
  const site = planned({ styles, editions: ['einstein/two-player', 'tic-tac-toe/engine'] });
  const page = selfContainedDocument({ words: ENGLISH, title: '' }, styles.articles, '');
  const sheets = [...site.assets.map(({ render }) => render()), page.split('<style>')[1]];
  const customised = sheets.filter((css) => css.includes(`content:"@import 'x';"`));
  expect(customised.length).toBeGreaterThan(3);
  for (const css of customised) expect(css.lastIndexOf(rule)).toBe(0);
});

it.each([
  ['a { color: red }\n}\nb { color: blue }', 'own.css:2: Unexpected "}"'],
  ['a { color: red };\nb { color: blue }', 'own.css:1: '],
  ['\n\n// Mine\nb { color: blue }', 'own.css:3: Comments in CSS use'],
  ['a { color red; background: url(a.gif) }', 'own.css:1: Expected ":"'],
  ['a { color: red }\n@import "https://fonts.example/a";', 'own.css:2: All "@import" rules must come first'],
  ['@import url(gone.css);', 'own.css:1: Could not resolve "gone.css"'],
  ['@import url(gone);', 'own.css:1: Could not resolve "gone"'],
  ['@import "more.css";', 'more.css:2: '],
])('stops at the line of the mistake in %j', (css, message) =>
  expect(() => bundleSheet(sheetOf(css, { 'more.css': '\na { color: red' }))).toThrow(message),
);

it.each(['here.gif', '/img/gone.gif', './Photo.JPG', 'a.eot?#iefix', 'a.woff2?v=4', '/avatar', 'a.cur'])(
  'leaves the address %s to the browser, in an imported sheet too',
  (address) => {
    const more = { 'here.gif': 'GIF89a', 'more.css': `b { cursor: url( ${address} ) }` };
    const css = bundleSheet(sheetOf(`@import "more.css"; a { background: url("${address}") }`, more));
    expect(css).toBe(`b{cursor:url(${address})}a{background:url(${address})}`);
  },
);

it('adds the prefixes that Safari needs', () =>
  expect(bundleSheet(sheetOf('a { user-select: none }'))).toContain('-webkit-user-select:none'));

describe("a picture's colours", () => {
  const coloursOf = (css) => ({ light: paintFrom(sheetOf(css), 'light'), dark: paintFrom(sheetOf(css), 'dark') });

  it('follow what a style sheet sets for the whole page, in each scheme', () => {
    const { light, dark } = coloursOf(`
      :root { --brand: hsl(0 100% 20%); --stillplay-red: var(--brand); --stillplay-blue: light-dark(#123456, rgb(1, 2, 3)) }
      .aside::after { content: "}"; --stillplay-red: lime }
      @media (prefers-color-scheme: dark) { :root { --brand: oklch(0% 0 0) } }`);
    expect([light('red'), light('blue'), dark('red'), dark('blue')]).toEqual(['#600', '#123456', '#000', '#010203']);
    expect(dark('paper')).not.toBe(light('paper'));
  });

  it.each([
    'html:root { --stillplay-red: #123 } :root { --stillplay-red: #999 }',
    '@supports (color: oklch(0% 0 0)) { :where(html) { --stillplay-red: #123 } }',
    ':root { --stillplay-red: #123 } @supports not (color: red) { :root { --stillplay-red: #999 } }',
    '@media only screen and (prefers-color-scheme: light) { :root { --stillplay-red: #123 } } @media print { :root { --stillplay-red: #999 } }',
    ':root { --stillplay-red: #123 } @layer base { :root { --stillplay-red: #999 } }',
    'html { --stillplay-red: #123 !important } :root { --stillplay-red: #999 }',
    'html > body { --stillplay-red: #123 } :root { --stillplay-red: #999 }',
    ':root { --g: 34; --stillplay-red: var(--none, rgb(17 var(--g) var(--b, 51))) }',
    '@layer b, a; @layer a { :root { --stillplay-red: #123 } } @layer b { :root { --stillplay-red: #999 } }',
    '@layer a { * { --stillplay-red: #123 } }',
    '@supports (color: red) { @media screen { :root { --stillplay-red: #123 } } }',
  ])('follow the cascade of %s', (css) => expect(coloursOf(css).light('red')).toBe('#123'));

  it('are refused if only a browser could work them out', () =>
    expect(() => coloursOf(':root { --stillplay-red: var(--elsewhere) }')).toThrow('cannot use --stillplay-red'));
});
