import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { filesIn, isBoardFile, projectRoot } from '../../../scripts/built-site.ts';
import GERMAN from '../../../src/lib/text/de.json' with { type: 'json' };
import { ENGLISH_MESSAGES } from '../../../src/lib/text/en.ts';
import { wordsFor } from '../../../src/lib/text/languages.ts';
import CHINESE from '../../../src/lib/text/zh.json' with { type: 'json' };
import { article, ENDGAME, SHORT_GAME } from '../../support/figures.ts';
import { planned } from '../../support/plans.ts';

const slotsOf = (message) => message.match(/\{\w+\}/g) ?? [];
const eachMessage = (messages, change) =>
  Object.fromEntries(Object.entries(messages).map(([id, message]) => [id, change(message)]));

it.each([
  ['German', GERMAN.de],
  ['Chinese', CHINESE.zh],
])('%s has every message, with all of its slots', (_, messages) => {
  const slots = (message) => [...new Set(message.match(/\{\w+/g))].sort();
  expect(eachMessage(messages, slots)).toEqual(eachMessage(ENGLISH_MESSAGES, slots));
});

describe('the search for messages that nothing says', () => {
  const folder = join(projectRoot, 'src');
  const source = filesIn(folder)
    .filter((file) => /\.(ts|astro)$/.test(file) && !/^lib\/text\/(en|de|zh)\b/.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join();
  /** Strings, digits and the keys of objects. */
  const literals = new Set(source.match(/(?<=')[\w.-]+(?=')|\b\d\b|\b\w+(?=: )/g));
  const templates = [...new Set(source.match(/(?<=`)(?:[\w.]|\$\{[^{}`]*\})+(?=`)/g))]
    .map((template) => template.split(/\$\{.*?\}/))
    .filter((runs) => runs.length > 1 && runs.some((run) => /\w\.|\.\w/.test(run)))
    .map((runs) => new RegExp(`^${runs.map((run) => run.replaceAll('.', '\\.')).join('(.+)')}$`));

  /** An id may be put together, as in `verdict.${grade}`, but only from parts that the source has too. */
  const isSaid = (id) => literals.has(id) || templates.some((template) => template.exec(id)?.slice(1).every(isSaid));
  const ids = Object.keys(ENGLISH_MESSAGES);

  it('finds none', () => expect(ids.filter((id) => !isSaid(id))).toEqual([]));

  it('would find any id, whichever of its parts were misspelt', () => {
    const misspelt = ids.flatMap((id) =>
      id.split('.').map((part, index, parts) => parts.with(index, `${part}Q`).join('.')),
    );
    expect(misspelt.filter(isSaid)).toEqual([]);
  });
});

describe('in a made-up language whose every message tries to be markup', () => {
  const ATTACK = `<ж>"'\\};{`;
  const messages = { xx: eachMessage(ENGLISH_MESSAGES, (message) => ATTACK + slotsOf(message).join('') + ATTACK) };

  const editions = ['engine', 'two-player', 'match', 'endgames', '4x4'].map((id) => `einstein/${id}`);
  const site = planned({
    lang: 'xx',
    messages,
    hasHome: true,
    host: { home: '/' },
    editions: [...editions, 'tic-tac-toe/engine', 'tic-tac-toe/easy'],
    positions: [{ folder: 'own', starts: ['xox-oo6-x89', 'xox-4o6-7x9'], engine: 'none' }],
  });
  const outputs = new Map(
    [...site.pages, ...site.assets]
      .filter(({ path }) => !/^(en|de|zh)\/|match\/[12]/.test(path))
      .filter(({ path }, index) => !isBoardFile(`${path}.html`) || index % 17 === 0)
      .map(({ path, render }) => [path, String(render())]),
  );

  const post = article({ words: wordsFor('xx', messages), messages });
  const figures = [
    ['diagram', { position: ENDGAME, roll: 4, flip: true }],
    ['playable', { position: ENDGAME }],
    ['playable', { position: '12300-45000-6000a-000bc-00def-b' }],
    ['puzzle', { position: ENDGAME, roll: 4 }],
    ['replay', { record: SHORT_GAME.replace(/\{.*?\}/g, ''), analyse: true }],
  ];
  for (const [index, figure] of figures.entries()) outputs.set(`figure ${index}`, post.figure(...figure));
  for (const file of post.files) outputs.set(...file);

  const stringsOf = (css) =>
    css.replace(/@property[^}]*\}|(font|grid)[\w-]*:[^;}]*/g, '').match(/"(\\.|[^"\\])*"/g) ?? [];

  /** All that a reader could see or hear, but for code to copy, the keys of an address, and names in other languages. */
  function readable(path, output) {
    if (path.endsWith('.css')) return stringsOf(output);
    const styles = [...output.matchAll(/<style>(.*?)<\/style>/gs)].flatMap(([, css]) => stringsOf(css));
    const markup = output.replace(
      /<(style|code)\b.*?<\/\1>|<(\w+)[^>]* (?:lang="(?!xx)|hidden="until-found").*?<\/\2>/gs,
      '',
    );
    const spoken = /(?:title|alt|aria-label|placeholder|description" content|data-[\w-]+)="([^"]*)"/g;
    const values = [...markup.matchAll(spoken)].map(([, value]) => value).filter((value) => /[A-Z\s]/.test(value));
    return [...styles, ...values, markup.replace(/<[^>]*>/g, ' ')];
  }

  it('no page, sheet or figure has a word of English left', () => {
    const leaks = [...outputs].flatMap(([path, output]) => {
      const text = readable(path, output)
        .join(' ')
        .replace(/&\w+;|\\[\da-f]+ |[\da-fxo]+(-[\da-fxor]+){2,}/g, ' ');
      return (text.match(/[a-z]{3,}/gi) ?? []).map((word) => `${path}: ${word}`);
    });
    expect(outputs.size).toBeGreaterThan(200);
    expect([...new Set(leaks)].slice(0, 40)).toEqual([]);
  });

  it('every message stays text', () => {
    const outsideStrings = (css) => css.replace(/"(\\.|[^"\\\n])*"/g, '');
    for (const [path, output] of outputs) {
      const sheets = path.endsWith('.css') ? [output] : (output.match(/<style>.*?<\/style>/gs) ?? []);
      expect(output, path).not.toContain('<ж');
      for (const css of sheets) expect(outsideStrings(css), path).not.toContain('ж');
    }
    expect(outputs.get('einstein/engine.css')).toContain('ж');
  });
});
