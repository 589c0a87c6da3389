import { ENGLISH_MESSAGES } from './en/index.ts';

type English = typeof ENGLISH_MESSAGES;

export type MessageId = keyof English;

/** A language's whole catalogue. A message is plain text, in which `{name}` marks a slot. */
export type Messages = Readonly<Record<MessageId, string>>;

type SlotsIn<Text> = Text extends `${string}{${infer Slot}}${infer Rest}` ? Slot | SlotsIn<Rest> : never;

/** The messages that have no slot. */
export type PlainMessageId = { [Id in MessageId]: [SlotsIn<English[Id]>] extends [never] ? Id : never }[MessageId];

type Slots<Id extends MessageId, Value> = Readonly<Record<SlotsIn<English[Id]>, Value>>;

/** One language, ready to use. The compiler checks every id and slot against the English catalogue. */
export interface Words {
  /** The value of HTML's `lang`. */
  readonly lang: string;
  say(id: PlainMessageId): string;
  say<Id extends MessageId>(id: Id, slots: Slots<Id, string | number>): string;
  /** A message as its runs of text with the slots' values between them, for values that are markup or CSS. */
  parts<Id extends MessageId, Given extends Slots<Id, unknown>>(id: Id, slots: Given): (string | Given[keyof Given])[];
}

/** Text at the even places, and the names of slots at the odd ones. */
export const splitMessage = (message: string): string[] => message.split(/\{(\w+)\}/);

export function wordsFrom(lang: string, messages: Messages): Words {
  const split = new Map(Object.entries(messages).map(([id, message]) => [id, splitMessage(message)]));
  function parts<Given>(id: MessageId, slots: Given): (string | Given[keyof Given])[] {
    return (split.get(id) ?? []).map((part, index) => (index % 2 === 0 ? part : slots[part as keyof Given]));
  }
  return { lang, parts, say: (id: MessageId, slots?: object) => (slots ? parts(id, slots).join('') : messages[id]) };
}

export const ENGLISH: Words = wordsFrom('en', ENGLISH_MESSAGES);
