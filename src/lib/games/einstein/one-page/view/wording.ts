/** Sentences that CSS completes: a wire becomes a counter, and a counter style turns its value into words. */
import type { Wire } from '../../../../circuit/expression.ts';
import { range } from '../../../../core/lists.ts';
import { otherSide, SIDES, type Side, sideColour, squareName } from '../../../../core/types.ts';
import { type Html, html } from '../../../../markup/html.ts';
import {
  type CssValue,
  counterStyle,
  cssContent,
  cssString,
  type Rules,
  when,
} from '../../../../markup/style-rules.ts';
import type { Words } from '../../../../text/words.ts';
import { goalOf, NUMBERS, RED } from '../../rules.ts';
import { BOARD_SIZE, codeOf, HOME_CORNER } from '../encoding.ts';
import { mover, to, victim } from '../referee/move.ts';
import type { PageSetup, SheetSetup } from '../setup.ts';

interface Reading extends CssValue {
  readonly wire?: Wire;
}

/** A message's parts, which may hold the parts of another. */
export type Sentence = string | Reading | readonly Sentence[];

export const sideName = ({ say }: Words, side: Side): string => say(side === RED ? 'einstein.red' : 'einstein.blue');

export const cellName = (cell: number): string => squareName(cell, BOARD_SIZE, BOARD_SIZE);

/** Where a side is heading. Against the opponent it is always the player's side. */
export function aim({ words, engine }: PageSetup, toMove: Side): Html {
  const side = engine === null ? toMove : otherSide(engine);
  const slots = { side: sideName(words, side), square: cellName(goalOf(side, BOARD_SIZE)) };
  return html`<p class="recap aim">${words.say(engine === null ? 'onePage.aim' : 'play.aim', slots)}</p>`;
}

export const reading = (wire: Wire, style?: string): Reading => ({
  css: `counter(${wire.name}${style ? `,${style}` : ''})`,
  wire,
});

// These two speak for the nearest `.sp-red` or `.sp-blue`.
export const OWN_NAME: Reading = { css: 'var(--layout-name)' };
export const squareAt = (code: Wire): Reading => reading(code, 'var(--layout-squares)');

export const flattened = (sentence: Sentence): (string | Reading)[] =>
  typeof sentence === 'string' || 'css' in sentence ? [sentence] : sentence.flatMap(flattened);

/** A rule that gives a pseudo-element a sentence, and the counters that it reads. */
export function says(selector: string, sentence: Sentence, property = 'content'): string {
  const parts = flattened(sentence);
  const names = parts.flatMap((part) => (typeof part === 'string' ? [] : (part.wire?.name ?? [])));
  const counters = [...new Set(names)].map((name) => `${name} var(--wire-${name})`).join(' ');
  return `${selector}{${counters && `counter-reset:${counters};`}${property}:${cssContent(parts)}}`;
}

/** Stands for the moving stone in a move's name. */
export const MOVING_STONE = reading(mover);

/** Rules that use the name of the move in `--wire-mover` and `--wire-step`: one for a capture, and one for a plain step. */
export function namingMove(words: Words, rule: (move: Sentence) => string): string {
  const slots = { piece: MOVING_STONE, square: squareAt(to), victim: reading(victim, 'var(--layout-victims)') };
  return rule(words.parts('move.capture', slots)) + when(victim, 0, rule(words.parts('move.step', slots)), 'move');
}

function squareNames(side: Side): string[] {
  const names = new Array<string>(HOME_CORNER + 1).fill('');
  for (const cell of range(BOARD_SIZE ** 2)) names[codeOf(side, cell)] = cellName(cell);
  return names;
}

function sideWords(words: Words, side: Side): Rules {
  const colour = sideColour(side);
  const victims = [side, otherSide(side)].flatMap((owner) =>
    NUMBERS.map((label) => words.say('piece.labelled', { side: sideName(words, owner), label })),
  );
  return [
    counterStyle(`${colour}-squares`, squareNames(side), 'captured'),
    `@counter-style ${colour}-homes{system:extends ${colour}-squares;fallback:unplaced}`,
    `.preview .sp-${colour}{--layout-squares:${colour}-homes}`,
    counterStyle(`${colour}-victims`, ['', ...victims]),
    `.sp-${colour}{--layout-name:${cssString(sideName(words, side))};--layout-squares:${colour}-squares;--layout-victims:${colour}-victims}`,
  ];
}

export const wordingRules = ({ words }: SheetSetup): Rules => [
  `@counter-style captured{system:cyclic;symbols:${cssString(words.say('onePage.captured'))}}`,
  `@counter-style unplaced{system:cyclic;symbols:${cssString(words.say('onePage.unplaced'))}}`,
  ...SIDES.flatMap((side) => sideWords(words, side)),
];
