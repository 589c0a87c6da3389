import { type Game, SIDES, type Side } from '../core/types.ts';

/** How a built-in game's positions are written: all that the reader of pasted text knows about it. */
export interface Spelling<State = unknown> {
  /** The lower-case letters and digits that stand for cells. An empty cell may always be a dot. */
  readonly symbols: string;
  /** Each side's lower-case names, the shortest first. */
  readonly sideWords: readonly [readonly string[], readonly string[]];
  /** Rewrites other ways to draw a cell, in lower-case text, as symbols. */
  readonly simplify: (text: string) => string;
  /** Reads rows with a character for each cell. They are a square, unless spelt exactly. Throws if no game could hold it. */
  fromRows(rows: readonly string[], toMove: Side | undefined): State;
  /** The canonical spelling. */
  make(state: State): string;
  /** The position in an address of the game's own kind, which is more than a page's name. */
  readAddress?(address: string): { readonly name: string; readonly roll?: number | undefined } | undefined;
  /** A sentence on why a move, as a plain record spells it, cannot be played. */
  whyIllegal?(state: State, word: string, roll: number | null): string | undefined;
}

/** Only a built-in game has one. A writer's own is read by its `parse`. */
export const spellingOf = <State>(game: Game<State> & { spelling?: Spelling<State> }) => game.spelling;

export const spellingsOf = <State>(games: readonly Game<State>[]): Spelling<State>[] =>
  games.flatMap((game) => spellingOf(game) ?? []);

export const sideNamed = (spelling: Spelling | undefined, word: string): Side | undefined =>
  SIDES.find((side) => spelling?.sideWords[side].includes(word.toLowerCase()));

/** What tells positions from the prose around them, for a set of games. */
export interface Vocabulary {
  isSide(word: string): boolean;
  /** How many letters are no game's symbol. */
  strangers(text: string): number;
  /** Whether so few letters are strangers that they may be slips in a board. */
  isMostlyCells(text: string): boolean;
  /** Whether a text has letters that no one game's board could hold. */
  hasWords(text: string): boolean;
  /** Whether a word is a whole position, or a faulty one, such as `x23-4o6-789`. */
  isName(word: string): boolean;
  /** Matches "red to move" and its like. The one group that takes part is the side. */
  readonly statement: RegExp;
}

const ROWS_IN_A_WORD = /^[\w.]{3,}([-/]+[\w.]{3,}){2,}([-/]+\w+)?\.?$|^[-\w.]{3,}(\/[-\w.]{3,}){2,}(\/\w+)?$/;

export function vocabularyOf(spellings: readonly Spelling[]): Vocabulary {
  const sides = spellings.flatMap(({ sideWords }) => sideWords.flat());
  const side = `(${sides.join('|')})`;
  const suffix = new RegExp(`[-/\\s]${side}\\.?$`);
  const stranger = new RegExp(`[^\\P{L}${spellings.map(({ symbols }) => symbols).join('')}]`, 'gu');
  const strangers = (text: string) => text.match(stranger)?.length ?? 0;
  const isMostlyCells = (text: string) => {
    const cells = text.replace(suffix, '').replace(/[-/\s]/g, '');
    return strangers(cells) * 4 <= cells.length;
  };
  const statements = [
    `${side}(?: is)? (?:to (?:move|play|roll|go)|moves (?:next|first)|on move|(?:ist )?am zug|zieht)(?: and wins?)?`,
    `${side}s (?:move|turn)`,
    `(?:(?:side )?to (?:move|play)|turn|next|am zug) ?[:=] ?${side}`,
  ];
  return {
    isSide: (word) => sides.includes(word),
    strangers,
    isMostlyCells,
    hasWords: (text) =>
      spellings.every(({ symbols }) => (text.match(/\p{L}/gu) ?? []).some((letter) => !symbols.includes(letter))),
    isName: (word) => ROWS_IN_A_WORD.test(word) && /[a-z\d.]|\/.*\//.test(word) && isMostlyCells(word),
    statement: new RegExp(
      `(?<![-/\\w])(?:${statements.join('|')})\\b[.!]?|轮到 ?${side}(?:走棋?|行棋)?\\.?|${side} ?(?:先[手行走]?|走棋?|行棋)\\.?`,
      'gu',
    ),
  };
}
