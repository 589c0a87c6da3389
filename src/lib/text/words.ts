import { ENGLISH_MESSAGES } from './en/index.ts';
import type { FIRST_MESSAGE_IDS } from './released-ids.ts';

type English = typeof ENGLISH_MESSAGES;
type FirstId = (typeof FIRST_MESSAGE_IDS)[number];

/** The messages that this release says. */
export type SaidId = keyof English;

export type MessageId = SaidId | FirstId;

/** Every message, as a language that ships must have them. */
export type Catalogue = Readonly<Record<SaidId, string>>;

/**
 * A language's messages, of which those of later releases are optional. A message is plain text, in which `{name}`
 * marks a slot, and `{name|one:stone|other:stones}` picks a plural form by that slot's number.
 */
export type Messages = Readonly<Record<FirstId, string>> & Partial<Catalogue>;

type SlotsIn<Text> = Text extends `${string}{${infer Slot}}${infer Rest}`
  ? (Slot extends `${infer Name}|${string}` ? Name : Slot) | SlotsIn<Rest>
  : never;

/** The messages that have no slot. */
export type PlainMessageId = { [Id in SaidId]: [SlotsIn<English[Id]>] extends [never] ? Id : never }[SaidId];

type Slots<Id extends SaidId, Value> = Readonly<Record<SlotsIn<English[Id]>, Value>>;

/** One language, ready to use. The compiler checks every id and slot against the English catalogue. */
export interface Words {
  /** The value of HTML's `lang`. */
  readonly lang: string;
  /** The value of HTML's `dir`. */
  readonly dir: 'ltr' | 'rtl';
  say(id: PlainMessageId): string;
  say<Id extends SaidId>(id: Id, slots: Slots<Id, string | number>): string;
  /** A message as its runs of text with the slots' values between them, for values that are markup or CSS. */
  parts<Id extends SaidId, Given extends Slots<Id, unknown>>(id: Id, slots: Given): (string | Given[keyof Given])[];
}

interface Slot {
  readonly name: string;
  /** By plural category, if the slot picks a form in place of showing its value. */
  readonly forms?: Readonly<Record<string, string>>;
}

function parseSlot(text: string): Slot {
  const [name = '', ...forms] = text.split('|');
  return forms.length > 0 ? { name, forms: Object.fromEntries(forms.map((form) => form.split(/:(.*)/s))) } : { name };
}

export const parseMessage = (message: string): (string | Slot)[] =>
  message.split(/\{(\w+(?:\|\w+:[^{}|]*)*)\}/).map((part, index) => (index % 2 === 0 ? part : parseSlot(part)));

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

export function wordsFrom(lang: string, messages: Catalogue): Words {
  const parsed = new Map(Object.entries(messages).map(([id, message]) => [id, parseMessage(message)]));
  // Intl refuses some subtags that hosts may use, and needs only the language and its script.
  const locale = new Intl.Locale(lang.replace(/^([a-z]+(-[a-z]{4}\b)?).*/i, '$1')).maximize();
  const plurals = new Intl.PluralRules(locale.language);

  function parts<Given>(id: SaidId, slots: Given): (string | Given[keyof Given])[] {
    return (parsed.get(id) ?? []).map((part) => {
      if (typeof part === 'string') return part;
      const value = slots[part.name as keyof Given];
      return part.forms ? (part.forms[plurals.select(Number(value))] ?? part.forms.other ?? '') : value;
    });
  }
  return {
    lang,
    dir: RIGHT_TO_LEFT_SCRIPTS.includes(locale.script ?? '') ? 'rtl' : 'ltr',
    parts,
    say: (id: SaidId, slots?: object) => (slots ? parts(id, slots).join('') : messages[id]),
  };
}

export const ENGLISH: Words = wordsFrom('en', ENGLISH_MESSAGES);
