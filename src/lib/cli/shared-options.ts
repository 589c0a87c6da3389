/** The options that several commands take. `arguments.ts` turns their values into positions, games, words and styles. */
import { Command, InvalidArgumentError, Option } from 'commander';
import { chooseEncoding } from '../files/decode.ts';
import { THEMES, type Theme } from '../styles/themes.ts';

export interface GameOptions {
  readonly game?: string;
}

export interface PositionOptions extends GameOptions {
  readonly roll?: number;
}

export interface LookOptions {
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
    .option('--encoding <name>', 'of files that are not Unicode, such as windows-1252 or gb18030', chooseEncoding)
    .addHelpText('after', `\nExamples:\n${examples.map((line) => `  stillplay ${line}`).join('\n')}`);
  for (const option of hasLook ? lookOptions() : []) command.addOption(option.helpGroup(LOOK_GROUP));
  return command;
}
