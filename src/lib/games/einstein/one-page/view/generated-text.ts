/** Words that a page would repeat for each turn. CSS writes them instead, with a counter in each slot. */
import type { Wire } from '../../../../circuit/expression.ts';
import { range } from '../../../../core/lists.ts';
import { SIDES, type Side, sideColour } from '../../../../core/types.ts';
import {
  type CssValue,
  counterStyle,
  cssContent,
  cssString,
  holds,
  type Rules,
  under,
} from '../../../../markup/style-rules.ts';
import type { Words } from '../../../../text/words.ts';
import { BOARD_SIZE, codeOf, HOME_CORNER } from '../encoding.ts';
import { mover, to, victim } from '../referee/turn.ts';
import type { SheetSetup } from '../setup.ts';
import { cellName, type NamedMove, sideName, victimNames } from './wording.ts';

interface Reading extends CssValue {
  readonly wire?: Wire;
}

/** A message's parts, which may hold the parts of another. */
export type Sentence = string | Reading | readonly Sentence[];

export const reading = (value: Wire, style?: string): Reading => ({
  css: `counter(${value.name}${style ? `,${style}` : ''})`,
  wire: value,
});

// These two speak for the nearest `.sp-red` or `.sp-blue`.
export const OWN_NAME: Reading = { css: 'var(--layout-name)' };
export const squareAt = (code: Wire): Reading => reading(code, 'var(--layout-squares)');

const flattened = (sentence: Sentence): (string | Reading)[] =>
  typeof sentence === 'string' || 'css' in sentence ? [sentence] : sentence.flatMap(flattened);

/** A rule that gives a pseudo-element a sentence, and the counters that it reads. */
export function says(selector: string, sentence: Sentence, property = 'content'): string {
  const parts = flattened(sentence);
  const names = parts.flatMap((part) => (typeof part === 'string' ? [] : (part.wire?.name ?? [])));
  const counters = [...new Set(names)].map((name) => `${name} var(--wire-${name})`).join(' ');
  return `${selector}{${counters && `counter-reset:${counters};`}${property}:${cssContent(parts)}}`;
}

const CUT: Reading = { css: '' };

/** For an element that holds one slot of a spoken sentence: the words before that slot, and those after it. */
export function namedAround(selector: string, sentence: (slot: Reading) => Sentence): string {
  const parts = flattened(sentence(CUT));
  const cut = parts.indexOf(CUT);
  const [before, after] = [parts.slice(0, cut), parts.slice(cut + 1)];
  return says(`${selector}::before`, before, '--layout-spoken') + says(`${selector}::after`, after, '--layout-spoken');
}

type MoveName = (piece?: Reading) => Sentence;

/** Rules that use a move's name: one for a capture, and one for a plain step. A container named `move` has its wires. */
export function namingMove(words: Words, move: NamedMove, rule: (name: MoveName) => string): Rules {
  const slots = { square: squareAt(move.to), victim: reading(move.victim, 'var(--layout-victims)') };
  const named = (id: 'move.capture' | 'move.step') =>
    rule((piece = reading(move.mover)) => words.parts(id, { ...slots, piece }));
  return [named('move.capture'), ...under(`move ${holds(move.victim, 0)}`, named('move.step'))];
}

/** The spoken name of a move's box, whose real text is the stone's number. */
export const namingControl = (words: Words, name: (move: Sentence) => Sentence): Rules =>
  namingMove(words, { mover, to, victim }, (move) => namedAround('[data-move]', (stone) => name(move(stone))));

function sideWords(words: Words, side: Side): Rules {
  const colour = sideColour(side);
  const squares = new Array<string>(HOME_CORNER + 1).fill('');
  for (const cell of range(BOARD_SIZE ** 2)) squares[codeOf(side, cell)] = cellName(cell);
  return [
    counterStyle(`${colour}-squares`, squares, 'captured'),
    `@counter-style ${colour}-homes{system:extends ${colour}-squares;fallback:unplaced}`,
    counterStyle(`${colour}-victims`, ['', ...victimNames(words, side)]),
    `.sp-${colour}{--layout-name:${cssString(sideName(words, side))};--layout-squares:${colour}-squares;--layout-victims:${colour}-victims}`,
    ...under('scene style(--wire-is-started:0)', `.sp-${colour}{--layout-squares:${colour}-homes}`),
  ];
}

export const counterRules = ({ words }: SheetSetup): Rules => [
  `@counter-style captured{system:cyclic;symbols:${cssString(words.say('onePage.captured'))}}`,
  `@counter-style unplaced{system:cyclic;symbols:${cssString(words.say('onePage.unplaced'))}}`,
  ...SIDES.flatMap((side) => sideWords(words, side)),
];
