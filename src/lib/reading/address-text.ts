/** What the address of a board page or a single file says about its position. */
import { positionError } from '../core/errors.ts';

const EXTENSION = /\.(html?|svg|png)$/;
/** A single file numbers its boards, and the first is its start. */
const LATER_BOARD = /#b[1-9]\d*(-[\w-]+)?$/;
/** One of the parts of a fragment, as in `#roll-4-hints`. */
const ROLL = /#(?:\w+-)*roll-(\d+)(?:-\w+)*$/;

export interface BoardAddress {
  /** Where a position's name may stand: the end of the path first, then of each part of the query and the fragment. */
  readonly names: readonly string[];
  readonly roll: number | undefined;
}

/** Whether a word can be nothing but an address. */
export const isSurelyAddress = (word: string): boolean => /:\/\/|^www\.|\.html?\b|#:~:/i.test(word);

export const noBoardError = (): Error =>
  positionError('That address names no board. Copy the address of a board page, such as …/x23-4o6-789.html.');

function lastSegment(path: string): string {
  const segments = path.split(/[/\\]/).map((segment) => segment.replace(EXTENSION, ''));
  return segments.findLast((segment) => segment !== '' && segment !== 'index') ?? '';
}

/** A redirect or a mail program may have wrapped the address in another. */
const unescaped = (address: string): string =>
  address.replace(/%([2-7][\da-f])/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

export function readAddress(word: string): BoardAddress {
  const address = unescaped(word.toLowerCase())
    .replace(/[.,;:!?]+$/, '')
    .replace(/#?:~:.*/, '');
  if (LATER_BOARD.test(address)) {
    throw positionError(
      'That address leads to a later board of a single file, and does not spell its position. Write out the position that it shows.',
    );
  }
  const face = ROLL.exec(address)?.[1];
  if (face !== undefined && !/^[1-6]$/.test(face)) {
    throw positionError(`That address ends in a roll of ${face}. A die shows 1 to 6.`);
  }
  return { names: address.split(/[?#&=]/).map(lastSegment), roll: face === undefined ? undefined : Number(face) };
}
