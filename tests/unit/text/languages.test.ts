import { describe, expect, it } from 'vitest';
import { cssContent } from '../../../src/lib/markup/css.ts';
import { ENGLISH_MESSAGES } from '../../../src/lib/text/en/index.ts';
import { findWords, wordsFor } from '../../../src/lib/text/languages.ts';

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

  it('add a language when they are whole, and otherwise name what is missing', () => {
    const { 'status.draw': _, ...incomplete } = ENGLISH_MESSAGES;
    expect(wordsFor('fr', { fr: ENGLISH_MESSAGES }).lang).toBe('fr');
    expect(() => wordsFor('fr', { fr: incomplete })).toThrow('"fr" lacks the message "status.draw". ');
    expect(() => wordsFor('fr', { fr: {} })).toThrow(/ and \d+ more/);
  });

  it.each([
    [{ en: { 'site.rulez': 'x' } }, 'There is no message "site.rulez"'],
    [{ en: { 'site.rules': 3 } }, '"site.rules" in "en" is not text'],
    [{ en: { 'status.win': '{who} wins' } }, 'has no slot {who}. Use {side}.'],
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
