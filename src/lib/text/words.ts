import { type Fraction, toNumber } from '../core/fraction.ts';
import { ENGLISH_MESSAGES } from './en.ts';

type English = typeof ENGLISH_MESSAGES;

export type MessageId = keyof English;

/** Every message, as a language that ships must have them. */
export type Catalogue = Readonly<Record<MessageId, string>>;

/**
 * Any of a language's messages. A message is plain text, in which `{name}`
 * marks a slot, and `{name|one:stone|other:stones}` picks a plural form by that slot's number.
 */
export type Messages = Partial<Catalogue>;

type SlotsIn<Text> = Text extends `${string}{${infer Slot}}${infer Rest}`
  ? (Slot extends `${infer Name}|${string}` ? Name : Slot) | SlotsIn<Rest>
  : never;

/** The messages that have no slot. */
export type PlainMessageId = { [Id in MessageId]: [SlotsIn<English[Id]>] extends [never] ? Id : never }[MessageId];

type Slots<Id extends MessageId, Value> = Readonly<Record<SlotsIn<English[Id]>, Value>>;

/** One language, ready to use. The compiler checks every id and slot against the English catalogue. */
export interface Words {
  /** The value of HTML's `lang`. */
  readonly lang: string;
  /** The value of HTML's `dir`. */
  readonly dir: 'ltr' | 'rtl';
  say(id: PlainMessageId): string;
  say<Id extends MessageId>(id: Id, slots: Slots<Id, string | number>): string;
  /** A message as its runs of text with the slots' values between them, for values that are markup or CSS. */
  parts<Id extends MessageId, Given extends Slots<Id, unknown>>(id: Id, slots: Given): (string | Given[keyof Given])[];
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
  const parsed: Partial<Record<MessageId, (string | Slot)[]>> = {};
  // Intl refuses some subtags that hosts may use, and needs only the language and its script.
  const locale = new Intl.Locale(lang.replace(/^([a-z]+(-[a-z]{4}\b)?).*/i, '$1')).maximize();
  const plurals = new Intl.PluralRules(locale.language);

  function parts<Given>(id: MessageId, slots: Given): (string | Given[keyof Given])[] {
    parsed[id] ??= parseMessage(messages[id]);
    return parsed[id].map((part) => {
      if (typeof part === 'string') return part;
      const value = slots[part.name as keyof Given];
      return part.forms ? (part.forms[plurals.select(Number(value))] ?? part.forms.other ?? '') : value;
    });
  }
  return {
    lang,
    dir: RIGHT_TO_LEFT_SCRIPTS.includes(locale.script ?? '') ? 'rtl' : 'ltr',
    parts,
    say: (id: MessageId, slots?: object) => (slots ? parts(id, slots).join('') : messages[id]),
  };
}

export const ENGLISH: Words = wordsFrom('en', ENGLISH_MESSAGES);

/** A chance to one decimal place, as the language writes it. Only a certainty reads "0%" or "100%". */
export function percentIn({ say }: Words, chance: Fraction | number): string {
  const share = typeof chance === 'number' ? chance : toNumber(chance);
  if (share === 0 || share === 1) return say('percent.whole', { whole: 100 * share });
  const tenths = Math.min(999, Math.max(1, Math.round(1000 * share)));
  return say('percent.decimal', { whole: Math.floor(tenths / 10), tenth: tenths % 10 });
}

/** For the command, which speaks English. */
export const formatPercent = (chance: Fraction | number): string => percentIn(ENGLISH, chance);

/** A difference between chances, in points of percentage, without its sign. */
export function pointsIn({ say }: Words, difference: number): string {
  const tenths = Math.round(1000 * Math.abs(difference));
  return say('figure.points', { whole: Math.floor(tenths / 10), tenth: tenths % 10 });
}

export function signedPointsIn(words: Words, difference: number): string {
  const sign = Math.round(1000 * Math.abs(difference)) === 0 ? '' : difference > 0 ? '+' : '−';
  return sign + pointsIn(words, difference);
}
