/**
 * The kinds of property that figures take. A figure's one schema gives its component's properties, its fenced block's,
 * and its command's flags. In the last two every value is text.
 */

import * as z from 'zod/v4';
import { checkOptions, give } from '../core/options.ts';
import type { AnyGame } from '../core/types.ts';
import { Html } from '../markup/html.ts';
import { THEMES } from '../styles/themes.ts';

/** A property's `meta`. It has a flag for each of the two texts that it has. */
export interface FlagMeta {
  /** The help for `--name`, and for `--no-name`. */
  readonly description?: string;
  readonly without?: string;
  /** What the help shows for the flag's value. A switch has none. */
  readonly placeholder?: string;
  /** For a list, the flag that adds to it, and how that flag's text differs from the property's. */
  readonly each?: string;
  readonly fromFlag?: (text: string) => string;
}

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

export const TEXT = requiredText('text').optional().meta({ placeholder: 'text' });

/** Also a square, which in tic-tac-toe is a number. */
export const TEXT_OR_NUMBER = converted<string | number, string>(asText, z.string()).optional();

export const TEXT_OR_MARKUP = converted<string, string | Html>(
  asText,
  z.union([z.string(), z.instanceof(Html)], give('text')),
)
  .optional()
  .meta({ placeholder: 'text' });

export const FLAG = converted<boolean>(asFlag, z.boolean()).optional();

export const ROLL = converted<1 | 2 | 3 | 4 | 5 | 6, number>(
  asNumber,
  z.literal([1, 2, 3, 4, 5, 6], give('a face of the die, from 1 to 6')),
)
  .optional()
  .meta({ placeholder: 'n' });

export function countFrom(least: number) {
  const isCount = (value: unknown) => Number.isInteger(value) && Number(value) >= least;
  const count = z.custom<number>(isCount, give(`a whole number, from ${least}`));
  return converted<number>(asNumber, count).optional().meta({ placeholder: 'n' });
}

type Item = string | number;

/** The items of a list as people type it, in YAML too. An arrow with spaces round it still joins its two squares. */
const itemsIn = (text: string): string[] =>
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
    .optional()
    .meta({ placeholder: example.split(' ')[0] });

export const POSITION = requiredText('a position, such as "130-60f-0ac-r"');

/** A number of plies, or `worst`, which a side's name may follow. */
export const PLY = converted<number | 'worst' | `worst ${string}`, number | string>(
  asNumber,
  z.custom<number | string>(
    (value) => (Number.isInteger(value) && Number(value) >= 0) || /^\s*worst\b/i.test(String(value)),
    give('a whole number, from 0, or "worst"'),
  ),
)
  .optional()
  .meta({ placeholder: 'ply' });

/** What every figure takes. */
export const COMMON_PROPERTIES = {
  title: TEXT.describe("the heading, or what is said before a picture's alt text"),
  flip: FLAG.describe('show the board from the other side'),
  /** Shown under the figure. */
  caption: TEXT,
  /** The `id` of a game of your own that the integration loads. The command hands on the game itself. */
  game: converted<string, string | AnyGame>(asText, z.string(give('text'))).optional(),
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
