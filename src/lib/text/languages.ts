/** The languages that ship, and how a host's own messages join them. */

import { StillplayError } from '../core/errors.ts';
import { GERMAN_MESSAGES } from './de.ts';
import { ENGLISH_MESSAGES } from './en/index.ts';
import { type MessageId, type Messages, splitMessage, type Words, wordsFrom } from './words.ts';
import { CHINESE_MESSAGES } from './zh.ts';

/** By language tag: single messages that replace those of a known language, or all the messages of a new one. */
export type CustomMessages = Readonly<Record<string, Partial<Messages>>>;

/** By the name that users choose it by, which is also its folder in the default site. */
const BUILT_IN = new Map<string, { readonly tag: string; readonly messages: Messages }>([
  ['en', { tag: 'en', messages: ENGLISH_MESSAGES }],
  ['de', { tag: 'de', messages: GERMAN_MESSAGES }],
  ['zh', { tag: 'zh-Hans', messages: CHINESE_MESSAGES }],
]);

export const LANGUAGES = [...BUILT_IN.keys()];

const MESSAGE_IDS = Object.keys(ENGLISH_MESSAGES) as MessageId[];
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i;
const MISSING_IDS_SHOWN = 5;

const messageError = (message: string) => new StillplayError('option', message);
const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const slotsOf = (message: string): string[] => splitMessage(message).filter((_, index) => index % 2 === 1);

/** Ever narrower tags, in lower case: `de`, `de-at` for `de_AT`. */
const lineageOf = (tag: string): string[] =>
  tag
    .toLowerCase()
    .split(/[-_]/)
    .map((_, index, subtags) => subtags.slice(0, index + 1).join('-'));

function checkMessage(lang: string, id: string, message: unknown): void {
  if (!Object.hasOwn(ENGLISH_MESSAGES, id)) {
    throw messageError(`There is no message "${id}" to give in "${lang}". The Messages type lists the ids.`);
  }
  if (typeof message !== 'string') throw messageError(`The message "${id}" in "${lang}" is not text. Give a string.`);
  const slots = slotsOf(ENGLISH_MESSAGES[id as MessageId]);
  const stranger = slotsOf(message).find((slot) => !slots.includes(slot));
  if (stranger === undefined) return;
  const remedy = slots.length > 0 ? `Use ${slots.map((slot) => `{${slot}}`).join(', ')}.` : 'It takes none.';
  throw messageError(`The message "${id}" in "${lang}" has no slot {${stranger}}. ${remedy}`);
}

/** Throws unless `custom` has the shape of `CustomMessages`, with known ids and slots. */
export function checkMessages(custom: unknown): asserts custom is CustomMessages {
  const example = "{ de: { 'site.rules': 'Spielregeln' } }";
  if (!isRecord(custom)) throw messageError(`Give the messages as an object, by language: ${example}.`);
  for (const [lang, messages] of Object.entries(custom)) {
    if (!LANGUAGE_TAG.test(lang) || !isRecord(messages)) {
      throw messageError(`"${lang}" is not a language with its messages. Group them by language: ${example}.`);
    }
    for (const [id, message] of Object.entries(messages)) checkMessage(lang, id, message);
  }
}

function assertWhole(lang: string, messages: Partial<Messages>): asserts messages is Messages {
  const missing = MESSAGE_IDS.filter((id) => messages[id] === undefined).map((id) => `"${id}"`);
  if (missing.length === 0) return;
  const more = missing.length > MISSING_IDS_SHOWN ? ` and ${missing.length - MISSING_IDS_SHOWN} more` : '';
  throw messageError(
    `The language "${lang}" lacks the message ${missing.slice(0, MISSING_IDS_SHOWN).join(', ')}${more}. A new language needs every message: add them to your messages file.`,
  );
}

/** The words for a locale such as `de-AT`, from the nearest language that there is, if any. */
export function findWords(locale: string, custom: CustomMessages = {}): Words | undefined {
  checkMessages(custom);
  const lineage = lineageOf(locale);
  const builtIn = lineage.map((name) => BUILT_IN.get(name)).find(Boolean);
  const layers = lineage.flatMap((name) => Object.entries(custom).filter(([lang]) => lang.toLowerCase() === name));
  const narrowest = layers.at(-1)?.[0];
  const tag = narrowest && !BUILT_IN.has(narrowest) ? narrowest : builtIn?.tag;
  if (!tag) return undefined;
  const messages = Object.assign({ ...builtIn?.messages }, ...layers.map(([, layer]) => layer));
  assertWhole(tag, messages);
  return wordsFrom(tag, messages);
}

/** The words of a language that the user has asked for. */
export function wordsFor(lang = 'en', custom: CustomMessages = {}): Words {
  const words = findWords(lang, custom);
  if (words) return words;
  const known = [...new Set([...LANGUAGES, ...Object.keys(custom)])].join(', ');
  throw messageError(`There is no language ${JSON.stringify(lang)}. Choose ${known}, or add it in a messages file.`);
}
