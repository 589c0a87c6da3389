import { describe, expect, it } from 'vitest';
import { cssContent } from '../../../src/lib/markup/style-rules.ts';
import { ENGLISH_MESSAGES } from '../../../src/lib/text/en.ts';
import { findWords, messagesWarning, wordsFor } from '../../../src/lib/text/languages.ts';

describe("a host's messages", () => {
  it('replace single messages, and leave the rest', () => {
    const words = wordsFor('en', { en: { 'status.win': 'Victory for {side}!' } });
    expect(words.say('status.win', { side: '{side} $&' })).toBe('Victory for {side} $&!');
    expect(words.say('status.draw')).toBe('A draw');
  });

  it('are layered from the language to the region', () => {
    const custom = { en: { 'site.rules': 'How to play', 'site.home': 'Start' }, 'en-US': { 'site.home': 'Main' } };
    const words = wordsFor('en_us', custom);
    expect([words.lang, words.say('site.rules'), words.say('site.home')]).toEqual(['en-US', 'How to play', 'Main']);
  });

  it('add a language, which says in English what it lacks, with one warning that lists it', () => {
    const { 'status.draw': _, 'site.home': __, ...fr } = { ...ENGLISH_MESSAGES, 'site.rules': 'Règles' };
    const { lang, say } = wordsFor('fr', { fr });
    expect([lang, say('site.rules'), say('status.draw')]).toEqual(['fr', 'Règles', 'A draw']);
    expect(messagesWarning({ fr, 'de-CH': {} })).toMatch(/file. "fr" lacks status.draw, site.home.$/);
    expect(messagesWarning({ fr: ENGLISH_MESSAGES })).toBeUndefined();
  });

  it('open with ids that are unknown, which one warning lists', () => {
    const custom = { en: { 'site.rulez': 'x', 'site.home': 'Start' }, de: { 'site.rulez': 'x', gone: '{slot}' } };
    expect(wordsFor('en', custom).say('site.home')).toBe('Start');
    expect(messagesWarning(custom)).toBe('These message ids are unknown, so correct or remove them: site.rulez, gone.');
  });

  it("pick plural forms by their language's rules", () => {
    const { say } = wordsFor('pl', { pl: { 'hint.win': '{moves} {moves|one:ruch|few:ruchy|other:ruchów}' } });
    const said = [1, 2, 5, 22].map((moves) => say('hint.win', { moves }));
    expect(said).toEqual(['1 ruch', '2 ruchy', '5 ruchów', '22 ruchy']);
  });

  it.each(Object.entries({ ar: 'rtl', 'he-IL': 'rtl', 'az-Arab': 'rtl', az: 'ltr', 'xx-12': 'ltr' }))(
    'in %s run %s',
    (lang, dir) => expect(wordsFor(lang, { [lang]: {} }).dir).toBe(dir),
  );

  it.each([
    [{ en: { 'site.rules': 3 } }, '"site.rules" in "en" is not text'],
    [{ en: { 'status.win': '{who} wins' } }, 'has no slot {who}. Use {side}.'],
    [{ en: { 'hint.win': '{moves|one:a|several:b}' } }, 'has faulty plural forms'],
    [{ 'site.rules': 'x' }, 'Group them by language'],
    [[], 'Give the messages as an object'],
  ])('are refused with the cause: %j', (custom, message) => {
    expect(() => wordsFor('en', custom)).toThrow(message);
  });

  it('stay text in CSS', () => {
    const words = wordsFor('en', { en: { 'status.win': '"}\\</style>\n{side}' } });
    expect(cssContent(words.parts('status.win', { side: { css: 'var(--name)' } }))).toBe(
      '"\\22 }\\5c \\3c /style>\\a " var(--name)',
    );
  });
});

it('lists the languages when asked for another', () => {
  expect(findWords('tlh')).toBeUndefined();
  expect(() => wordsFor('tlh')).toThrow('There is no language "tlh". Choose en');
});
