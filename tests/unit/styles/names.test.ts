import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import postcss from 'postcss';
import { expect, it } from 'vitest';
import { filesIn, projectRoot } from '../../../scripts/built-site.ts';
import { ownStyles } from '../../../src/lib/files/sheets.ts';

const folder = join(projectRoot, 'src/lib');
const SHEETS = filesIn(folder).filter((file) => file.endsWith('.css'));

const KIT = /^(styles\/(pieces|guard)|boards\/drawing\/[\w-]+)\.css$/;

/** The matches in a written sheet that no owner's prefix accounts for. */
function strays(file, name, allowed) {
  const css = readFileSync(join(folder, file), 'utf8').replace(/\/\*.*?\*\/|@import.*?;|@(custom-)?media[^{;]*/gs, '');
  return (css.match(name) ?? []).filter((found) => !allowed.test(found)).map((found) => `${file}: ${found}`);
}

const PROPERTY = /(?<![\w-])--[\w-]+/g;

it("gives every custom property its owner's prefix", () => {
  const allowedIn = (file) => {
    if (KIT.test(file) || file.startsWith('figures/')) return /^--(stillplay|sp)-/;
    return file.includes('one-page/')
      ? /^--((stillplay|sp|layout|wire)-|(chance|cost|luck)$)/
      : /^--(stillplay|sp|layout)-/;
  };
  expect(SHEETS.length).toBeGreaterThan(30);
  expect(SHEETS.flatMap((file) => strays(file, PROPERTY, allowedIn(file)))).toEqual([]);
});

it("prefixes every class and animation that can reach a host's page", () => {
  const exposed = SHEETS.filter((file) => KIT.test(file) || file.startsWith('figures/') || file.endsWith('look.css'));
  const name = /(?<=\.|@keyframes )[a-z][\w-]*/g;
  expect(exposed.flatMap((file) => strays(file, name, /^(stillplay-|sp-|vp-raw$)/))).toEqual([]);
});

it('writes no weight by hand, and the duration of a double tap once', () => {
  expect(SHEETS.flatMap((file) => strays(file, /#stillplay-weight|shield [\d.]+m?s/g, /^$/))).toEqual([]);
  expect(SHEETS.flatMap((file) => strays(file, /--sp-double-tap:/g, /^$/))).toEqual([
    'styles/guard.css: --sp-double-tap:',
  ]);
});

it("keeps all rules of board pages and articles in layers, where a host's own sheet beats them", () => {
  const { boards, boardExtras, articles } = ownStyles();
  const outside = postcss.parse(boards + boardExtras + articles).nodes.filter(({ name }) => name !== 'layer');
  expect(outside.map(String)).toEqual([]);
});
