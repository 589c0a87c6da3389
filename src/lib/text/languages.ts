/** The languages that ship, and how a host's own messages join them. */

import { optionError } from '../core/errors.ts';
import GERMAN from './de.json' with { type: 'json' };
import { ENGLISH_MESSAGES } from './en.ts';
import { type Catalogue, type MessageId, type Messages, parseMessage, type Words, wordsFrom } from './words.ts';
import CHINESE from './zh.json' with { type: 'json' };

/** By language tag: single messages that replace those of a known language, or the messages of a new one. */
export type CustomMessages = Readonly<Record<string, Messages>>;

/**
 * By the name that users choose it by, which is also its folder in the default site. The German and Chinese are
 * model-made, and not yet read by a native speaker.
 */
const BUILT_IN = new Map<string, { readonly tag: string; readonly messages: Catalogue }>([
  ['en', { tag: 'en', messages: ENGLISH_MESSAGES }],
  ['de', { tag: 'de', messages: GERMAN.de }],
  ['zh', { tag: 'zh-Hans', messages: CHINESE.zh }],
]);

export const LANGUAGES = [...BUILT_IN.keys()];

const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i;
const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];

const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isKnown = (id: string): id is MessageId => Object.hasOwn(ENGLISH_MESSAGES, id);
const slotsOf = (message: string) => parseMessage(message).filter((part) => typeof part !== 'string');

/** Ever narrower tags, in lower case: `de`, `de-at` for `de_AT`. */
const lineageOf = (tag: string): string[] =>
  tag
    .toLowerCase()
    .split(/[-_]/)
    .map((_, index, subtags) => subtags.slice(0, index + 1).join('-'));

function checkMessage(lang: string, id: string, message: unknown): void {
  if (!isKnown(id)) return;
  if (typeof message !== 'string') throw optionError(`The message "${id}" in "${lang}" is not text. Give a string.`);
  const names = [...new Set(slotsOf(ENGLISH_MESSAGES[id]).map(({ name }) => name))];
  for (const { name, forms } of slotsOf(message)) {
    if (!names.includes(name)) {
      const remedy = names.length > 0 ? `Use ${names.map((slot) => `{${slot}}`).join(', ')}.` : 'It takes none.';
      throw optionError(`The message "${id}" in "${lang}" has no slot {${name}}. ${remedy}`);
    }
    if (forms && !('other' in forms && Object.keys(forms).every((form) => PLURAL_FORMS.includes(form)))) {
      throw optionError(
        `The message "${id}" in "${lang}" has faulty plural forms. Choose among ${PLURAL_FORMS.join(', ')}, and always give the last.`,
      );
    }
  }
}

/** Throws unless `custom` has the shape of `CustomMessages`, and its messages have known slots. */
export function checkMessages(custom: unknown): asserts custom is CustomMessages {
  const example = "{ de: { 'site.rules': 'Spielregeln' } }";
  if (!isRecord(custom)) throw optionError(`Give the messages as an object, by language: ${example}.`);
  for (const [lang, messages] of Object.entries(custom)) {
    if (!LANGUAGE_TAG.test(lang) || !isRecord(messages)) {
      throw optionError(`"${lang}" is not a language with its messages. Group them by language: ${example}.`);
    }
    for (const [id, message] of Object.entries(messages)) checkMessage(lang, id, message);
  }
}

/** A locale's language tag and all that is written for it, from the nearest language that there is, if any. */
function messagesOf(locale: string, custom: CustomMessages): { tag: string; messages: Messages } | undefined {
  const lineage = lineageOf(locale);
  const builtIn = lineage.map((name) => BUILT_IN.get(name)).find(Boolean);
  const layers = lineage.flatMap((name) => Object.entries(custom).filter(([lang]) => lang.toLowerCase() === name));
  const narrowest = layers.at(-1)?.[0];
  const tag = narrowest && !BUILT_IN.has(narrowest) ? narrowest : builtIn?.tag;
  const messages = Object.assign({ ...builtIn?.messages }, ...layers.map(([, layer]) => layer));
  return tag === undefined ? undefined : { tag, messages };
}

/** The one warning about a host's messages: the ids that are unknown, and those that a new language lacks. */
export function messagesWarning(custom: CustomMessages): string | undefined {
  const unknown = new Set(
    Object.values(custom).flatMap((messages) => Object.keys(messages).filter((id) => !isKnown(id))),
  );
  const gaps = Object.keys(custom).flatMap((lang) => {
    const { messages = {} } = messagesOf(lang, custom) ?? {};
    const missing = Object.keys(ENGLISH_MESSAGES).filter((id) => !(id in messages));
    return missing.length > 0 ? `"${lang}" lacks ${missing.join(', ')}.` : [];
  });
  const sentences = [
    unknown.size > 0 && `These message ids are unknown, so correct or remove them: ${[...unknown].join(', ')}.`,
    gaps.length > 0 && 'Some messages will be shown in English until you add them to your messages file.',
    ...gaps,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

/** The words for a locale such as `de-AT`. What its language lacks is said in English. */
export function findWords(locale: string, custom: CustomMessages = {}): Words | undefined {
  checkMessages(custom);
  const found = messagesOf(locale, custom);
  return found && wordsFrom(found.tag, { ...ENGLISH_MESSAGES, ...found.messages });
}

/** The words of a language that the user has asked for. */
export function wordsFor(lang = 'en', custom: CustomMessages = {}): Words {
  const words = findWords(lang, custom);
  if (words) return words;
  const known = [...new Set([...LANGUAGES, ...Object.keys(custom)])].join(', ');
  throw optionError(`There is no language ${JSON.stringify(lang)}. Choose ${known}, or add it in a messages file.`);
}
