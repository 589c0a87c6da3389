/** The arguments and options that several commands take, and the positions, games, words and styles that they become. */

import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import { formatCount, optionError } from '../core/errors.ts';
import type { AnyGame, GamePosition } from '../core/types.ts';
import { type Decoder, newDecoder } from '../files/decode.ts';
import { importDefault, loadMessages, loadStyles } from '../files/user-modules.ts';
import { EDITION_IDS, type EditionId } from '../games/index.ts';
import { readPosition } from '../games/read-position.ts';
import { LONGEST_INPUT } from '../reading/plain-text.ts';
import { PALETTE, type Paint, type Scheme } from '../styles/palette.ts';
import { THEMES, type Theme, themedStyles } from '../styles/themes.ts';
import { messagesWarning, wordsFor } from '../text/languages.ts';
import { systemReason } from './files.ts';

interface FileOptions {
  /** What `--encoding` stands for, or else a decoder that guesses. */
  readonly encoding: Decoder;
}

export interface GameOptions extends FileOptions {
  readonly game?: string;
}

export interface PositionOptions extends GameOptions {
  readonly roll?: number;
}

export interface LookOptions extends FileOptions {
  readonly lang?: string;
  readonly messages?: string;
  readonly theme?: Theme;
  readonly css?: string;
}

/** A parser of whole numbers from `least`. `what` is the remedy, and follows the word "Give". */
export const wholeNumber =
  (least: number, what: string, most = Infinity) =>
  (text: string): number => {
    const number = /^\d+$/.test(text) ? Number(text) : -1;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give ${what}.`);
  };

/** Only a large count may have separators. Elsewhere `1,2` is no way to write 12. */
export const parseCount = (text: string): number =>
  wholeNumber(1, 'a whole number, such as 50000')(text.replace(/(?<=\d)[,_]+/g, ''));

export function parsePath(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('Give a path.');
}

function parseAddress(text: string): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError('Give a full address, such as https://example.org/games/.');
}

/** Gathers the values of an option that may be given several times. */
export const repeatable = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export const engineOption = (): Option =>
  new Option('--engine <side>', 'x, o, red, blue, or none for two players (default: the side not to move)');

export const rollOption = (description: string): Option =>
  new Option('--roll <n>', description).argParser(wholeNumber(1, 'a face of the die, from 1 to 6', 6));

export const siteOption = (description: string): Option =>
  new Option('--site <url>', description).argParser(parseAddress);

/** An edition by its id or its address, or all those of a game. */
function editionsNamed(text: string): EditionId[] {
  const name = text.toLowerCase().replace(/^\/|(\/index)?\.html$|\/$/g, '');
  const found = EDITION_IDS.filter((id) => name === 'all' || `${id}/`.startsWith(`${name}/`));
  if (found.length > 0) return found;
  throw new InvalidArgumentError(`There is no edition "${text}". Choose from ${EDITION_IDS.join(', ')}.`);
}

/** In menu order, so that the same editions give the same site however they were typed. */
function parseEditions(text: string, earlier: readonly EditionId[] = []): EditionId[] {
  const chosen = [...earlier, ...(text.match(/[^\s,]+/g) ?? [text]).flatMap(editionsNamed)];
  return EDITION_IDS.filter((id) => chosen.includes(id));
}

export const editionsOption = (description: string): Option =>
  new Option('--editions <a,b>', description).argParser(parseEditions);

const encodingOption = (): Option =>
  new Option('--encoding <name>', 'of files that are not Unicode, such as windows-1252 or gb18030')
    .argParser((name) => newDecoder(name))
    .default(newDecoder(), 'a guess');

const LOOK_GROUP = 'Language and look:';

const lookOptions = (): Option[] => [
  new Option('--lang <tag>', 'en, de, zh, or a language of your messages file (default: en)'),
  new Option('--messages <file>', 'a module that replaces messages or adds a language').argParser(parsePath),
  new Option('--theme <theme>', "auto follows the reader's setting (default: auto for build, else light)").choices(
    THEMES,
  ),
  new Option('--css <file>', "a style sheet to append to Stillplay's own").argParser(parsePath),
];

interface CommandInfo {
  readonly description: string;
  /** Command lines, without the word `stillplay`. */
  readonly examples: readonly string[];
  /** It writes pages or pictures, and so takes the `LookOptions`. */
  readonly hasLook?: boolean;
}

/** A command with its help. Every one takes `--game` and `--encoding`. */
export function newCommand(name: string, { description, examples, hasLook }: CommandInfo): Command {
  const command = new Command(name)
    .description(description)
    .option('--game <file>', 'a module whose default export is a game of your own', parsePath)
    .addOption(encodingOption())
    .addHelpText('after', `\nExamples:\n${examples.map((line) => `  stillplay ${line}`).join('\n')}`);
  for (const option of hasLook ? lookOptions() : []) command.addOption(option.helpGroup(LOOK_GROUP));
  return command;
}

export const printWarning = (message: string): void => console.error(`Warning: ${message}`);

const fileAt = (path: string | undefined): URL | undefined => (path === undefined ? undefined : pathToFileURL(path));

/** Stops at the limit, so that endless input is refused too. */
async function readLimited(stream: Readable, name: string, decoder: Decoder): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > LONGEST_INPUT) {
      throw optionError(
        `${name} is longer than ${formatCount(LONGEST_INPUT)} bytes. Give only the positions or the record.`,
      );
    }
  }
  return decoder(Buffer.concat(chunks), name);
}

/** The argument itself, or standard input for `-`. */
export const argumentText = async (argument: string, { encoding }: FileOptions): Promise<string> =>
  argument === '-' ? readLimited(process.stdin, 'Standard input', encoding) : argument;

/** The text of a file, or of standard input for `-`. */
export async function fileText(path: string, options: FileOptions): Promise<string> {
  try {
    return await (path === '-'
      ? argumentText(path, options)
      : readLimited(createReadStream(path), path, options.encoding));
  } catch (error) {
    throw optionError(`Cannot read ${path}: ${systemReason(error)}. Give a file, or - for standard input.`);
  }
}

/** The game that `--game` names. Hand it to a reader of positions or records, which checks it. */
export const ownGameFrom = async ({ game, encoding }: GameOptions): Promise<AnyGame | undefined> =>
  game === undefined ? undefined : ((await importDefault(pathToFileURL(game), encoding)) as AnyGame);

/** A position argument, with the roll of `--roll` or else of a pasted address. */
export async function positionFrom(argument: string, options: PositionOptions): Promise<GamePosition> {
  return readPosition(await argumentText(argument, options), { game: await ownGameFrom(options), roll: options.roll });
}

export type Look = Awaited<ReturnType<typeof lookFrom>>;

export async function lookFrom({ lang, theme = 'auto', css, encoding, ...options }: LookOptions) {
  const messages = await loadMessages(fileAt(options.messages), encoding);
  const warning = messagesWarning(messages);
  if (warning) printWarning(warning);
  const sheet = fileAt(css);
  return {
    words: wordsFor(lang, messages),
    messages,
    theme,
    styles: themedStyles(loadStyles(sheet, encoding), theme),
    /** For pictures, which refuse colours that a page can use. */
    paint: async (scheme: Scheme): Promise<Paint> =>
      sheet
        ? (await import('../files/colours.ts')).paintFrom(sheet, scheme, encoding)
        : (name) => PALETTE[name][scheme],
  };
}
