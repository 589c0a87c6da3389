/** Checks what a writer gave a figure. Values come from templates and from YAML, so most may also be text. */
import { StillplayError } from '../core/errors.ts';
import { Html } from '../markup/html.ts';
import { THEMES } from '../styles/themes.ts';

export interface Property<Value> {
  /** What to give, to follow "Give". */
  readonly expects: string;
  readonly isRequired?: boolean;
  /** `undefined` refuses the value. */
  read(value: unknown): Value | undefined;
}

const asText = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value) : undefined);

export const TEXT: Property<string> = { expects: 'text', read: asText };

export const TEXT_OR_MARKUP: Property<string | Html> = {
  expects: 'text',
  read: (value) => (value instanceof Html ? value : asText(value)),
};

export const FLAG: Property<boolean> = {
  expects: 'true or false',
  read: (value) => (/^(true|false)$/.test(String(value)) ? String(value) === 'true' : undefined),
};

const numberLike = (pattern: RegExp, expects: string): Property<number> => ({
  expects,
  read: (value) => (pattern.test(asText(value) ?? '') ? Number(value) : undefined),
});

export const ROLL = numberLike(/^[1-6]$/, 'a face of the die, from 1 to 6');
export const COUNT = numberLike(/^\d+$/, 'a whole number, from 0');

/** A list, or one text with spaces or commas between its items. */
export const listLike = (example: string): Property<string[]> => ({
  expects: `a list, such as "${example}"`,
  read(value) {
    const items = [value].flat().map(asText);
    return items.includes(undefined) ? undefined : (items.join(' ').match(/[^\s,]+/g) ?? []);
  },
});

export const required = <Value>(property: Property<Value>, expects: string) =>
  ({ ...property, expects, isRequired: true }) as const;

export const POSITION = required(TEXT, 'a position, such as "130-60f-0ac-r"');

/** What every figure takes. */
export const COMMON_PROPERTIES = {
  title: TEXT,
  caption: TEXT,
  game: TEXT,
  lang: TEXT,
  theme: { expects: 'auto, light or dark', read: (value: unknown) => THEMES.find((theme) => theme === value) },
};

type Schema = Readonly<Record<string, Property<unknown>>>;

export type Checked<Given extends Schema> = {
  readonly [Name in keyof Given]: Given[Name] extends { isRequired: true }
    ? NonNullable<ReturnType<Given[Name]['read']>>
    : ReturnType<Given[Name]['read']>;
};

const shown = (value: unknown): string =>
  typeof value === 'function'
    ? 'a function'
    : typeof value === 'object' || typeof value === 'string'
      ? JSON.stringify(value).slice(0, 60)
      : String(value);

/** Astro adds these to a component by itself. */
const isAstros = (name: string): boolean => name === 'slot' || name.startsWith('data-astro-');

/** `figure` names it in errors, as "A diagram". */
export function checkProperties<Given extends Schema>(
  figure: string,
  schema: Given,
  given: Readonly<Record<string, unknown>>,
): Checked<Given> {
  const refusal = (message: string) => new StillplayError('option', `${figure} ${message}`);
  const stranger = Object.keys(given).find((name) => !Object.hasOwn(schema, name) && !isAstros(name));
  if (stranger !== undefined) {
    throw refusal(`has no property "${stranger}". It takes ${Object.keys(schema).join(', ')}.`);
  }
  const entries = Object.entries(schema).map(([name, { expects, isRequired, read }]) => {
    const raw = given[name];
    // `false` is what `condition && value` gives in a template.
    if (raw === undefined || raw === null || (raw === false && read(raw) === undefined)) {
      if (isRequired) throw refusal(`needs the property "${name}". Give ${expects}.`);
      return [name, undefined];
    }
    const value = read(raw);
    if (value === undefined) throw refusal(`cannot have ${shown(raw)} as its "${name}". Give ${expects}.`);
    return [name, value];
  });
  return Object.fromEntries(entries);
}
