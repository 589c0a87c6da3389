/** Addresses in a puzzle book, such as `race.html#p3`. They are spelt out before a text's positions are read. */
import decodeUriComponent from 'decode-uri-component';
import { positionError } from '../core/errors.ts';
import { plainText, quoted } from '../reading/plain-text.ts';
import { KITS } from './index.ts';
import type { BookSource } from './teaching.ts';

/** A set's page as a file or as a folder, and a puzzle's number. More may follow that, as it does after Next. */
const ADDRESS =
  /(?:^|[/\\=])([a-z][a-z-]*?)(?:\/index)?(\.html?|\/)?(?:\?[^#]*)?(?:#p(\d+)(?:-[\w-]+)?(?:&.*)?)?[.:?]*$/;

/** What an address may consist of, also in full width. */
const WORD = /[\w.~:/\\%?=&#@+\-＃．／]{1,2000}/g;

const setNamed = (id: string) => KITS.flatMap(({ book }) => book?.puzzlesIn(id) ?? []);

/** The one puzzle that a word names, or all of a set. Any other word names none. */
function puzzlesAt(word: string): readonly BookSource[] {
  const [, id = '', ending, number] = ADDRESS.exec(plainText(decodeUriComponent(word)).toLowerCase()) ?? [];
  // A lesson has the name of its set.
  if (!number) return ending && !/#|learn[/\\]/.test(word) ? setNamed(id) : [];
  const set = setNamed(id);
  const puzzle = set[Number(number) - 1];
  if (puzzle) return [puzzle];
  const ids = KITS.flatMap(({ book }) => book?.sets ?? []);
  throw positionError(
    set.length > 0
      ? `The set "${id}" has no puzzle ${number}. Choose from #p1 to #p${set.length}.`
      : `The puzzle book has no set ${quoted(id)}. Choose ${ids.join(', ')}.`,
  );
}

/** Hands each address of the book in a text to `spell`, and puts the result in its place. */
export const replaceAddresses = (text: string, spell: (puzzles: readonly BookSource[], word: string) => string) =>
  text.replace(WORD, (word) => {
    const puzzles = /[#＃/.%]/.test(word) ? puzzlesAt(word) : [];
    return puzzles.length > 0 ? spell(puzzles, word) : word;
  });

/** An address for each puzzle of a list, in which a set stands for all of its own. Any other text is one puzzle. */
export function puzzlesListedIn(text: string): string[] {
  const addresses: string[] = [];
  const rest = replaceAddresses(text, (puzzles) => {
    addresses.push(...puzzles.map(({ address }) => address));
    return '';
  });
  return addresses.length > 0 && !/\p{L}|\d{3}/u.test(rest) ? addresses : [text];
}

/** The text with a position for each address, and the puzzles that were named. */
export function spellOut(text: string): { text: string; named: BookSource[] } {
  const named: BookSource[] = [];
  const spelt = replaceAddresses(text, ([puzzle, other], word) => {
    if (other && word !== text.trim()) return word;
    if (!puzzle || other) throw positionError(`${quoted(word)} is a whole set. Add a puzzle's number, as in #p1.`);
    named.push(puzzle);
    return ` ${puzzle.position}#roll-${puzzle.roll} `;
  });
  return { text: spelt, named };
}

/** A record may start at a puzzle. Without moves of its own, it is that puzzle's solution. Tags and comments stay as they are. */
export function spellOutRecord(record: string): string {
  const [, above = '', start = '', rest = ''] = /^([^{｛]*?^[ \t]*)([^\s[{]*#p\d\S*)(.*)/ms.exec(record) ?? [];
  const { text, named } = spellOut(start);
  return named[0] ? `${above}${text}${rest.trim() ? rest : named[0].solution()}` : record;
}
