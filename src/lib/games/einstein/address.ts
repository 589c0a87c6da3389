/**
 * A 5×5 position as the end of a page's address. The spelling is permanent; `docs/internals/addresses.md` gives its reasons.
 *
 *     ?0538#at:~:text=key71&text=r1c3&text=b6e1&text=redturn&end
 */
import decodeUriComponent from 'decode-uri-component';
import { positionError } from '../../core/errors.ts';
import { at, range } from '../../core/lists.ts';
import { otherSide, SIDES, type Side, squareName } from '../../core/types.ts';
import { BLUE, DIRECTIONS, type Direction, GONE, NUMBERS, type Position, RED, SIDE_NAMES } from './rules.ts';

/** The move that led to a position. It was made by the side that is not to move. */
export interface LastMove {
  readonly roll: number;
  readonly stone: number;
  readonly direction: Direction;
  readonly victim?: { readonly side: Side; readonly stone: number } | undefined;
}

export interface AddressedPosition {
  readonly position: Position;
  /** The first turn's roll, if it is fixed. */
  readonly roll?: number | undefined;
  readonly lastMove?: LastMove | undefined;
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

/** For the twelve stones, the turn, the roll, the last move and its victim: primes that differ modulo the check's. */
export const SUM_WEIGHTS = [101, 163, 223, 281, 347, 409, 463, 523, 593, 647, 709, 769, 829, 887, 947, 1009] as const;

/** Red's stones and then Blue's, with their names in an address. */
export const NAMED_STONES = SIDES.flatMap((side) =>
  NUMBERS.map((stone) => ({ side, stone, name: `${'rb'.charAt(side)}${stone}` })),
);

const SQUARES = range(SIZE * SIZE).map((cell) => squareName(cell, SIZE, SIZE));

const LAST_MOVES = NUMBERS.flatMap((roll) =>
  NUMBERS.flatMap((stone) => DIRECTIONS.map((direction) => ({ roll, stone, direction }))),
);

export const KEY_PREFIXES = { check: 'key', last: 'last' } as const;
const lastMoveKey = ({ roll, stone, direction }: LastMove): string => `${KEY_PREFIXES.last}${roll}${stone}${direction}`;

/** Stands in the place of a side to move: Red's stones are placed, and whoever opens the address places Blue's. */
export const INVITATION = 2;

/** Every word that an address can hold. The check and the turn count from 0, and the others from 1. */
export const ADDRESS_KEYS = {
  check: range(CHECK_MODULUS).map((value) => `${KEY_PREFIXES.check}${String(value).padStart(2, '0')}`),
  stones: NAMED_STONES.map(({ name }) => SQUARES.map((square) => name + square)),
  last: LAST_MOVES.map(lastMoveKey),
  victim: NAMED_STONES.map(({ name }) => `took${name}`),
  roll: NUMBERS.map((face) => `roll${face}`),
  turn: ['redturn', 'blueturn', 'blueplaces'],
} as const;

const ALL_KEYS = new Set(Object.values(ADDRESS_KEYS).flat(2));

/** The words after the check. The turn is last, so that an address which was cut short lacks it. */
function keysOf({ position, roll, lastMove }: AddressedPosition): string[] {
  const victim = lastMove?.victim;
  return [
    ...position.stones.flat().flatMap((cell, stone) => at(ADDRESS_KEYS.stones, stone)[cell] ?? []),
    ...(lastMove ? [lastMoveKey(lastMove)] : []),
    ...(victim ? [at(ADDRESS_KEYS.victim, NUMBERS.length * victim.side + victim.stone - 1)] : []),
    ...(roll === undefined ? [] : [at(ADDRESS_KEYS.roll, roll - 1)]),
    at(ADDRESS_KEYS.turn, position.toMove),
  ];
}

/** There are more last moves than the check has values, so the later ones count from 1 again. */
function sumOf(words: readonly string[]): number {
  const placeAmong = (keys: readonly string[]) => keys.findIndex((key) => words.includes(key)) + 1;
  const { stones, turn, roll, last, victim } = ADDRESS_KEYS;
  const lastValue = placeAmong(last) - (placeAmong(last) < CHECK_MODULUS ? 0 : CHECK_MODULUS - 1);
  const values = [...stones.map(placeAmong), placeAmong(turn) - 1, placeAmong(roll), lastValue, placeAmong(victim)];
  return values.reduce((sum, value, index) => sum + value * at(SUM_WEIGHTS, index), 0);
}

/** The check comes first, as WebKit reads no further. */
function spell(addressed: AddressedPosition): { readonly query: string; readonly words: string[] } {
  const { size } = addressed.position;
  if (size !== SIZE) throw positionError(`The board is ${size} by ${size}. Only 5 by 5 has such an address.`);
  const misfit = misfitOf(addressed);
  if (misfit) throw positionError(`The last move does not lead to this position: ${misfit}.`);
  const keys = keysOf(addressed);
  const sum = sumOf(keys);
  const query = JOINTS.start + String(sum % 10 ** QUERY_DIGITS).padStart(QUERY_DIGITS, '0');
  return { query, words: [at(ADDRESS_KEYS.check, sum % CHECK_MODULUS), ...keys] };
}

function misfitOf({ position: { stones, toMove }, lastMove }: AddressedPosition): string | undefined {
  if (!lastMove) return undefined;
  const { stone, victim } = lastMove;
  if (!ALL_KEYS.has(lastMoveKey(lastMove))) return 'it needs a roll and a stone from 1 to 6, and a direction h, v or d';
  const mover = otherSide(toMove);
  if (stones[mover][stone - 1] === GONE) return `${SIDE_NAMES[mover]} ${stone} moved, but is off the board`;
  if (victim && stones[victim.side][victim.stone - 1] !== GONE) {
    return `${SIDE_NAMES[victim.side]} ${victim.stone} was taken, but is on the board`;
  }
  return undefined;
}

/** What follows the address of a page that opens any position. */
export function makeAddress(addressed: AddressedPosition): string {
  const { query, words } = spell(addressed);
  return query + JOINTS.first + words.join(JOINTS.next) + JOINTS.end;
}

/** The same words as a plain fragment, for a page that was built with an element of this `id`. */
export function makeAnchor(addressed: AddressedPosition): { readonly id: string; readonly suffix: string } {
  const { query, words } = spell(addressed);
  const id = [ADDRESS_ID, ...words].join('-');
  return { id, suffix: `${query}#${id}` };
}

const damaged = (how: string, cause: string) =>
  positionError(`The address was ${how}: ${cause}. Copy all of it again from the game, up to "${JOINTS.end}".`);

/** Undoes what mail programs and HTML do to an address. A redirect may have encoded it twice. */
const unescaped = (text: string): string =>
  decodeUriComponent(decodeUriComponent(text))
    .replace(/&(?:amp;)+/gi, '&')
    .toLowerCase();

function wordsIn(address: string): string[] | undefined {
  const fragment = /(?:#|^(?=.*:~:))([^#]*)$/.exec(unescaped(address))?.[1] ?? '';
  const [id = '', directives = ''] = fragment.replace(/[^a-z\d]+$/, '').split(':~:');
  const [lead, ...anchored] = id.split('-');
  if (lead === ADDRESS_ID && anchored[0]?.startsWith(KEY_PREFIXES.check)) return anchored;
  const words = directives
    .split('&')
    .filter((directive) => directive.startsWith('text='))
    .map((directive) => directive.slice('text='.length));
  return id === ADDRESS_ID || words.some((word) => ALL_KEYS.has(word)) ? words : undefined;
}

/**
 * What an address or its fragment holds, or nothing if it is another kind of text. It refuses a damaged address, and
 * leaves it to `parsePosition` to refuse a position that no game could hold.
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
  const turn = indexAmong(ADDRESS_KEYS.turn, 'the side to move');
  if (turn < 0) throw damaged('cut short or altered', 'it has neither redturn nor blueturn');
  const stranger = words.find((word) => !ALL_KEYS.has(word));
  if (stranger !== undefined)
    throw damaged('altered', `${JSON.stringify(stranger.slice(0, 40))} is not one of its words`);

  const cells = NAMED_STONES.map(({ side, stone }, index) =>
    indexAmong(at(ADDRESS_KEYS.stones, index), `${SIDE_NAMES[side]} ${stone}`),
  );
  const shared = cells.find((cell, stone) => cell !== GONE && cells.indexOf(cell) !== stone);
  if (shared !== undefined) throw damaged('altered', `it puts two stones on ${at(SQUARES, shared)}`);
  const roll = NUMBERS[indexAmong(ADDRESS_KEYS.roll, 'the roll')];
  const move = LAST_MOVES[indexAmong(ADDRESS_KEYS.last, 'the last move')];
  const taken = NAMED_STONES[indexAmong(ADDRESS_KEYS.victim, 'the stone taken')];

  if (indexAmong(ADDRESS_KEYS.check, 'the check') !== sumOf(words) % CHECK_MODULUS) {
    throw damaged('altered', 'its check, the first word, does not fit the position');
  }
  if (turn === INVITATION) {
    throw positionError(
      'That address is an invitation: Blue has no stones yet. Open it in a browser, place them, and copy the new address.',
    );
  }
  const stones = [cells.slice(0, NUMBERS.length), cells.slice(NUMBERS.length)] as const;
  const victim = taken && { side: taken.side, stone: taken.stone };
  return {
    position: { size: SIZE, stones, toMove: turn === RED ? RED : BLUE },
    roll,
    lastMove: move && { ...move, victim },
  };
}
