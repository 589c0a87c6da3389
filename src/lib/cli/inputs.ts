/** Turns arguments and shared options into what the commands work with. */
import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { loadStyles } from '../astro/styles.ts';
import type { Theme } from '../astro/theme.ts';
import { importDefault } from '../astro/user-module.ts';
import { decodeText } from '../core/decode.ts';
import { formatCount, StillplayError } from '../core/errors.ts';
import type { AnyGame } from '../core/types.ts';
import { type GamePosition, readPosition } from '../games/read-position.ts';
import type { Styles } from '../site/site.ts';
import { checkMessages, wordsFor } from '../text/languages.ts';
import type { Words } from '../text/words.ts';
import type { GameOptions, LookOptions, PositionOptions } from './shared-options.ts';

const LONGEST_INPUT = 200_000;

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
  return decodeText(Buffer.concat(chunks));
}

/** The argument itself, or standard input for `-`. */
export const argumentText = async (argument: string): Promise<string> =>
  argument === '-' ? readLimited(process.stdin, 'Standard input') : argument;

/** The text of a file, or of standard input for `-`. */
export const fileText = async (path: string): Promise<string> =>
  path === '-' ? argumentText(path) : readLimited(createReadStream(path), path);

/** The game that `--game` names. Hand it to a reader of positions or records, which checks it. */
export const ownGameFrom = async ({ game }: GameOptions): Promise<AnyGame | undefined> =>
  game === undefined ? undefined : ((await importDefault(resolve(game))) as AnyGame);

/** A position argument, with the roll of `--roll` or else of a pasted address. */
export async function positionFrom(argument: string, options: PositionOptions): Promise<GamePosition> {
  const position = readPosition(await argumentText(argument), await ownGameFrom(options));
  return { ...position, roll: options.roll ?? position.roll };
}

export interface Look {
  readonly words: Words;
  /** With `--theme` and `--css` applied. */
  readonly styles: Styles;
  readonly theme: Theme;
}

export async function lookFrom({ lang, messages, theme = 'auto', css }: LookOptions): Promise<Look> {
  const custom = messages === undefined ? {} : await importDefault(resolve(messages));
  checkMessages(custom);
  const customCss = css === undefined ? undefined : pathToFileURL(css);
  return { words: wordsFor(lang, custom), styles: loadStyles(customCss, theme), theme };
}
