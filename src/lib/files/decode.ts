/** Turns bytes into text. UTF-8 is taken as it is, and a library names any other encoding. */
import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { optionError } from '../core/errors.ts';

/** The libraries take longer to load than a small command takes to run, and few files need them. */
const load = createRequire(import.meta.url);
const iconv = (): typeof import('iconv-lite') => load('iconv-lite');
const chardet = (): typeof import('jschardet') => load('jschardet');

/** GB18030 includes GB2312. */
const detectEncodings = ['utf-16', 'utf-16le', 'utf-16be', 'gb18030', 'windows-1252'];

const REMEDY = 'save it as plain text in UTF-8, or name its encoding, as in --encoding windows-1252 or gb18030';

function decodeAs(bytes: Uint8Array, name: string, encoding: string): string {
  if (!iconv().encodingExists(encoding))
    throw optionError(`There is no encoding "${encoding}". Try windows-1252 or gb18030.`);
  const text = iconv().decode(bytes, encoding);
  if (text.includes('\ufffd')) throw optionError(`${name} is not in ${encoding}. Please ${REMEDY}.`);
  return text;
}

/**
 * The text of a file, without its byte-order mark. `name` is what messages call the file. Short text in a legacy encoding
 * is ambiguous, so it comes with a notice, unless `chosen` says which it is.
 */
export function decode(bytes: Uint8Array, name: string, chosen?: string): { text: string; notice?: string } {
  // No text holds a zero, but UTF-16 is full of them.
  if (isUtf8(bytes) && !bytes.includes(0)) return { text: new TextDecoder().decode(bytes) };
  const { encoding } = chardet().detect(bytes, { detectEncodings });
  if (encoding && /^utf/i.test(encoding)) return { text: decodeAs(bytes, name, encoding) };
  if (chosen) return { text: decodeAs(bytes, name, chosen) };
  if (!encoding)
    throw optionError(`${name} is not plain text: it holds control codes or other data. Please ${REMEDY}.`);
  const text = decodeAs(bytes, name, encoding);
  const words = [...new Set(text.match(/\w{0,12}\P{ASCII}[\w\P{ASCII}]{0,12}/gu))].slice(0, 3).join(' ');
  return { text, notice: `${name} is read as ${encoding}, which gives "${words}". If that is wrong, ${REMEDY}.` };
}

/** Gives the text of a user's file. */
export type Decoder = (bytes: Uint8Array, name: string) => string;

/**
 * One serves all that a command or a build reads, down to the files that a user's module imports. It puts a file's notice
 * on standard error once, however often and by whichever path the file is read.
 */
export function newDecoder(encoding?: string): Decoder {
  if (encoding !== undefined) decodeAs(new Uint8Array(), 'a file', encoding);
  const told = new Set<string>();
  return (bytes, name) => {
    const { text, notice } = decode(bytes, name, encoding);
    if (notice && !told.has(text)) console.warn(`Warning: ${notice}`);
    if (notice) told.add(text);
    return text;
  };
}
