/** A figure's schema as a command's flags, and the values of those as its properties. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ZodType } from 'zod/v4';
import { optionError } from '../core/errors.ts';
import type { AnyGame } from '../core/types.ts';
import type { Setting } from '../figures/figure-parts.ts';
import { type Checked, checkProperties, type FlagMeta } from '../figures/properties.ts';
import { withLooks } from '../styles/look-rules.ts';
import {
  argumentText,
  fileText,
  type GameOptions,
  type Look,
  type LookOptions,
  lookFrom,
  ownGameFrom,
  printWarning,
} from './arguments.ts';

type Shape = Record<string, ZodType>;

/** Those of the command itself. The figure's flags are beside them. */
export type FigureOptions<Own> = Readonly<Own> & GameOptions & LookOptions;

function flagsOf(name: string, schema: ZodType): Option[] {
  const { description, without, placeholder, each, fromFlag = String }: FlagMeta = { ...schema.meta() };
  const flag = each ?? name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  function parse(text: string, earlier: string[] | false | undefined) {
    if (each) return [...(earlier || []), fromFlag(text)];
    const { error } = schema.safeParse(text);
    if (error) throw new InvalidArgumentError(String(error.issues[0]?.message));
    return text;
  }
  const help = each ? `${description}; may be repeated` : description;
  const option = placeholder
    ? new Option(`--${flag} <${placeholder}>`, help).argParser<unknown>(parse as never)
    : new Option(`--${flag}`, help);
  return [description ? option : [], without ? new Option(`--no-${flag}`, without) : []].flat();
}

export const withFlags = (command: Command, shape: Shape, adapt = (option: Option) => option): Command =>
  Object.entries(shape)
    .flatMap(([name, schema]) => flagsOf(name, schema))
    .reduce((each, option) => each.addOption(adapt(option)), command);

/** `argument` is the command's position, or the file of its record. */
export async function propertiesFrom<Schema extends Shape>(
  shape: Schema,
  argument: string | undefined,
  options: GameOptions & { readonly record?: string },
): Promise<Checked<Schema> & { readonly game: AnyGame | undefined }> {
  const flagged = Object.entries(shape).flatMap(([name, schema]) => {
    const { description, without, each }: FlagMeta = { ...schema.meta() };
    const value = (description ?? without) && Reflect.get(options, each ?? name);
    return value === undefined ? [] : [[name, each && value === false ? [] : value]];
  });
  const [position, file] = 'position' in shape ? [argument, options.record] : [undefined, argument];
  if ((position ?? file) === undefined) {
    throw optionError("missing required argument 'position'. Give one, or --record FILE --at PLY.");
  }
  const subject = {
    ...(position !== undefined && { position: await argumentText(position, options) }),
    ...(file !== undefined && { record: await fileText(file, options) }),
  };
  const properties = checkProperties('The command', shape, { ...Object.fromEntries(flagged), ...subject });
  return { ...properties, game: await ownGameFrom(options) };
}

/** A file cannot see its article, so it is light unless it is told otherwise. */
export async function settingFrom(
  { theme = 'light', ...options }: LookOptions,
  id: string,
  ownGame?: AnyGame,
): Promise<Look & Setting> {
  const look = await lookFrom({ ...options, theme });
  return { ...look, styles: withLooks(look.styles, ownGame ? [ownGame] : []), theme, id, warn: printWarning };
}
