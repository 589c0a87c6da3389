/**
 * A 5×5 position as the end of a page's address. The spelling is permanent; `docs/sharing.md` gives its reasons.
 *
 *     ?0538#at:~:text=key71&text=r1c3&text=b6e1&text=redturn&end
 */
import decodeUriComponent from 'decode-uri-component';
import { positionError } from '../../core/errors.ts';
import { at, range } from '../../core/lists.ts';
import { SIDES, type Side, squareName } from '../../core/types.ts';
import { BLUE, GONE, NUMBERS, type Position, RED, SIDE_NAMES } from './rules.ts';

export interface AddressedPosition {
  readonly position: Position;
  /** The first turn's roll, if it is fixed. */
  readonly roll?: number | undefined;
}

const SIZE = 5;

/** The fragment proper. It is all that is left of an address in a browser that reads no text directives. */
export const ADDRESS_ID = 'at';

/** What stands between the words. Punctuation that sticks to the end of an address lands on `end`, which is ignored. */
export const JOINTS = { start: '?', first: `#${ADDRESS_ID}:~:text=`, next: '&text=', end: '&end' } as const;

/** The query is the last digits of the sum. Nothing reads it: it makes a tab load the page again for a new position. */
export const QUERY_DIGITS = 4;

/** A prime above every value in the sum, so that no change to one value, or exchange of two, keeps the check. */
export const CHECK_MODULUS = 97;
export const CHECK_PREFIX = 'key';

/** For the twelve stones, the side to move and the roll. They are primes that differ modulo `CHECK_MODULUS`. */
export const WEIGHTS = [101, 163, 223, 281, 347, 409, 463, 523, 593, 647, 709, 769, 829, 887] as const;

/** Red's stones and then Blue's, with their names in an address. */
export const STONES = SIDES.flatMap((side) =>
  NUMBERS.map((number) => ({ side, number, name: `${'rb'.charAt(side)}${number}` })),
);

const SQUARES = range(SIZE * SIZE).map((cell) => squareName(cell, SIZE, SIZE));

/** Every word that an address can hold, at the index of its value. */
export const KEYS = {
  check: range(CHECK_MODULUS).map((value) => `${CHECK_PREFIX}${String(value).padStart(2, '0')}`),
  stones: STONES.map(({ name }) => SQUARES.map((square) => name + square)),
  roll: NUMBERS.map((face) => `roll${face}`),
  turn: ['redturn', 'blueturn'],
} as const;

const ALL_KEYS = new Set([...KEYS.check, ...KEYS.stones.flat(), ...KEYS.roll, ...KEYS.turn]);

/** A stone counts as its cell, from 1 to 25, or as 0 when it is gone. */
function sumOf({ position: { stones, toMove }, roll = 0 }: AddressedPosition): number {
  const values = [...stones.flat().map((cell) => cell - GONE), toMove, roll];
  return values.reduce((sum, value, index) => sum + value * at(WEIGHTS, index), 0);
}

/** What follows the page's own address. The check is first, as WebKit reads no further, and the turn is last. */
export function makeAddress({ position, roll }: AddressedPosition): string {
  if (position.size !== SIZE) {
    throw positionError(`The board is ${position.size} by ${position.size}. Only 5 by 5 has such an address.`);
  }
  const sum = sumOf({ position, roll });
  const keys = [
    at(KEYS.check, sum % CHECK_MODULUS),
    ...position.stones.flat().flatMap((cell, stone) => (cell === GONE ? [] : at(at(KEYS.stones, stone), cell))),
    ...(roll === undefined ? [] : [at(KEYS.roll, roll - 1)]),
    at(KEYS.turn, position.toMove),
  ];
  const query = String(sum % 10 ** QUERY_DIGITS).padStart(QUERY_DIGITS, '0');
  return JOINTS.start + query + JOINTS.first + keys.join(JOINTS.next) + JOINTS.end;
}

const damaged = (how: string, cause: string) =>
  positionError(`The address was ${how}: ${cause}. Copy all of it again from Share, up to "${JOINTS.end}".`);

/** Undoes what mail programs and HTML do to an address. A redirect may have encoded it twice. */
const unescaped = (text: string): string =>
  decodeUriComponent(decodeUriComponent(text))
    .replace(/&(?:amp;)+/gi, '&')
    .toLowerCase();

function wordsIn(address: string): string[] | undefined {
  const fragment = /(?:#|^(?=.*:~:))([^#]*)$/.exec(unescaped(address))?.[1] ?? '';
  const [id = '', directives = ''] = fragment.split(':~:');
  const words = directives
    .replace(/[^a-z\d]+$/, '')
    .split('&')
    .filter((directive) => directive.startsWith('text='))
    .map((directive) => directive.slice('text='.length));
  const isOurs = id.replace(/[:~]+$/, '') === ADDRESS_ID || words.some((word) => ALL_KEYS.has(word));
  return isOurs ? words : undefined;
}

function refuseSharedCell(cells: readonly number[]): void {
  const shared = cells.find((cell, stone) => cell !== GONE && cells.indexOf(cell) !== stone);
  if (shared !== undefined) throw damaged('altered', `it puts two stones on ${at(SQUARES, shared)}`);
}

/**
 * The stones in an address or its fragment, or nothing if it is another kind of text. It refuses a damaged address,
 * and leaves it to `parsePosition` to refuse a position that no game could hold.
 */
export function parseAddress(address: string): AddressedPosition | undefined {
  const words = wordsIn(address);
  if (!words) return undefined;

  /** The index of the one key among the words, or -1, which for a stone is `GONE`. */
  function indexAmong(keys: readonly string[], what: string): number {
    const found = keys.filter((key) => words?.includes(key));
    if (found.length > 1) throw damaged('altered', `it gives ${what} more than once (${found.join(', ')})`);
    return keys.indexOf(found[0] ?? '');
  }

  if (words.length === 0)
    throw damaged('cut short', "it holds no stones, as when it comes from a browser's address bar");
  const toMove = indexAmong(KEYS.turn, 'the side to move');
  if (toMove < 0) throw damaged('cut short or altered', `it has neither ${KEYS.turn.join(' nor ')}`);
  const stranger = words.find((word) => !ALL_KEYS.has(word));
  if (stranger !== undefined)
    throw damaged('altered', `${JSON.stringify(stranger.slice(0, 40))} is not one of its words`);

  const cells = STONES.map(({ side, number }, stone) =>
    indexAmong(at(KEYS.stones, stone), `${SIDE_NAMES[side]} ${number}`),
  );
  refuseSharedCell(cells);
  const cellsOf = (side: Side) => cells.filter((_, stone) => at(STONES, stone).side === side);
  const position: Position = { size: SIZE, stones: [cellsOf(RED), cellsOf(BLUE)], toMove: toMove === RED ? RED : BLUE };
  const roll = NUMBERS[indexAmong(KEYS.roll, 'the roll')];

  if (indexAmong(KEYS.check, 'the check') !== sumOf({ position, roll }) % CHECK_MODULUS) {
    throw damaged('altered', 'its check, the first word, does not fit the position');
  }
  return { position, roll };
}
