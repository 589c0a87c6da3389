/** Turns arguments and shared options into what the commands work with. */
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { formatCount, StillplayError } from '../core/errors.ts';
import type { AnyGame, GamePosition } from '../core/types.ts';
import { decodeText } from '../files/decode.ts';
import { importDefault, loadMessages, loadStyles } from '../files/user-modules.ts';
import { readPosition } from '../games/read-position.ts';
import { LONGEST_INPUT } from '../reading/plain-text.ts';
import { PALETTE, type Paint, type Scheme } from '../styles/palette.ts';
import { type Styles, type Theme, themedStyles } from '../styles/themes.ts';
import { type CustomMessages, messagesWarning, wordsFor } from '../text/languages.ts';
import type { Words } from '../text/words.ts';
import { systemReason } from './files.ts';
import type { GameOptions, LookOptions, PositionOptions } from './shared-options.ts';

export const printWarning = (message: string): void => console.error(`Warning: ${message}`);

const fileAt = (path: string | undefined): URL | undefined => (path === undefined ? undefined : pathToFileURL(path));

/** Stops at the limit, so that endless input is refused too. */
async function readLimited(stream: Readable, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > LONGEST_INPUT) {
      throw new StillplayError(
        'option',
        `${name} is longer than ${formatCount(LONGEST_INPUT)} bytes. Give only the positions or the record.`,
      );
    }
  }
  return decodeText(Buffer.concat(chunks), name);
}

/** The argument itself, or standard input for `-`. */
export const argumentText = async (argument: string): Promise<string> =>
  argument === '-' ? readLimited(process.stdin, 'Standard input') : argument;

/** The text of a file, or of standard input for `-`. */
export async function fileText(path: string): Promise<string> {
  try {
    return await (path === '-' ? argumentText(path) : readLimited(createReadStream(path), path));
  } catch (error) {
    throw new StillplayError(
      'option',
      `Cannot read ${path}: ${systemReason(error)}. Give a file, or - for standard input.`,
    );
  }
}

/** The game that `--game` names. Hand it to a reader of positions or records, which checks it. */
export const ownGameFrom = async ({ game }: GameOptions): Promise<AnyGame | undefined> =>
  game === undefined ? undefined : ((await importDefault(pathToFileURL(game))) as AnyGame);

/** A position argument, with the roll of `--roll` or else of a pasted address. */
export async function positionFrom(argument: string, options: PositionOptions): Promise<GamePosition> {
  return readPosition(await argumentText(argument), { game: await ownGameFrom(options), roll: options.roll });
}

export interface Look {
  readonly words: Words;
  readonly messages: CustomMessages;
  /** With `--theme` and `--css` applied. */
  readonly styles: Styles;
  /** Only if `--theme` was given. */
  readonly theme: Theme | undefined;
  /** For pictures, which refuse colours that a page can use. */
  paint(scheme: Scheme): Promise<Paint>;
}

export async function lookFrom({ lang, theme, css, ...options }: LookOptions): Promise<Look> {
  const messages = await loadMessages(fileAt(options.messages));
  const warning = messagesWarning(messages);
  if (warning) printWarning(warning);
  const sheet = fileAt(css);
  return {
    words: wordsFor(lang, messages),
    messages,
    theme,
    styles: themedStyles(loadStyles(sheet), theme ?? 'auto'),
    paint: async (scheme) =>
      sheet ? (await import('../files/colours.ts')).paintFrom(sheet, scheme) : (name) => PALETTE[name][scheme],
  };
}
