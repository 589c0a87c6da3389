/** The kinds of property that figures take, and the position that they name. In a fenced block every value is text. */

import * as z from 'zod/v4';
import { checkOptions, give } from '../core/options.ts';
import { Html } from '../markup/html.ts';
import { THEMES } from '../styles/themes.ts';

/** What a writer gives a component, and what a figure gets once that is checked. */
export type PropsOf<Shape extends z.ZodRawShape> = z.input<z.ZodObject<Shape>>;
export type Checked<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** `Given` is the type that a component declares. Other spellings are converted before `schema` sees them. */
const converted = <Given, Value = Given>(convert: (value: unknown) => unknown, schema: z.ZodType<Value>) =>
  z.preprocess(convert, schema) as z.ZodType<Value, Given>;

const asText = (value: unknown) => (typeof value === 'number' ? String(value) : value);
const asNumber = (value: unknown) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value);
const asFlag = (value: unknown) => (value === 'true' || value === 'false' ? value === 'true' : value);

/** `what` is the remedy, and follows the word "Give". */
export const requiredText = (what: string) => converted<string>(asText, z.string(give(what)));

export const TEXT = requiredText('text').optional();

/** Also a square, which in tic-tac-toe is a number. */
export const TEXT_OR_NUMBER = converted<string | number, string>(asText, z.string()).optional();

export const TEXT_OR_MARKUP = converted<string, string | Html>(
  asText,
  z.union([z.string(), z.instanceof(Html)], give('text')),
).optional();

export const FLAG = converted<boolean>(asFlag, z.boolean()).optional();

export const ROLL = converted<1 | 2 | 3 | 4 | 5 | 6, number>(
  asNumber,
  z.literal([1, 2, 3, 4, 5, 6], give('a face of the die, from 1 to 6')),
).optional();

export const countFrom = (least: number) =>
  converted<number>(
    asNumber,
    z.custom<number>(
      (value) => Number.isInteger(value) && Number(value) >= least,
      give(`a whole number, from ${least}`),
    ),
  ).optional();

export const COUNT = countFrom(0);

type Item = string | number;

/** The items of a list as people type it, in YAML too. An arrow with spaces round it still joins its two squares. */
export const itemsIn = (text: string): string[] =>
  text
    .replace(/^\s*- |["'[\]]/gm, ' ')
    .replace(/\s*(->|→|–)\s*| (-) /g, '$1$2')
    .match(/[^\s,;，；、]+/g) ?? [];

/** A list, or one text with spaces or commas between its items. */
export const listLike = (example: string) =>
  z
    .custom<Item | readonly Item[]>(
      (value) => [value].flat().every((item) => typeof asText(item) === 'string'),
      give(`a list, such as "${example}"`),
    )
    .transform((value) => itemsIn([value].flat().join(' ')))
    .optional();

export const POSITION = requiredText('a position, such as "130-60f-0ac-r"');

/** What every figure takes. */
export const COMMON_PROPERTIES = {
  /** Heads a puzzle, a replay or a tree. Names a diagram or a frame for screen readers. */
  title: TEXT,
  /** Shown under the figure. */
  caption: TEXT,
  /** The `id` of a game of your own that the integration loads. */
  game: TEXT,
  /** Such as `de` or `zh`. By default, the page's locale, or else the integration's language. */
  lang: TEXT,
  /** `auto` follows the page's `color-scheme`. By default, the integration's theme. */
  theme: z.enum(THEMES, give('auto, light or dark')).optional(),
};

/** `figure` names it in errors, as "A diagram figure". */
export function checkProperties<Shape extends Record<string, z.ZodType>>(
  figure: string,
  shape: Shape,
  given: Readonly<Record<string, unknown>>,
): Checked<Shape> {
  const isAstros = (name: string) => name === 'slot' || name.startsWith('data-astro-');
  // `false` is what `condition && value` gives in a template.
  const isAbsent = (name: string, value: unknown) =>
    name in shape && (value === null || (value === false && !shape[name]?.safeParse(false).success));
  const meant = Object.entries(given).filter(([name, value]) => !isAstros(name) && !isAbsent(name, value));
  return checkOptions(figure, z.strictObject(shape), Object.fromEntries(meant), 'property') as Checked<Shape>;
}
