import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { StillplayError } from './errors.ts';

/** The most that is read at once, positions or a record: in bytes from a file, and in characters of text. */
export const LONGEST_INPUT = 200_000;

/** GB18030 includes GB2312. */
const detectEncodings = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'gb18030', 'windows-1252'];

/** The text of a file, without its byte-order mark. `name` is what an error calls the file. */
export function decodeText(bytes: Uint8Array, name = 'The file'): string {
  const { encoding } = detect(bytes, { detectEncodings });
  if (encoding) return iconv.decode(bytes, encoding);
  throw new StillplayError(
    'option',
    `${name} is not plain text: it holds control codes or other data. Save it as plain text, in UTF-8.`,
  );
}
